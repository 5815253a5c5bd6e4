"""Which merges agglomeration refused, and why."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from reference.fuzzy_min_max.agglomerative import Conditions, may_merge
from reference.fuzzy_min_max.boxes import Box, Real, compatible
from reference.fuzzy_min_max.expansion import fits


@dataclass(frozen=True)
class Refusal:
    """Boxes i and h, of similarity s, fail the `condition` that has this letter."""

    i: int
    h: int
    s: Real
    condition: str


def refusals(
    boxes: Sequence[Box],
    pairs: Iterable[tuple[int, int]],
    conditions: Conditions,
    above: Real | None = None,
) -> list[Refusal]:
    """Those of the pairs that may not merge, the most similar first.

    If `above` is given, only pairs with a greater similarity than that are listed.
    """
    found = []
    for i, h in pairs:
        s = conditions.similarity(boxes[i], boxes[h])
        if (above is None or s > above) and not may_merge(boxes, i, h, conditions):
            found.append(Refusal(i, h, s, _simplest(boxes[i], boxes[h], s, conditions)))
    return sorted(found, key=lambda refusal: -refusal.s)


def _simplest(B_i: Box, B_h: Box, s: Real, conditions: Conditions) -> str:
    """Of the conditions that a refused pair fails, the easiest to check by hand."""
    if not compatible(B_i.label, B_h.label):
        return "d"
    if s < conditions.sigma:
        return "c"
    return "a" if fits(B_i, B_h, conditions.theta) else "b"
