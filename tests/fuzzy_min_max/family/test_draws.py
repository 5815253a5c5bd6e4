"""The draws of rows and features. Expected sizes are derived by hand."""

from collections import Counter

import pytest

from reference.fuzzy_min_max.family.draws import draws, feature_counts
from tests.errors import message_of

LABELS = "a" * 60 + "b" * 35 + "c" * 5


def classes(draw):
    return Counter(LABELS[t] for t in draw.rows)


@pytest.mark.parametrize(
    ("sampling", "share", "sizes"),
    [
        ("stratified", 0.5, (30, 18, 3)),
        ("stratified", 0.29, (17, 10, 1)),
        ("stratified", 1, (60, 35, 5)),
        ("balanced", 0.5, (5, 5, 5)),
        ("balanced", 0.11, (3, 3, 3)),
    ],
)
def test_the_rows_of_each_class_are_different_and_shuffled(sampling, share, sizes):
    for draw in draws(LABELS, 4, max_samples=share, sampling=sampling):
        assert classes(draw) == dict(zip("abc", sizes, strict=True))
        assert len(set(draw.rows)) == len(draw.rows)
        assert [LABELS[t] for t in draw.rows] != sorted(classes(draw).elements())


@pytest.mark.parametrize(
    ("sampling", "repeats"), [("plain", False), ("bootstrap", True)]
)
def test_the_share_is_the_decimal_that_was_written(sampling, repeats):
    drawn = draws(LABELS, 4, 50, max_samples=0.29, sampling=sampling)
    assert {len(draw.rows) for draw in drawn} == {29}  # in floats, 0.29 × 100 < 29
    assert any(len(set(draw.rows)) < 29 for draw in drawn) == repeats
    assert {t for draw in drawn for t in draw.rows} == set(range(100))


def test_each_number_of_features_and_each_feature_is_about_as_likely():
    drawn = [draw.features for draw in draws("ab", 9, 900)]
    assert all(features == sorted(set(features)) for features in drawn)
    sizes, uses = Counter(map(len, drawn)), Counter(j for f in drawn for j in f)
    # Each bound is four standard deviations from the mean, 300 or 200.
    assert (sorted(sizes), sorted(uses)) == ([1, 2, 3], list(range(9)))
    assert all(243 < count < 357 for count in sizes.values())
    assert all(150 < count < 250 for count in uses.values())


def test_the_number_of_features_can_be_fixed():
    assert {
        len(draw.features) for draw in draws("ab", 9, max_features=4, fixed=True)
    } == {4}
    assert list(feature_counts(3, 1)) == [1]


def test_the_seed_alone_decides_the_draws():
    assert draws(LABELS, 9) == draws(LABELS, 9, 10, 0.5, "stratified", "sqrt", False, 0)
    assert draws(LABELS, 9) != draws(LABELS, 9, seed=1)


@pytest.mark.parametrize("sampling", ["stratified", "balanced", "plain", "bootstrap"])
def test_no_member_is_left_without_a_row(sampling):
    drawn = draws("abc", 1, 30, max_samples=0.1, sampling=sampling)
    assert {tuple(draw.rows) for draw in drawn} == {(0,), (1,), (2,)}


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"labels": []}, "there are no rows"),
        ({"n_estimators": 0}, "`n_estimators` must be at least 1, not 0"),
        ({"max_samples": 2}, "`max_samples` must be at most 1, not 2"),
        ({"max_samples": -1}, "`max_samples` must be at least 0, not -1"),
        (
            {"max_samples": 0},
            "`max_samples` must be above 0, since it is a share of the rows",
        ),
        ({"max_features": 5}, "`max_features` must be at most 4, not 5"),
        ({"max_features": 0}, "`max_features` must be at least 1, not 0"),
        (
            {"max_features": 0.5},
            "`max_features` must be a whole number, auto, sqrt or all, not 0.5",
        ),
        (
            {"sampling": "x"},
            "`sampling` must be one of stratified, plain, bootstrap, balanced, not 'x'",
        ),
    ],
)
def test_bad_input(given, message):
    assert message_of(draws, **{"labels": "ab", "n": 4} | given) == message
