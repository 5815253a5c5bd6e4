"""The true properties, on floats and on fractions."""

from dataclasses import replace
from fractions import Fraction
from itertools import combinations_with_replacement, product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from reference.fuzzy_min_max import (
    agglomerative,
    classifier,
    incremental,
    nine_cases,
    overlap,
    properties,
    similarity,
    variants,
)
from reference.fuzzy_min_max.boxes import Box, observed_axes, on_a_line, point
from reference.fuzzy_min_max.expansion import expand
from tests.fuzzy_min_max.strategies import (
    box_pairs,
    labelled_points,
    measures,
    random_case,
)

mergers = st.sampled_from([agglomerative.learn_2, agglomerative.learn_sm])
SIDES = [
    Box((Fraction(v, 5),), (Fraction(w, 5),))
    for v, w in combinations_with_replacement(range(6), 2)
]


@given(labelled_points(), st.data())
def test_incremental_learning(case, data):
    patterns, value = case
    theta = data.draw(value)
    boxes = incremental.learn(patterns, theta).boxes
    assert properties.sides_are_within(boxes, theta)
    assert properties.boxes_summarise(patterns, boxes)
    assert properties.rivals_share_no_volume(boxes)
    # Fractions stay exact. An int is the 1 or the 0 of the initial box.
    assert {type(x) for B in boxes for x in B.v + B.w} <= {type(theta), int}


@given(labelled_points())
def test_the_extreme_sizes(case):
    assert properties.extreme_sizes_count_points_and_classes(case[0])


@given(labelled_points(), st.permutations([0, -1, "a"]), st.data())
def test_renaming_the_classes_changes_nothing_else(case, names, data):
    def renamed(boxes):
        return [replace(B, label=names["abc".index(B.label)]) for B in boxes]

    patterns, value = case
    theta = data.draw(value)
    boxes = incremental.learn(patterns, theta).boxes
    assert incremental.learn(renamed(patterns), theta).boxes == renamed(boxes)


@given(labelled_points(), mergers, measures, st.data())
def test_agglomerative_learning(case, learn, measure, data):
    patterns, value = case
    theta, sigma = data.draw(value), data.draw(value)
    boxes = learn(patterns, theta, sigma, measure).boxes
    assert properties.sides_are_within(boxes, theta)
    assert properties.boxes_summarise(patterns, boxes)
    assert properties.patterns_stay_covered(patterns, boxes)
    assert properties.is_settled(boxes, theta, sigma, measure)


@given(labelled_points(distinct=True), mergers, measures, st.data())
def test_agglomerative_learning_of_distinct_points(case, learn, measure, data):
    patterns, value = case
    model = learn(patterns, data.draw(value), data.draw(value), measure)
    assert properties.rivals_are_apart(model.boxes)
    assert properties.learns_without_error(patterns, model)


@given(box_pairs(), st.data())
def test_the_similarities(case, data):
    A, B, gamma, _ = case
    assert properties.measures_are_ordered(A, B, gamma)
    assert properties.shortest_is_one_on_meeting(A, B, gamma)
    hull = expand(A, B)
    just_enough = max(w - v for v, w in zip(hull.v, hull.w, strict=True))
    assert properties.size_bounds_similarity(A, B, just_enough, gamma)


@given(labelled_points())
def test_the_winners_are_the_classes_with_the_highest_output(case):
    query, *boxes = case[0]
    model = classifier.Model(boxes, [2] * len(query.v))
    c = classifier.class_outputs(model, query)
    best = [label for label in c if c[label] == max(c.values())]
    assert sorted(classifier.winners(model, query)) == sorted(best)


def test_no_contraction_turns_a_side_inside_out_or_leaves_an_overlap():
    for A, B in product(SIDES, SIDES):
        overlapping = overlap.depth(A, B, 0) > 0
        assert (nine_cases.case(A, B, 0) is not None) == overlapping
        if not overlapping:
            assert overlap.printed_case(A, B, 0) is None
            assert nine_cases.contract(A, B, 0, point(A.v)) == (A, B)
            continue
        for printed in overlap.strict_case, overlap.printed_case:
            assert printed(A, B, 0) in (None, overlap.case(A, B, 0))
        for A_, B_ in [
            overlap.contract(A, B, 0),
            nine_cases.contract(A, B, 0, point(A.v)),
            nine_cases.contract(A, B, 0, point(A.w)),
        ]:
            assert A.v <= A_.v <= A_.w <= A.w
            assert B.v <= B_.v <= B_.w <= B.w
            assert overlap.depth(A_, B_, 0) == 0


def test_the_strict_cases_are_those_with_four_different_ends():
    for A, B in product(SIDES, SIDES):
        different = len({*A.v, *A.w, *B.v, *B.w}) == 4
        strict = different and overlap.depth(A, B, 0) > 0
        assert (overlap.strict_case(A, B, 0) is not None) == strict


def test_an_observed_side_stays_the_right_way_round_whatever_the_input():
    for seed in range(60):
        patterns, _, theta, gamma = random_case(
            Random(seed), "intervals missing unlabelled", most_rows=25
        )
        for B in incremental.learn(patterns, theta, gamma).boxes:
            unobserved = set(range(len(B.v))) - set(observed_axes(B))
            assert all((B.v[j], B.w[j]) == (1, 0) for j in unobserved)


@pytest.mark.parametrize("network", [None, variants.fmnn(), variants.efmnn()])
def test_a_box_thinner_than_the_gap_of_the_authors_programs_survives(network):
    patterns = on_a_line([0.5, 0.500001, 0.500001, 0], "aabb")
    if network:
        boxes = variants.learn(patterns, network, theta=1).boxes
    else:
        boxes = incremental.learn(patterns, theta=1).boxes
    assert properties.sides_are_within(boxes, theta=1)


def test_each_predicate_can_fail(monkeypatch):
    a, b, far = on_a_line([0, 0.5, 1], "aba")
    assert not properties.boxes_summarise([a], [a, a])
    assert not properties.boxes_summarise([a, b], [a])
    assert not properties.boxes_summarise([b, far], [a, b])
    assert not properties.patterns_stay_covered([a], [replace(a, label="b")])
    assert not properties.patterns_stay_covered([a], [far])
    monkeypatch.setattr(similarity, "longest", lambda A, B, gamma: 0.4)
    assert not properties.size_bounds_similarity(a, b, 0.5, [1])
    assert properties.size_bounds_similarity(a, b, 0.25, [1])
    monkeypatch.setitem(similarity.MEASURES, "longest", lambda A, B, gamma: 1)
    assert not properties.measures_are_ordered(a, b, [1])
    monkeypatch.setitem(similarity.MEASURES, "longest", lambda A, B, gamma: A.v[0])
    assert not properties.measures_are_ordered(a, b, [1])


def test_whether_boxes_are_settled_depends_on_the_measure():
    # They touch, and their far ends are 1 apart.
    boxes = [Box((0,), (0.5,), "a"), Box((0.5,), (1,), "a")]
    assert properties.is_settled(boxes, 1, 0.5, "longest")
    assert not properties.is_settled(boxes, 1, 0.5, "shortest")
