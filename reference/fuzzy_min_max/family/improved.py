"""IOL-GFMM: improved online learning, in which no box is ever contracted.

Online GFMM lets a box grow, and then cuts it back where it overlaps another class.
Here a box grows only if it would then meet no rival, so it never has to be cut.

Khuat, Chen and Gabrys, "An improved online learning algorithm for general fuzzy min-max
neural network", IJCNN 2020, arXiv:2001.02391. We had its abstract and its printed
algorithm.
"""

from collections.abc import Iterator, Sequence

from reference.fuzzy_min_max.agglomerative import meet
from reference.fuzzy_min_max.boxes import Box, Real, rivals
from reference.fuzzy_min_max.classifier import Model
from reference.fuzzy_min_max.expansion import expand, fits, ranking
from reference.fuzzy_min_max.family.counts import CountedBox, absorb, counted, hull
from reference.fuzzy_min_max.family.ties import count_rule
from reference.fuzzy_min_max.parameters import Gamma, checked_gamma
from reference.fuzzy_min_max.ties import Order, later_first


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


def may_grow(boxes: Sequence[Box], i: int, X: Box, theta: Real) -> bool:
    """IOL-GFMM: whether box i may grow to contain X.

    No side of the grown box may be longer than θ, and it must meet no rival.

    Source: the printed algorithm.

    Here box 0 would be too wide, and box 1 would meet box 2:

    >>> from reference.fuzzy_min_max.boxes import on_a_line
    >>> *boxes, X = on_a_line([0, 0.25, 0.375, 0.625, 0.5], "aabaa")
    >>> [may_grow(boxes, i, X, theta=0.25) for i in (0, 1, 3)]
    [False, False, True]
    """
    if not fits(boxes[i], X, theta):
        return False
    return list(rivals_met(boxes, i, expand(boxes[i], X))) == []


def present(
    boxes: Sequence[CountedBox],
    X: CountedBox,
    theta: Real,
    gamma: Gamma,
    order: Order = later_first,
) -> list[CountedBox]:
    """IOL-GFMM: learn one more pattern X, and return the new list of boxes.

    The best box that contains X, or that may grow to contain it, takes it. Otherwise X
    becomes a new box. That gets no overlap test, so it may lie inside a rival.

    Source: the printed algorithm.

    Decision: among equals the later box comes first, as in online GFMM.

    Box 0 has the higher membership, but would meet box 1, so box 2 grows:

    >>> from reference.fuzzy_min_max.boxes import on_a_line
    >>> *boxes, X = map(counted, on_a_line([0.25, 0.375, 1, 0.5], "abaa"))
    >>> print(*present(boxes, X, theta=0.5, gamma=[1]))
    [0.25, 0.25]:a(1) [0.375, 0.375]:b(1) [0.5, 1]:a(2)
    """
    B = list(boxes)
    for b, i in order(ranking(B, X, gamma)):
        if b == 1:
            B[i] = absorb(B[i], X)  # it counts X, and no side moves
            return B
        if may_grow(B, i, X, theta):
            B[i] = hull(B[i], X, absorb)
            return B
    return [*B, X]


def learn(
    patterns: Sequence[Box],
    theta: Real,
    gamma: Real | Gamma = 1,
    start: Sequence[Box] = (),
) -> Model:
    """IOL-GFMM: learn the patterns in order, from any boxes in `start`.

    Source: the printed algorithm. The network settles ties by the `count_rule`, which
    is the default in hyperbox-brain.

    Online GFMM would stretch class a across the point 0.25, and then cut it back:

    >>> from reference.fuzzy_min_max.boxes import on_a_line
    >>> print(*learn(on_a_line([0, 0.25, 0.5], "aba"), theta=0.5).boxes)
    [0, 0]:a(1) [0.25, 0.25]:b(1) [0.5, 0.5]:a(1)

    A box that lies inside a rival can never grow:

    >>> print(*learn(on_a_line([0, 0.5, 0.25, 0.375], "aabb"), theta=0.5).boxes)
    [0, 0.5]:a(2) [0.25, 0.25]:b(1) [0.375, 0.375]:b(1)
    """
    gamma = checked_gamma(patterns, theta, gamma, start)
    B = list(map(counted, start))
    for X in map(counted, patterns):
        B = present(B, X, theta, gamma)
    return Model([*B], gamma, tie_rule=count_rule)
