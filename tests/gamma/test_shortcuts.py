"""The coding, GCNN and the genetic fitness give the same in both forms."""

import math
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from reference import InputError
from reference.gamma import coding, condensing, genetic, shortcuts
from reference.gamma.classifier import Options
from reference.gamma.shortcuts.condensing import gcnn_steps, is_absorbed_by_squares

ROW = st.lists(st.integers(-999, 999).map(lambda n: n / 100), min_size=2, max_size=2)


@given(
    st.lists(ROW, min_size=1, max_size=4),
    ROW,
    st.sampled_from([{}, {"decimals": 1}, {"levels": 4}]),
)
def test_both_forms_code_alike(x, y, options):
    scales = coding.feature_scales(x, **options)
    assert shortcuts.coding.integers(y, scales) == coding.integers(y, scales)


def test_mixed_scales_lose_no_feature():
    x = [[0, 0], [1.5, 8]]
    scales = [coding.feature_scales(x, levels=4)[0], coding.feature_scales(x)[1]]
    assert shortcuts.coding.integers([1, 5], scales) == [2, 5]


def test_a_query_is_checked():
    with pytest.raises(InputError, match="wrong width"):
        shortcuts.coding.integers([1], coding.feature_scales([[1, 2]]))


points = st.lists(
    st.tuples(st.integers(0, 20), st.sampled_from("abc"), st.booleans()),
    min_size=1,
    max_size=12,
)


def unpacked(points):
    x, labels, kept = zip(*points, strict=True)
    D = [[abs(a - b) for b in x] for a in x]
    return D, labels, [k for k in range(len(x)) if kept[k]]


@given(points, st.sampled_from([(), (0,), (0.25,), (0.9,)]))
def test_gcnn(points, r):
    D, labels, _ = unpacked(points)
    assert shortcuts.condensing.gcnn(D, labels, *r) == condensing.gcnn(D, labels, *r)


@given(points, st.sampled_from([0, 0.25, 0.5, 0.9]))
def test_gcnn_keeps_the_literal_rows_from_the_squares_of_the_distances(points, r):
    D, labels, _ = unpacked(points)
    d2 = [[d**2 for d in row] for row in D]
    *_, last = gcnn_steps(d2, labels, r, squared=True)
    assert sorted(last.S) == condensing.gcnn(D, labels, r)


def test_absorption_by_squares():
    distances = [0, Fraction(1, 2), 1, 2, 3, 5, 100, 201, math.inf]
    for friend, enemy, margin in product(distances, distances, distances[:-1]):
        literal = condensing.is_absorbed(friend, enemy, margin)
        assert is_absorbed_by_squares(friend**2, enemy**2, margin**2) == literal


@given(points)
def test_the_fitness(points):
    D, labels, S = unpacked(points)
    literal = genetic.nearest_neighbour_fitness(D, labels)
    assert shortcuts.condensing.nearest_neighbour_fitness(D, labels)(S) == literal(S)


def test_the_quick_fitness_needs_every_label():
    with pytest.raises(InputError, match="1 labels for 2 rows"):
        shortcuts.condensing.nearest_neighbour_fitness([[0, 1], [1, 0]], "a")


@pytest.mark.parametrize(("threshold", "answer"), [(0.4, ["a", "b"]), (0.5, [None])])
def test_the_unknown_threshold_is_held_against_the_score_and_not_the_points(
    threshold, answer
):
    # At θ = ρ₀ = 4, one of each class's two instances matches, so both score 1/2.
    options = Options(unknown_threshold=threshold)
    model = shortcuts.classifier.learn([[0], [4], [0], [4]], "aabb", options)
    assert shortcuts.classifier.winners(model, [6]) == answer
