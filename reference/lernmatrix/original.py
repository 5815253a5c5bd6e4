"""Section 2.2: Steinbuch's original Lernmatrix, and how it saturates."""

from collections.abc import Sequence
from fractions import Fraction

from reference.common.accuracy import accuracy
from reference.common.aliases import Bits
from reference.common.checks import check_bits
from reference.common.errors import InputError

Association = tuple[Bits, Bits]
Matrix = list[list[int]]


def one_hot(k: int, p: int) -> list[int]:
    r"""Eqs. (8), (9): the one-hot output pattern of class k, when there are p classes.

    $$y_k^k = 1, \qquad y_j^k = 0 \quad (j \ne k)$$

    >>> [one_hot(k, p=3) for k in range(3)]
    [[1, 0, 0], [0, 1, 0], [0, 0, 1]]
    """
    if not 0 <= k < p:
        raise InputError(f"there is no class {k} among {p}; classes count from 0")
    return [1 if j == k else 0 for j in range(p)]


def dimensions(L: Sequence[Association]) -> tuple[int, int]:
    r"""Eq. (20): a learning set pairs inputs of n bits with outputs of p bits.

    Returns n and p, after checking that all the associations in L have these sizes.

    $$L = \{ (x^\mu, y^\mu) \mid \mu = 1, \dots, m \}$$

    Eq. (7): the paper's first input pattern, here with the first of three classes.

    >>> x1 = [1, 0, 1, 0, 1]
    >>> dimensions([(x1, [1, 0, 0])])
    (5, 3)
    """
    n = check_bits([x for x, _ in L])
    p = check_bits([y for _, y in L])
    return n, p


def learn(L: Sequence[Association], epsilon: int = 1) -> Matrix:
    r"""Eqs. (10), (11): the learning phase, which builds the matrix M from the set L.

    Figure 9: the paper draws the model as a system that takes in a binary pattern and,
    unless it is saturated, gives out a one-hot pattern. `recall` computes that output.

    Each pattern changes only the row of its own class. It adds ε in the columns where
    the pattern has a 1, and subtracts ε in the others.

    $$\Delta m_{ij} = \begin{cases}
        +\epsilon & y_i^\mu = 1,\ x_j^\mu = 1 \\
        -\epsilon & y_i^\mu = 1,\ x_j^\mu = 0 \\
        0 & \text{otherwise}
    \end{cases}$$

    Remark 1: any positive ε will do, and the paper uses 1.

    Example 1, Eqs. (12), (13): one pattern for each of three classes, learned in turn.

    >>> L = [([1, 0, 1, 0, 1], [1, 0, 0]),
    ...      ([1, 1, 0, 0, 1], [0, 1, 0]),
    ...      ([1, 0, 1, 1, 0], [0, 0, 1])]
    >>> learn(L[:1])
    [[1, -1, 1, -1, 1], [0, 0, 0, 0, 0], [0, 0, 0, 0, 0]]
    >>> learn(L[:2])
    [[1, -1, 1, -1, 1], [1, 1, -1, -1, 1], [0, 0, 0, 0, 0]]
    >>> learn(L)
    [[1, -1, 1, -1, 1], [1, 1, -1, -1, 1], [1, -1, 1, 1, -1]]
    """
    n, p = dimensions(L)
    check_epsilon(epsilon)
    M = [[0] * n for _ in range(p)]  # (10)
    for x, y in L:
        for i in range(p):
            for j in range(n):
                if y[i] == 1 and x[j] == 1:  # (11)
                    M[i][j] += epsilon
                elif y[i] == 1 and x[j] == 0:
                    M[i][j] -= epsilon
    return M


def check_epsilon(epsilon: int) -> None:
    """Refuse an ε that is not positive, since the largest sum must mean the best row.

    >>> check_epsilon(0)
    Traceback (most recent call last):
    reference.common.errors.InputError: `epsilon` must be positive, not 0
    """
    if not epsilon > 0:
        raise InputError(f"`epsilon` must be positive, not {epsilon}")


def product(M: Matrix, x: Bits) -> list[int]:
    r"""Eq. (14): the sums that recall compares, one for each row of M.

    $$(Mx)_i = \sum_{j=1}^n m_{ij} x_j$$

    >>> product([[1, -1, 1, -1, 1], [1, 1, -1, -1, 1]], [1, 0, 1, 0, 1])
    [3, 1]
    """
    n = check_bits([x], width=len(M[0]))
    return [sum(M[i][j] * x[j] for j in range(n)) for i in range(len(M))]


