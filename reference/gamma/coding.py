"""Section III: from numbers to integers, and from integers to Johnson-Möbius words.

The paper names the code and does not define it. We take it from Section 2.5 of the
Lernmatrix paper, which has an author in common.
"""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from fractions import Fraction

from reference.common.aliases import Number, Row
from reference.common.checks import check_features, check_integer, check_numbers
from reference.common.decimals import exact, is_constant
from reference.common.errors import InputError
from reference.common.johnson_mobius import Scale, code_word, scale_of, to_integer

Decimals = int | Sequence[int] | None
AUTO_LEVELS = 11


@dataclass(frozen=True)
class Levels:
    """A scale of equally spaced levels: the integer e stands for minimum + e × step."""

    minimum: Fraction
    step: Fraction
    e_m: int


def feature_scales(
    x: Sequence[Row], decimals: Decimals = None, levels: int | str | None = None
) -> list[Scale | Levels]:
    """Section III: the scale of each feature, taken from the training instances.

    A scale says how the feature's values become the integers 0 to e_m.

    Decision: each feature keeps the fewest decimal places that lose nothing. `decimals`
    sets another number, for all features or for each; `levels` instead rounds each
    feature to that many equally spaced values, or with "auto" to its `auto_levels`.

    >>> for scale in feature_scales([[1.5, 20], [1.8, 22]]):
    ...     print(scale)
    Scale(minimum=Fraction(3, 2), decimals=1, e_m=3)
    Scale(minimum=Fraction(20, 1), decimals=0, e_m=2)
    """
    p = check_features(check_numbers(x))
    features = [{x_k[j] for x_k in x} for j in range(p)]
    if levels is not None:
        if decimals is not None:
            raise InputError("`decimals` and `levels` are two codings; set only one")
        if levels == "auto":
            return [auto_levels(values) for values in features]
        if isinstance(levels, str):
            raise InputError(f"`levels` must be auto or a whole number, not {levels!r}")
        return [even_levels(values, levels) for values in features]
    if not isinstance(decimals, Sequence) or isinstance(decimals, str):
        return [scale_of(values, decimals) for values in features]
    if len(decimals) != p:
        raise InputError(f"`decimals` has {len(decimals)} entries for {p} features")
    return [scale_of(features[j], decimals[j]) for j in range(p)]


def even_levels(values: Collection[Number], levels: int) -> Levels:
    """Beyond the paper: a scale of equally spaced levels over the range of the values.

    Most queries are decided at θ = 0, where only equal codes match. Measurements with
    many digits are equal only by chance, but rounding them to a few levels gives nearby
    values the same code.

    >>> even_levels([2, 3.14, 7], levels=11)
    Levels(minimum=Fraction(2, 1), step=Fraction(1, 2), e_m=10)
    """
    check_integer("levels", levels, 2)
    least, largest = exact(min(values)), exact(max(values))
    if least == largest:
        return Levels(least, step=Fraction(1), e_m=0)
    return Levels(least, (largest - least) / (levels - 1), levels - 1)


def auto_levels(values: Collection[Number]) -> Levels:
    """Beyond the paper: eleven even levels, unless the values are a few whole numbers.

    Up to eleven whole numbers are grades or counts, and each keeps a code of its own.

    >>> print(auto_levels({2, 3.14, 7}).step, auto_levels({1, 2, 500}).step)
    1/2 1
    """
    if is_constant(min(values), max(values)):
        return even_levels([min(values)], AUTO_LEVELS)
    if len(set(values)) > AUTO_LEVELS or any(exact(value) % 1 for value in values):
        return even_levels(values, AUTO_LEVELS)
    least, largest = exact(min(values)), exact(max(values))
    return Levels(least, step=Fraction(1), e_m=int(largest - least))


def integers(y: Row, scales: Sequence[Scale | Levels]) -> list[int]:
    """Section III: the row y as integers, one for each feature.

    For a query outside the training range, an integer can be below 0 or above e_m.

    Extra decimal places are truncated. With `levels`, a value is rounded to the nearest
    level, and upwards if it lies halfway between two.

    >>> integers([1.69, 19], feature_scales([[1.5, 20], [1.8, 22]]))
    [1, -1]
    >>> integers([1.69, 20.5], feature_scales([[1.5, 20], [1.8, 22]], levels=3))
    [1, 1]
    """
    check_numbers([y], width=len(scales))
    return list(map(_integer, y, scales))


def coded(
    x: Sequence[Row], decimals: Decimals = None, levels: int | str | None = None
) -> list[list[int]]:
    """All the rows of x as integers, on scales taken from x itself.

    >>> coded([[1.5, 20], [1.8, 22]])
    [[0, 0], [3, 2]]
    """
    scales = feature_scales(x, decimals, levels)
    return [list(map(_integer, x_k, scales)) for x_k in x]


def word_pair(a: int, b: int, e_m: int) -> tuple[list[int], list[int]]:
    """Section III: the two code words that γ_g compares on one feature.

    The integer a belongs to a stored instance, and b to the query.

    >>> word_pair(1, 2, e_m=3)
    ([0, 0, 1], [0, 1, 1])

    Reconstructed: a query above e_m is written as b ones, which is why (2) lets y be
    the longer word. `clasificador_gamma` does so.

    >>> word_pair(1, 4, e_m=3)
    ([0, 0, 1], [1, 1, 1, 1])

    Decision: a query below 0 has no word, so for that query the feature is shifted up
    until b is 0. This agrees with two third-party programs, GammaPydra and gama1.
    `clasificador_gamma` moves b alone to 0, which invents exact matches.

    >>> word_pair(1, -2, e_m=3)
    ([0, 0, 1, 1, 1], [0, 0, 0, 0, 0])
    """
    shift = max(0, -b)
    a, b, e_m = a + shift, b + shift, e_m + shift
    return code_word(a, e_m), code_word(b, max(b, e_m))


def _integer(value: Number, scale: Scale | Levels) -> int:
    if isinstance(scale, Levels):
        steps = (exact(value) - scale.minimum) / scale.step
        return math.floor(steps + Fraction(1, 2))
    return to_integer(value, scale.minimum, scale.decimals)
