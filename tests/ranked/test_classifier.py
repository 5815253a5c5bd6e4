"""The model and the K-NN rule, in both forms."""

from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from reference import InputError
from reference.ranked import classifier, shortcuts
from reference.ranked.certificate import is_certified
from reference.ranked.classifier import Preserved
from reference.ranked.enlargement import enlarged_vectors
from tests.ranked.strategies import equalizations, families, price, values, vectors

both_forms = pytest.mark.parametrize("form", [classifier, shortcuts])


@given(families(), equalizations, st.data())
def test_both_forms_learn_the_same_minimum(family, equalization, data):
    x, J, fill = family
    prices = data.draw(vectors(len(J), price))
    literal = classifier.learn(x, J, equalization, fill, prices)
    quick = shortcuts.learn(x, J, equalization, fill, prices)
    assert quick.solution.minimum == literal.solution.minimum
    for model in literal, quick:
        R, w = enlarged_vectors(x, J, equalization, fill), model.solution.w
        assert is_certified(model.solution, R, prices)
        assert model.c == fill
        assert model.y == [classifier.place(w, x_j, fill) for x_j in x]
    assert quick.preserved == classifier.preserved(w, x, J, equalization, fill)


@given(families(), equalizations, values)
def test_both_forms_count_the_same_relations(family, equalization, fill):
    x, J, w = family
    kept = classifier.preserved(w, x, J, equalization, fill)
    assert shortcuts.preserved(w, x, J, equalization, fill) == kept
    assert equalization == "intersection" or kept.equalized == kept.on_line


@given(st.lists(values, max_size=10), st.integers(-7, 7), st.integers(1, 13))
def test_both_forms_find_the_same_neighbours(places, twice_y_0, K):
    model = shortcuts.learn([[0], [1], *([y] for y in places)], [(0, 1)])
    y_0 = Fraction(twice_y_0, 2)
    assert shortcuts.nearest(model, y_0, K) == classifier.nearest(model.y, y_0, K)


@both_forms
def test_the_defaults_are_intersection_and_a_fill_of_zero(form):
    x, J = [[None], [1]], [(0, 1)]
    assert form.learn(x, J).solution.minimum == 1
    assert form.learn(x, J, "union").y == [0, 1]
    assert form.preserved([1], x, J) == Preserved(1, equalized=0, on_line=1)


@both_forms
def test_no_pairs_leave_every_object_at_zero(form):
    model = form.learn([[1, 2], [3, None]], [])
    assert (model.solution.w, model.solution.minimum, model.y) == ([0, 0], 0, [0, 0])


@both_forms
@pytest.mark.parametrize("equalization", ["intersection", "union"])
def test_an_empty_column_weighs_nothing_and_an_empty_row_lies_at_zero(
    form, equalization
):
    model = form.learn([[None, None], [None, 1], [None, 3]], [(1, 2)], equalization)
    assert model.solution.w == [0, Fraction(1, 2)]
    assert model.y == [0, Fraction(1, 2), Fraction(3, 2)]


@both_forms
def test_bad_input_is_named(form):
    with pytest.raises(InputError, match="`equalization` must be one of"):
        form.learn([[0], [1]], [(0, 1)], "sum")
    with pytest.raises(InputError, match="pair 0 is"):
        form.learn([[0], [1]], [(0, 2)])
    with pytest.raises(InputError, match="row 1, column 0: inf is not a finite"):
        form.learn([[0], [float("inf")]], [(0, 1)])


def test_five_neighbours_vote_by_default():
    model = classifier.learn([[j] for j in range(7)], [(0, 1)])
    answers = [classifier.classify(model, "aabbbaa", [0], K) for K in (4, 5, 6)]
    assert answers == ["a", "b", "a"]
    assert classifier.classify(model, "aabbbaa", [0]) == "b"


def test_a_new_object_is_filled_as_the_learned_ones_were():
    model = classifier.learn([[0], [4]], [(0, 1)], "union", fill=3)
    assert classifier.classify(model, "ab", [None], K=1) == "b"


def test_bad_queries_are_named():
    model = shortcuts.learn([[0], [1]], [(0, 1)])
    with pytest.raises(InputError, match="`K` must be at least 1"):
        shortcuts.nearest(model, 0, K=0)
    with pytest.raises(InputError, match="`K` must be at least 1"):
        classifier.classify(model, "ab", [0], K=0)
    with pytest.raises(InputError, match="1 labels for 2 rows"):
        classifier.classify(model, "a", [0])
    with pytest.raises(InputError, match="wrong width"):
        classifier.classify(model, "ab", [0, 1])


@both_forms
def test_a_fill_beyond_the_later_object_turns_the_line_round(form):
    # r = 1 - 3, where a fill of 0 would give r = 1.
    model = form.learn([[None], [1]], [(0, 1)], "union", fill=3)
    assert model.y[0] < model.y[1] < 0
