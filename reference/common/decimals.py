"""Exact arithmetic on numbers as people write them."""

import math
import sys
from collections.abc import Iterable
from decimal import Decimal
from fractions import Fraction

from reference.common.aliases import Number
from reference.common.errors import InputError

# Above what any float needs, and low enough for 10 ** decimals to be instant.
MAX_DECIMALS = 1000


def exact(value: Number) -> Fraction:
    """The value as a fraction; a float is read as the decimal that it prints as.

    >>> int(0.29 * 100), int(exact(0.29) * 100)
    (28, 29)
    """
    return Fraction(*ratio(value))


def ratio(value: Number) -> tuple[int, int]:
    """The numerator and denominator of `exact(value)`, in lowest terms.

    >>> ratio(0.1)
    (1, 10)
    """
    if isinstance(value, float):
        value = Decimal(str(value))
    return value.as_integer_ratio()


def decimals_needed(values: Iterable[Number]) -> int:
    """The fewest decimal places that write every value in full.

    >>> decimals_needed([1.7, -0.25, 300])
    2
    """
    denominator = math.lcm(*{ratio(value)[1] for value in values})
    for decimals in range(MAX_DECIMALS + 1):
        if 10**decimals % denominator == 0:
            return decimals
    raise InputError(
        "a value such as 1/3 has no last decimal place; set `decimals` to say where "
        "to cut it"
    )


def is_constant(low: Number, high: Number) -> bool:
    """Whether a feature with these ends is constant, but for the rounding of floats.

    Scaling such a feature to its range would turn that rounding into a signal.

    >>> is_constant(0.3, 0.1 + 0.2), is_constant(0, 0.1 + 0.2 - 0.3)
    (True, True)
    >>> is_constant(1.6e-19, 3.2e-19), is_constant(10**17, 10**17 + 1)
    (False, False)
    """
    if low == high or not (isinstance(low, float) or isinstance(high, float)):
        return low == high
    a, b = Fraction(low), Fraction(high)
    # What is left of a difference that should be 0 has only a few binary digits.
    is_residue = max(a.denominator, b.denominator) <= 2**64
    size = max(abs(a), abs(b), 1 if is_residue else 0)
    return b - a <= 4 * Fraction(sys.float_info.epsilon) * size


def square_root(square: Fraction) -> Fraction:
    """The root, exact if it is a fraction, and otherwise good to 30 digits or more.

    >>> square_root(Fraction(9, 4)), float(square_root(Fraction(2)))
    (Fraction(3, 2), 1.4142135623730951)
    """
    scale = square.denominator * 10**30
    return Fraction(math.isqrt(int(square * scale**2)), scale)
