"""The nine cases of overlap that EFMNN has in place of four."""

from reference.fuzzy_min_max.boxes import Box
from reference.fuzzy_min_max.overlap import Pair, with_side


def case(B_i: Box, B_k: Box, j: int) -> int | None:
    """Mohammed and Lim Eqs. (5), (6), (16)-(22): the case of overlap on axis j.

    One case holds exactly when the depth of the overlap, δ_j, is above 0. Otherwise the
    result is None.

    >>> sides = [(0.5, 1), (0, 0.5), (0.25, 1), (0.5, 0.75), (0.25, 0.5),
    ...          (0, 0.75), (0.5, 0.5), (0, 1), (0.25, 0.75), (0.75, 1)]
    >>> [case(Box((0.25,), (0.75,)), Box((v,), (w,)), j=0) for v, w in sides]
    [1, 2, 3, 4, 5, 6, 7, 8, 9, None]

    Mohammed and Lim Figure 6, Worked example: four overlaps that Simpson's cases miss
    and the nine find. The second box shares the lower corner, shares the upper corner,
    is a single point, and is the same box. Both axes are alike.

    >>> from reference.fuzzy_min_max.overlap import strict_case
    >>> B_1 = Box((0.1, 0.1), (0.4, 0.4))
    >>> for v, w in (0.1, 0.25), (0.25, 0.4), (0.3, 0.3), (0.1, 0.4):
    ...     B_2 = Box((v, v), (w, w))
    ...     print(B_2.v, B_2.w, strict_case(B_1, B_2, j=0), case(B_1, B_2, j=0))
    (0.1, 0.1) (0.25, 0.25) None 5
    (0.25, 0.25) (0.4, 0.4) None 4
    (0.3, 0.3) (0.3, 0.3) None 7
    (0.1, 0.1) (0.4, 0.4) None 9
    """
    v_i, w_i, v_k, w_k = B_i.v[j], B_i.w[j], B_k.v[j], B_k.w[j]
    holds = {
        1: v_i < v_k < w_i < w_k,
        2: v_k < v_i < w_k < w_i,
        3: v_i == v_k < w_i < w_k,
        4: v_i < v_k < w_i == w_k,
        5: v_i == v_k < w_k < w_i,
        6: v_k < v_i < w_k == w_i,
        7: v_i < v_k <= w_k < w_i,
        8: v_k < v_i <= w_i < w_k,
        9: v_i == v_k < w_i == w_k,
    }
    return next((number for number in holds if holds[number]), None)


def contract(B_i: Box, B_k: Box, j: int, X: Box) -> Pair:
    """Mohammed and Lim Eqs. (9), (10), (23)-(32): contraction on axis j.

    B_i is the box that has just expanded to contain X. The result is the new B_i and
    B_k.

    >>> B_i, X = Box((0.25,), (0.75,), "i"), Box((0.75,), (0.75,), "i")
    >>> for v, w in [(0.5, 1), (0, 0.5), (0.25, 1), (0.5, 0.75), (0.25, 0.5),
    ...              (0, 0.75), (0.5, 0.5), (0, 1), (0.25, 0.75)]:
    ...     B_k = Box((v,), (w,), "k")
    ...     print(case(B_i, B_k, 0), *contract(B_i, B_k, 0, X))
    1 [0.25, 0.625]:i [0.625, 1]:k
    2 [0.375, 0.75]:i [0, 0.375]:k
    3 [0.25, 0.75]:i [0.75, 1]:k
    4 [0.25, 0.5]:i [0.5, 0.75]:k
    5 [0.5, 0.75]:i [0.25, 0.5]:k
    6 [0.25, 0.75]:i [0, 0.25]:k
    7 [0.25, 0.5]:i [0.5, 0.5]:k
    8 [0.25, 0.75]:i [0.75, 1]:k
    9 [0.25, 0.5]:i [0.5, 0.75]:k

    Cases 7, 8 and 9 each have another move. Here it is the lower end that has grown:

    >>> X = Box((0.25,), (0.25,), "i")
    >>> for v, w in [(0.375, 0.5), (0, 0.875), (0.25, 0.75)]:
    ...     B_k = Box((v,), (w,), "k")
    ...     print(case(B_i, B_k, 0), *contract(B_i, B_k, 0, X))
    7 [0.5, 0.75]:i [0.375, 0.5]:k
    8 [0.25, 0.75]:i [0, 0.25]:k
    9 [0.5, 0.75]:i [0.25, 0.5]:k

    Decision: the article leaves two situations open. If the two parts in case 7 or 8
    are equal, or if X lies at neither end in case 9, we make the second of its two
    moves, as the programs of the study's authors do.
    """
    v_i, w_i, v_k, w_k = B_i.v[j], B_i.w[j], B_k.v[j], B_k.w[j]
    p, q = w_i - v_k, w_k - v_i
    match case(B_i, B_k, j):
        case 1:
            w_i = v_k = (w_i + v_k) / 2  # (9)
        case 2:
            v_i = w_k = (w_k + v_i) / 2  # (10)
        case 3:
            v_k = w_i  # (23)
        case 4:
            w_i = v_k  # (24)
        case 5:
            v_i = w_k  # (25)
        case 6:
            w_k = v_i  # (26)
        case 7 if q < p:
            v_i = w_k  # (27)
        case 7:
            w_i = v_k  # (28)
        case 8 if q < p:
            w_k = v_i  # (29)
        case 8:
            v_k = w_i  # (30)
        case 9 if X.v[j] == w_i:  # it is the upper end that has grown
            w_i = v_k = (w_i + v_k) / 2  # (31)
        case 9:
            v_i = w_k = (w_k + v_i) / 2  # (32)
    return with_side(B_i, j, v_i, w_i), with_side(B_k, j, v_k, w_k)
