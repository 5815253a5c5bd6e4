"""Density-preserving sampling."""

from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from reference import InputError
from reference.evaluation.density_preserving import density_preserving_folds, halve
from reference.experiments.fuzzy_min_max import folds as stored

rows = st.tuples(
    st.lists(st.integers(0, 5), min_size=2, max_size=2), st.sampled_from([0, 1, "a"])
)


@given(st.lists(rows, min_size=8, max_size=30), st.sampled_from([2, 4, 8]))
def test_each_row_is_tested_once_and_the_folds_are_level(data, folds):
    X, y = zip(*data, strict=True)
    splits = density_preserving_folds(X, y, folds)
    everyone = list(range(len(y)))
    assert len(splits) == folds
    assert sorted(i for split in splits for i in split.testing) == everyone
    assert all(sorted(s.learning + s.testing) == everyone for s in splits)
    counts = [Counter(y[i] for i in split.testing) for split in splits]
    for sizes in [c.total() for c in counts], *([c[k] for c in counts] for k in y):
        assert max(sizes) - min(sizes) <= 1


def test_a_row_left_over_joins_the_farther_half_or_else_the_smaller():
    assert halve([[0], [1], [5]], "aaa", range(3)) == ([1], [0, 2])
    assert halve([[5], [6], [0]], "aaa", range(3)) == ([1, 2], [0])
    # Class a comes first, and its one row leaves the second half the smaller.
    assert halve([[5], [6], [0], [9]], "bbba", range(4)) == ([1, 3], [0, 2])


@pytest.mark.data
@pytest.mark.parametrize("name", ["wine", "glass", "zelnik6", "DiagnosticBreastCancer"])
def test_it_recovers_the_authors_four_parts_of_every_class(data_folder, name):
    def parts(samples):
        return sorted(
            sorted(x for x, y in zip(s.X, s.y, strict=True) if y == label)
            for s in samples
            for label in set(s.y)
        )

    theirs = stored.four_folds(data_folder, name)
    whole = stored.joined(theirs)
    ours = [
        stored.Sample([whole.X[i] for i in s.testing], [whole.y[i] for i in s.testing])
        for s in density_preserving_folds(whole.X, whole.y)
    ]
    assert parts(ours) == parts(theirs)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"folds": 3}, "power of two"),
        ({"folds": 1}, "at least 2"),
        ({"folds": 8}, "4 rows are too few for 8 folds"),
        ({"max_pairs": 2}, "3 pairs of rows within a class"),
        ({"labels": "ab"}, "2 labels for 4 rows"),
        ({"X": [[0], [None], [2], [3]]}, "row 1, column 0: the value is missing"),
        ({"X": [[0], [1], [-1e308], [3]]}, "row 2, column 0: .* too large to square"),
    ],
)
def test_errors(arguments, message):
    with pytest.raises(InputError, match=message):
        density_preserving_folds(**{"X": [[0]] * 4, "labels": "aaab", **arguments})
