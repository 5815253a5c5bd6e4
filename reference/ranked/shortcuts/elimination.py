"""Beyond the paper: Gaussian elimination in whole numbers."""

from collections.abc import Sequence
from fractions import Fraction
from operator import mul

from reference.ranked.line import Vector
from reference.ranked.shortcuts.differences import integers


def solve(
    A: Sequence[Sequence[int]], b: Vector, c: Vector
) -> tuple[Vector, Vector] | None:
    """The x and the z for which A x = b and z A = c, or None if A is singular.

    This is Bareiss's method, on A with b for a last column and c for a last row. After
    each step every entry is a minor of that matrix, so the division by the previous
    pivot is exact. Rows and columns are treated alike, so one elimination leaves x a
    triangle above the diagonal, and z one below it.

    >>> x, z = solve([[0, 2], [3, 1]], [Fraction(1), Fraction(2)], [Fraction(3)] * 2)
    >>> print(*x, "|", *z)
    1/2 1/2 | 1 1
    >>> print(solve([[1, 2], [2, 4]], [Fraction(1)] * 2, [Fraction(1)] * 2))
    None
    """
    (column, b_unit), (row, c_unit), n = integers(b), integers(c), len(A)
    M = [*([*A_i, b_i] for A_i, b_i in zip(A, column, strict=True)), [*row, 0]]
    order, previous = list(range(n)), 1
    for k in range(n):
        i = next((i for i in range(k, n) if M[i][k] != 0), None)
        if i is None:
            return None
        M[k], M[i], order[k], order[i] = M[i], M[k], order[i], order[k]
        for M_i in M[k + 1 :]:
            for j in range(k + 1, n + 1):
                M_i[j] = (M[k][k] * M_i[j] - M_i[k] * M[k][j]) // previous
        previous = M[k][k]
    x = _substitute(M, previous, b_unit)
    z = _substitute(list(zip(*M, strict=True)), previous, c_unit)
    return x, [z[order.index(i)] for i in range(n)]


def _substitute(M: Sequence[Sequence[int]], determinant: int, unit: int) -> Vector:
    """Back substitution. By Cramer's rule, an unknown × the determinant is whole."""
    n, whole = len(M) - 1, list[int]()
    for k in reversed(range(n)):
        known = sum(map(mul, M[k][k + 1 : n], whole))
        whole.insert(0, (determinant * M[k][n] - known) // M[k][k])
    return [Fraction(value, determinant * unit) for value in whole]
