"""Relations, equalization and enlargement."""

import re
from fractions import Fraction

import pytest
from hypothesis import given

from reference import InputError
from reference.ranked import enlargement, line, relations, sequences
from reference.ranked.classifier import place
from reference.ranked.enlargement import enlarged_vectors, equalized_pairs
from reference.ranked.equalization import fill_values
from tests.ranked.strategies import equalizations, families, values


def shifted(x, c):
    return [
        [None if v is None else v - c_i for v, c_i in zip(row, c, strict=True)]
        for row in x
    ]


@given(families(), equalizations)
def test_enlarging_keeps_every_product(family, equalization):
    x, J, w = family
    R = enlarged_vectors(x, J, equalization)
    for r, (x_j, x_k) in zip(R, equalized_pairs(x, J, equalization), strict=True):
        r_jk = enlargement.difference(x_j, x_k)
        assert line.dot(w, r) == enlargement.restricted_dot(w, r_jk)
        assert enlargement.enlarging_changes_nothing(w, x_j)
        assert enlargement.preserves_enlarged(w, x_j, x_k) == (line.dot(w, r) > 0)
        assert enlargement.preserves_equalized(w, x_j, x_k) == (line.dot(w, r) > 0)


@given(families(values), equalizations)
def test_on_complete_data_both_equalizations_subtract(family, equalization):
    x, J, fill = family
    assert enlarged_vectors(x, J, equalization, fill) == line.differential_vectors(x, J)


@given(families())
def test_intersection_ignores_a_shift_and_a_fill(family):
    x, J, c = family
    assert enlarged_vectors(shifted(x, c), J) == enlarged_vectors(x, J, fill=c)


@given(families())
def test_union_with_a_fill_is_union_with_zeros_after_a_shift(family):
    x, J, c = family
    R = enlarged_vectors(x, J, "union", c)
    assert R == enlarged_vectors(shifted(x, c), J, "union")


@given(families(), values)
def test_under_union_a_product_is_a_distance_on_the_line(family, fill):
    x, J, w = family
    for (j, k), r in zip(J, enlarged_vectors(x, J, "union", fill), strict=True):
        assert line.dot(w, r) == place(w, x[k], fill) - place(w, x[j], fill)


def test_the_defaults_are_intersection_and_a_fill_of_zero():
    x, J = [[1, None], [3, 4]], [(0, 1)]
    assert enlarged_vectors(x, J) == [[2, 0]]
    assert equalized_pairs(x, J) == [({0: 1}, {0: 3})]
    assert equalized_pairs(x, J, "union") == [({0: 1, 1: 0}, {0: 3, 1: 4})]


def test_the_closure_of_a_long_chain_has_every_forward_pair():
    chain = [(j, j + 1) for j in range(6)]
    assert relations.closure(chain) == [
        (j, k) for j in range(7) for k in range(j + 1, 7)
    ]


def test_a_float_is_the_decimal_that_it_prints_as():
    assert enlarged_vectors([[0.1], [0.3]], [(0, 1)]) == [[Fraction(1, 5)]]


def test_nested_spaces_make_intersection_eq_29():
    x = [[1, None, None], [2, None, None], [3, 5, None], [0, 1, 7]]
    J = sequences.ranked_pairs("aacd", order="abcd")
    assert len(J) == sequences.count_pairs([2, 0, 1, 1]) == 5
    assert sequences.is_nested(x, "aacd", order="abcd")
    assert enlarged_vectors(x, J) == [
        enlargement.enlarged(sequences.nested_difference(x_j, x_k), 3)
        for x_j, x_k in relations.related(x, J)
    ]


def test_equal_spaces_are_nested_but_two_spaces_in_one_class_are_not():
    assert sequences.is_nested([[1, None], [2, None]], "ab", order="ab")
    assert not sequences.is_nested([[1, None], [1, 2], [1, 2]], "aab", order="ab")


@pytest.mark.parametrize(
    ("call", "arguments", "message"),
    [
        (relations.reduced, [[float("nan")]], "nan is not a finite number"),
        (relations.related, [[[1], [1, 2]], []], "ragged rows"),
        (relations.related, [[[1], [2]], [(0, 2)]], "pair 0 is (0, 2), not two rows"),
        (relations.check_pairs, [[(0, 1), (-1, 0)], 2], "pair 1 is (-1, 0)"),
        (relations.check_pairs, [[(0, 1, 1)], 2], "not two rows from 0 to 1"),
        (relations.check_pairs, [[(0, 1.0)], 2], "pair 0 is (0, 1.0)"),
        (line.dot, [[1], [1, 2]], "ragged rows"),
        (line.preserves, [[1], [[1]], [(0, 1)]], "pair 0"),
        (line.differential_vectors, [[[1], [None]], []], "the value is missing"),
        (line.differential_vectors, [[[1], [2]], [(-1, 0)]], "pair 0"),
        (fill_values, [2, [1, 2, 3]], "`fill` has 3 values for 2 features"),
        (fill_values, [2, "ab"], "`fill` must be a finite number, not 'ab'"),
        (fill_values, [2, [1, None]], "`fill` must be a finite number, not None"),
        (enlarged_vectors, [[[1]], [], "sum"], "`equalization` must be one of"),
        (sequences.learning_sets, ["ab", "a"], "the class 'b' is not in `order`"),
        (sequences.learning_sets, ["ab", "aba"], "lists the class 'a' more than once"),
        (sequences.is_nested, [[[1], [2]], "a", "a"], "1 labels for 2 rows"),
        (sequences.is_nested, [[[1], [2, 3]], "ab", "ab"], "ragged rows"),
        (sequences.nested_difference, [{0: 1, 2: 1}, {0: 1}], "lacks features [2]"),
    ],
)
def test_bad_input_is_named(call, arguments, message):
    with pytest.raises(InputError, match=re.escape(message)):
        call(*arguments)
