"""How well a classifier did, and how uneven the classes were."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction

from reference.common.accuracy import paired
from reference.common.aliases import Label
from reference.common.classes import class_indices
from reference.common.errors import InputError
from reference.common.inputs import as_labels
from reference.common.measure import Measure


def imbalance_ratio(labels: Iterable[Label]) -> Fraction:
    r"""Lernmatrix Eq. (1): the size of the largest class over that of the smallest.

    The paper calls a data set imbalanced if this imbalance ratio is above 1.5.

    $$IR = \frac{|\text{majority class}|}{|\text{minority class}|}$$

    >>> imbalance_ratio(["healthy"] * 95 + ["sick"] * 5)
    Fraction(19, 1)
    """
    sizes = Counter(label for label in as_labels(labels) if label is not None).values()
    if not sizes:
        raise InputError("there are no labelled rows")
    return Measure(max(sizes), min(sizes))


@dataclass(frozen=True)
class ConfusionMatrix:
    """Counts of true positives, false negatives, true negatives and false positives.

    TP and FN count the positive rows that were classified correctly and wrongly. TN and
    FP count the negative rows that were classified correctly and wrongly.
    """

    TP: int
    FN: int
    TN: int
    FP: int

    @property
    def accuracy(self) -> Fraction:
        r"""Lernmatrix Eq. (3): accuracy, from the four counts.

        $$\mathit{Accuracy} = \frac{TP + TN}{TP + TN + FP + FN}$$

        Lernmatrix Eq. (3), Worked example: the classifier A1 of Figure 7.

        >>> ConfusionMatrix(TP=47, FN=1, TN=48, FP=4).accuracy
        Fraction(19, 20)
        """
        return Measure(self.TP + self.TN, self.TP + self.TN + self.FP + self.FN)


def confusion_matrix(
    truth: Iterable[Label], predicted: Iterable[Label], positive: Label
) -> ConfusionMatrix:
    """Lernmatrix Section 2.1: the confusion matrix of one class against all the rest.

    Lernmatrix Figure 6: the paper lays TP, FN, TN and FP out as a table of two classes.

    Erratum: Section 2.1 (minor). The 100 patients are introduced as 48 healthy and 52
    sick. The counts in Figure 7 are for 48 sick and 52 healthy.

    >>> truth = ["sick"] * 48 + ["healthy"] * 52

    Lernmatrix Figure 7, Worked example: classifier A1 misses one sick patient and four
    healthy ones.

    >>> predicted = ["sick"] * 47 + ["healthy"] * 49 + ["sick"] * 4
    >>> confusion_matrix(truth, predicted, positive="sick")
    ConfusionMatrix(TP=47, FN=1, TN=48, FP=4)

    Lernmatrix Figure 8, Worked example: classifier A2 calls everyone healthy, and finds
    none of the five who are sick.

    >>> confusion_matrix(["sick"] * 5 + ["healthy"] * 95, ["healthy"] * 100, "sick")
    ConfusionMatrix(TP=0, FN=5, TN=95, FP=0)
    """
    answers = paired(truth, predicted)
    return ConfusionMatrix(
        TP=sum(1 for true, said in answers if true == positive and said == positive),
        FN=sum(1 for true, said in answers if true == positive and said != positive),
        TN=sum(1 for true, said in answers if true != positive and said != positive),
        FP=sum(1 for true, said in answers if true != positive and said == positive),
    )


def sensitivity(
    truth: Iterable[Label], predicted: Iterable[Label], positive: Label
) -> Fraction:
    r"""Lernmatrix Eq. (4): sensitivity, the fraction of positives classified correctly.

    $$\mathit{Sensitivity} = \frac{TP}{TP + FN}$$

    Lernmatrix Eq. (4), Worked example: the classifier A1 of Figure 7.

    >>> truth = ["sick"] * 48 + ["healthy"] * 52
    >>> predicted = ["sick"] * 47 + ["healthy"] * 49 + ["sick"] * 4
    >>> round(float(sensitivity(truth, predicted, positive="sick")), 2)
    0.98
    """
    counts = confusion_matrix(truth, predicted, positive)
    if counts.TP + counts.FN == 0:
        raise InputError(f"sensitivity is undefined: no row is of class {positive!r}")
    return Measure(counts.TP, counts.TP + counts.FN)


def specificity(
    truth: Iterable[Label], predicted: Iterable[Label], positive: Label
) -> Fraction:
    r"""Lernmatrix Eq. (5): specificity, the fraction of negatives classified correctly.

    $$\mathit{Specificity} = \frac{TN}{TN + FP}$$

    Erratum: Eq. (5) (could mislead). The sentence before the formula defines
    specificity by "the total of positive patterns". It should say negative, as the
    formula rightly has it. The paper's own example divides by the 52 negatives, and
    gets 0.92.

    >>> truth = ["sick"] * 48 + ["healthy"] * 52
    >>> predicted = ["sick"] * 47 + ["healthy"] * 49 + ["sick"] * 4
    >>> round(float(specificity(truth, predicted, positive="sick")), 2)
    0.92
    """
    counts = confusion_matrix(truth, predicted, positive)
    if counts.TN + counts.FP == 0:
        raise InputError(
            f"specificity is undefined: all rows are of class {positive!r}"
        )
    return Measure(counts.TN, counts.TN + counts.FP)


def balanced_accuracy(truth: Iterable[Label], predicted: Iterable[Label]) -> Fraction:
    r"""Lernmatrix Eqs. (6), (66): balanced accuracy, in which all classes count alike.

    $$BA = \frac{\mathit{Sensitivity} + \mathit{Specificity}}{2}$$

    Lernmatrix Eq. (6), Worked example: the classifiers A1 and A2 of Figures 7 and 8.

    >>> truth = ["sick"] * 48 + ["healthy"] * 52
    >>> predicted = ["sick"] * 47 + ["healthy"] * 49 + ["sick"] * 4
    >>> round(float(balanced_accuracy(truth, predicted)), 2)
    0.95
    >>> balanced_accuracy(["sick"] * 5 + ["healthy"] * 95, ["healthy"] * 100)
    Fraction(1, 2)

    Decision: the paper has two classes. For any number we take the mean sensitivity of
    the classes in `truth`, which is (6) for two: the sensitivity of the negative class
    is the specificity.
    """
    truth, predicted = zip(*paired(truth, predicted), strict=True)
    # A class's sensitivity depends on its own rows alone.
    sensitivities = [
        sensitivity([positive] * len(rows), [predicted[i] for i in rows], positive)
        for positive, rows in class_indices(truth).items()
    ]
    return Measure(sum(sensitivities), len(sensitivities))
