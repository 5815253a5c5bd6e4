from fractions import Fraction

import pytest

from reference.ranked.shortcuts import differences


def test_the_shortcut_fills_with_the_zero_of_eq_15():
    R = differences.from_objects([[None], [5]], [(0, 1)], "union")
    assert differences.vector(R, 0) == [5]


def test_a_vector_of_another_width_is_not_cut_to_fit():
    with pytest.raises(ValueError):  # noqa: PT011 (the words are Python's own)
        differences.products(differences.from_vectors([[1, 2]]), [Fraction(1)])