def recall(M: Matrix, x_omega: Bits) -> list[int]:
    r"""Eq. (14): the recalling phase, with a 1 for each row whose sum is the largest.

    $$y_i^\omega = \begin{cases}
        1 & \sum_j m_{ij} x_j^\omega = \bigvee_{h=1}^p \sum_j m_{hj} x_j^\omega \\
        0 & \text{otherwise}
    \end{cases}$$

    Example 2: the matrix (13) recalls the three patterns that it learned.

    >>> x1, x2, x3 = [1, 0, 1, 0, 1], [1, 1, 0, 0, 1], [1, 0, 1, 1, 0]
    >>> L = [(x1, [1, 0, 0]), (x2, [0, 1, 0]), (x3, [0, 0, 1])]
    >>> M = learn(L)
    >>> for x in x1, x2, x3:
    ...     print(product(M, x), recall(M, x))
    [3, 1, 1] [1, 0, 0]
    [1, 3, -1] [0, 1, 0]
    [1, -1, 3] [0, 0, 1]

    Example 3, Eqs. (15), (16): a second pattern joins class 1, and all four patterns
    are still recalled correctly.

    >>> x4 = [0, 1, 0, 1, 1]
    >>> M = learn([*L, (x4, [1, 0, 0])])
    >>> M
    [[0, 0, 0, 0, 2], [1, 1, -1, -1, 1], [1, -1, 1, 1, -1]]
    >>> for x in x1, x2, x3, x4:
    ...     print(product(M, x), recall(M, x))
    [2, 1, 1] [1, 0, 0]
    [2, 3, -1] [0, 1, 0]
    [0, -1, 3] [0, 0, 1]
    [2, 1, -1] [1, 0, 0]
    """
    sums = product(M, x_omega)
    largest = max(sums)
    return [1 if sums[i] == largest else 0 for i in range(len(M))]


def is_ambiguous(y: Bits) -> bool:
    """Section 2.2: whether the output y is not one-hot, and so names no single class.

    Example 4, Eq. (17): a fifth pattern saturates the matrix, so that the outputs for
    x¹ and x⁵ are ambiguous.

    >>> L = [([1, 0, 1, 0, 1], [1, 0, 0]),
    ...      ([1, 1, 0, 0, 1], [0, 1, 0]),
    ...      ([1, 0, 1, 1, 0], [0, 0, 1]),
    ...      ([0, 1, 0, 1, 1], [1, 0, 0]),
    ...      ([0, 0, 1, 0, 1], [0, 0, 1])]
    >>> M = learn(L)
    >>> M
    [[0, 0, 0, 0, 2], [1, 1, -1, -1, 1], [0, -2, 2, 0, 0]]
    >>> for x, _ in L:
    ...     print(product(M, x), recall(M, x), is_ambiguous(recall(M, x)))
    [2, 1, 2] [1, 0, 1] True
    [2, 3, -2] [0, 1, 0] False
    [0, -1, 2] [0, 0, 1] False
    [2, 1, -2] [1, 0, 0] False
    [2, 0, 2] [1, 0, 1] True
    """
    return sum(y) != 1


def recall_accuracy(M: Matrix, T: Sequence[Association]) -> Fraction:
    """Section 2.2: the accuracy (2) of a Lernmatrix on a testing set T.

    Decision: an ambiguous output is returned as it is and counts as an error, even if
    the right class is among its ones. Definition 3 asks for equal patterns.

    Example 5: the matrix (17) on three patterns that it has not seen.

    >>> M = [[0, 0, 0, 0, 2], [1, 1, -1, -1, 1], [0, -2, 2, 0, 0]]
    >>> T = [([0, 0, 0, 1, 1], [1, 0, 0]),
    ...      ([1, 1, 0, 0, 0], [0, 1, 0]),
    ...      ([0, 1, 0, 0, 1], [0, 0, 1])]
    >>> for x, _ in T:
    ...     print(product(M, x), recall(M, x))
    [2, 0, 0] [1, 0, 0]
    [0, 2, -2] [0, 1, 0]
    [2, 2, -2] [1, 1, 0]
    >>> recall_accuracy(M, T)
    Fraction(2, 3)

    The paper truncates this to 66.66 %.
    """
    truth = [tuple(y) for _, y in T]
    outputs = [tuple(recall(M, x)) for x, _ in T]
    return accuracy(truth, outputs)
