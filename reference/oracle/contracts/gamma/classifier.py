"""The Gamma classifier, its operator γ_g, and the similarity built on that."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import Any

from reference.common.decimals import decimals_needed
from reference.gamma import classifier, coding, shortcuts, similarity
from reference.gamma.operators import gamma_g
from reference.oracle.classifiers import (
    EXACT_DECIMALS,
    SURPLUS_DIGITS,
    as_case,
    classifier_contract,
    features_differ_in_decimals,
    few_numbers,
    has_inexact_floats,
    many_numbers,
    suits_literal_form,
)
from reference.oracle.contract import Case, Contract, Extra, Generators
from reference.oracle.layout import Layout
from reference.oracle.tables import (
    Rows,
    Sizes,
    edge_position,
    few_rows,
    grid,
    some_of,
    whole_rows,
    with_params,
)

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
    item="Gamma Eq. (2), as reconstructed",
    asks="A case has two lists of bits, `x` no longer than `y`, and `theta`. The "
    "answer is 0 or 1.",
    rule="Lay `x` under the end of `y`, and count the places at which they differ. "
    "Each bit of `y` that has none under it counts too. The answer is 1 if the count "
    "is at most `theta`.",
    shape=lambda case: int,
    answers=lambda case: [gamma_g(case["x"], case["y"], case["theta"])],
    decisions={
        "x aligns with the end of y, and any extra bits of y all differ": lambda case: (
            len(case["x"]) < len(case["y"])
        )
    },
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


def _query_values(case: Case) -> Iterator[tuple[Any, tuple[Any, ...]]]:
    """Each value of each query, with the training values of its feature."""
    for y in case["queries"]:
        yield from zip(y, zip(*case["X"], strict=True), strict=True)


def _weighted(rng: Random, rows: Rows, weights: list[float]) -> Case:
    drawn = rng.choices(weights, k=len(rows.X[0]))
    return as_case(rows, **some_of(rng, weights=[drawn]))


def _case_from_rows(rng: Random, rows: Rows, sizes: Sizes) -> Case:
    return _weighted(rng, rows, [1, 2, 3, 0.25, 1.5])


def _large(rng: Random, sizes: Sizes) -> Case:
    is_quick = sizes.rows * sizes.features * sizes.queries < 15_000 or sizes.rows <= 16
    if is_quick and sizes.classes < 5 and sizes.rows > 5 and rng.random() < 0.6:
        return _case_from_rows(rng, _with_twin_classes(rng, sizes), sizes)
    return _case_from_rows(rng, many_numbers(rng, sizes), sizes)


def _with_twin_classes(rng: Random, sizes: Sizes) -> Rows:
    """Classes 1 and 2 differ in three values, so they tie until θ reaches one of them.

    A score is a mean, so in a random table one row or feature seldom decides it.
    """
    span = min(max(sizes.magnitude, 10 * sizes.rows), sizes.bound)
    X, _, queries = many_numbers(rng, replace(sizes, magnitude=span, duplicates=False))
    m = len(X) // 3
    if sizes.near_ties:
        # For a query at the lowest corner the third class never gets ahead, and the
        # values that differ are the furthest. So θ must grow large.
        for j in range(sizes.features):
            first, third = (sorted(x[j] for x in rows) for rows in (X[:m], X[-m:]))
            for k in range(m):
                X[k][j], X[k - m][j] = sorted([first[k], third[k]])
        queries.append(X[0][:])
    X[m : 2 * m] = [row[:] for row in X[:m]]
    for j in -1, edge_position(rng, sizes.features), rng.randrange(sizes.features):
        k = m - 1 - rng.randrange(2)
        queries.append(X[m + k][:])
        X[m + k][j] = rng.choice(X[-m // 4 :] if sizes.near_ties else X)[j]
        queries.append(X[m + k][:])
    y = [1] * m + [2] * m + [min(3, sizes.classes)] * (len(X) - 2 * m)
    return Rows(X, y, queries[-sizes.queries :])


def _with_levels(rng: Random, case: Case, sizes: Sizes) -> Case:
    """Often a level spans two units, so that half the values lie between levels."""
    halves = min(sizes.magnitude, 600) // 2 + 1
    counts = [2, 3, 4, 5, 8, 11, 16, 101, 300, *[max(2, halves)] * 3]
    return with_params(case, levels=rng.choice(counts))


def _with_stop(rng: Random, case: Case, sizes: Sizes) -> Case:
    far = rng.randint(0, sizes.magnitude)
    return with_params(case, stop=rng.choice(["min", "max", "max", 0, 1, 2, far]))


CLASSIFIER = classifier_contract(
    _classifier,
    name="gamma",
    item="Gamma Eqs. (2)-(5), as reconstructed",
    asks="A case has rows `X`, their labels `y`, `queries`, and `params`, which may "
    "hold `weights`, one for each feature and none below 0. The answer is a list with "
    "a label for each query.",
    rule="Code each value as a whole number: subtract the least value of its feature "
    "in `X`, multiply by the least of 1, 10, 100 and so on that would make all that "
    "feature's values in `X` whole, and round down. A query's numbers are not clamped. "
    "Take each feature's greatest number in `X`: ρ is the least of these. For θ = 0, 1 "
    "and so on, a row matches the query on each feature where their numbers differ by "
    "at most θ. A class's score is the sum of the weights of its rows' matches, "
    "divided by its number of rows; a weight is 1 unless given. The first θ at which "
    "one class alone has the highest score decides. Until then all the classes go on, "
    "and θ = ρ is the last.",
    params=list(vars(classifier.DEFAULTS)),
    ties="any class still tied at θ = ρ",
    decisions={
        EXACT_DECIMALS: lambda case: has_inexact_floats(case["X"] + case["queries"]),
        SURPLUS_DIGITS: lambda case: any(
            decimals_needed([b]) > decimals_needed(a) for b, a in _query_values(case)
        ),
        "each feature keeps its own number of decimals": features_differ_in_decimals,
        "a query below the training range is not moved up to it": lambda case: any(
            b < min(a) for b, a in _query_values(case)
        ),
    },
    generators=Generators(
        lambda rng: _weighted(rng, few_numbers(rng), [1, 2, 3]),
        _large,
        axes=["rows", "queries", "features", "classes", "magnitude", "digits"],
        cost=lambda s: (
            s.rows * (3 + 3.5 * s.features)
            + s.queries * (30 + 12 * s.features + s.classes * (8 + s.classes / 2))
            + s.queries * s.rows * s.features / 100
            + 40 * s.features
        ),
        case_from_rows=_case_from_rows,
        extras={
            "levels": Extra(
                "`params.levels` replaces the coding. That many levels, numbered from "
                "0, are spaced evenly from a feature's least value in `X` to its "
                "greatest. A value takes the nearest, and a half rises; beyond the "
                "range the spacing goes on. A constant feature has the spacing 1, and "
                "0 as its greatest number",
                _with_levels,
            ),
            "stop": Extra(
                "`params.stop` sets ρ: min as above, max for the greatest number of "
                "any feature, or a whole number for ρ itself",
                _with_stop,
            ),
        },
    ),
)


def gbs_matrix(X: list[list[Any]]) -> similarity.Matrix:
    """The dissimilarities p - GBS of some rows."""
    if suits_literal_form({"X": X}):
        return similarity.gbs_dissimilarities(X)
    return shortcuts.similarity.gbs_dissimilarities(X)


def _divisor_matters(case: Case) -> bool:
    e = coding.coded(case["X"])
    return similarity.tolerances(e) != similarity.tolerances(e, ddof=0)


def _few_rows(rng: Random) -> Case:
    columns = [rng.choice([grid(0, 6), grid(0, 2, 2)])] * rng.randint(1, 3)
    return {"X": few_rows(rng, columns, most=6)[0]}


def _many_rows(rng: Random, sizes: Sizes) -> Case:
    """With near ties, row 1 is just within σ of row 0, and row 2 is just beyond."""
    if not sizes.near_ties:
        return {"X": many_numbers(rng, sizes).X}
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
    item="Gamma Eqs. (6), (7), as reconstructed",
    asks="A case has rows `X`. The answer is the matrix of their similarities.",
    rule="The similarity of two rows is the number of features on which they differ by "
    "at most σ, the standard deviation of that feature in `X`. For N rows its square "
    "has the divisor N - 1, and for one row it is 0.",
    shape=lambda case: ((int,) * len(case["X"]),) * len(case["X"]),
    answers=lambda case: [
        [[len(case["X"][0]) - d for d in row] for row in gbs_matrix(case["X"])]
    ],
    decisions={
        EXACT_DECIMALS: lambda case: has_inexact_floats(case["X"]),
        "σ has the divisor N - 1": _divisor_matters,
    },
    generators=Generators(
        _few_rows,
        _many_rows,
        axes=["rows", "features", "magnitude", "digits"],
        cost=lambda s: s.rows**2 * (0.6 + s.features / 100) + 8 * s.rows * s.features,
        case_from_rows=lambda rng, rows, sizes: {"X": rows.X},
    ),
)

CONTRACTS = [GAMMA_G, CLASSIFIER, GBS]
