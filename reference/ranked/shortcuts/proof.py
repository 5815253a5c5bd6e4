"""Beyond the paper: from a proposed basis to a certified minimum, exactly."""

import math
from collections.abc import Sequence, Set
from dataclasses import replace
from fractions import Fraction
from itertools import accumulate
from operator import mul, sub

from reference.ranked import steps
from reference.ranked.certificate import Solution
from reference.ranked.exchange import multipliers
from reference.ranked.line import Vector
from reference.ranked.shortcuts.differences import (
    Differences,
    combination,
    integers,
    products,
    vector,
)
from reference.ranked.shortcuts.elimination import solve
from reference.ranked.steps import Basis


def confirm(
    R: Differences, gamma: Vector, slots: Sequence[int | None], penalised: Set[int]
) -> Solution:
    """The minimum, from any proposal, and never without its proof.

    The proposed vertex is worked out exactly, and its certificate checked. If that
    fails, the whole basis is rebuilt, and the steps of `exchange` go on from there.
    Their walk ends from any basis whose marks obey the tie rule, so the pairs on the
    margin are first marked by it.

    Even a bad proposal gives the minimum:

    >>> from reference.ranked.shortcuts.differences import from_vectors
    >>> R = from_vectors([[2, 1], [1, -1], [-1, 2], [4, 0], [-1, 0]])
    >>> print(confirm(R, [Fraction(1)] * 5, slots=[4, 1], penalised=set()).minimum)
    21/8
    """
    solution = _proposed(R, gamma, slots, penalised)
    if solution and is_certified(solution, R, gamma):
        return solution
    basis = _marked_by_tie_rule(R, rebuild(R, slots, penalised))
    while tied := steps.steepest(steps.slopes(basis, _pull(R, gamma, basis), gamma)):
        basis = _exchange(R, gamma, basis, tied[0])
    solution = _solution(R, gamma, basis)
    if not is_certified(solution, R, gamma):
        raise ArithmeticError("a bug: basis exchange ended without a certificate")
    return solution


def rebuild(R: Differences, slots: Sequence[int | None], penalised: Set[int]) -> Basis:
    """The exact basis of these pairs, less any that depend on others.

    This is step 6 with all columns over one denominator, the determinant, so that each
    division is exact (Bareiss's method). A pair is marked by the sign of 1 - w·r, and
    as proposed where that is 0.

    >>> from reference.ranked.shortcuts.differences import from_vectors
    >>> basis = rebuild(from_vectors([[2, 1], [4, 2], [1, 0]]), [0, 1], penalised=set())
    >>> basis.slots, sorted(basis.penalised)
    ([0, None], [2])
    """
    n = len(R.units)
    B, determinant = [[int(i == l) for i in range(n)] for l in range(n)], 1
    held: list[int | None] = [None] * n
    for q in (q for q in slots if q is not None):
        j, k = R.ends[q]
        r_q = list(map(sub, R.points[k], R.points[j]))
        a = [sum(map(mul, r_q, B_m)) for B_m in B]
        vacant = [l for l in range(n) if slots[l] is not None and held[l] is None]
        l = next((l for l in vacant if a[l] != 0), None)
        if l is not None:
            for m in (m for m in range(n) if m != l):
                both = zip(B[m], B[l], strict=True)
                B[m] = [
                    (a[l] * B_mi - a[m] * B_li) // determinant for B_mi, B_li in both
                ]
            held[l], determinant = q, a[l]
    b = []
    for l in range(n):
        divisor = determinant * (R.units[l] if held[l] is None else 1)
        b.append([Fraction(B[l][i] * R.units[i], divisor) for i in range(n)])
    s = _shortfalls(R, steps.vertex(Basis(held, b, frozenset())))[0]
    marked = (p for p, s_p in enumerate(s) if s_p > 0 or (s_p == 0 and p in penalised))
    return Basis(held, b, frozenset(marked).difference(held))


def is_certified(solution: Solution, R: Differences, gamma: Vector) -> bool:
    """The three conditions of `certificate`, checked in integers.

    >>> from reference.ranked.shortcuts.differences import from_vectors
    >>> best = Solution([Fraction(-1, 2)], Fraction(3, 2), alpha=[1, Fraction(1, 2)])
    >>> is_certified(best, from_vectors([[1], [-2]]), gamma=[1, 1])
    True
    """
    alpha = solution.alpha
    numerators, common = integers(alpha)
    return (
        all(0 <= alpha_p <= gamma[p] for p, alpha_p in enumerate(alpha))
        and Fraction(sum(numerators), common) == solution.minimum
        and solution.minimum == _cpl(R, gamma, solution.w)
        and not any(combination(R, dict(enumerate(alpha))))
    )


