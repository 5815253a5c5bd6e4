"""The two Lernmatrix classifiers, and the Johnson-Möbius code."""

from collections.abc import Iterator
from itertools import chain
from typing import Any

from reference.common import johnson_mobius
from reference.common.decimals import decimals_needed, exact
from reference.lernmatrix import classifier, original
from reference.oracle.contract import (
    Case,
    Contract,
    any_winner,
    one_label_each,
    predictions,
)

EXACT = "a number is the decimal that it is written as, and arithmetic on it is exact"
CUT = "surplus digits are cut, after subtracting the minimum and scaling"


def slips_in_floats(rows: list[list[Any]]) -> bool:
    """Whether some value is not quite the decimal that it is written as."""
    return any(exact(value) != value for value in chain(*rows))


def differ_in_decimals(case: Case) -> bool:
    """Whether some features need more decimal places than others."""
    return len(set(map(decimals_needed, zip(*case["X"], strict=True)))) > 1


def _original(case: Case) -> Iterator[list[Any]]:
    classes = list(dict.fromkeys(case["y"]))
    y = [original.one_hot(classes.index(label), len(classes)) for label in case["y"]]
    M = original.learn(list(zip(case["X"], y, strict=True)))
    outputs = (original.recall(M, x) for x in case["queries"])
    return any_winner([c for i, c in enumerate(classes) if y[i]] for y in outputs)


def _tau9(case: Case) -> Iterator[list[Any]]:
    model = classifier.learn(case["X"], case["y"], **case["params"])
    return any_winner(
        classifier.winners(classifier.recall(model, x)) for x in case["queries"]
    )


def _cuts_digits(case: Case) -> bool:
    kept = case["params"].get("decimals")
    if kept is None:
        kept = decimals_needed(chain(*case["X"]))
    return bool(decimals_needed(chain(*case["X"], *case["queries"])) > kept)


def _code_cuts_digits(case: Case) -> bool:
    kept = case["decimals"]
    return kept is not None and decimals_needed(case["values"]) > kept


JOHNSON_MOBIUS = Contract(
    name="johnson-mobius",
    item="Lernmatrix Section 2.5",
    asks="A case has `values` and the `decimals` to keep, or null for as many as they "
    "need. The answer is a list with a list of bits for each value.",
    shape=lambda case: ((int, ...),) * len(case["values"]),
    answers=lambda case: [johnson_mobius.encode(**case)],
    decisions={
        EXACT: lambda case: slips_in_floats([case["values"]]),
        CUT: _code_cuts_digits,
    },
)

ORIGINAL = Contract(
    name="lernmatrix-original",
    item="Lernmatrix Eqs. (10), (11), (14)",
    asks="A case has rows of bits `X`, their labels `y`, and `queries`. The answer is "
    "a list with a label for each query.",
    ties="any class whose sum in (14) is the largest",
    shape=one_label_each,
    answers=_original,
    through=predictions,
)

TAU_9 = Contract(
    name="lm-tau9",
    item="Lernmatrix Eqs. (58)-(65)",
    asks="A case has rows `X`, their labels `y`, `queries`, and `params`, which may "
    "hold `decimals`. The answer is a list with a label for each query.",
    ties="any class tied in step 4.4",
    shape=one_label_each,
    answers=_tau9,
    through=predictions,
    decisions={
        EXACT: lambda case: slips_in_floats(case["X"] + case["queries"]),
        f"{CUT}; by default the learning rows set how many are kept": _cuts_digits,
        "all features share one power of ten": differ_in_decimals,
    },
)

CONTRACTS = [JOHNSON_MOBIUS, ORIGINAL, TAU_9]
