"""Beyond the paper: properties of the learning algorithms, each as a function.

Each function returns whether its property holds for the given arguments.

The paper states no theorems. These hold for GFMM with a fixed θ and γ = 1, on labelled
points, and the tests try them on floats and on fractions. `counterexamples` has the
claims that look as likely and are false.
"""

from collections.abc import Sequence
from itertools import combinations

from reference.fuzzy_min_max import agglomerative, incremental, similarity
from reference.fuzzy_min_max.agglomerative import meet
from reference.fuzzy_min_max.boxes import Box, Real
from reference.fuzzy_min_max.classifier import Model, winners
from reference.fuzzy_min_max.expansion import expand, fits
from reference.fuzzy_min_max.parameters import Gamma


def sides_are_within(boxes: Sequence[Box], theta: Real) -> bool:
    """Beyond the paper: after any learning, every side has v ≤ w and is at most θ long.

    >>> [sides_are_within([Box((0.5,), (w,))], theta=0.25) for w in (0.25, 0.75, 1)]
    [False, True, False]
    """
    return all(0 <= B.w[j] - B.v[j] <= theta for B in boxes for j in range(len(B.v)))


def boxes_summarise(patterns: Sequence[Box], boxes: Sequence[Box]) -> bool:
    """Beyond the paper: every learner's boxes are a summary of the patterns.

    There are no more boxes than patterns, the boxes stay within the range of the
    patterns, and each class keeps at least one box.

    >>> patterns = [Box((0,), (0,), "a"), Box((0.5,), (0.5,), "a")]
    >>> [boxes_summarise(patterns, [Box((0,), (w,), "a")]) for w in (0.5, 0.75)]
    [True, False]
    """
    whole = patterns[0]
    for X in patterns:
        whole = expand(whole, X)
    return (
        len(boxes) <= len(patterns)
        and all(_holds(whole, B) for B in boxes)
        and {B.label for B in boxes} == {X.label for X in patterns}
    )


def rivals_share_no_volume(boxes: Sequence[Box]) -> bool:
    """Beyond the paper: after incremental learning, rival boxes share no volume.

    Boxes of different classes may still touch, and a flat one may lie inside another.

    >>> A = Box((0,), (0.5,), "a")
    >>> [rivals_share_no_volume([A, Box((v,), (1,), "b")]) for v in (0.5, 0.25)]
    [True, False]
    """
    return not any(
        all(max(A.v[j], B.v[j]) < min(A.w[j], B.w[j]) for j in range(len(A.v)))
        for A, B in combinations(boxes, 2)
        if A.label != B.label
    )


def extreme_sizes_count_points_and_classes(patterns: Sequence[Box]) -> bool:
    """Beyond the paper: θ = 0 gives a box per distinct point, and θ = 1 one per class.

    >>> from reference.fuzzy_min_max.boxes import on_a_line
    >>> extreme_sizes_count_points_and_classes(on_a_line([0, 0, 0.5, 1], "aaba"))
    True
    """
    counts = [len(incremental.learn(patterns, theta).boxes) for theta in (0, 1)]
    return counts == [len(set(patterns)), len({X.label for X in patterns})]


def patterns_stay_covered(patterns: Sequence[Box], boxes: Sequence[Box]) -> bool:
    """Beyond the paper: after agglomeration, each pattern lies in a box of its class.

    >>> X = Box((0.5,), (0.5,), "a")
    >>> [patterns_stay_covered([X], [Box((0,), (w,), "a")]) for w in (0.5, 0.25)]
    [True, False]
    """
    return all(
        any(B.label == X.label and _holds(B, X) for B in boxes) for X in patterns
    )


def rivals_are_apart(boxes: Sequence[Box]) -> bool:
    """Beyond the paper: after agglomeration, boxes of different classes never touch.

    This and the next need complete data in which no point has two labels.

    >>> A = Box((0,), (0.5,), "a")
    >>> [rivals_are_apart([A, Box((v,), (1,), "b")]) for v in (0.75, 0.5)]
    [True, False]
    """
    return not any(A.label != B.label and meet(A, B) for A, B in combinations(boxes, 2))


def learns_without_error(patterns: Sequence[Box], model: Model) -> bool:
    """Beyond the paper: after agglomeration, no learning pattern is misclassified.

    Its own class is the only winner, with no tie.

    >>> from reference.fuzzy_min_max.boxes import on_a_line
    >>> model = Model(on_a_line([0, 1], "ab"), gamma=[1])
    >>> [learns_without_error(on_a_line([x], "a"), model) for x in (0.25, 0.5)]
    [True, False]
    """
    return all(winners(model, X) == [X.label] for X in patterns)


def is_settled(boxes: Sequence[Box], theta: Real, sigma: Real, measure: str) -> bool:
    """Beyond the paper: AGGLO-2 finds nothing to merge after AGGLO-2 or AGGLO-SM.

    >>> from reference.fuzzy_min_max.boxes import on_a_line
    >>> [is_settled(on_a_line([0, x], "aa"), 0.5, 0, "shortest") for x in (1, 0.5)]
    [True, False]
    """
    return agglomerative.learn_2(boxes, theta, sigma, measure).boxes == list(boxes)


def measures_are_ordered(B_i: Box, B_h: Box, gamma: Gamma) -> bool:
    """Beyond the paper: longest ≤ mid-min ≤ mid-max ≤ shortest, and each is symmetric.

    >>> measures_are_ordered(Box((0.125,), (0.25,)), Box((0.5,), (0.875,)), [1])
    True
    """
    names = "longest", "mid-min", "mid-max", "shortest"
    forth = [similarity.MEASURES[name](B_i, B_h, gamma) for name in names]
    back = [similarity.MEASURES[name](B_h, B_i, gamma) for name in names]
    return forth == back == sorted(forth)


def shortest_is_one_on_meeting(B_i: Box, B_h: Box, gamma: Gamma) -> bool:
    """Beyond the paper: for γ > 0, `shortest` is 1 exactly if the boxes share a point.

    >>> shortest_is_one_on_meeting(Box((0,), (0.5,)), Box((0.5,), (1,)), [1])
    True
    """
    return (similarity.shortest(B_i, B_h, gamma) == 1) == meet(B_i, B_h)


def size_bounds_similarity(B_i: Box, B_h: Box, theta: Real, gamma: Gamma) -> bool:
    """Beyond the paper: a pair that passes (4) has every similarity at least 1 - γθ.

    So a threshold σ ≤ 1 - γθ refuses nothing. At θ = 0.26 that is any σ up to 0.74, and
    the paper does report little change below 0.7.

    >>> size_bounds_similarity(Box((0,), (0,)), Box((0.25,), (0.25,)), 0.25, [2])
    True
    """
    least = similarity.longest(B_i, B_h, gamma)
    return not fits(B_i, B_h, theta) or least >= 1 - max(gamma) * theta


def _holds(B: Box, X: Box) -> bool:
    return all(B.v[j] <= X.v[j] and X.w[j] <= B.w[j] for j in range(len(B.v)))