def _proposed(
    R: Differences, gamma: Vector, slots: Sequence[int | None], penalised: Set[int]
) -> Solution | None:
    """The w and the α of a basis, without its inverse. None if it is no basis.

    Each is the solution of one linear system. The pairs in the slots have w·r = 1, and
    their multipliers must cancel the pull g of the penalised pairs.
    """
    held = {l: q for l, q in enumerate(slots) if q is not None}
    ends = [R.ends[q] for q in held.values()]
    A = [[R.points[k][i] - R.points[j][i] for i in held] for j, k in ends]
    alpha = [gamma[p] if p in penalised else Fraction(0) for p in range(len(gamma))]
    g = combination(R, {p: gamma[p] for p in penalised})
    found = solve(A, [Fraction(1)] * len(held), [-g[i] * R.units[i] for i in held])
    if found is None:
        return None
    w = [Fraction(0)] * len(slots)
    for (l, q), w_l, alpha_q in zip(held.items(), *found, strict=True):
        w[l], alpha[q] = w_l * R.units[l], alpha_q
    return Solution(w, _cpl(R, gamma, w), alpha)


def _shortfalls(R: Differences, w: Vector) -> tuple[list[int], int]:
    """Each s_p = 1 - w·r_p, as numerators over one denominator."""
    numerators, common = products(R, w)
    return [common - numerator for numerator in numerators], common


def _cpl(R: Differences, gamma: Vector, w: Vector) -> Fraction:
    (s, common), (prices, unit) = _shortfalls(R, w), integers(gamma)
    total = sum(price * s_p for price, s_p in zip(prices, s, strict=True) if s_p > 0)
    return Fraction(total, common * unit)


def _pull(R: Differences, gamma: Vector, basis: Basis) -> Vector:
    return combination(R, {p: gamma[p] for p in basis.penalised})


def _solution(R: Differences, gamma: Vector, basis: Basis) -> Solution:
    w = steps.vertex(basis)
    alpha = multipliers(basis, _pull(R, gamma, basis), gamma)
    return Solution(w, _cpl(R, gamma, w), alpha)


def _marked_by_tie_rule(R: Differences, basis: Basis) -> Basis:
    s = _shortfalls(R, steps.vertex(basis))[0]
    tight = {p for p, s_p in enumerate(s) if s_p == 0}.difference(basis.slots)
    # With a_p = 1 the key's terms are those of s_p, and it opens with their sign.
    short = {p for p in tight if steps.tie_key(basis, p, vector(R, p), 1)[0][0] > 0}
    return replace(basis, penalised=(basis.penalised - tight) | short)


def _exchange(R: Differences, gamma: Vector, basis: Basis, edge: steps.Edge) -> Basis:
    # Without their denominators, all t are scaled alike and keep their order.
    s = _shortfalls(R, steps.vertex(basis))[0]
    a, common = products(R, [edge.sign * b_li for b_li in basis.b[edge.l]])
    slope = edge.slope * common
    passed, entering = steps.line_search(
        slope,
        steps.breakpoints(basis, s, _within_reach(basis, s, a, slope, gamma)),
        gamma,
        lambda at: steps.tie_key(basis, at.p, vector(R, at.p), at.a),
    )
    q = entering.p
    return Basis(
        [q if l == edge.l else p for l, p in enumerate(basis.slots)],
        steps.inverse(basis.b, edge.l, vector(R, q)),
        steps.marks(basis, edge, passed, q),
    )


def _within_reach(
    basis: Basis, s: list[int], a: list[int], slope: Fraction, gamma: Vector
) -> list[int]:
    """The a_p, with 0 for each pair that surely crosses after the slope has turned.

    Long fractions are slow to reduce and to sort, and their logarithms are not.
    """
    log_t = {
        p: math.log(abs(s[p])) - math.log(abs(a_p)) if s[p] else -math.inf
        for p, a_p in enumerate(a)
        if p not in basis.slots and (a_p > 0 if p in basis.penalised else a_p < 0)
    }
    order = sorted(log_t, key=log_t.__getitem__)
    rises = accumulate(gamma[p] * abs(a[p]) for p in order)
    turn = next(p for p, rise in zip(order, rises, strict=True) if rise >= -slope)
    reach = log_t[turn] + 1e-6  # far above the logarithms' rounding
    return [a_p if log_t.get(p, math.inf) <= reach else 0 for p, a_p in enumerate(a)]
