"""Section 6: the convex and piecewise linear (CPL) criterion function."""

from collections.abc import Sequence
from fractions import Fraction

from reference.common.aliases import Row
from reference.common.checks import check_number
from reference.common.decimals import exact
from reference.common.errors import InputError
from reference.ranked.line import Vector, dot


def penalty(w: Row, r: Row) -> Fraction:
    r"""Eq. (21): the penalty of one relation, the amount by which w·r falls short of 1.

    Here r is the relation's differential vector, and the 1 is called the margin.

    $$\varphi_{jk}(w) = \begin{cases}
        1 - w^T \hat{r}_{jk} & w^T \hat{r}_{jk} < 1 \\
        0 & w^T \hat{r}_{jk} \ge 1
    \end{cases}$$

    The paper has the equalized vector here. By (20), the enlarged one gives the same.

    Reconstructed: the proof of Lemma 3 determines the margin. The form is that of T.
    Łukaszuk's CPL classifier for two classes (GitHub,
    tlukaszuk/feature-selection-stability-in-classifier-evaluation).

    >>> print(*(penalty([w], [2]) for w in (-1, 0, 0.25, 0.5, 1)))
    3 1 1/2 0 0
    """
    if dot(w, r) < 1:
        return 1 - dot(w, r)
    return Fraction(0)


def price_list(prices: Row | None, P: int) -> Vector:
    """Section 6: the price γ of each of the P relations, a positive weight in (22).

    Decision: the paper names no prices, so they are 1 unless given. Then Φ(0) is the
    number of pairs.

    >>> print(*price_list(None, 3), "and", *price_list([0.5, 2], 2))
    1 1 1 and 1/2 2
    """
    if prices is None:
        return [Fraction(1)] * P
    if len(prices) != P:
        raise InputError(f"there are {len(prices)} prices for {P} pairs")
    for p, price in enumerate(prices):
        check_number(f"prices[{p}]", price)
        if price <= 0:
            raise InputError(f"`prices[{p}]` must be positive, not {price}")
    return [exact(price) for price in prices]


def cpl(w: Row, R: Sequence[Row], prices: Row | None = None) -> Fraction:
    r"""Eq. (22): the CPL criterion Φ, the sum of each penalty times its price.

    $$\Phi(w) = \sum_{(j, k) \in J_p} \gamma_{jk} \, \varphi_{jk}(w)$$

    Reconstructed: (22) follows from the paper's text, which calls it the weighted sum.

    >>> print(cpl([0.25], [[2], [-4]]), cpl([0.25], [[2], [-4]], prices=[10, 1]))
    5/2 7

    Φ measures by how much relations are broken, not how many are. Below, -0.1 is the
    best w, and it keeps one relation of four. The w that keeps three costs far more:

    >>> R = [[1], [1], [1], [-10]]
    >>> print(cpl([-0.1], R), cpl([1], R))
    33/10 11
    """
    gamma = price_list(prices, len(R))
    return sum((gamma[p] * penalty(w, R[p]) for p in range(len(R))), Fraction(0))
