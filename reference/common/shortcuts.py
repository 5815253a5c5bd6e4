"""Quicker ways to the results of `johnson_mobius`.

Building fractions is most of the cost of coding. So here a value n/d stays the pair of
integers (n, d), which we call its ratio.
"""

from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache

from reference.common.aliases import Number
from reference.common.decimals import decimals_needed, ratio
from reference.common.johnson_mobius import Scale

Ratio = tuple[int, int]


def ratios(values: Iterable[Number]) -> list[Ratio]:
    """The ratio of each value. A value that repeats is read only once.

    >>> ratios([1.7, 3, 1.7])
    [(17, 10), (3, 1), (17, 10)]
    """
    # The type matters: the float 1e23 equals an int that is not the decimal 10²³.
    return list(map(lru_cache(maxsize=None, typed=True)(ratio), values))


def quick_decimals(values: Iterable[Ratio]) -> int:
    """`decimals_needed`, from the ratios: n/d in lowest terms needs as many as 1/d.

    >>> quick_decimals(ratios([1.7, -0.25, 300]))
    2
    """
    return decimals_needed(Fraction(1, d) for d in {d for _, d in values})


def quick_integers(values: Iterable[Ratio], scale: Scale) -> list[int]:
    """`to_integer` of many values of one feature, from their ratios.

    Proof: with a/b for the minimum, n/d - a/b = (nb - ad)/(db), and // is the floor of
    a quotient.

    >>> from reference.common.johnson_mobius import scale_of
    >>> quick_integers(ratios([1.7, 0.2]), scale_of([-0.1, 1.9]))
    [18, 3]
    """
    a, b = scale.minimum.as_integer_ratio()
    power = 10**scale.decimals
    return [(n * b - a * d) * power // (d * b) for n, d in values]


def quick_integer(value: Number, scale: Scale) -> int:
    """The same for one value, such as a query has.

    >>> from reference.common.johnson_mobius import scale_of
    >>> quick_integer(1.7, scale_of([-0.1, 1.9]))
    18
    """
    n, d = ratio(value)
    a, b = scale.minimum.as_integer_ratio()
    power: int = 10**scale.decimals
    return (n * b - a * d) * power // (d * b)
