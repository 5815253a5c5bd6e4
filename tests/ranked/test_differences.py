from fractions import Fraction

import pytest

from reference.ranked.shortcuts import differences


def test_the_shortcut_fills_with_the_zero_of_eq_15():
    R = differences.from_objects([[None], [5]], [(0, 1)], "union")
    assert differences.vector(R, 0) == [5]


def test_a_vector_of_another_width_is_not_cut_to_fit():
    with pytest.raises(ValueError):  # noqa: PT011 (the words are Python's own)
        differences.products(differences.from_vectors([[1, 2]]), [Fraction(1)])


def test_an_end_is_an_object_on_the_features_that_its_pair_shares():
    # Every pair shares the first feature alone, whatever else its objects have.
    x = [[0, 1, None, None]] * 3 + [[1, None, 2, None], [2, None, None, 3]] * 2
    J = [(j, k) for j in range(3) for k in range(3, 7)]
    for pairs in J, [(k, j) for j, k in J]:
        assert len(differences.from_objects(x, pairs).points) == len(x)
