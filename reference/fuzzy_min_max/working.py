"""Beyond the paper: records of what incremental learning did with each pattern.

They are worked out with the same formulas as in `incremental` and `variants`, and a
test holds their boxes equal to those of the algorithms.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from reference.fuzzy_min_max.boxes import Box, rivals
from reference.fuzzy_min_max.expansion import expand, initial_box, is_covered
from reference.fuzzy_min_max.overlap import Contraction, Pair, contract, shallowest_axes
from reference.fuzzy_min_max.ties import Tier, later_first


@dataclass(frozen=True)
class Cut:
    """One contraction, between the box that has just expanded and the box k.

    `axes` lists the axes of least overlap, and the first of them was contracted.
    `before` holds the two boxes before the contraction, and `boxes` all the boxes after
    it.
    """

    k: int
    axes: list[int]
    before: Pair
    boxes: list[Box]


@dataclass(frozen=True)
class Step:
    """A record of learning one pattern X. `boxes` holds all the boxes afterwards.

    `ranked` lists the memberships of X in the compatible boxes. If the best box already
    contained X, then `covered` is true and nothing changed. Otherwise `refused` lists
    the boxes that were tried and failed the size test. Then either box i expanded to
    become `grown` and was contracted as `cuts` records, or i is None and X became a new
    box.
    """

    X: Box
    ranked: list[Tier]
    boxes: list[Box]
    covered: bool = False
    refused: list[int] = field(default_factory=list)
    i: int | None = None
    grown: Box | None = None
    cuts: list[Cut] = field(default_factory=list)


def record(
    boxes: Sequence[Box],
    X: Box,
    ranked: list[Tier],
    passes: Callable[[Box, Box], bool],
    K: int | None = None,
    contraction: Contraction = contract,
) -> Step:
    """Beyond the paper: the record of learning X, where at most K boxes are tried.

    `passes` is the size test. Box 0 is the nearest but too wide here, so box 1 expands:

    >>> boxes = [Box((0,), (0.25,), "a"), Box((0.625,), (0.625,), "a")]
    >>> X, ranked = Box((0.375,), (0.375,), "a"), [(0.875, [0]), (0.75, [1])]
    >>> step = record(boxes, X, ranked, lambda B, X: B.v == B.w)
    >>> print(step.refused, step.i, step.grown)
    [0] 1 [0.375, 0.625]:a
    """
    B, refused = list(boxes), list[int]()
    if is_covered(B, ranked, X):
        return Step(X, ranked, B, covered=True)
    for _, i in list(later_first(ranked))[:K]:
        if passes(B[i], X):
            grown = B[i] = expand(B[i], X)
            cuts = _cuts(B, i, contraction)
            after = cuts[-1].boxes if cuts else B
            return Step(X, ranked, after, refused=refused, i=i, grown=grown, cuts=cuts)
        refused.append(i)
    return Step(X, ranked, [*B, expand(initial_box(len(X.v)), X)], refused=refused)


def _cuts(boxes: Sequence[Box], i: int, contraction: Contraction) -> list[Cut]:
    B, cuts = list(boxes), []
    for k in range(len(B)):
        if k != i and rivals(B[i].label, B[k].label):
            if axes := shallowest_axes(B[i], B[k]):
                before = B[i], B[k]
                B[i], B[k] = contraction(B[i], B[k], axes[0])
                cuts.append(Cut(k, axes, before, list(B)))
    return cuts
