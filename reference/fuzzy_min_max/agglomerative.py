"""Section II: AGGLO-SM and AGGLO-2, which start with a box per pattern and merge."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

from reference.common.checks import check_choice, check_number
from reference.fuzzy_min_max.boxes import Box, Real, check_patterns, compatible
from reference.fuzzy_min_max.classifier import Model
from reference.fuzzy_min_max.expansion import expand, fits
from reference.fuzzy_min_max.parameters import Gamma, check_theta, sensitivities
from reference.fuzzy_min_max.similarity import MEASURES
from reference.fuzzy_min_max.ties import Tier, tiers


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


@dataclass(frozen=True)
class Refusal:
    """A merge that was refused: boxes i and h, of similarity s, failed a `condition`.

    The condition is given by its letter in the paper: see `unmet`.
    """

    i: int
    h: int
    s: Real
    condition: str


@dataclass(frozen=True)
class Merge:
    """One step of AGGLO-SM, which merged the boxes i and h, of similarity s.

    `refused` lists the pairs that were more similar but could not merge, and `boxes`
    holds all the boxes after the merge.
    """

    i: int
    h: int
    s: Real
    refused: list[Refusal]
    boxes: list[Box]


@dataclass(frozen=True)
class Sweep:
    """The state of AGGLO-2 during a sweep, which is one pass over the boxes.

    Box i has the next turn, and `merges` counts the merges of this sweep so far.
    """

    boxes: tuple[Box, ...]
    i: int = 0
    merges: int = 0


@dataclass(frozen=True)
class Turn:
    """One turn of AGGLO-2, in which box i merged with box h, of similarity s.

    If box i could merge with no box, h and s are None. `refused` lists the partners
    that were more similar but could not merge. `last` says whether this turn ended its
    sweep, and `after` is the state that follows it.
    """

    i: int
    h: int | None
    s: Real | None
    refused: list[Refusal]
    last: bool
    after: Sweep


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


def unmet(boxes: Sequence[Box], i: int, h: int, conditions: Conditions) -> str | None:
    """Section II: the letter of a condition that stops boxes i and h merging, or None.

    - (a) The merged box must not overlap a box of another class.
    - (b) No side of the merged box may be longer than θ.
    - (c) The similarity of the two boxes must be at least σ.
    - (d) They must have the same label, or at least one must be unlabelled.

    >>> from reference.fuzzy_min_max.boxes import on_a_line
    >>> boxes = on_a_line([0, 0.125, 0.25, 0.375], "aaba")
    >>> conditions = Conditions(theta=0.5, sigma=0.5, measure="shortest", gamma=[1])
    >>> [unmet(boxes, 1, h, conditions) for h in (0, 2, 3)]
    [None, 'd', 'a']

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
    hull = expand(B_i, B_h)
    others = (B_k for k, B_k in enumerate(boxes) if k not in (i, h))
    other_classes = (B_k for B_k in others if B_k.label != hull.label)
    if not compatible(B_i.label, B_h.label):
        return "d"
    if conditions.similarity(B_i, B_h) < conditions.sigma:
        return "c"
    if not fits(B_i, B_h, conditions.theta):
        return "b"
    if any(meet(hull, B_k) for B_k in other_classes):
        return "a"
    return None


def may_merge(boxes: Sequence[Box], i: int, h: int, conditions: Conditions) -> bool:
    """Section II: whether boxes i and h meet all four conditions on a merge.

    >>> from reference.fuzzy_min_max.boxes import on_a_line
    >>> conditions = Conditions(theta=0.5, sigma=0.5, measure="shortest", gamma=[1])
    >>> [may_merge(on_a_line([0, x], "aa"), 0, 1, conditions) for x in (0.5, 1)]
    [True, False]
    """
    return unmet(boxes, i, h, conditions) is None


