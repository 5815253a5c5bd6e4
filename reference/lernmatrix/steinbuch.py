"""Section 2.4: the Lernmatrix as a sum of outer products."""

from collections.abc import Callable, Sequence

from reference.common.aliases import Bits
from reference.common.errors import InputError
from reference.lernmatrix.order import equal
from reference.lernmatrix.original import (
    Association,
    Matrix,
    check_epsilon,
    dimensions,
    one_hot,
    product,
)

Function = Callable[[int], int]


def is_steinbuch(f: Function) -> bool:
    r"""Definition 1, Eq. (18): whether f is a Steinbuch function.

    $$f(0) = -1, \qquad f(1) = 1$$

    >>> is_steinbuch(lambda x: 2 * x**3 - 1), is_steinbuch(lambda x: x)
    (True, False)
    """
    return f(0) == -1 and f(1) == 1


def bipolar(x: int) -> int:
    """Example 6: f(x) = 2x - 1, the Steinbuch function used from here on.

    >>> bipolar(0), bipolar(1), is_steinbuch(bipolar)
    (-1, 1, True)
    """
    return 2 * x - 1


def vectorial(x: Bits, f: Function = bipolar) -> list[int]:
    r"""Definition 2, Eq. (19): the Steinbuch vectorial function F for f.

    $$F(x) = (f(x_1), \dots, f(x_n))^T$$

    >>> vectorial([1, 0, 1, 0, 1])
    [1, -1, 1, -1, 1]
    """
    if not is_steinbuch(f):
        raise InputError("f is not a Steinbuch function, which has f(0) = -1, f(1) = 1")
    return [f(x_j) for x_j in x]


def learn(L: Sequence[Association], epsilon: int = 1, f: Function = bipolar) -> Matrix:
    r"""Eqs. (21), (22): the learning phase in matrix form; (22) is the case ε = 1.

    $$M = \epsilon \sum_{\mu=1}^m y^\mu \, F(x^\mu)^T$$

    Example 7: the first term alone, and then the matrices (13), (16) and (17) again.

    >>> L = [([1, 0, 1, 0, 1], [1, 0, 0]),
    ...      ([1, 1, 0, 0, 1], [0, 1, 0]),
    ...      ([1, 0, 1, 1, 0], [0, 0, 1]),
    ...      ([0, 1, 0, 1, 1], [1, 0, 0]),
    ...      ([0, 0, 1, 0, 1], [0, 0, 1])]
    >>> for m in 1, 3, 4, 5:
    ...     print(learn(L[:m]))
    [[1, -1, 1, -1, 1], [0, 0, 0, 0, 0], [0, 0, 0, 0, 0]]
    [[1, -1, 1, -1, 1], [1, 1, -1, -1, 1], [1, -1, 1, 1, -1]]
    [[0, 0, 0, 0, 2], [1, 1, -1, -1, 1], [1, -1, 1, 1, -1]]
    [[0, 0, 0, 0, 2], [1, 1, -1, -1, 1], [0, -2, 2, 0, 0]]
    """
    n, p = dimensions(L)
    check_epsilon(epsilon)
    M = [[0] * n for _ in range(p)]
    for x, y in L:
        F = vectorial(x, f)
        for i in range(p):
            for j in range(n):
                M[i][j] += epsilon * y[i] * F[j]  # (21)
    return M


def recall(M: Matrix, x_omega: Bits) -> list[int]:
    r"""Eq. (23): the recalling phase in matrix form, with a 1 at each maximum of Mx.

    $$z^\omega = M x^\omega$$

    Example 8: the first case of Example 2 again.

    >>> M = [[1, -1, 1, -1, 1], [1, 1, -1, -1, 1], [1, -1, 1, 1, -1]]
    >>> product(M, [1, 0, 1, 0, 1]), recall(M, [1, 0, 1, 0, 1])
    ([3, 1, 1], [1, 0, 0])
    """
    z = product(M, x_omega)
    return mark_maxima(z)


def mark_maxima(z: Sequence[int]) -> list[int]:
    r"""Eq. (23): its second half, which puts a 1 at each maximum of z.

    $$\tilde{y}_i^\omega = \begin{cases}
        1 & z_i^\omega = \bigvee_h z_h^\omega \\
        0 & \text{otherwise}
    \end{cases}$$

    Erratum: Eq. (23) (could mislead). The maximum is printed over h = 1 to m, the
    number of patterns. It runs over the p rows of M, as in (14). The two agree only if
    each pattern has a row of its own, and Example 8 applies (23) to Example 4, which
    has five patterns and three rows.

    >>> mark_maxima([2, 1, 2])
    [1, 0, 1]
    """
    largest = max(z)
    return [1 if z_i == largest else 0 for z_i in z]


def recalls_correctly(M: Matrix, x_omega: Bits, y_omega: Bits) -> bool:
    r"""Definition 3: recall is correct when the output is the associated pattern.

    $$\tilde{y}^\omega = y^\omega$$

    The saturated matrix (17), on x² and on x¹:

    >>> M = [[0, 0, 0, 0, 2], [1, 1, -1, -1, 1], [0, -2, 2, 0, 0]]
    >>> recalls_correctly(M, [1, 1, 0, 0, 1], [0, 1, 0])
    True
    >>> recalls_correctly(M, [1, 0, 1, 0, 1], [1, 0, 0])
    False
    """
    return equal(recall(M, x_omega), y_omega)


def one_row_each(patterns: Sequence[Bits]) -> list[Association]:
    r"""Eq. (60), Remark 3: pair each pattern with a one-hot output of its own.

    Each pattern then gets its own row of the matrix, instead of sharing its class's.

    $$y^\mu \to oh^\mu$$

    Decision: a repeated pattern gets a row each time, since (60) and (65) count it.

    >>> one_row_each([[1, 1], [0, 1], [1, 1]])
    [([1, 1], [1, 0, 0]), ([0, 1], [0, 1, 0]), ([1, 1], [0, 0, 1])]
    """
    m = len(patterns)
    return [(patterns[mu], one_hot(mu, m)) for mu in range(m)]
