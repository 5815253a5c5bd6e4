"""The last two steps of learning, the overlap test and contraction.

B_i is the box that has just grown, and B_k is its rival. The study prints no cases, and
refers to Gabrys and Bargiela, who have them on pages 774 to 776.
"""

from collections.abc import Callable
from dataclasses import replace

from reference.fuzzy_min_max.boxes import Box, Real

Pair = tuple[Box, Box]
# From two boxes and an axis, the two boxes after a contraction on that axis.
Contraction = Callable[[Box, Box, int], Pair]


def depth(B_i: Box, B_k: Box, j: int) -> Real:
    r"""Gabrys and Bargiela Section III-B: δ_j, the depth of an overlap on axis j.

    It is the least distance that one end of a side must move to remove the overlap. It
    is 0 or less if the sides do not overlap.

    $$\delta_j = \min(w_{ij} - v_{kj},\ w_{kj} - v_{ij})$$

    The article gives δ case by case. In case 1 it has only the first term, and in case
    2 only the second, which is the lesser there.

    >>> depth(Box((0,), (0.5,)), Box((0.375,), (1,)), j=0)
    0.125
    """
    return min(B_i.w[j] - B_k.v[j], B_k.w[j] - B_i.v[j])


def printed_case(B_i: Box, B_k: Box, j: int) -> int | None:
    """Gabrys and Bargiela Section III-B: the case of overlap on axis j, if any.

    >>> sides = [(0.5, 1), (0, 0.5), (0.375, 0.5), (0, 1), (0.25, 1), (0.25, 0.5)]
    >>> [printed_case(Box((0.25,), (0.75,)), Box((v,), (w,)), j=0) for v, w in sides]
    [1, 2, 3, 4, None, None]

    Unlike Simpson's, cases 3 and 4 catch a single value within the other side:

    >>> B_i, B_k = Box((0,), (0.5,)), Box((0.25,), (0.25,))
    >>> printed_case(B_i, B_k, j=0), strict_case(B_i, B_k, j=0)
    (3, None)
    """
    v_i, w_i, v_k, w_k = B_i.v[j], B_i.w[j], B_k.v[j], B_k.w[j]
    if v_i < v_k < w_i < w_k:
        return 1
    if v_k < v_i < w_k < w_i:
        return 2
    if v_i < v_k <= w_k < w_i:
        return 3
    if v_k < v_i <= w_i < w_k:
        return 4
    return None


def strict_case(B_i: Box, B_k: Box, j: int) -> int | None:
    """Simpson Section V-B: the case of overlap on axis j, if any.

    All his inequalities are strict, so he misses every overlap in which two ends are
    equal. `nine_cases.case` shows four such.

    >>> sides = [(0.5, 1), (0, 0.5), (0.375, 0.5), (0, 1), (0.25, 1), (0.25, 0.5)]
    >>> [strict_case(Box((0.25,), (0.75,)), Box((v,), (w,)), j=0) for v, w in sides]
    [1, 2, 3, 4, None, None]
    """
    v_i, w_i, v_k, w_k = B_i.v[j], B_i.w[j], B_k.v[j], B_k.w[j]
    if v_i < v_k < w_i < w_k:
        return 1
    if v_k < v_i < w_k < w_i:
        return 2
    if v_i < v_k < w_k < w_i:
        return 3
    if v_k < v_i < w_i < w_k:
        return 4
    return None


def case(B_i: Box, B_k: Box, j: int) -> int:
    """The case, 1 to 4, of any two overlapping sides. Our networks use this one.

    Decision: the printed cases miss two sides that share their lower end, their upper
    end or both, and the overlap would stay. These count as case 1, or else as case 2,
    as in hyperbox-brain.

    >>> B_i = Box((0.25,), (0.75,))
    >>> for v, w in (0.25, 1), (0, 0.75), (0.25, 0.75), (0.5, 0.5), (0, 1):
    ...     print(printed_case(B_i, Box((v,), (w,)), 0), case(B_i, Box((v,), (w,)), 0))
    None 1
    None 2
    None 1
    3 3
    4 4
    """
    v_i, w_i, v_k, w_k = B_i.v[j], B_i.w[j], B_k.v[j], B_k.w[j]
    if v_i <= v_k and w_i <= w_k:
        return 1
    if v_k <= v_i and w_k <= w_i:
        return 2
    return 3 if v_i < v_k else 4


def shallowest_axes(B_i: Box, B_k: Box) -> list[int]:
    """Section II-A: the overlap test. It gives the axes of least overlap, or none.

    Gabrys and Bargiela Section III-B: boxes overlap if δ_j > 0 on every axis. So boxes
    that only touch do not, and neither does a box that has no value yet for some
    feature. A later axis is chosen only if it is shallower, so the first of several
    equal axes is the one to contract.

    >>> B_i = Box((0, 0), (0.5, 0.5))
    >>> for v in (0.25, 0.375), (0.25, 0.25), (0.25, 0.5):
    ...     print(shallowest_axes(B_i, Box(v, (1, 1))))
    [1]
    [0, 1]
    []

    Decision: an axis is skipped where all four ends of the two boxes coincide.
    Otherwise a constant feature would hide every overlap, as it does in the 2019 code.
    The Ionosphere and Segmentation data each have such a feature.

    >>> shallowest_axes(Box((0, 0), (0.5, 0)), Box((0.25, 0), (1, 0)))
    [0]
    """
    delta = {}
    for j in range(len(B_i.v)):
        if B_i.v[j] == B_i.w[j] == B_k.v[j] == B_k.w[j]:
            continue
        delta[j] = depth(B_i, B_k, j)
        if delta[j] <= 0:
            return []
    return [j for j in delta if delta[j] == min(delta.values())]


