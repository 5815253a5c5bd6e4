"""Three measures that none of the four papers uses, and that later studies ask for."""

import math
from collections import Counter
from collections.abc import Iterable
from fractions import Fraction

from reference.common.accuracy import paired
from reference.common.aliases import Label
from reference.common.errors import InputError
from reference.common.measure import Measure


def f1(
    truth: Iterable[Label], predicted: Iterable[Label], positive: Label = None
) -> Fraction:
    """F1 of the class `positive`, or else its mean over the classes (macro F1).

    A class's F1 is 2 TP / (2 TP + FP + FN). The mean is over every class that is true
    or predicted for some row.

    >>> f1("aaab", "aabb", positive="b"), f1("aaab", "aabb")
    (Fraction(2, 3), Fraction(11, 15))
    """
    true, said, right = _counts(truth, predicted)
    classes = (true + said).keys() - {None}
    if positive is not None:
        if positive not in classes:
            raise InputError(f"F1 is undefined: no row is or gets class {positive!r}")
        classes = {positive}
    total = sum(Fraction(2 * right[c], true[c] + said[c]) for c in classes)
    return Measure(total, len(classes))


def geometric_mean(truth: Iterable[Label], predicted: Iterable[Label]) -> float:
    """The geometric mean of the true classes' sensitivities; 0 if one is never found.

    >>> geometric_mean("aaaab", "abbbb")
    0.5
    """
    true, _, right = _counts(truth, predicted)
    product = math.prod(Fraction(right[c], true[c]) for c in true)
    if product == 0:
        return 0.0
    # With many classes the product is too small for a float, and its logarithm is not.
    logarithm = math.log2(product.numerator) - math.log2(product.denominator)
    return math.exp2(logarithm / len(true))


def kappa(truth: Iterable[Label], predicted: Iterable[Label]) -> Fraction | None:
    """Cohen's κ: 1 for perfect answers, and 0 for as many right as chance would give.

    It is (accuracy - chance) / (1 - chance), where chance is the accuracy to expect if
    the answers were shuffled. If that is 1, as with a single class, κ is None.

    >>> kappa("aaab", "aabb"), kappa("aa", "aa")
    (Fraction(1, 2), None)
    """
    true, said, right = _counts(truth, predicted)
    N = true.total()
    chance = Fraction(sum(true[c] * said[c] for c in true), N**2)
    if chance == 1:
        return None
    return Measure(Fraction(right.total(), N) - chance, 1 - chance)


def _counts(
    truth: Iterable[Label], predicted: Iterable[Label]
) -> tuple[Counter[Label], Counter[Label], Counter[Label]]:
    """For each class, the rows that are of it, that are given it, and both."""
    answers = paired(truth, predicted)
    return (
        Counter(true for true, _ in answers),
        Counter(said for _, said in answers),
        Counter(true for true, said in answers if true == said),
    )
