"""Section 4: from a row of numbers to one Johnson-Möbius pattern.

Section 2.5 codes one set of numbers. The paper does not say how to code a pattern of
several features, so most of this step is our own choice.
"""

from collections.abc import Sequence
from itertools import chain

from reference.common.aliases import Row
from reference.common.checks import check_numbers
from reference.common.decimals import decimals_needed
from reference.common.johnson_mobius import Scale, code_word, scale_of, to_integer


def feature_scales(x: Sequence[Row], decimals: int | None = None) -> list[Scale]:
    """Section 4: the scale of each feature, taken from the learning patterns.

    A scale holds what the code needs: the feature's minimum, the number of decimal
    places to keep, and the largest integer e_m, which is also the number of bits.

    Decision: each feature has its own minimum and width, which gives the shortest code.
    As long as no digit is truncated, one minimum and width for all features would find
    the same nearest patterns.

    Decision: all features share one power of ten, by default the smallest that makes
    every learning value a whole number. They are not rescaled first. Separate powers,
    or rescaling, would reweight the features, and both match Table 3 worse.

    >>> for scale in feature_scales([[1.5, 20], [1.8, 22]]):
    ...     print(scale)
    Scale(minimum=Fraction(3, 2), decimals=1, e_m=3)
    Scale(minimum=Fraction(20, 1), decimals=1, e_m=20)
    """
    features = [{x_mu[f] for x_mu in x} for f in range(check_numbers(x))]
    if decimals is None:
        decimals = decimals_needed(chain(*features))
    return [scale_of(values, decimals) for values in features]


def clamp(e: int, scale: Scale) -> int:
    """Section 4: the integer e, limited to the range 0 to e_m that has code words.

    Decision: a test value outside the learning range goes to the nearer end, 0 or e_m.
    Its distance to every learning value falls by the same amount, so the winners are
    those that a longer code would give.

    >>> [clamp(e, scale_of([15, 18])) for e in [-7, 2, 99]]
    [0, 2, 3]
    """
    if e < 0:
        return 0
    if e > scale.e_m:
        return scale.e_m
    return e


def encode(x: Row, scales: Sequence[Scale]) -> list[int]:
    r"""Eq. (58): JM(x), the Johnson-Möbius code of a whole pattern, in p bits.

    Decision: the features' code words are joined in feature order. A constant feature
    gets no bits, since it cannot change the winners.

    >>> scales = feature_scales([[0, 7, 10], [3, 7, 12]])
    >>> encode([2, 7, 11], scales)
    [0, 1, 1, 0, 1]
    """
    check_numbers([x], width=len(scales))
    pattern = []
    for value, scale in zip(x, scales, strict=True):
        e = to_integer(value, scale.minimum, scale.decimals)
        pattern += code_word(clamp(e, scale), scale.e_m)
    return pattern
