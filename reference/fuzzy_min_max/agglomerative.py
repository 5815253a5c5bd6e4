"""Section II: AGGLO-SM and AGGLO-2, which start with a box per pattern and merge."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

from reference.common.checks import check_choice, check_number
from reference.fuzzy_min_max.boxes import Box, Real, check_patterns, compatible
from reference.fuzzy_min_max.classifier import Model
from reference.fuzzy_min_max.expansion import expand, fits
from reference.fuzzy_min_max.parameters import Gamma, check_theta, sensitivities
from reference.fuzzy_min_max.similarity import MEASURES
from reference.fuzzy_min_max.ties import Tier, later_first, tiers


@dataclass(frozen=True)
class Conditions:
    """The parameters that decide whether two boxes may merge.

    No side of the merged box may exceed `theta`. The similarity of the two boxes, by
    the named `measure` with the sensitivities `gamma`, must be at least `sigma`.
    """

    theta: Real
    sigma: Real
    measure: str
    gamma: Gamma

    def __post_init__(self) -> None:
        check_theta(self.theta)
        check_number("sigma", self.sigma, 0, 1)
        check_choice("measure", self.measure, MEASURES)

    def similarity(self, B_i: Box, B_h: Box) -> Real:
        return MEASURES[self.measure](B_i, B_h, self.gamma)


def meet(B_i: Box, B_k: Box) -> bool:
    """Section II: the overlap test of a merge, whether two boxes share a point.

    Decision: here touching counts as overlap, as in hyperbox-brain, so that each
    learning pattern keeps a single winning class. A box that has no value yet for some
    feature overlaps no other box.

    >>> B = Box((0,), (0.5,))
    >>> meet(B, Box((0.5,), (1,))), meet(B, Box((0.75,), (1,)))
    (True, False)
    """
    n = len(B_i.v)
    return all(max(B_i.v[j], B_k.v[j]) <= min(B_i.w[j], B_k.w[j]) for j in range(n))


def may_merge(boxes: Sequence[Box], i: int, h: int, conditions: Conditions) -> bool:
    """Section II: whether boxes i and h meet all four conditions on a merge.

    - (a) The merged box must not overlap a box of another class.
    - (b) No side of the merged box may be longer than θ.
    - (c) The similarity of the two boxes must be at least σ.
    - (d) They must have the same label, or at least one must be unlabelled.

    >>> from reference.fuzzy_min_max.boxes import on_a_line
    >>> boxes = on_a_line([0, 0.125, 0.25, 0.375], "aaba")
    >>> conditions = Conditions(theta=0.5, sigma=0.5, measure="shortest", gamma=[1])
    >>> [may_merge(boxes, 1, h, conditions) for h in (0, 2, 3)]
    [True, False, False]

    Condition (a) forbids overlap only with other classes. So two unlabelled boxes may
    overlap here, unlike in incremental learning, and unlabelled data cluster as a
    single class does.

    >>> print(*learn_2(on_a_line([0.5, 0.5, 0.5, 0.55], [None] * 4), 0.26, 0.8).boxes)
    [0.5, 0.55]:?

    Decision: the paper does not say whether an unlabelled box is of another class than
    a labelled one. We take it to be, since it may yet gain any label.

    Decision: missing sides play no part in (a) or (c), which has two consequences.
    Boxes that share no observed axis have similarity 1. And a merged box that still
    lacks a side overlaps no box of another class, so (a) never stops it.

    >>> from reference.fuzzy_min_max.boxes import point
    >>> conditions = Conditions(theta=1, sigma=0, measure="shortest", gamma=[1, 1])
    >>> conditions.similarity(point([0, None]), point([None, 1]))
    1
    >>> boxes = [point([0, None], "a"), point([1, None], "a"), point([0.5, 0.5], "b")]
    >>> may_merge(boxes, 0, 1, conditions)
    True
    """
    B_i, B_h = boxes[i], boxes[h]
    merged = expand(B_i, B_h)
    others = (B_k for k, B_k in enumerate(boxes) if k not in (i, h))
    other_classes = (B_k for B_k in others if B_k.label != merged.label)
    return (
        not any(meet(merged, B_k) for B_k in other_classes)  # (a)
        and fits(B_i, B_h, conditions.theta)  # (b)
        and conditions.similarity(B_i, B_h) >= conditions.sigma  # (c)
        and compatible(B_i.label, B_h.label)  # (d)
    )


def merge(boxes: Sequence[Box], i: int, h: int, as_printed: bool = False) -> list[Box]:
    """Section II: the list of boxes after i and h are merged into one, by (5) and (6).

    Decision: the paper keeps the merged box as B_i. We give it the earlier of the two
    places, as the authors' own hyperbox-brain does. That differs from the paper when h
    < i, and can change the boxes of AGGLO-2. `as_printed=True` follows the paper.

    >>> from reference.fuzzy_min_max.boxes import on_a_line
    >>> print(*merge(on_a_line([0, 1, 0.25], [None, "b", "a"]), 2, 0))
    [0, 0.25]:a [1, 1]:b
    >>> print(*merge(on_a_line([0, 1, 0.25], [None, "b", "a"]), 2, 0, as_printed=True))
    [1, 1]:b [0, 0.25]:a

    Caveat: after the first merge of AGGLO-2, the paper has m - 2 boxes "for the next
    processing". Those are the boxes not yet involved. With the merged one, m - 1 are
    left.

    >>> len(merge(on_a_line([0, 0.25, 0.5, 0.75], "aaaa"), 0, 1))
    3
    """
    B = list(boxes)
    kept, deleted = (i, h) if as_printed else sorted((i, h))
    B[kept] = expand(B[i], B[h])
    del B[deleted]
    return B


def best_pairs(boxes: Sequence[Box], conditions: Conditions) -> list[tuple[int, int]]:
    """Of the pairs i < h that may merge, all with the highest similarity.

    >>> from reference.fuzzy_min_max.boxes import on_a_line
    >>> conditions = Conditions(theta=0.5, sigma=0.5, measure="shortest", gamma=[1])
    >>> best_pairs(on_a_line([0, 0.25, 0.5], "aaa"), conditions)
    [(0, 1), (1, 2)]
    """
    s = {
        (i, h): conditions.similarity(boxes[i], boxes[h])
        for i, h in combinations(range(len(boxes)), 2)
        if may_merge(boxes, i, h, conditions)
    }
    highest = max(s.values(), default=None)
    return [pair for pair in s if s[pair] == highest]


def learn_sm(
    patterns: Sequence[Box],
    theta: Real,
    sigma: Real,
    measure: str = "shortest",
    gamma: Real | Gamma = 1,
) -> Model:
    """Section II (AGGLO-SM): merge the most similar pair, until no pair may merge.

    >>> from reference.fuzzy_min_max.boxes import on_a_line
    >>> print(*learn_sm(on_a_line([0, 0.125, 0.25, 0.375], "aaba"), 0.5, 0.5).boxes)
    [0, 0.125]:a [0.25, 0.25]:b [0.375, 0.375]:a

    Decision: of tied pairs we take the one with the largest i, then the largest h, and
    recompute after each merge, as the paper says. The authors' programs first merge all
    the tied pairs that share no box.

    So from the next points they get [0.375, 0.5] and [0.125, 0.25].

    >>> print(*learn_sm(on_a_line([0.375, 0.5, 0.25, 0.125], "aaaa"), 0.25, 0.8).boxes)
    [0.125, 0.375]:a [0.5, 0.5]:a
    """
    gamma = sensitivities(gamma, check_patterns(patterns))
    conditions = Conditions(theta, sigma, measure, gamma)
    B = list(patterns)  # each pattern starts as a box
    while pairs := best_pairs(B, conditions):  # the most similar that may merge
        i, h = max(pairs)
        B = merge(B, i, h)
    return Model(B, gamma)


def partners(boxes: Sequence[Box], i: int, conditions: Conditions) -> list[Tier]:
    """The boxes that may merge with box i, the most similar first.

    Each entry is a similarity, with the indices of all the boxes that have it.

    >>> from reference.fuzzy_min_max.boxes import on_a_line
    >>> conditions = Conditions(theta=0.5, sigma=0.5, measure="shortest", gamma=[1])
    >>> partners(on_a_line([0, 0.25, 0.5, 0.75, 1], "aaaaa"), 1, conditions)
    [(0.75, [0, 2]), (0.5, [3])]
    """
    return tiers(
        {
            h: conditions.similarity(boxes[i], boxes[h])
            for h in range(len(boxes))
            if h != i and may_merge(boxes, i, h, conditions)
        }
    )


def learn_2(
    patterns: Sequence[Box],
    theta: Real,
    sigma: Real,
    measure: str = "shortest",
    gamma: Real | Gamma = 1,
) -> Model:
    """Section II (AGGLO-2): each box in turn merges with its best partner.

    A box's partners are those that pass `may_merge` with it. It takes the most similar,
    and the later one in a tie. The sweeps go on until one merges nothing.

    Reconstructed: after a merge the sweep goes on with the next box that is left, even
    if the merged box has moved to an earlier place. The authors' programs do the same.

    >>> from reference.fuzzy_min_max.boxes import on_a_line
    >>> print(*learn_2(on_a_line([0, 0.25, 0.75, 0.875], "aaaa"), 1, 0.5).boxes)
    [0, 0.875]:a
    """
    gamma = sensitivities(gamma, check_patterns(patterns))
    conditions = Conditions(theta, sigma, measure, gamma)
    B = list(patterns)  # each pattern starts as a box
    while True:
        size_before, i = len(B), 0
        while i < len(B):
            if ranked := partners(B, i, conditions):
                _, h = next(later_first(ranked))
                B = merge(B, i, h)
                if h < i:
                    continue  # the next box has moved up into place i
            i += 1
        if len(B) == size_before:  # this sweep merged nothing
            return Model(B, gamma)
