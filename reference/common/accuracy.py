"""Accuracy, the fraction of answers that are correct."""

from collections.abc import Iterable
from fractions import Fraction
from typing import Any

from reference.common.aliases import Label
from reference.common.errors import InputError
from reference.common.inputs import as_answers
from reference.common.measure import Measure


def accuracy(truth: Iterable[Label], predicted: Iterable[Label]) -> Fraction:
    r"""Lernmatrix Eq. (2): accuracy, the fraction of test patterns classified right.

    C is the number of correct answers, and N the number of test patterns.

    $$\mathit{Accuracy} = \frac{C}{N}$$

    Decision: an exact fraction from 0 to 1, where the paper has a percentage, so that
    it is on the scale of the other measures.

    Classifier A2 of Section 2.1 calls everyone healthy, and 95 of 100 are:

    >>> accuracy(["healthy"] * 95 + ["sick"] * 5, ["healthy"] * 100)
    Fraction(19, 20)

    Gamma Eq. (8): the same measure, correct decisions divided by test instances.

    Reconstructed: our copy of the Gamma paper lacks the formula; its prose fixes it.
    """
    answers = paired(truth, predicted)
    N = len(answers)
    C = sum(1 for true, answer in answers if true == answer)
    return Measure(C, N)


def paired(
    truth: Iterable[Label], predicted: Iterable[Label]
) -> list[tuple[Label, Label]]:
    """Pair each true label with the label that was predicted for its row.

    >>> paired("ab", "aa")
    [('a', 'a'), ('b', 'a')]
    """
    truth, predicted = as_answers(_flat(truth)), as_answers(_flat(predicted))
    if len(truth) != len(predicted):
        raise InputError(
            f"there are {len(truth)} true labels for {len(predicted)} predictions"
        )
    if not truth:
        raise InputError("there are no rows to score")
    if None in truth:
        raise InputError("the true label is missing", row=truth.index(None))
    return list(zip(truth, predicted, strict=True))


def _flat(labels: Any) -> Any:
    """Flatten an array of one column, which holds one label in each row."""
    is_column = hasattr(labels, "ravel") and labels.shape[1:] == (1,)
    return labels.ravel() if is_column else labels
