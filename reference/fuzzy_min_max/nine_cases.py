"""Section IV-F: the nine cases of overlap that EFMNN has in place of four."""

from reference.fuzzy_min_max.boxes import Box
from reference.fuzzy_min_max.overlap import Pair, with_side


def case(B_i: Box, B_k: Box, j: int) -> int | None:
    """Section IV-F: the number of the case of overlap on axis j, or None.

    One case holds exactly when the depth of the overlap, δ_j, is above 0.

    Reconstructed: the paper only cites EFMNN. The inequalities are our inference from
    the authors' programs, in whose 2019 code some of the cases hide others.

    >>> sides = [(0.5, 1), (0, 0.5), (0.25, 1), (0.5, 0.75), (0.25, 0.5),
    ...          (0, 0.75), (0.5, 0.5), (0, 1), (0.25, 0.75), (0.75, 1)]
    >>> [case(Box((0.25,), (0.75,)), Box((v,), (w,)), j=0) for v, w in sides]
    [1, 2, 3, 4, 5, 6, 7, 8, 9, None]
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
    """Section IV-F: the two boxes after contraction on axis j, by the nine cases.

    B_i is the box that has just expanded to contain X.

    Reconstructed: the moves are those of both of the authors' programs.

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

    Decision: the axis is chosen as for the four cases, and no gap is left. On a
    constant feature the authors' programs pick that axis, and the overlap stays.
    """
    v_i, w_i, v_k, w_k = B_i.v[j], B_i.w[j], B_k.v[j], B_k.w[j]
    p, q = w_i - v_k, w_k - v_i
    match case(B_i, B_k, j):
        case 1:
            w_i = v_k = (w_i + v_k) / 2
        case 2:
            v_i = w_k = (w_k + v_i) / 2
        case 3:
            v_k = w_i
        case 4:
            w_i = v_k
        case 5:
            v_i = w_k
        case 6:
            w_k = v_i
        case 7 if q < p:
            v_i = w_k
        case 7:
            w_i = v_k
        case 8 if q < p:
            w_k = v_i
        case 8:
            v_k = w_i
        case 9 if X.v[j] == w_i:
            w_i = v_k = (w_i + v_k) / 2
        case 9:
            v_i = w_k = (w_k + v_i) / 2
    return with_side(B_i, j, v_i, w_i), with_side(B_k, j, v_k, w_k)
