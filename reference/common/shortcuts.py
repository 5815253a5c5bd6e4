"""Quicker ways to the results of `johnson_mobius`."""

from reference.common.aliases import Number
from reference.common.decimals import ratio
from reference.common.johnson_mobius import Scale


def quick_integer(value: Number, scale: Scale) -> int:
    """`to_integer` without building a fraction, which is most of its cost.

    Proof: n/d - a/b = (nb - ad)/(db), and // is the floor of a quotient.

    >>> from reference.common.johnson_mobius import scale_of
    >>> quick_integer(1.7, scale_of([-0.1, 1.9]))
    18
    """
    n, d = ratio(value)
    a, b = scale.minimum.as_integer_ratio()
    power: int = 10**scale.decimals
    return (n * b - a * d) * power // (d * b)
