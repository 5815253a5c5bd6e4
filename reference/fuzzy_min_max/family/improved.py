"""IOL-GFMM: improved online learning, in which no box is ever contracted.

Online GFMM lets a box grow, and then cuts it back where it overlaps another class.
Here a box grows only if it would then meet no rival, so it never has to be cut.

Khuat, Chen and Gabrys, "An improved online learning algorithm for general fuzzy min-max
neural network", IJCNN 2020, arXiv:2001.02391. We had its abstract and its printed
algorithm.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Generic

from reference.fuzzy_min_max.agglomerative import meet
from reference.fuzzy_min_max.boxes import Box, Real, check_patterns, rivals
from reference.fuzzy_min_max.classifier import Model
from reference.fuzzy_min_max.expansion import expand, fits, ranking
from reference.fuzzy_min_max.family.counts import (
    Counted,
    CountedBox,
    absorb,
    counted,
    hull,
)
from reference.fuzzy_min_max.family.ties import count_rule
from reference.fuzzy_min_max.parameters import Gamma, check_theta, sensitivities
from reference.fuzzy_min_max.ties import Tier, ahead_of


@dataclass(frozen=True)
class Refusal:
    """Box i may not grow, since it fails a `test`: "size", "entropy" or "overlap".

    In the last case k is the first rival that it would meet.
    """

    i: int
    test: str
    k: int | None = None


@dataclass(frozen=True)
class Step(Generic[Counted]):
    """A record of learning one pattern X. `boxes` holds all the boxes afterwards.

    `ranked` lists the memberships of X in the compatible boxes, and `refused` the boxes
    that were tried and might not grow. Box i absorbed X: as it stood if X was `covered`
    by it already, and otherwise by growing. If i is None, X became a new box.
    """

    X: Counted
    ranked: list[Tier]
    refused: list[Refusal]
    i: int | None
    covered: bool
    boxes: list[Counted]


def rivals_met(boxes: Sequence[Box], i: int, H: Box) -> Iterator[int]:
    """IOL-GFMM: the overlap test. It yields each rival that box i would meet as H.

    Two boxes meet if they share a point, so touching counts.

    Source: the printed algorithm has the test, and its form is hyperbox-brain's. The
    research code can take two boxes to be apart if they only touch on some feature, as
    they do on a constant one, and so makes far fewer boxes on data with repeated
    values.

    >>> from reference.fuzzy_min_max.boxes import on_a_line
    >>> boxes = on_a_line([0, 0.25, 0.5, 0.75], "aabb")
    >>> list(rivals_met(boxes, 0, Box((0,), (0.5,), "a")))
    [2]

    Decision: as in online GFMM, an unlabelled box is a rival of every other box. In the
    printed algorithm it is no rival, and in hyperbox-brain it is even its own.

    >>> list(rivals_met(on_a_line([0, 0.25], [None, None]), 0, Box((0,), (0.5,), "a")))
    [1]
    """
    for k, B_k in enumerate(boxes):
        if k != i and rivals(H.label, B_k.label) and meet(H, B_k):
            yield k


def refusal(boxes: Sequence[Box], i: int, X: Box, theta: Real) -> Refusal | None:
    """IOL-GFMM: why box i may not grow to contain X, or None if it may.

    No side of the grown box may be longer than θ, and it must meet no rival.

    Source: the printed algorithm.

    >>> from reference.fuzzy_min_max.boxes import on_a_line
    >>> *boxes, X = on_a_line([0, 0.25, 0.375, 0.625, 0.5], "aabaa")
    >>> for i in 0, 1, 3:
    ...     print(refusal(boxes, i, X, theta=0.25))
    Refusal(i=0, test='size', k=None)
    Refusal(i=1, test='overlap', k=2)
    None
    """
    if not fits(boxes[i], X, theta):
        return Refusal(i, "size")
    for k in rivals_met(boxes, i, expand(boxes[i], X)):
        return Refusal(i, "overlap", k)
    return None


def best_takers(
    ranked: Sequence[Tier], may_grow: Callable[[int], bool]
) -> list[int | None]:
    """IOL-GFMM: the tied best of the boxes that can take a pattern, our choice first.

    A box can take the pattern if its membership is 1, or else if it `may_grow`. The
    result is [None] if no box can.

    Source: the printed algorithm.

    Decision: among equals the later box comes first, as in online GFMM.

    >>> ranked = [(0.75, [1]), (0.5, [0, 2])]
    >>> best_takers(ranked, lambda i: i != 1), best_takers(ranked, lambda i: False)
    ([2, 0], [None])
    """
    for b, tied in ranked:
        if takers := [i for i in reversed(tied) if b == 1 or may_grow(i)]:
            return [*takers]
    return [None]


def choices(
    boxes: Sequence[CountedBox], X: CountedBox, theta: Real, gamma: Gamma
) -> list[int | None]:
    """IOL-GFMM: the boxes that tie to take X, our choice first, or [None] for none.

    Source: the printed algorithm.

    >>> from reference.fuzzy_min_max.boxes import on_a_line
    >>> *boxes, X = map(counted, on_a_line([0, 0.5, 0.25], "aaa"))
    >>> choices(boxes, X, 0.25, [1]), choices(boxes, X, 0.125, [1])
    ([1, 0], [None])
    """
    ranked = ranking(boxes, X, gamma)
    return best_takers(ranked, lambda i: refusal(boxes, i, X, theta) is None)


def adjust(
    boxes: Sequence[Counted],
    X: Counted,
    ranked: list[Tier],
    i: int | None,
    refusal_of: Callable[[int], Refusal | None],
    absorb: Callable[[Counted, Counted], Counted] = absorb,
) -> Step[Counted]:
    """IOL-GFMM: give X to box i, or make X a new box if i is None.

    Box i grows unless X has membership 1 in it. A new box gets no overlap test, so it
    may lie inside a rival. `refusal_of` only serves the record: it says why a better
    box might not grow.

    Source: the printed algorithm.

    >>> boxes, X = [CountedBox((0,), (0,), "a")], CountedBox((0.5,), (0.5,), "a")
    >>> for i in 0, None:
    ...     print(*adjust(boxes, X, [(0.5, [0])], i, lambda k: None).boxes)
    [0, 0.5]:a(2)
    [0, 0]:a(1) [0.5, 0.5]:a(1)
    """
    B = list(boxes)
    covered = any(b == 1 for b, _ in ranked)
    if i is None:
        B.append(X)
    elif covered:
        B[i] = absorb(B[i], X)
    else:
        B[i] = hull(B[i], X, absorb)
    tried = [] if covered else ahead_of(i, ranked)
    refused = [why for k in tried if (why := refusal_of(k))]
    return Step(X, ranked, refused, i, covered, B)


def step(
    boxes: Sequence[CountedBox], X: CountedBox, i: int | None, theta: Real, gamma: Gamma
) -> Step[CountedBox]:
    """IOL-GFMM: learn one pattern X, where i is one of its `choices` of box.

    Source: the printed algorithm.

    Box 0 has the higher membership, but would meet box 1, so box 2 grows:

    >>> from reference.fuzzy_min_max.boxes import on_a_line
    >>> *boxes, X = map(counted, on_a_line([0.25, 0.375, 1, 0.5], "abaa"))
    >>> done = step(boxes, X, 2, theta=0.5, gamma=[1])
    >>> done.refused
    [Refusal(i=0, test='overlap', k=1)]
    >>> print(*done.boxes)
    [0.25, 0.25]:a(1) [0.375, 0.375]:b(1) [0.5, 1]:a(2)
    """
    ranked = ranking(boxes, X, gamma)
    return adjust(boxes, X, ranked, i, lambda k: refusal(boxes, k, X, theta))


def steps(
    patterns: Sequence[Box],
    theta: Real,
    gamma: Real | Gamma = 1,
    start: Sequence[Box] = (),
) -> Iterator[Step[CountedBox]]:
    """IOL-GFMM: learn the patterns in order, and yield a `Step` for each.

    Learning begins from the boxes in `start`, by default none.

    Source: the printed algorithm.

    A box that lies inside a rival can never grow:

    >>> from reference.fuzzy_min_max.boxes import on_a_line
    >>> for each in steps(on_a_line([0, 0.5, 0.25, 0.375], "aabb"), theta=0.5):
    ...     print(each.i, *each.boxes)
    None [0, 0]:a(1)
    0 [0, 0.5]:a(2)
    None [0, 0.5]:a(2) [0.25, 0.25]:b(1)
    None [0, 0.5]:a(2) [0.25, 0.25]:b(1) [0.375, 0.375]:b(1)
    """
    n = check_patterns(patterns, len(start[0].v) if start else None)
    gamma = sensitivities(gamma, n)
    check_theta(theta)
    boxes = [counted(B) for B in start]
    for X in map(counted, patterns):
        ours = choices(boxes, X, theta, gamma)[0]
        done = step(boxes, X, ours, theta, gamma)
        yield done
        boxes = done.boxes


def learn(
    patterns: Sequence[Box],
    theta: Real,
    gamma: Real | Gamma = 1,
    start: Sequence[Box] = (),
) -> Model:
    """IOL-GFMM: run all the `steps`, and return a network that uses the `count_rule`.

    Source: the printed algorithm. The count rule is the default in hyperbox-brain.

    Online GFMM would stretch class a across the point 0.25, and then cut it back:

    >>> from reference.fuzzy_min_max.boxes import on_a_line
    >>> print(*learn(on_a_line([0, 0.25, 0.5], "aba"), theta=0.5).boxes)
    [0, 0]:a(1) [0.25, 0.25]:b(1) [0.5, 0.5]:a(1)
    """
    boxes = list(start)
    for done in steps(patterns, theta, gamma, start):
        boxes = [*done.boxes]
    return Model(boxes, sensitivities(gamma, len(boxes[0].v)), tie_rule=count_rule)
