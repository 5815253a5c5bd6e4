"""The wording of `predict --explain`."""

from collections.abc import Iterator

from reference.datasets import Dataset
from reference.estimators.gamma import GammaExplanation

MOST_ROUNDS_LISTED = 10


def explain_gamma(why: GammaExplanation, learning: Dataset) -> Iterator[str]:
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
