"""Measures, validation methods and significance tests.

Measures, ranks and statistics are exact fractions, so that ties stay ties. Use
`float(value)` to print one. Probabilities are floats.
"""

from reference.common.accuracy import accuracy
from reference.evaluation.all_pairs import PairTest, wilcoxon_all_pairs
from reference.evaluation.density_preserving import density_preserving_folds
from reference.evaluation.f_test import ImanDavenport, iman_davenport
from reference.evaluation.measures import (
    ConfusionMatrix,
    balanced_accuracy,
    confusion_matrix,
    imbalance_ratio,
    sensitivity,
    specificity,
)
from reference.evaluation.other_measures import f1, geometric_mean, kappa
from reference.evaluation.rank_tests import (
    Comparison,
    Friedman,
    Holm,
    friedman,
    holm,
    holm_against_control,
)
from reference.evaluation.signed_rank import Wilcoxon, wilcoxon
from reference.evaluation.validation import (
    Split,
    five_by_two,
    hold_out,
    leave_one_out,
    resubstitution,
    stratified_k_fold,
)

__all__ = [
    "Comparison",
    "ConfusionMatrix",
    "Friedman",
    "Holm",
    "ImanDavenport",
    "PairTest",
    "Split",
    "Wilcoxon",
    "accuracy",
    "balanced_accuracy",
    "confusion_matrix",
    "density_preserving_folds",
    "f1",
    "five_by_two",
    "friedman",
    "geometric_mean",
    "hold_out",
    "holm",
    "holm_against_control",
    "iman_davenport",
    "imbalance_ratio",
    "kappa",
    "leave_one_out",
    "resubstitution",
    "sensitivity",
    "specificity",
    "stratified_k_fold",
    "wilcoxon",
    "wilcoxon_all_pairs",
]
