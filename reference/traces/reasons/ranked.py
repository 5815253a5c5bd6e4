"""The wording of `predict --explain`."""

from collections.abc import Iterator
from decimal import Decimal
from fractions import Fraction

from reference.datasets import Dataset
from reference.estimators.ranked import RankedExplanation
from reference.traces.reasons import some_rows


def explain_ranked(why: RankedExplanation, learning: Dataset) -> Iterator[str]:
    yield f"place on the line, by eq. (31): {_short(why.place)}"
    if why.missing:
        names = ", ".join(learning.feature_names[i] for i in why.missing)
        yield f"missing, so given the fill value: {names}"
    yield f"nearest on the line in {learning.path}:"
    yield from some_rows(
        [
            f"line {learning.lines[j]} (row {j}): at {_short(y_j)}, {learning.y[j]}"
            for j, y_j in zip(why.nearest, why.nearest_places, strict=True)
        ]
    )
    yield "votes: " + ", ".join(f"{count} for {i}" for i, count in why.votes.items())


def _short(y: Fraction) -> str:
    # Not through a float, whose range a place can exceed.
    return f"{Decimal(y.numerator) / y.denominator:.6g}"
