"""Section III: the four operators, on bits and on words of bits.

A is the set {0, 1}, and B is {0, 1, 2}.
"""

from reference.common.aliases import Bits
from reference.common.checks import check_integer
from reference.common.errors import InputError


def alpha(x: int, y: int) -> int:
    """Figure 1: the operator α, from A × A to B.

    Reconstructed: the prose gives only the two sets. This table and that of β are those
    of a third party's Alpha-Beta library, arpieb/alphabeta-memory.

    >>> [alpha(x, y) for x in (0, 1) for y in (0, 1)]
    [1, 0, 2, 1]
    """
    table = {(0, 0): 1, (0, 1): 0, (1, 0): 2, (1, 1): 1}
    if (x, y) not in table:
        raise InputError(f"α takes two bits, not {x!r} and {y!r}")
    return table[x, y]


def beta(x: int, y: int) -> int:
    """Figure 1: the operator β, from B × A to A, which undoes α.

    Reconstructed: this table, too, is that of arpieb/alphabeta-memory.

    >>> [beta(x, y) for x in (0, 1, 2) for y in (0, 1)]
    [0, 0, 0, 1, 1, 1]
    """
    table = {(0, 0): 0, (0, 1): 0, (1, 0): 0, (1, 1): 1, (2, 0): 1, (2, 1): 1}
    if (x, y) not in table:
        raise InputError(f"β takes 0, 1 or 2 and then a bit, not {x!r} and {y!r}")
    return table[x, y]


def u_beta(x: Bits) -> int:
    r"""Eq. (1): the operator u_β, which counts the ones of a word.

    $$u_\beta(x) = \sum_{i=1}^n \beta(x_i, x_i)$$

    Reconstructed: the value is that of a third party's Gamma classifier, the Python
    module `clasificador_gamma`. Writing it with β is from memory, and unconfirmed.

    >>> u_beta([1, 0, 1, 1])
    3
    """
    return sum(beta(x_i, x_i) for x_i in x)


def gamma_g(x: Bits, y: Bits, theta: int) -> int:
    r"""Eq. (2): γ_g, which is 1 if two words differ in at most θ bits.

    $$\gamma_g(x, y, \theta) = \begin{cases}
        1 & m - u_\beta(\alpha(x, y) \bmod 2) \le \theta \\
        0 & \text{otherwise}
    \end{cases}$$

    Reconstructed: the prose gives the meaning, and the lengths n ≤ m of x and y. The
    formula is that of `clasificador_gamma`; α mod 2 is 1 exactly where two bits agree.

    >>> [gamma_g([0, 0, 1, 1, 1], [0, 0, 0, 0, 1], theta) for theta in (1, 2)]
    [0, 1]

    Reconstructed: x is compared with the last n bits of y, and the m - n bits before
    them all count as differences, even zeros. `clasificador_gamma` does so with
    Johnson-Möbius words; for other words it is our inference.

    >>> [gamma_g([0, 0, 1], [1, 1, 1, 1, 1], theta) for theta in (3, 4)]
    [0, 1]
    >>> gamma_g([1, 1], [0, 1, 1], 0)
    0
    """
    n, m = len(x), len(y)
    if n > m:
        raise InputError(f"x has {n} bits and y only {m}; the longer word goes second")
    check_integer("theta", theta, 0)
    agreements = [alpha(x[i], y[m - n + i]) % 2 for i in range(n)]
    return 1 if m - u_beta(agreements) <= theta else 0
