"""LM(τ[9]): the literal form, and the shortcut against it."""

import copy
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from reference import InputError
from reference.common.classes import class_indices
from reference.lernmatrix import classifier, partitions, shortcuts, steinbuch
from tests.lernmatrix.strategies import classifications

both_forms = pytest.mark.parametrize("form", [classifier, shortcuts])


def assert_forms_agree(x, labels, queries, decimals=None):
    literal = classifier.learn(x, labels, decimals)
    quick = shortcuts.learn(x, labels, decimals)
    for query in queries:
        z = classifier.sums(literal, query)
        assert shortcuts.sums(quick, query) == z
        marked = steinbuch.mark_maxima(z)
        assert shortcuts.nearest(quick, query) == [
            k for k in range(len(z)) if marked[k]
        ]
        assert shortcuts.recall(quick, query) == classifier.recall(literal, query)
        assert shortcuts.classify(quick, query) == classifier.classify(literal, query)


@given(classifications())
def test_the_shortcut_gives_the_literal_result(case):
    x, labels, query, decimals = case
    assert_forms_agree(x, labels, [query, *x], decimals)


@given(classifications())
def test_the_nearest_rows_are_those_of_the_raw_numbers_while_no_digit_is_cut(case):
    x, labels, query, _ = case

    def distance(row):
        pairs = zip(row, query, strict=True)
        return sum(abs(Fraction(str(a)) - Fraction(str(b))) for a, b in pairs)

    least = min(map(distance, x))
    nearest = [k for k, row in enumerate(x) if distance(row) == least]
    assert shortcuts.nearest(shortcuts.learn(x, labels, decimals=3), query) == nearest


@given(classifications())
def test_the_sums_lie_within_p_and_have_its_parity(case):
    x, labels, query, decimals = case
    model = classifier.learn(x, labels, decimals)
    p = len(model.LM[0]) // 2
    assert all(abs(z) <= p and z % 2 == p % 2 for z in classifier.sums(model, query))


@given(st.lists(st.sampled_from(["a", 0, -1, (1, 2)])))
def test_eqs_52_to_57_the_classes_partition_the_set(labels):
    classes = list(class_indices(labels).values())
    assert partitions.is_partition(classes, range(len(labels)))
    assert not partitions.is_partition(classes, range(len(labels) + 1))
    assert partitions.class_sizes_add_up(labels)


@both_forms
def test_eq_65_is_neither_a_majority_nor_the_first_nearest(form):
    # Nearest to 1: two rows of the five a's, and the one b. 2/5 is less than 1/1.
    model = form.learn([[0], [0], [2], [7], [8], [9]], list("aabaaa"))
    assert form.recall(model, [1]) == {"a": Fraction(2, 5), "b": 1}
    assert form.classify(model, [1]) == "b"


@both_forms
def test_one_power_of_ten_serves_all_features(form):
    # Distances 0.4 and 1. With a power for each feature they would be 4 and 1.
    model = form.learn([[0.4, 0], [0.0, 1]], ["a", "b"])
    assert form.classify(model, [0.0, 0]) == "a"


@both_forms
def test_a_float_is_its_decimal(form):
    # In floats 0.29 * 100 is cut to 28, which would be an exact match for a.
    model = form.learn([[0], [0.28], [0.3]], ["c", "a", "b"])
    assert form.recall(model, [0.29]) == {"c": 0, "a": 1, "b": 1}


@both_forms
def test_with_only_constant_features_every_class_ties(form):
    model = form.learn([[5], [5], [5]], ["b", "a", "a"])
    assert form.recall(model, [9]) == {"b": 1, "a": 1}


@both_forms
def test_the_arguments_are_left_alone(form):
    arguments = [[3, 1.5], [0, 2]], ["a", "b"], [9, -9]
    x, labels, query = copy.deepcopy(arguments)
    form.classify(form.learn(x, labels), query)
    assert (x, labels, query) == arguments


def test_a_code_too_wide_is_refused_and_both_ways_out_work():
    x, labels = [[0], [0.123456789012]], ["a", "b"]
    with pytest.raises(InputError, match=r"`decimals`.*shortcut"):
        classifier.learn(x, labels)
    assert classifier.classify(classifier.learn(x, labels, decimals=2), [0.1]) == "b"
    assert shortcuts.classify(shortcuts.learn(x, labels), [0.1]) == "b"


@both_forms
@pytest.mark.parametrize(
    ("x", "labels", "query", "message"),
    [
        ([], [], [1], "no rows"),
        ([[1], [2, 3]], "ab", [1], "row 1: ragged"),
        ([[1], ["2"]], "ab", [1], "row 1, column 0: '2' is text"),
        ([[1], [float("inf")]], "ab", [1], "row 1, column 0: inf is not a finite"),
        ([[1], [None]], "ab", [1], "row 1, column 0: the value is missing"),
        ([[1], [2]], ["a", None], [1], "row 1: the label is missing"),
        ([[1], [2]], "abc", [1], "3 labels for 2 rows"),
        ([[1], [2]], "ab", [1, 2], "wrong width"),
        ([[1], [Fraction(1, 3)]], "ab", [1], "no last decimal place"),
    ],
)
def test_bad_input_is_named(form, x, labels, query, message):
    with pytest.raises(InputError, match=message):
        form.classify(form.learn(x, labels), query)


@both_forms
def test_the_sums_need_a_query_of_the_width_learned(form):
    with pytest.raises(InputError, match="wrong width"):
        form.sums(form.learn([[1], [2]], "ab"), [1, 2])
