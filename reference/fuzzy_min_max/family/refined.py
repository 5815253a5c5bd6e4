"""RFMNN: the refined fuzzy min-max network, which splits a box around an intruder.

It learns labelled points with Simpson's membership. A box grows only if it would then
meet no rival. If a point falls inside a box of another class, that box is split in two.

Al Sayaydeh, Mohammed, Alhroob, Tao and Lim, "A refined fuzzy min-max neural network
with new learning procedures for pattern classification", IEEE Transactions on Fuzzy
Systems 28(10) (2020) 2480-2494. We had its abstract alone, and neither of the two
programs is by these authors.
"""

from collections.abc import Sequence

from reference.common.checks import check_labels, check_number
from reference.fuzzy_min_max.boxes import Box, Real, check_patterns
from reference.fuzzy_min_max.classifier import Model
from reference.fuzzy_min_max.expansion import expand, ranking
from reference.fuzzy_min_max.family.improved import may_grow, rivals_met
from reference.fuzzy_min_max.family.ties import corner_rule
from reference.fuzzy_min_max.membership import simpson_membership
from reference.fuzzy_min_max.overlap import Pair, depth, with_side
from reference.fuzzy_min_max.parameters import Gamma, check_theta, sensitivities
from reference.fuzzy_min_max.ties import Order, later_first
from reference.fuzzy_min_max.variants import check_points

EPSILON = 0.001


def check_input(
    patterns: Sequence[Box], theta: Real, epsilon: Real, start: Sequence[Box] = ()
) -> int:
    """Refuse all but labelled points and valid parameters, and count the features.

    >>> check_input([Box((0, 1), (0, 1), "a")], theta=0.5, epsilon=0.001)
    2
    """
    n = check_patterns(patterns, len(start[0].v) if start else None)
    check_points(patterns)
    check_labels([X.label for X in patterns], len(patterns))
    check_theta(theta)
    check_number("epsilon", epsilon, 0, 1)
    return n


def axis_to_split(B_k: Box, X: Box) -> int | None:
    r"""RFMNN: the axis on which to split a box that contains the point X, or None.

    It is the axis on which X lies least deep inside the box, and the first of equal
    ones. An axis on which X lies at an end does not count, so a point at a corner
    splits nothing.

    $$d_j = \min(w_{kj} - x_j,\ x_j - v_{kj}) > 0$$

    Source: hyperbox-brain.

    >>> from reference.fuzzy_min_max.boxes import point
    >>> B_k = Box((0, 0), (1, 1))
    >>> [axis_to_split(B_k, point(x)) for x in ([0.5, 0.75], [0.5, 1], [0, 1])]
    [1, 0, None]
    """
    d = [depth(X, B_k, j) for j in range(len(X.v))]
    inside = [j for j in range(len(d)) if d[j] > 0]
    return min(inside, key=lambda j: d[j], default=None)


def split(B_k: Box, X: Box, j: int, epsilon: Real = EPSILON) -> Pair:
    r"""RFMNN: the two parts of a box that is split on axis j, around the point X.

    Each part stops ε short of the point. At ε = 0 both would touch it, and none of the
    three boxes could ever grow again.

    $$[v_{kj},\ x_j - \varepsilon], \qquad [x_j + \varepsilon,\ w_{kj}]$$

    Source: the abstract says that a box is contracted only if it contains another. The
    split is from hyperbox-brain, and the research code has ε = 0.001 too.

    >>> print(*split(Box((0,), (0.5,), "a"), Box((0.25,), (0.25,)), j=0))
    [0, 0.249]:a [0.251, 0.5]:a

    Decision: neither part may pass the box's old ends. In hyperbox-brain a point within
    ε of an end leaves a part whose minimum is above its maximum.

    >>> print(*split(Box((0,), (0.5,), "a"), Box((0.0005,), (0.0005,)), j=0))
    [0, 0]:a [0.0015, 0.5]:a
    """
    v, w, x = B_k.v[j], B_k.w[j], X.v[j]
    lower = with_side(B_k, j, v, max(v, x - epsilon))
    upper = with_side(B_k, j, min(w, x + epsilon), w)
    return lower, upper


def split_rivals(boxes: Sequence[Box], epsilon: Real = EPSILON) -> list[Box]:
    """RFMNN: split each rival that contains the last box, which is a new point.

    The rivals are taken from the oldest on. Each keeps its place as its lower part, and
    its upper part goes to the end of the list.

    Source: hyperbox-brain.

    >>> boxes = [Box((0,), (0.5,), "a"), Box((0.25,), (0.25,), "b")]
    >>> print(*split_rivals(boxes, epsilon=0.125))
    [0, 0.125]:a [0.25, 0.25]:b [0.375, 0.5]:a
    """
    B, X = list(boxes), boxes[-1]
    for k in rivals_met(boxes, len(boxes) - 1, X):
        if (j := axis_to_split(B[k], X)) is not None:
            B[k], upper = split(B[k], X, j, epsilon)
            B.append(upper)
    return B


def present(
    boxes: Sequence[Box],
    X: Box,
    theta: Real,
    gamma: Gamma,
    epsilon: Real = EPSILON,
    order: Order = later_first,
) -> list[Box]:
    """RFMNN: learn one more point X, and return the new list of boxes.

    Only the best box of X's class is tried. If it contains X, nothing changes.
    Otherwise it grows, if it passes the two tests of IOL-GFMM. If not, X becomes a new
    box, and its rivals are split.

    Source: the abstract says that a box grows only after an overlap test. The details
    are from hyperbox-brain.

    Decision: among equals the later box comes first, as in our FMNN. Both programs take
    the earlier.

    >>> boxes = [Box((0,), (0,), "a"), Box((0.25,), (0.75,), "b")]
    >>> print(*present(boxes, Box((0.5,), (0.5,), "a"), 0.5, [1], epsilon=0.125))
    [0, 0]:a [0.25, 0.375]:b [0.5, 0.5]:a [0.625, 0.75]:b
    """
    B = list(boxes)
    if ranked := ranking(B, X, gamma, simpson_membership):
        b, i = next(order(ranked))
        if b == 1:
            return B
        if may_grow(B, i, X, theta):
            B[i] = expand(B[i], X)
            return B
    return split_rivals([*B, X], epsilon)


def learn(
    patterns: Sequence[Box],
    theta: Real,
    gamma: Real | Gamma = 1,
    epsilon: Real = EPSILON,
    start: Sequence[Box] = (),
) -> Model:
    """RFMNN: learn the points in order, from any boxes in `start`.

    Source: hyperbox-brain.

    >>> from reference.fuzzy_min_max.boxes import on_a_line, point
    >>> from reference.fuzzy_min_max.classifier import classify
    >>> model = learn(on_a_line([0, 0.5, 0.25], "aab"), theta=0.5)
    >>> [classify(model, point([x])) for x in (0.24, 0.25, 0.26)]
    ['a', 'b', 'a']
    """
    gamma = sensitivities(gamma, check_input(patterns, theta, epsilon, start))
    B = list(start)
    for X in patterns:
        B = present(B, X, theta, gamma, epsilon)
    return Model(B, gamma, simpson_membership, corner_rule)
