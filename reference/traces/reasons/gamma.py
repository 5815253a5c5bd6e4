"""The wording of `predict --explain`, and of the hint that `evaluate` gives."""

from collections.abc import Iterator

from reference.datasets import Dataset
from reference.estimators.gamma import GammaClassifier, GammaExplanation

MOST_ROUNDS_LISTED = 10
# More distinct values than this are measurements, rather than counts or grades.
MOST_GRADES = 50


def of_gamma(why: GammaExplanation, learning: Dataset) -> Iterator[str]:
    if not why.rounds:
        yield f"it is stored in {learning.path}, and only under this class"
        return
    yield "c_i of eq. (5), at each θ that matters:"
    lines = [
        f"  θ = {each.theta}: " + ", ".join(f"{i} {c_i}" for i, c_i in each.c.items())
        for each in why.rounds
    ]
    if (hidden := len(lines) - MOST_ROUNDS_LISTED) > 0:
        lines[MOST_ROUNDS_LISTED - 1 : -1] = [f"  {hidden} more, which --json lists"]
    yield from lines
    if why.label is None:
        yield "unknown: a tie at θ = ρ₀, on a score no higher than unknown_threshold"


def advice(model: GammaClassifier, data: Dataset) -> Iterator[str]:
    if model.levels is None and model.decimals is None:
        distinct = max(len(set(values)) for values in zip(*data.X, strict=True))
        if distinct > MOST_GRADES:
            yield (
                f"a feature has {distinct} distinct values, and Gamma mostly counts "
                "exact matches; try --set levels=11"
            )
