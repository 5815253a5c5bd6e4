"""Quicker ways to the results of `johnson_mobius`.

Building fractions is most of the cost of coding. So here a value n/d stays the pair of
integers (n, d), which we call its ratio.
"""

import math
from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache

from reference.common.aliases import Number
from reference.common.decimals import decimals_needed, ratio
from reference.common.johnson_mobius import Scale

Ratio = tuple[int, int]


def quick_ratio(value: Number) -> Ratio:
    """A ratio equal to `ratio(value)`, though not always in lowest terms.

    Most floats in a file are short decimals, and need not be printed to be read.

    Proof: no two decimals of up to 15 digits give the same float. So if n millionths
    are such a decimal, and give this float, they are the decimal that it prints as.

    >>> quick_ratio(0.29), quick_ratio(0.1234567), quick_ratio(3)
    ((290000, 1000000), (1234567, 10000000), (3, 1))
    """
    if isinstance(value, float) and -1e9 < value < 1e9:
        n = round(value * 1e6)
        if n / 1e6 == value:
            return n, 1_000_000
    return ratio(value)


def ratios(values: Iterable[Number]) -> list[Ratio]:
    """The ratio of each value. A value that repeats is read only once.

    >>> ratios([1.7, 3, 1.7])
    [(1700000, 1000000), (3, 1), (1700000, 1000000)]
    """
    # The type matters: the float 1e23 equals an int that is not the decimal 10²³.
    return list(map(lru_cache(maxsize=None, typed=True)(quick_ratio), values))


def common_denominator(values: Iterable[Ratio]) -> int:
    """The least number whose product with each of these ratios is whole.

    >>> common_denominator([(170, 100), (-1, 4), (300, 1)])
    20
    """
    return math.lcm(*{d // math.gcd(n, d) for n, d in set(values)})


def quick_decimals(values: Iterable[Ratio]) -> int:
    """`decimals_needed`: the ratios need as many as 1 over their common denominator.

    >>> quick_decimals(ratios([1.7, -0.25, 300]))
    2
    """
    return decimals_needed([Fraction(1, common_denominator(values))])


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
    n, d = quick_ratio(value)
    a, b = scale.minimum.as_integer_ratio()
    power: int = 10**scale.decimals
    return (n * b - a * d) * power // (d * b)
