"""The Gamma classifier, its operator γ_g, and the similarity built on that."""

from collections.abc import Iterator
from typing import Any

from reference.common.decimals import decimals_needed
from reference.gamma import classifier, coding, similarity
from reference.gamma.operators import gamma_g
from reference.oracle.contract import (
    Case,
    Contract,
    any_winner,
    one_label_each,
    predictions,
)
from reference.oracle.contracts.lernmatrix import (
    CUT,
    EXACT,
    differ_in_decimals,
    slips_in_floats,
)


def _classifier(case: Case) -> Iterator[list[Any]]:
    model = classifier.learn(case["X"], case["y"], classifier.Options(**case["params"]))
    return any_winner(classifier.recall(model, y).winners for y in case["queries"])


def _beside_range(case: Case) -> Iterator[tuple[Any, tuple[Any, ...]]]:
    """Each value of each query, with the training values of its feature."""
    for y in case["queries"]:
        yield from zip(y, zip(*case["X"], strict=True), strict=True)


def _gbs(case: Case) -> list[list[list[Any]]]:
    D = similarity.gbs_dissimilarities(case["X"])
    return [[[len(case["X"][0]) - d for d in row] for row in D]]


def _divisor_matters(case: Case) -> bool:
    e = coding.coded(case["X"])
    return similarity.tolerances(e) != similarity.tolerances(e, ddof=0)


GAMMA_G = Contract(
    name="gamma-g",
    item="Gamma Eq. (2), as reconstructed",
    asks="A case has two lists of bits, `x` no longer than `y`, and `theta`. The "
    "answer is 0 or 1.",
    shape=lambda case: int,
    answers=lambda case: [gamma_g(**case)],
    decisions={
        "x meets the end of a longer y, whose extra bits all differ": lambda case: (
            len(case["x"]) < len(case["y"])
        )
    },
)

CLASSIFIER = Contract(
    name="gamma",
    item="Gamma Eqs. (2)-(5), as reconstructed",
    asks="A case has rows `X`, their labels `y`, `queries`, and `params`, which may "
    "hold `weights`. The answer is a list with a label for each query.",
    ties="any class still tied at θ = ρ",
    shape=one_label_each,
    answers=_classifier,
    through=predictions,
    decisions={
        EXACT: lambda case: slips_in_floats(case["X"] + case["queries"]),
        CUT: lambda case: any(
            decimals_needed([b]) > decimals_needed(a) for b, a in _beside_range(case)
        ),
        "each feature keeps its own number of decimals": differ_in_decimals,
        "a query below the training range keeps its distance": lambda case: any(
            b < min(a) for b, a in _beside_range(case)
        ),
    },
)

GBS = Contract(
    name="gbs",
    item="Gamma Eqs. (6), (7), as reconstructed",
    asks="A case has rows `X`. The answer is the matrix of their similarities.",
    shape=lambda case: ((int,) * len(case["X"]),) * len(case["X"]),
    answers=_gbs,
    decisions={
        EXACT: lambda case: slips_in_floats(case["X"]),
        "σ has the divisor N - 1": _divisor_matters,
    },
)

CONTRACTS = [GAMMA_G, CLASSIFIER, GBS]
