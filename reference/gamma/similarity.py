"""Section IV: Gamma Based Similarity (GBS), and the matrix of dissimilarities.

All the methods take a matrix D, where `D[x][y]` says how unlike instances x and y are.
It is symmetric, never negative, and 0 on its diagonal.
"""

import math
from collections.abc import Callable, Sequence
from fractions import Fraction
from itertools import combinations
from typing import TypeVar

from reference.common.aliases import Row
from reference.common.checks import check_integer
from reference.common.johnson_mobius import check_size, code_word
from reference.gamma.coding import coded
from reference.gamma.operators import gamma_g

Instance = TypeVar("Instance")
Matrix = Sequence[Sequence[float | Fraction]]


def variance(values: Sequence[int], ddof: int = 1) -> Fraction:
    r"""Eq. (7): the square of σ, the standard deviation of a feature.

    $$\sigma = \sqrt{\frac{\sum_{k=1}^N (x_k - \bar{x})^2}{N - 1}}$$

    Reconstructed: the prose names the standard deviation. The divisor N - 1 is a guess,
    and `ddof=0` makes it N. A single instance has σ = 0.

    >>> variance([2, 3, 4]), variance([2, 3, 4], ddof=0), variance([2])
    (Fraction(1, 1), Fraction(2, 3), Fraction(0, 1))
    """
    check_integer("ddof", ddof, 0, 1)
    N = len(values)
    if N <= 1:
        return Fraction(0)
    mean = Fraction(sum(values), N)
    return sum((x_k - mean) ** 2 for x_k in values) / Fraction(N - ddof)


def tolerances(e: Sequence[Sequence[int]], ddof: int = 1) -> list[int]:
    """Section IV: the θ that each feature gets in (6), which is σ rounded down.

    Rounding loses nothing, since γ_g compares θ with a whole number of bits.

    Decision: σ is that of the coded integers `e`, because γ_g compares it with a number
    of bits, and a σ in the feature's own units could not be compared so. It is computed
    once, before anything is deleted.

    >>> tolerances(coded([[0.1, 0], [0.2, 5], [0.3, 0]]))
    [1, 2]
    """
    features = zip(*e, strict=True)
    return [math.isqrt(math.floor(variance(values, ddof))) for values in features]


def gbs(
    X: Sequence[Sequence[int]], Y: Sequence[Sequence[int]], sigma: Sequence[int]
) -> int:
    r"""Eq. (6) (GBS): the number of features in which two instances are within σ.

    $$\mathit{GBS}(X, Y) = \sum_{i=1}^p \gamma_g(x_i, y_i, \sigma_i)$$

    Reconstructed: the prose gives the terms, with a word for each feature. That they
    are summed is our inference; dividing the sum by p would change no selection.

    >>> gbs([[0, 0, 1], [1, 1]], [[0, 1, 1], [0, 0]], sigma=[1, 1])
    1
    """
    return sum(gamma_g(*feature) for feature in zip(X, Y, sigma, strict=True))


def gbs_dissimilarities(x: Sequence[Row], ddof: int = 1) -> Matrix:
    r"""Section IV: the matrix D of a training set under GBS.

    $$d(X, Y) = p - \mathit{GBS}(X, Y)$$

    Decision: the methods need a dissimilarity, and the paper does not say which. Only
    the Gabriel graph and GCNN depend on the choice; the other methods use only the
    order of the dissimilarities.

    This d is not a metric, since it breaks the triangle inequality. Here 2 and 4 are
    both at 0 from 3, yet at 1 from each other:

    >>> gbs_dissimilarities([[2], [3], [4]])
    [[0, 0, 1], [0, 0, 0], [1, 0, 0]]
    """
    e = coded(x)
    e_m = [max(values) for values in zip(*e, strict=True)]
    check_size(len(e) * sum(e_m))
    words = [list(map(code_word, e_k, e_m)) for e_k in e]
    sigma = tolerances(e, ddof)  # (7)
    return dissimilarities(words, lambda X, Y: len(sigma) - gbs(X, Y, sigma))  # (6)


def dissimilarities(
    x: Sequence[Instance], d: Callable[[Instance, Instance], float | Fraction]
) -> Matrix:
    """The matrix D of any dissimilarity d, called once for each pair.

    >>> dissimilarities([0, 1, 3], lambda a, b: abs(a - b))
    [[0, 1, 3], [1, 0, 2], [3, 2, 0]]
    """
    D: list[list[float | Fraction]] = [[0] * len(x) for _ in x]
    for k, l in combinations(range(len(x)), 2):
        D[k][l] = D[l][k] = d(x[k], x[l])
    return D
