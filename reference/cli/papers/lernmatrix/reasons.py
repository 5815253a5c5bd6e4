"""The wording of `predict --explain`."""

from collections.abc import Iterator
from decimal import Decimal

from reference.datasets import Dataset
from reference.estimators import LernmatrixExplanation, Tau9Explanation

MOST_ROWS_LISTED = 10


def of_original(why: LernmatrixExplanation, learning: Dataset) -> Iterator[str]:
    yield "sums of eq. (14): " + ", ".join(f"{i} {z}" for i, z in why.sums.items())


def of_tau9(why: Tau9Explanation, learning: Dataset) -> Iterator[str]:
    distance = Decimal(why.distance.numerator) / why.distance.denominator
    yield f"nearest in {learning.path}, at distance {distance} as coded:"
    for k in why.nearest[:MOST_ROWS_LISTED]:
        yield f"  line {learning.lines[k]} (row {k}): {learning.X[k]} {learning.y[k]}"
    if len(why.nearest) > MOST_ROWS_LISTED:
        yield f"  and {len(why.nearest) - MOST_ROWS_LISTED} more, which --json lists"
    yield "E_i of eq. (65): " + ", ".join(f"{i} {E_i}" for i, E_i in why.E.items())
