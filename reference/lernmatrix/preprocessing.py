"""Section 4: the preprocessing that turns categories and missing values into numbers.

The paper calls for both steps and names no method. These are the usual ones. Each is
given a feature's values in the learning set, so that nothing is learned from the
testing set.
"""

from collections import Counter
from collections.abc import Hashable, Sequence
from fractions import Fraction

from reference.common.aliases import Number
from reference.common.decimals import decimals_needed, exact


def categories(learned: Sequence[Hashable]) -> list[Hashable]:
    """Section 4: the categories of a feature, in the order in which they are first met.

    >>> categories(["warm", None, "hot", "warm"])
    ['warm', 'hot']
    """
    return [value for value in dict.fromkeys(learned) if value is not None]


def category_code(value: Hashable, known: Sequence[Hashable]) -> list[int | None]:
    """Section 4: a category as numbers, one bit for each known category.

    >>> category_code("hot", ["warm", "hot", "cold"])
    [0, 1, 0]

    Decision: a category not met in learning is coded as all zeros, so it is equally far
    from all the others. A missing category stays missing, in every bit.

    >>> category_code("mild", ["warm", "hot"]), category_code(None, ["warm", "hot"])
    ([0, 0], [None, None])
    """
    return [None if value is None else int(value == category) for category in known]


def mode(learned: Sequence[Hashable]) -> Hashable:
    """Section 4: the commonest category, which replaces a missing one.

    If several are equally common, the one met first is returned.

    >>> mode(["hot", None, None, None, "cold", "warm", "cold", "warm"])
    'cold'
    """
    counts = Counter(value for value in learned if value is not None)
    return max(counts, key=counts.__getitem__, default=None)


def mean(learned: Sequence[Number | None]) -> Fraction:
    """Section 4: the mean of the known values, which replaces a missing number.

    Decision: the mean is rounded to the feature's own decimal places, half to even. A
    Johnson-Möbius code cannot represent a value such as 1/3, and extra places would
    change the unit of the code. Rounding also keeps a binary feature binary.

    >>> float(mean([0.1, 0.2, None, 0.7])), float(mean([1, 0, 1]))
    (0.3, 1.0)

    Decision: a feature never measured in learning has no mean, and gets 0.

    >>> float(mean([None, None]))
    0.0
    """
    measured = [exact(value) for value in learned if value is not None]
    if not measured:
        return Fraction(0)
    return round(Fraction(sum(measured), len(measured)), decimals_needed(measured))
