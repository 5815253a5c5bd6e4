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
    """The F1 score of the class `positive` or, by default, the mean over the classes.

    A class's F1 is 2 TP / (2 TP + FP + FN). The mean, known as macro F1, is over every
    class that is true or predicted for some row.

    >>> f1("aaab", "aabb", positive="b"), f1("aaab", "aabb")
    (Fraction(2, 3), Fraction(11, 15))
    """
    true, answered, right = _counts(truth, predicted)
    classes = (true + answered).keys() - {None}
    if positive is not None:
        if positive not in classes:
            raise InputError(
                f"F1 is undefined: {positive!r} is neither a true nor a predicted label"
            )
        classes = {positive}
    total = sum(Fraction(2 * right[c], true[c] + answered[c]) for c in classes)
    return Measure(total, len(classes))


def geometric_mean(truth: Iterable[Label], predicted: Iterable[Label]) -> float:
    """The geometric mean of the sensitivities of the classes in `truth`.

    It is 0 if some class is never predicted correctly.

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
    """Cohen's κ, which is 1 for perfect answers and 0 for those no better than chance.

    It is (accuracy - chance) / (1 - chance), where chance is the accuracy to expect if
    the answers were shuffled. If that is 1, as with a single class, κ is None.

    >>> kappa("aaab", "aabb"), kappa("aa", "aa")
    (Fraction(1, 2), None)
    """
    true, answered, right = _counts(truth, predicted)
    N = true.total()
    chance = Fraction(sum(true[c] * answered[c] for c in true), N**2)
    if chance == 1:
        return None
    return Measure(Fraction(right.total(), N) - chance, 1 - chance)


def _counts(
    truth: Iterable[Label], predicted: Iterable[Label]
) -> tuple[Counter[Label], Counter[Label], Counter[Label]]:
    """For each class, count its true rows, its predictions and its correct ones."""
    answers = paired(truth, predicted)
    return (
        Counter(true for true, _ in answers),
        Counter(answered for _, answered in answers),
        Counter(true for true, answered in answers if true == answered),
    )