def contract(B_i: Box, B_k: Box, j: int) -> Pair:
    """Section II-A: contraction, which shrinks two boxes on axis j to end an overlap.

    Gabrys and Bargiela Section III-B: the moves for their four cases, which they later
    call procedure 1. The result is the new B_i and B_k.

    Simpson Section V-C: he has the same moves, but none for two equal parts.

    Case 1, v_i < v_k < w_i < w_k: the two ends meet halfway.

    >>> print(*contract(Box((0,), (0.5,), "i"), Box((0.25,), (1,), "k"), j=0))
    [0, 0.375]:i [0.375, 1]:k

    Case 2, v_k < v_i < w_k < w_i: the same, from the other side.

    >>> print(*contract(Box((0.25,), (1,), "i"), Box((0,), (0.5,), "k"), j=0))
    [0.375, 1]:i [0, 0.375]:k

    Case 3, v_i < v_k ≤ w_k < w_i: B_i is the outer box, and keeps its larger part.

    >>> print(*contract(Box((0,), (1,), "i"), Box((0.25,), (0.5,), "k"), j=0))
    [0.5, 1]:i [0.25, 0.5]:k

    Case 4, v_k < v_i ≤ w_i < w_k: B_k is the outer box, and does likewise.

    >>> print(*contract(Box((0.5,), (0.75,), "i"), Box((0,), (1,), "k"), j=0))
    [0.5, 0.75]:i [0, 0.5]:k

    If the two parts are equal, Gabrys and Bargiela make the second move, so B_i ends up
    below B_k. hyperbox-brain makes the first, and the oracle allows both.

    >>> print(*contract(Box((0,), (1,), "i"), Box((0.5,), (0.5,), "k"), j=0))
    [0, 0.5]:i [0.5, 0.5]:k
    >>> print(*contract(Box((0.5,), (0.5,), "i"), Box((0,), (1,), "k"), j=0))
    [0.5, 0.5]:i [0.5, 1]:k

    The boxes end up touching, as printed. The programs of the study's authors leave a
    gap of 10⁻⁶ or 10⁻⁵, which can push the minimum of a thin box above its maximum.
    """
    v_i, w_i, v_k, w_k = B_i.v[j], B_i.w[j], B_k.v[j], B_k.w[j]
    p, q = w_i - v_k, w_k - v_i
    match case(B_i, B_k, j):
        case 1:
            w_i = v_k = (w_i + v_k) / 2
        case 2:
            v_i = w_k = (w_k + v_i) / 2
        case 3 if q < p:
            v_i = w_k
        case 3:
            w_i = v_k
        case 4 if q < p:
            w_k = v_i
        case _:
            v_k = w_i
    return with_side(B_i, j, v_i, w_i), with_side(B_k, j, v_k, w_k)


def contract_grown_box(B_i: Box, B_k: Box, j: int) -> Pair:
    """Gabrys and Bargiela Sections III-B, IV-A: procedure 2, the second contraction.

    In cases 1 and 2 the ends do not meet halfway: B_i alone gives up the overlap.
    Cases 3 and 4 are as in `contract`.

    >>> for v, w in (0.5, 1), (0, 0.5), (0, 1):
    ...     B_i, B_k = Box((0.25,), (0.625,), "i"), Box((v,), (w,), "k")
    ...     print(case(B_i, B_k, j=0), *contract_grown_box(B_i, B_k, j=0))
    1 [0.25, 0.5]:i [0.5, 1]:k
    2 [0.5, 0.625]:i [0, 0.5]:k
    4 [0.25, 0.625]:i [0.625, 1]:k
    """
    v_i, w_i = B_i.v[j], B_i.w[j]
    match case(B_i, B_k, j):
        case 1:
            w_i = B_k.v[j]
        case 2:
            v_i = B_k.w[j]
        case _:
            return contract(B_i, B_k, j)
    return with_side(B_i, j, v_i, w_i), B_k


def with_side(B: Box, j: int, v_j: Real, w_j: Real) -> Box:
    """A copy of B whose side on axis j runs from v_j to w_j.

    >>> print(with_side(Box((0, 0), (1, 1), "a"), 1, 0.25, 0.5))
    [0, 1]×[0.25, 0.5]:a
    """
    return replace(
        B, v=(*B.v[:j], v_j, *B.v[j + 1 :]), w=(*B.w[:j], w_j, *B.w[j + 1 :])
    )