def refusals(
    boxes: Sequence[Box],
    pairs: Iterable[tuple[int, int]],
    conditions: Conditions,
    above: Real | None = None,
) -> list[Refusal]:
    """Section II: those of the pairs that may not merge, the most similar first.

    If `above` is given, only pairs with a greater similarity than that are listed.

    >>> from reference.fuzzy_min_max.boxes import on_a_line
    >>> conditions = Conditions(theta=0.25, sigma=0.5, measure="shortest", gamma=[1])
    >>> refusals(on_a_line([0, 0.5, 1], "aaa"), [(0, 2), (0, 1)], conditions, above=0)
    [Refusal(i=0, h=1, s=0.5, condition='b')]
    """
    found = []
    for i, h in pairs:
        s = conditions.similarity(boxes[i], boxes[h])
        if above is None or s > above:
            if condition := unmet(boxes, i, h, conditions):
                found.append(Refusal(i, h, s, condition))
    return sorted(found, key=lambda refusal: -refusal.s)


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
    """Section II: of the pairs i < h that may merge, all with the highest similarity.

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


def choices_sm(boxes: Sequence[Box], conditions: Conditions) -> list[tuple[int, int]]:
    """Section II: the tied pairs that AGGLO-SM may merge next, with our choice first.

    Decision: of tied pairs we take the one with the largest i, then the largest h, and
    recompute after each merge, as the paper says. The authors' programs first merge all
    the tied pairs that share no box.

    >>> from reference.fuzzy_min_max.boxes import on_a_line
    >>> conditions = Conditions(theta=0.5, sigma=0.5, measure="shortest", gamma=[1])
    >>> choices_sm(on_a_line([0, 0.25, 0.5], "aaa"), conditions)
    [(1, 2), (0, 1)]
    """
    return sorted(best_pairs(boxes, conditions), reverse=True)


def step_sm(boxes: Sequence[Box], i: int, h: int, conditions: Conditions) -> Merge:
    """Section II: one step of AGGLO-SM, which merges a pair (i, h) from `choices_sm`.

    >>> from reference.fuzzy_min_max.boxes import on_a_line
    >>> conditions = Conditions(theta=0.5, sigma=0.5, measure="shortest", gamma=[1])
    >>> done = step_sm(on_a_line([0, 0.25, 0.375], "aab"), 0, 1, conditions)
    >>> done.s, done.refused
    (0.75, [Refusal(i=1, h=2, s=0.875, condition='d')])
    """
    s = conditions.similarity(boxes[i], boxes[h])
    refused = refusals(boxes, combinations(range(len(boxes)), 2), conditions, above=s)
    return Merge(i, h, s, refused, merge(boxes, i, h))


def steps_sm(boxes: Sequence[Box], conditions: Conditions) -> Iterator[Merge]:
    """Section II: AGGLO-SM, which merges the most similar pair until no pair may merge.

    >>> from reference.fuzzy_min_max.boxes import on_a_line
    >>> conditions = Conditions(theta=0.5, sigma=0.5, measure="shortest", gamma=[1])
    >>> for each in steps_sm(on_a_line([0, 0.125, 0.5], "aaa"), conditions):
    ...     print(each.i, each.h, each.s, *each.boxes)
    0 1 0.875 [0, 0.125]:a [0.5, 0.5]:a
    0 1 0.625 [0, 0.5]:a
    """
    while pairs := choices_sm(boxes, conditions):
        done = step_sm(boxes, *pairs[0], conditions)
        yield done
        boxes = done.boxes


def learn_sm(
    patterns: Sequence[Box],
    theta: Real,
    sigma: Real,
    measure: str = "shortest",
    gamma: Real | Gamma = 1,
) -> Model:
    """Section II: run AGGLO-SM from one box per pattern, and return the network.

    >>> from reference.fuzzy_min_max.boxes import on_a_line
    >>> print(*learn_sm(on_a_line([0, 0.125, 0.25, 0.375], "aaba"), 0.5, 0.5).boxes)
    [0, 0.125]:a [0.25, 0.25]:b [0.375, 0.375]:a

    The authors' programs, with their rule for ties, get [0.375, 0.5] and [0.125, 0.25]
    from the next points.

    >>> print(*learn_sm(on_a_line([0.375, 0.5, 0.25, 0.125], "aaaa"), 0.25, 0.8).boxes)
    [0.125, 0.375]:a [0.5, 0.5]:a
    """
    gamma = sensitivities(gamma, check_patterns(patterns))
    conditions = Conditions(theta, sigma, measure, gamma)
    boxes = list(patterns)
    for done in steps_sm(patterns, conditions):
        boxes = done.boxes
    return Model(boxes, gamma)


def partners(boxes: Sequence[Box], i: int, conditions: Conditions) -> list[Tier]:
    """Section II: the boxes that may merge with box i, the most similar first.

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


