"""The family's properties, on floats and on fractions."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from reference.fuzzy_min_max import properties as shared
from reference.fuzzy_min_max.boxes import Box, on_a_line
from reference.fuzzy_min_max.classifier import class_outputs, classify, memberships
from reference.fuzzy_min_max.family import (
    ensemble,
    improved,
    mixed,
    properties,
    refined,
)
from reference.fuzzy_min_max.family.counts import CountedBox
from reference.fuzzy_min_max.family.tallies import MixedBox, with_categories
from reference.traces.fuzzy_min_max.family_records import improved_steps, mixed_steps
from tests.fuzzy_min_max.family.cases import mixed_cases, points_and_theta


@given(points_and_theta())
def test_the_boxes_of_iol_gfmm(case):
    patterns, theta = case
    steps = improved_steps(patterns, theta, [1] * len(patterns[0].v))
    history = [step.boxes for step in steps]
    assert shared.sides_are_within(history[-1], theta)
    assert shared.patterns_stay_covered(patterns, history[-1])
    assert properties.counts_add_up(patterns, history[-1])
    assert properties.ends_are_values(patterns, history[-1])
    assert properties.later_rival_is_a_point(history[-1])
    assert properties.boxes_only_grow(history)
    assert properties.zero_size_counts_points(patterns)


@given(points_and_theta(distinct=True))
def test_iol_gfmm_recalls_distinct_points(case):
    assert properties.recalls_every_pattern(case[0], improved.learn(*case))


@given(points_and_theta(), st.booleans())
def test_shares_add_up_to_1_and_the_predicted_class_has_the_largest(case, by_counts):
    (X, *patterns), theta = case
    model = improved.learn(patterns, theta)
    model = model if by_counts else replace(model, tie_rule=None)
    outputs = class_outputs(model, X)
    shares = ensemble.shares(outputs, list(outputs))
    assert sum(shares.values()) == pytest.approx(1)
    assert shares[classify(model, X)] == max(shares.values())


@given(mixed_cases())
def test_the_boxes_of_eiol_gfmm(case):
    patterns, settings = case
    steps = mixed_steps(patterns, settings, [1] * len(patterns[0].v))
    history = [step.boxes for step in steps]
    model = mixed.learn(patterns, settings)
    assert shared.sides_are_within(model.boxes, settings.theta)
    assert properties.counts_add_up(patterns, model.boxes)
    assert properties.tallies_add_up(model.boxes)
    assert properties.ends_are_values(patterns, model.boxes)
    assert properties.boxes_only_grow(history)
    for X in patterns:
        assert all(0 <= b <= 1 for b in memberships(model, X).values())
        assert all(properties.entropy_growth_is_bounded(B, X) for B in model.boxes)


@given(mixed_cases(alphas=(0.25, 0.5, 1)))
def test_eiol_gfmm_keeps_its_patterns_if_the_numbers_have_weight(case):
    assert properties.patterns_stay_tallied(case[0], mixed.learn(*case).boxes)


@given(mixed_cases(deltas=[1]))
def test_delta_1_refuses_nothing(case):
    steps = mixed_steps(*case, [1] * len(case[0][0].v))
    assert "entropy" not in {r.test for s in steps for r in s.refused}


@given(mixed_cases(deltas=[0], alphas=(0, 0.5)))
def test_delta_0_leaves_one_category_in_each_tally(case):
    assert {len(h) for B in mixed.learn(*case).boxes for h in B.tallies} == {1}


@given(mixed_cases())
def test_with_no_categorical_feature_eiol_gfmm_is_iol_gfmm(case):
    patterns, settings = [with_categories(X, []) for X in case[0]], case[1]
    plain = improved.learn([Box(X.v, X.w, X.label) for X in patterns], settings.theta)
    model = mixed.learn(patterns, settings)
    assert model.boxes == [with_categories(B, []) for B in plain.boxes]
    assert [memberships(model, X) for X in patterns] == [
        memberships(plain, X) for X in patterns
    ]


@given(points_and_theta(), st.sampled_from([0, 0.001, 0.25]))
def test_the_boxes_of_rfmnn(case, epsilon):
    boxes = refined.learn(*case, epsilon=type(case[1])(epsilon)).boxes
    assert shared.sides_are_within(boxes, case[1])
    assert shared.rivals_share_no_volume(boxes)


def test_each_property_can_fail():
    A, B = on_a_line([0, 0.5], "ab")
    assert not properties.counts_add_up([A, B], [CountedBox(A.v, A.w, "a", 2)])
    assert not properties.counts_add_up([A, B], [CountedBox(A.v, A.w, "a", 1)])
    assert not properties.ends_are_values([A, B], [Box((0.25,), (0.5,))])
    assert not properties.boxes_only_grow([[A, B], [A]])
    assert not properties.boxes_only_grow([[A], [replace(A, label="b")]])
    assert not properties.later_rival_is_a_point([A, Box((0,), (1,), "b")])
    # This tally has more rows than the box, so a new category costs too little.
    wrong, X = (MixedBox((), (), "a", 1, (h,)) for h in ({"R": 9}, {"G": 1}))
    assert not properties.entropy_growth_is_bounded(wrong, X)
    assert not properties.entropy_growth_is_bounded(replace(wrong, count=99), X)
    # And this has fewer, so a category that it has costs less than nothing.
    wrong = MixedBox((), (), "a", 99, ({"R": 1, "G": 1},))
    assert not properties.entropy_growth_is_bounded(wrong, X)
