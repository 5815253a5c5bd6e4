"""The Gamma classifier, its operator γ_g, and the similarity built on that."""

from dataclasses import replace
from random import Random
from typing import Any

from reference.gamma import classifier, shortcuts, similarity
from reference.gamma.operators import gamma_g
from reference.oracle.classifiers import (
    as_case,
    classifier_contract,
    few_numbers,
    many_numbers,
    suits_literal_form,
)
from reference.oracle.contract import Case, Contract, Generators, extra_parameter
from reference.oracle.layout import Layout
from reference.oracle.parameters import Parameter, for_each_feature, number
from reference.oracle.sizes import Sizes, edge_position
from reference.oracle.tables import decimal_rows, few_rows, grid, whole_rows

# The literal form runs every θ up to the stop, and is quick only with these stops.
_NEAR_STOPS = "min", "max", *range(20)


def _few_bits(rng: Random) -> Case:
    y = rng.choices([0, 1], k=rng.randint(0, 6))
    x = rng.choices([0, 1], k=rng.choice([len(y), rng.randint(0, len(y))]))
    return {"x": x, "y": y, "theta": rng.randint(0, 4)}


def _many_bits(rng: Random, sizes: Sizes) -> Case:
    """θ is the number of bits that differ or one less, so that every bit counts."""
    y = rng.choices([0, 1], k=sizes.features)
    x = y[rng.choice([0, 0, min(3, len(y) - 1)]) :]
    flipped = {edge_position(rng, len(x)) for _ in range(3)}
    if sizes.duplicates:
        flipped = set(range(len(x)))
    x = [bit ^ (i in flipped) for i, bit in enumerate(x)]
    differing = len(flipped) + len(y) - len(x)
    return {"x": x, "y": y, "theta": differing - 1 if rng.random() < 0.7 else differing}


GAMMA_G = Contract(
    name="gamma-g",
    shape=lambda case: int,
    answers=lambda case: [gamma_g(case["x"], case["y"], case["theta"])],
    generators=Generators(
        _few_bits,
        _many_bits,
        layout=Layout({"features": ["x", "y"]}, values=[]),
        axes=["features"],
        cost=lambda s: 2 * s.features,
    ),
)


def _classifier(case: Case) -> list[list[Any]]:
    options = classifier.Options(**case["params"])
    is_small = suits_literal_form(case) and options.levels in (None, *range(21))
    is_literal = is_small and options.stop in _NEAR_STOPS
    form: Any = classifier if is_literal else shortcuts.classifier
    model = form.learn(case["X"], case["y"], options)
    return [form.recall(model, y).winners for y in case["queries"]]


def _weights(rng: Random, case: Case, sizes: Sizes) -> Any:
    """Floats hold these exactly, so a program may add them in doubles."""
    exact = replace(sizes, single_precision=True)
    return for_each_feature(number(0, 3, usual=1))(rng, case, exact)


def _levels(rng: Random, case: Case, sizes: Sizes) -> int:
    """Often a level spans two units, so that half the values lie between levels."""
    halves = max(2, min(sizes.magnitude, 600) // 2 + 1)
    return rng.choice([2, halves, round(2 ** rng.uniform(1, 8.5))])


def _stop(rng: Random, case: Case, sizes: Sizes) -> Any:
    return rng.choice(["min", "max", "max", 0, 1, 2, rng.randint(0, sizes.magnitude)])


CLASSIFIER = classifier_contract(
    _classifier,
    name="gamma",
    other_params=["decimals", "check_stored", "unknown_threshold"],
    generators=Generators(
        few_numbers,
        many_numbers,
        parameters={"weights": Parameter(_weights, share=0.5)},
        axes=["rows", "queries", "features", "classes", "magnitude", "digits"],
        cost=lambda s: (
            s.rows * (3 + 3.5 * s.features)
            + s.queries * (30 + 12 * s.features + s.classes * (8 + s.classes / 2))
            + s.queries * s.rows * s.features / 100
            + 40 * s.features
        ),
        case_from_rows=as_case,
        extras={
            "levels": extra_parameter("levels", _levels),
            "stop": extra_parameter("stop", _stop),
        },
    ),
)


def gbs_matrix(X: list[list[Any]]) -> similarity.Matrix:
    """The dissimilarities p - GBS of some rows."""
    if suits_literal_form({"X": X}):
        return similarity.gbs_dissimilarities(X)
    return shortcuts.similarity.gbs_dissimilarities(X)


def _few_rows(rng: Random) -> Case:
    columns = [rng.choice([grid(0, 6), grid(0, 2, 2)])] * rng.randint(1, 3)
    return {"X": few_rows(rng, columns, most=6)[0]}


def _many_rows(rng: Random, sizes: Sizes) -> Case:
    """With near ties, row 1 is just within σ of row 0, and row 2 is just beyond."""
    if not sizes.near_ties:
        return {"X": decimal_rows(rng, sizes).X}
    X, j = whole_rows(rng, sizes).X, edge_position(rng, sizes.features)
    for _ in range(30):  # moving them moves σ, by less each time
        (sigma,) = similarity.tolerances([[row[j]] for row in X])
        if [row[j] for row in X[:3]] == [0, sigma, sigma + 1]:
            break
        for row, value in zip(X, [0, sigma, sigma + 1], strict=False):
            row[j] = value
    return {"X": X}


GBS = Contract(
    name="gbs",
    shape=lambda case: ((int,) * len(case["X"]),) * len(case["X"]),
    answers=lambda case: [
        [[len(case["X"][0]) - d for d in row] for row in gbs_matrix(case["X"])]
    ],
    generators=Generators(
        _few_rows,
        _many_rows,
        axes=["rows", "features", "magnitude", "digits"],
        cost=lambda s: s.rows**2 * (0.6 + s.features / 100) + 8 * s.rows * s.features,
        case_from_rows=lambda rows: {"X": rows.X},
    ),
)

CONTRACTS = [GAMMA_G, CLASSIFIER, GBS]
