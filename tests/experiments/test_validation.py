from fractions import Fraction

import pytest

from reference import InputError
from reference.estimators import LernmatrixTau9
from reference.evaluation import (
    Split,
    balanced_accuracy,
    leave_one_out,
    stratified_k_fold,
)
from reference.experiments import validate


def test_a_fold_that_lacks_a_class_gets_no_mean_over_folds():
    # On a constant feature all classes tie, and the first learned, a, is the answer.
    y = "aaaaaabb"
    splits = stratified_k_fold(y, 3)
    result = validate(LernmatrixTau9(), [[0]] * 8, y, splits)
    assert (result.balanced_accuracy, result.ties) == (0.5, 8)
    assert result.mean_balanced_accuracy is None
    truths = [[y[i] for i in split.testing] for split in splits]
    misleading = sum(balanced_accuracy(t, ["a"] * len(t)) for t in truths) / 3
    assert misleading == Fraction(2, 3)


def test_pooled_and_mean_measures_by_hand():
    # Rows 0 and 1 are learned. Fold 1 gets both right, fold 2 one a of three.
    X, y = [[0], [9], [1], [8], [2], [7], [7], [9]], "ababaaab"
    model = LernmatrixTau9()
    result = validate(model, X, y, [Split([0, 1], [2, 3]), Split([0, 1], [4, 5, 6, 7])])
    assert (result.accuracy, result.balanced_accuracy) == (Fraction(4, 6), 0.75)
    assert result.mean_balanced_accuracy == (1 + Fraction(2, 3)) / 2
    a = result.classes["a"]
    assert (a.answers, a.sensitivity, a.specificity) == ({"a": 2, "b": 2}, 0.5, 1)
    assert not hasattr(model, "classes_")


@pytest.mark.parametrize("split", [Split([2, 3], [0]), Split([0], [2, 3])])
def test_an_error_names_the_row_of_the_whole_set(split):
    with pytest.raises(InputError, match="row 3, column 0"):
        validate(LernmatrixTau9(), [[0], [1], [2], [None]], "aabb", [split])


def test_a_validation_prints_its_main_measures_as_decimals():
    # Left out in turn, 3 is nearer to 1 than to 9, and the other three rows are right.
    X, y = [[0], [1], [3], [9]], "aabb"
    assert str(validate(LernmatrixTau9(), X, y, leave_one_out(y))).split("\n") == [
        "accuracy 0.75 and balanced accuracy 0.75, over 4 predictions",
        "sensitivity: a 1, b 0.5",
    ]