def choices_2(now: Sweep, conditions: Conditions) -> list[int | None]:
    """Section II: the tied best partners of the box whose turn it is, our choice first.

    The result is [None] if that box has no partner. It is empty once a whole sweep has
    merged nothing, which ends the algorithm.

    >>> from reference.fuzzy_min_max.boxes import on_a_line
    >>> conditions = Conditions(theta=0.25, sigma=0.5, measure="shortest", gamma=[1])
    >>> boxes = tuple(on_a_line([0, 0.25, 0.5, 1], "aaaa"))
    >>> [choices_2(Sweep(boxes, i), conditions) for i in (1, 3, 4)]
    [[2, 0], [None], []]
    """
    if now.i == len(now.boxes):
        return []
    ranked = partners(now.boxes, now.i, conditions)
    return [*reversed(ranked[0][1])] if ranked else [None]


def step_2(
    now: Sweep, h: int | None, conditions: Conditions, as_printed: bool = False
) -> Turn:
    """Section II: one box's turn in AGGLO-2, with the partner h from `choices_2`.

    Reconstructed: after a merge the sweep goes on with the next box that is left, even
    if the merged box has moved to an earlier place. The authors' programs do the same.

    >>> from reference.fuzzy_min_max.boxes import on_a_line
    >>> conditions = Conditions(theta=0.25, sigma=0.5, measure="shortest", gamma=[1])
    >>> now = Sweep(tuple(on_a_line([0, 0.25, 0.5, 1], "aaaa")), i=1)
    >>> [step_2(now, h, conditions).after.i for h in (2, 0)]
    [2, 1]
    """
    B, i = now.boxes, now.i
    s = None if h is None else conditions.similarity(B[i], B[h])
    refused = refusals(
        B, [(i, k) for k in range(len(B)) if k != i], conditions, above=s
    )
    if h is None:
        after = Sweep(B, i + 1, now.merges)
    else:
        following = i if h < i else i + 1  # the next box may have moved up into place i
        after = Sweep(tuple(merge(B, i, h, as_printed)), following, now.merges + 1)
    last = after.i == len(after.boxes)
    if last and after.merges > 0:
        after = Sweep(after.boxes)  # another sweep begins
    return Turn(i, h, s, refused, last, after)


def steps_2(boxes: Sequence[Box], conditions: Conditions) -> Iterator[Turn]:
    """Section II: AGGLO-2, in which each box in turn merges with its best partner.

    It sweeps the boxes again and again, until a sweep merges none.

    >>> from reference.fuzzy_min_max.boxes import on_a_line
    >>> conditions = Conditions(theta=0.25, sigma=0.5, measure="shortest", gamma=[1])
    >>> turns = steps_2(on_a_line([0, 0.25, 0.5], "aaa"), conditions)
    >>> [(turn.i, turn.h) for turn in turns]
    [(0, 1), (1, None), (0, None), (1, None)]
    """
    now = Sweep(tuple(boxes))
    while best := choices_2(now, conditions):
        turn = step_2(now, best[0], conditions)
        yield turn
        now = turn.after


def learn_2(
    patterns: Sequence[Box],
    theta: Real,
    sigma: Real,
    measure: str = "shortest",
    gamma: Real | Gamma = 1,
) -> Model:
    """Section II: run AGGLO-2 from one box per pattern, and return the network.

    >>> from reference.fuzzy_min_max.boxes import on_a_line
    >>> print(*learn_2(on_a_line([0, 0.25, 0.75, 0.875], "aaaa"), 1, 0.5).boxes)
    [0, 0.875]:a
    """
    gamma = sensitivities(gamma, check_patterns(patterns))
    conditions = Conditions(theta, sigma, measure, gamma)
    for turn in steps_2(patterns, conditions):
        boxes = list(turn.after.boxes)
    return Model(boxes, gamma)
