import statistics
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from reference import InputError
from reference.common import johnson_mobius
from reference.gamma import shortcuts, similarity
from reference.gamma.similarity import tolerances, variance
from tests.gamma.strategies import SIX, training_sets

both_forms = pytest.mark.parametrize("form", [similarity, shortcuts.similarity])


@both_forms
def test_the_six_instances(form):
    variances = [str(variance(values)) for values in zip(*SIX, strict=True)]
    assert variances == ["8/3", "29/30", "16/5", "41/30"]
    assert tolerances(SIX) == [1, 0, 1, 1]
    GBS = ["".join(str(4 - d) for d in row) for row in form.gbs_dissimilarities(SIX)]
    assert GBS == ["411121", "143010", "134021", "100413", "212143", "101334"]


@both_forms
def test_sigma_is_exact_and_its_divisor_matters(form):
    # In floats this σ falls just short of 0.1.
    x = [[0.1], [0.2], [0.3]]
    assert form.gbs_dissimilarities(x)[0] == [0, 0, 1]
    assert form.gbs_dissimilarities(x, ddof=0)[0] == [0, 1, 1]


@given(st.lists(st.integers(0, 30), min_size=2), st.integers(0, 20))
def test_rounding_sigma_down_loses_nothing(values, difference):
    square = statistics.variance(map(Fraction, values))
    assert variance(values) == square
    assert variance(values, ddof=0) == statistics.pvariance(map(Fraction, values))
    (theta,) = tolerances([[value] for value in values])
    assert (difference <= theta) == (difference**2 <= square)


@given(training_sets(), st.integers(0, 1))
def test_both_forms_give_one_symmetric_matrix_with_a_zero_diagonal(training, ddof):
    x, _ = training
    D = shortcuts.similarity.gbs_dissimilarities(x, ddof)
    assert D == similarity.gbs_dissimilarities(x, ddof)
    assert D == [list(column) for column in zip(*D, strict=True)]
    assert not any(D[k][k] for k in range(len(x)))


@given(training_sets(), st.sampled_from([-3, -1, 2, 10]), st.integers(-5, 5))
def test_gbs_ignores_the_unit_of_a_feature(training, a, b):
    x, _ = training
    rescaled = [[a * first + b, *rest] for first, *rest in x]
    assert shortcuts.similarity.gbs_dissimilarities(
        rescaled
    ) == shortcuts.similarity.gbs_dissimilarities(x)


@pytest.mark.parametrize("N", [127, 128, 257])
def test_many_instances_do_not_overflow_a_lane(N):
    x = [[k * 10**30, k * k % 7] for k in range(N)]
    s, t = tolerances(x)
    D = [[(abs(a - c) > s) + (abs(b - d) > t) for c, d in x] for a, b in x]
    assert shortcuts.similarity.gbs_dissimilarities(x) == D


def test_many_features_do_not_overflow_a_lane():
    assert shortcuts.similarity.gbs_dissimilarities([[0] * 300, [9] * 300]) == [
        [0, 300],
        [300, 0],
    ]


def test_refusals():
    with pytest.raises(InputError, match="`ddof` must be at most 1"):
        variance([1, 2], ddof=2)
    with pytest.raises(InputError, match="`ddof` must be at least 0"):
        variance([1, 2], ddof=-1)


def test_the_limit_on_bits_is_for_all_the_words_together(monkeypatch):
    monkeypatch.setattr(johnson_mobius, "MAX_BITS", 50)
    with pytest.raises(InputError, match="take 60 bits"):
        similarity.gbs_dissimilarities([[0], [30]])


def test_no_feature_is_dropped_in_silence():
    with pytest.raises(ValueError):  # noqa: PT011 (the words are Python's own)
        tolerances([[1, 2], [3]])
    with pytest.raises(ValueError):  # noqa: PT011 (the words are Python's own)
        similarity.gbs([[0], [1]], [[0], [1]], sigma=[0])
