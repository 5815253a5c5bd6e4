from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from reference import InputError
from reference import evaluation as ev

answers = st.lists(st.tuples(*[st.sampled_from([0, 1, -1])] * 2), max_size=20)


def test_the_patients_of_section_2_1():
    truth, predicted = "p" * 48 + "n" * 52, "p" * 47 + "n" * 49 + "p" * 4
    assert ev.sensitivity(truth, predicted, "p") == Fraction(47, 48)
    assert ev.specificity(truth, predicted, "p") == Fraction(48, 52)
    assert round(float(ev.balanced_accuracy(truth, predicted)), 4) == 0.9511


@given(st.lists(st.tuples(st.booleans(), st.booleans()), max_size=20))
def test_for_two_classes_the_general_forms_are_eqs_3_and_6(pairs):
    truth, predicted = zip((True, True), (False, True), *pairs, strict=True)
    assert ev.confusion_matrix(truth, predicted, True).accuracy == ev.accuracy(
        truth, predicted
    )
    halves = (
        ev.sensitivity(truth, predicted, True),
        ev.specificity(truth, predicted, True),
    )
    assert ev.balanced_accuracy(truth, predicted) == sum(halves) / 2


@pytest.mark.needs("sklearn")
@pytest.mark.filterwarnings("ignore:y_pred contains classes not in y_true")
@given(answers)
def test_the_measures_agree_with_scikit_learn(pairs):
    from sklearn import metrics

    truth, predicted = zip((0, 0), (1, 0), *pairs, strict=True)
    assert float(ev.accuracy(truth, predicted)) == metrics.accuracy_score(
        truth, predicted
    )
    assert float(ev.balanced_accuracy(truth, predicted)) == pytest.approx(
        metrics.balanced_accuracy_score(truth, predicted), rel=1e-12
    )


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: ev.accuracy([], []), "no rows"),
        (lambda: ev.balanced_accuracy([], []), "no rows"),
        (lambda: ev.accuracy("ab", "a"), "2 true labels for 1 predictions"),
        (lambda: ev.accuracy(["a", None], "ab"), "row 1: the true label is missing"),
        (lambda: ev.sensitivity("aa", "ab", "b"), "no row is of class 'b'"),
        (lambda: ev.specificity("aa", "ab", "a"), "all rows are of class 'a'"),
        (lambda: ev.imbalance_ratio([None]), "no labelled rows"),
    ],
)
def test_bad_input_is_named(call, message):
    with pytest.raises(InputError, match=message):
        call()
