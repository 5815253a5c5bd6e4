"""The Johnson-Möbius code, which writes the integer e as zeros followed by e ones.

Going from one integer to the next flips one bit. So the number of bits in which two
code words differ is the distance between their integers.
"""

import math
from collections.abc import Collection
from dataclasses import dataclass
from fractions import Fraction

from reference.common.aliases import Number
from reference.common.checks import check_integer, check_numbers
from reference.common.decimals import MAX_DECIMALS, decimals_needed, exact
from reference.common.errors import InputError

# The widest learning set of the Lernmatrix paper, vowel0, takes 42 million bits.
MAX_BITS = 50_000_000


@dataclass(frozen=True)
class Scale:
    """What the code needs to know about a set of numbers to write any one of them.

    The `minimum` is subtracted, and `decimals` decimal places are kept. `e_m` is the
    largest integer that results, and so the number of bits in a code word.
    """

    minimum: Fraction
    decimals: int
    e_m: int


def encode(values: Collection[Number], decimals: int | None = None) -> list[list[int]]:
    """Lernmatrix Section 2.5: the code words of a set of numbers, in three steps.

    >>> encode([5, 7, 6])
    [[0, 0], [1, 1], [0, 1]]
    """
    check_numbers([[value] for value in values])
    scale = scale_of(values, decimals)
    check_size(len(values) * scale.e_m)
    integers = [to_integer(value, scale.minimum, scale.decimals) for value in values]
    return [code_word(e, scale.e_m) for e in integers]


def scale_of(values: Collection[Number], decimals: int | None = None) -> Scale:
    """Lernmatrix Section 2.5: the minimum, power of ten and greatest integer of a set.

    Decision: the paper asks for a suitable power of ten. We take the smallest that
    makes every value whole, since it loses nothing; `decimals` sets another.

    >>> scale_of([1.7, -0.1, 1.9, 0.2, 0.6])
    Scale(minimum=Fraction(-1, 10), decimals=1, e_m=20)
    """
    if decimals is None:
        decimals = decimals_needed(values)
    check_integer("decimals", decimals, 0, MAX_DECIMALS)
    minimum = exact(min(values))
    return Scale(minimum, decimals, to_integer(max(values), minimum, decimals))


def to_integer(value: Number, minimum: Number, decimals: int) -> int:
    r"""Lernmatrix Section 2.5: steps 1 and 2, which subtract the minimum and scale up.

    $$e = \lfloor (\mathit{value} - \mathit{minimum}) \cdot 10^d \rfloor$$

    >>> [to_integer(value, -0.1, decimals=1) for value in [1.7, -0.1, 1.9, 0.2, 0.6]]
    [18, 0, 20, 3, 7]

    Decision: extra digits are truncated last, after subtracting and scaling, which is
    the order of the paper's steps. So with one decimal place, 0.31 - 0.19 = 0.12
    becomes 0.1, where truncating first would give 0.3 - 0.1 = 0.2.

    >>> to_integer(0.31, 0.19, decimals=1)
    1

    Decision: the arithmetic is exact, on each number as written in decimal. In floats
    0.29 × 100 is truncated to 28, and rounding errors of that kind change the values of
    Table 3.

    >>> to_integer(0.29, 0, decimals=2)
    29
    """
    shifted = exact(value) - exact(minimum)  # step 1
    return math.floor(shifted * Fraction(10) ** decimals)  # step 2


def code_word(e: int, e_m: int) -> list[int]:
    """Lernmatrix Section 2.5: step 3, which writes e_m - e zeros and then e ones.

    >>> code_word(3, e_m=5)
    [0, 0, 1, 1, 1]
    """
    if not 0 <= e <= e_m:
        raise InputError(f"{e} has no code word: it is outside 0 to {e_m}")
    check_size(e_m)
    return [0] * (e_m - e) + [1] * e


def check_size(bits: int) -> None:
    """Refuse, before any of it is built, a code that would fill the memory.

    >>> check_size(1000)
    >>> encode([0, 0.123456789012])  # doctest: +ELLIPSIS
    Traceback (most recent call last):
    reference.common.errors.InputError: the literal ... 246,913,578,024 bits, ...
    """
    if bits > MAX_BITS:
        raise InputError(
            f"the literal Johnson-Möbius code would take {bits:,} bits, and the limit "
            f"is {MAX_BITS:,}. Keep fewer digits with `decimals`, or use the shortcut "
            "(the paper's `shortcuts` module, or its estimator), which gives the same "
            "answers without building the bits"
        )
