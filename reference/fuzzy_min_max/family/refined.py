"""RFMNN: the refined fuzzy min-max network, which splits a box around an intruder.

It learns labelled points with Simpson's membership. A box grows only if it would then
meet no rival. If a point falls inside a box of another class, that box is split in two.

Al Sayaydeh, Mohammed, Alhroob, Tao and Lim, "A refined fuzzy min-max neural network
with new learning procedures for pattern classification", IEEE Transactions on Fuzzy
Systems 28(10) (2020) 2480-2494. We had its abstract alone, and neither of the two
programs is by these authors.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from reference.common.checks import check_labels, check_number
from reference.fuzzy_min_max.boxes import Box, Real, check_patterns
from reference.fuzzy_min_max.classifier import Model
from reference.fuzzy_min_max.expansion import expand, ranking
from reference.fuzzy_min_max.family.improved import Refusal, refusal, rivals_met
from reference.fuzzy_min_max.family.ties import corner_rule
from reference.fuzzy_min_max.membership import simpson_membership
from reference.fuzzy_min_max.overlap import Pair, depth, with_side
from reference.fuzzy_min_max.parameters import Gamma, check_theta, sensitivities
from reference.fuzzy_min_max.ties import Tier
from reference.fuzzy_min_max.variants import check_points

EPSILON = 0.001


@dataclass(frozen=True)
class Split:
    """The split of box k on axis j. `boxes` holds all the boxes after it.

    Box k is then the lower part, and the last box is the upper part.
    """

    k: int
    j: int
    boxes: list[Box]


@dataclass(frozen=True)
class Step:
    """A record of learning one point X. `boxes` holds all the boxes afterwards.

    `ranked` lists the memberships of X in the boxes of its class, and box i, the best,
    was tried. If X was `covered` by it, nothing changed. Otherwise it grew, unless it
    was `refused` or there was no box to try. Then X became a new box, and the rivals
    around it were split as `splits` records.
    """

    X: Box
    ranked: list[Tier]
    i: int | None
    boxes: list[Box]
    covered: bool = False
    refused: Refusal | None = None
    splits: list[Split] = field(default_factory=list)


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


def splits(boxes: Sequence[Box], epsilon: Real = EPSILON) -> Iterator[Split]:
    """RFMNN: split each rival that contains the last box, which is a new point.

    The rivals are taken from the oldest on. Each keeps its place as its lower part, and
    its upper part goes to the end of the list.

    Source: hyperbox-brain.

    >>> (done,) = splits([Box((0,), (0.5,), "a"), Box((0.25,), (0.25,), "b")], 0.125)
    >>> print(done.k, done.j, *done.boxes)
    0 0 [0, 0.125]:a [0.25, 0.25]:b [0.375, 0.5]:a
    """
    B, X = list(boxes), boxes[-1]
    for k in rivals_met(boxes, len(boxes) - 1, X):
        if (j := axis_to_split(B[k], X)) is not None:
            B[k], upper = split(B[k], X, j, epsilon)
            B.append(upper)
            yield Split(k, j, list(B))


def choices(boxes: Sequence[Box], X: Box, gamma: Gamma) -> list[int | None]:
    """RFMNN: the tied best boxes of X's class, our choice first, or [None] for none.

    Only the one that is chosen is tried.

    Source: hyperbox-brain.

    Decision: among equals the later box comes first, as in our FMNN. Both programs take
    the earlier.

    >>> from reference.fuzzy_min_max.boxes import on_a_line, point
    >>> boxes = on_a_line([0, 0.5, 1], "aaa")
    >>> choices(boxes, point([0.25], "a"), [1]), choices(boxes, point([0.25], "b"), [1])
    ([1, 0], [None])
    """
    for _, tied in ranking(boxes, X, gamma, simpson_membership):
        return [*reversed(tied)]
    return [None]


def step(
    boxes: Sequence[Box],
    X: Box,
    i: int | None,
    theta: Real,
    gamma: Gamma,
    epsilon: Real = EPSILON,
) -> Step:
    """RFMNN: learn one point X, where i is one of its `choices` of box.

    If X has membership 1 in box i, nothing changes. Otherwise box i grows, if it passes
    the two tests of IOL-GFMM. If not, X becomes a new box, and its rivals are split.

    Source: the abstract says that a box grows only after an overlap test. The details
    are from hyperbox-brain.

    >>> boxes = [Box((0,), (0,), "a"), Box((0.25,), (0.75,), "b")]
    >>> done = step(boxes, Box((0.5,), (0.5,), "a"), 0, 0.5, [1], epsilon=0.125)
    >>> done.refused
    Refusal(i=0, test='overlap', k=1)
    >>> print(*done.boxes)
    [0, 0]:a [0.25, 0.375]:b [0.5, 0.5]:a [0.625, 0.75]:b
    """
    B, ranked, refused = list(boxes), ranking(boxes, X, gamma, simpson_membership), None
    if i is not None:
        if simpson_membership(B[i], X, gamma) == 1:
            return Step(X, ranked, i, B, covered=True)
        if not (refused := refusal(B, i, X, theta)):
            B[i] = expand(B[i], X)
            return Step(X, ranked, i, B)
    B.append(X)
    made = list(splits(B, epsilon))
    after = made[-1].boxes if made else B
    return Step(X, ranked, i, after, refused=refused, splits=made)


def steps(
    patterns: Sequence[Box],
    theta: Real,
    gamma: Real | Gamma = 1,
    epsilon: Real = EPSILON,
    start: Sequence[Box] = (),
) -> Iterator[Step]:
    """RFMNN: learn the points in order, and yield a `Step` for each.

    Learning begins from the boxes in `start`, by default none.

    Source: hyperbox-brain.

    >>> from reference.fuzzy_min_max.boxes import on_a_line
    >>> for each in steps(on_a_line([0, 0.5, 0.25], "aab"), theta=0.5):
    ...     print(*each.boxes)
    [0, 0]:a
    [0, 0.5]:a
    [0, 0.249]:a [0.25, 0.25]:b [0.251, 0.5]:a
    """
    gamma = sensitivities(gamma, check_input(patterns, theta, epsilon, start))
    boxes = start
    for X in patterns:
        ours = choices(boxes, X, gamma)[0]
        done = step(boxes, X, ours, theta, gamma, epsilon)
        yield done
        boxes = done.boxes


def learn(
    patterns: Sequence[Box],
    theta: Real,
    gamma: Real | Gamma = 1,
    epsilon: Real = EPSILON,
    start: Sequence[Box] = (),
) -> Model:
    """RFMNN: run all the `steps`, and return a network that uses the `corner_rule`.

    Source: hyperbox-brain.

    >>> from reference.fuzzy_min_max.boxes import on_a_line, point
    >>> from reference.fuzzy_min_max.classifier import classify
    >>> model = learn(on_a_line([0, 0.5, 0.25], "aab"), theta=0.5)
    >>> [classify(model, point([x])) for x in (0.24, 0.25, 0.26)]
    ['a', 'b', 'a']
    """
    boxes = list(start)
    for done in steps(patterns, theta, gamma, epsilon, start):
        boxes = done.boxes
    gamma = sensitivities(gamma, len(boxes[0].v))
    return Model(boxes, gamma, simpson_membership, corner_rule)
