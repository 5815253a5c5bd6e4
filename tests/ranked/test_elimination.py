"""One elimination solves a system and its transpose."""

from fractions import Fraction
from itertools import permutations
from math import prod

from hypothesis import given
from hypothesis import strategies as st

from reference.ranked.line import dot
from reference.ranked.shortcuts.elimination import solve


def determinant(A):
    """By Leibniz's formula."""
    return sum(
        (-1) ** sum(a > b for i, a in enumerate(order) for b in order[i + 1 :])
        * prod(A[i][j] for i, j in enumerate(order))
        for order in permutations(range(len(A)))
    )


@given(st.integers(0, 4), st.data())
def test_both_solutions_are_right_unless_the_matrix_is_singular(n, data):
    row = st.lists(st.integers(-2, 2), min_size=n, max_size=n)
    A = [data.draw(row) for _ in range(n)]
    b, c = ([Fraction(v, unit) for v in data.draw(row)] for unit in (2, 3))
    found = solve(A, b, c)
    assert (found is None) == (determinant(A) == 0)
    if found:
        assert [dot(A_i, found[0]) for A_i in A] == b
        assert [dot(column, found[1]) for column in zip(*A, strict=True)] == c
