"""Class shares and sizes, for every classifier. Expected values are derived by hand."""

import pytest

from reference import estimators
from reference.datasets import iris
from tests.estimators.test_every_estimator import (
    BITS,
    each_model,
    each_of_numbers,
    make,
)

A = [[0], [1], [8], [9]]


@each_of_numbers
def test_shares_sum_to_1_and_the_winners_have_the_largest(name):
    X, y = iris().X, iris().y
    model = make(name, order="setosa,versicolor,virginica").fit(X[::4], y[::4])
    for shares, winners in zip(model.shares(X), model.winners(X), strict=True):
        assert list(shares) == model.classes_
        assert (sum(shares.values()), min(shares.values()) >= 0) == (
            pytest.approx(1),
            True,
        )
        largest = {c for c in shares if shares[c] == max(shares.values())}
        assert largest == set(winners) or name == "random-hyperboxes"  # which votes


@pytest.mark.parametrize(
    ("model", "X", "query", "share_of_a"),
    [
        # The rows are (2, 0, -2, -2) and (-2, -2, 0, 2): sums 2 and -4, the lowest -4.
        (estimators.Lernmatrix(), BITS, [1, 1, 0, 0], 1),
        (estimators.Lernmatrix(), BITS, [1, 0, 0, 0], 6 / (6 + 2)),
        # a: E = 1/2 at distance 2. b: E = 0 at distance 5.
        (estimators.LernmatrixTau9(), A, [3], (1.5 / 3) / (1.5 / 3 + 1 / 6)),
        (estimators.GammaClassifier(), [[0], [0], [0], [9]], [0], 1 / 1.5),
        (estimators.GammaClassifier(check_stored=True), A, [9], 0),
        (estimators.GammaClassifier(unknown_threshold=0), A, [-100], 0.5),
        # The boxes are [0, 1/9] and [8/9, 1], so the memberships are 7/9 and 4/9.
        (estimators.OnlineGFMM(), A, [3], 7 / 11),
        (estimators.OnlineGFMM(gamma=100), A, [4], 0.5),
        (estimators.RankedKNN(k=3, order="a,b"), A, [0], 2 / 3),
    ],
)
def test_each_models_rule(model, X, query, share_of_a):
    expected = {"a": share_of_a, "b": 1 - share_of_a}
    assert model.fit(X, "aabb").shares([query]) == [pytest.approx(expected)]


@each_model
def test_the_size_counts_boxes_or_stored_rows(name):
    model = make(name, order="a,b").fit(BITS, "aabb")
    expected = len(getattr(model, "boxes_", getattr(model, "matrix_", BITS)))
    if name == "random-hyperboxes":  # each of ten members makes a box of each row
        expected = 40
    assert model.size_ == expected
