"""Empty sums, defaults, and input that does not meet a function's hypothesis."""

from fractions import Fraction
from itertools import permutations, product

import pytest

from reference.ranked import classifier, exchange, sequences, shortcuts, steps, theorems
from reference.ranked.line import dot
from reference.ranked.shortcuts import differences
from tests.errors import message_of


def test_an_empty_sum_is_a_fraction_so_that_dividing_it_gives_no_float():
    basis = steps.start(n=1, P=0)
    sums = [dot([], []), *steps.vertex(basis), *exchange.pull(basis, [], [])]
    assert list(map(repr, sums)) == ["Fraction(0, 1)"] * 3


def test_a_class_with_two_feature_spaces_is_never_nested():
    for x in permutations(product([None, 1], repeat=3), 2):
        assert not sequences.is_nested(x, "aa", order="a")


def test_the_shortcut_fills_with_the_zero_of_eq_15():
    R = differences.of_objects([[None], [5]], [(0, 1)], "union")
    assert differences.vector(R, 0) == [5]


@pytest.mark.parametrize("form", [classifier, shortcuts])
def test_a_fill_beyond_the_later_object_turns_the_line_round(form):
    # r = 1 - 3, where a fill of 0 would give r = 1.
    model = form.learn([[None], [1]], [(0, 1)], "union", fill=3)
    assert model.y[0] < model.y[1] < 0


def test_a_vector_of_another_width_is_not_cut_to_fit():
    with pytest.raises(ValueError, match="longer"):
        differences.products(differences.of_vectors([[1, 2]]), [Fraction(1)])


def test_lemmas_2_and_3_name_the_hypothesis_that_is_not_met():
    x, J = [[0], [1]], [(0, 1)]
    assert message_of(theorems.separating_preserves_equalized, [-1], x, J) == (
        "Lemma 2 assumes that w separates R̂, and it does not"
    )
    assert message_of(theorems.zero_minimum_preserves_equalized, x, J, prices=[0]) == (
        "`prices[0]` must be positive, not 0"
    )
