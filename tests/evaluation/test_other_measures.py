import warnings

import pytest
from hypothesis import given
from hypothesis import strategies as st

from reference.evaluation import f1, geometric_mean, kappa
from tests.errors import message_of


def test_no_answer_lowers_the_recall_and_is_no_class():
    # a: 2·1 / (2 + 1). b: 2·1 / (1 + 1).
    assert f1("aab", ["a", None, "b"]) * 2 * 3 == 2 + 3


def test_a_class_that_occurs_nowhere_is_refused():
    assert "'c' is neither a true nor a predicted label" in message_of(
        f1, "ab", "ab", "c"
    )


def test_the_geometric_mean_of_very_many_classes_does_not_underflow():
    truth = [k for k in range(1200) for _ in range(2)]
    predicted = [k if i % 2 else None for i, k in enumerate(truth)]
    assert geometric_mean(truth, predicted) == pytest.approx(0.5)


@pytest.mark.needs("sklearn", "imblearn")
@given(
    st.lists(st.tuples(st.integers(0, 3), st.integers(0, 3)), min_size=1, max_size=30)
)
def test_they_equal_scikit_learns_and_imbalanced_learns(answers):
    from imblearn.metrics import geometric_mean_score
    from sklearn import metrics

    truth, said = map(list, zip(*answers, strict=True))
    with warnings.catch_warnings(action="ignore"):
        macro = metrics.f1_score(truth, said, average="macro")
        first = metrics.f1_score(truth, said, labels=truth[:1], average="macro")
        agreement = metrics.cohen_kappa_score(truth, said)
        root = geometric_mean_score(truth, said, labels=sorted(set(truth)))
    assert (f1(truth, said), f1(truth, said, truth[0])) == pytest.approx((macro, first))
    assert geometric_mean(truth, said) == pytest.approx(root)
    expected = None if agreement != agreement else pytest.approx(agreement)
    assert kappa(truth, said) == expected
