"""The wording of `predict --explain`."""

from collections.abc import Iterator
from decimal import Decimal

from reference.datasets import Dataset
from reference.estimators import LernmatrixExplanation, Tau9Explanation
from reference.traces.reasons import some_rows


def explain_original(why: LernmatrixExplanation, learning: Dataset) -> Iterator[str]:
    yield "sums of eq. (14): " + ", ".join(f"{i} {z}" for i, z in why.sums.items())


def explain_tau9(why: Tau9Explanation, learning: Dataset) -> Iterator[str]:
    distance = Decimal(why.distance.numerator) / why.distance.denominator
    yield f"nearest in {learning.path}, at distance {distance} as coded:"
    lines, X, y = learning.lines, learning.X, learning.y
    yield from some_rows(
        [f"line {lines[k]} (row {k}): {X[k]} {y[k]}" for k in why.nearest]
    )
    yield "E_i of eq. (65): " + ", ".join(f"{i} {E_i}" for i, E_i in why.E.items())
