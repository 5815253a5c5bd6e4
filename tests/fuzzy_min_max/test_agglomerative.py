"""The records of agglomeration are enough to replay it."""

from itertools import combinations
from random import Random

import pytest

from reference.fuzzy_min_max import agglomerative, shortcuts
from reference.fuzzy_min_max.agglomerative import Conditions, merge
from reference.fuzzy_min_max.boxes import on_a_line
from reference.fuzzy_min_max.parameters import sensitivities
from reference.fuzzy_min_max.similarity import MEASURES
from tests.fuzzy_min_max.strategies import random_case

each_kind = pytest.mark.parametrize("kind", ["points", "intervals missing unlabelled"])


def cases(kind):
    for seed in range(40):
        random = Random(seed)
        patterns, _, theta, gamma = random_case(random, kind, most_rows=9)
        params = theta, random.choice([0, 0.5, 0.75]), random.choice(list(MEASURES))
        gamma = sensitivities(gamma, len(patterns[0].v))
        yield patterns, (*params, gamma)


def more_similar(B, pairs, s, conditions):
    similarities = {(i, h): conditions.similarity(B[i], B[h]) for i, h in pairs}
    return {(*pair, t) for pair, t in similarities.items() if s is None or t > s}


@each_kind
def test_replaying_agglo_sm_in_which_every_better_pair_was_refused(kind):
    for patterns, params in cases(kind):
        B, conditions = patterns, Conditions(*params)
        for step in agglomerative.steps_sm(patterns, conditions):
            assert step.s == conditions.similarity(B[step.i], B[step.h])
            better = more_similar(B, combinations(range(len(B)), 2), step.s, conditions)
            assert {(r.i, r.h, r.s) for r in step.refused} == better
            B = merge(B, step.i, step.h)
        assert B == agglomerative.learn_sm(patterns, *params).boxes
        assert B == shortcuts.agglomerative.learn_sm(patterns, *params).boxes


@each_kind
def test_replaying_agglo_2_in_which_every_better_partner_was_refused(kind):
    for patterns, params in cases(kind):
        B, conditions = patterns, Conditions(*params)
        for turn in agglomerative.steps_2(patterns, conditions):
            pairs = [(turn.i, h) for h in range(len(B)) if h != turn.i]
            better = more_similar(B, pairs, turn.s, conditions)
            assert {(r.i, r.h, r.s) for r in turn.refused} == better
            B = B if turn.h is None else merge(B, turn.i, turn.h)
        assert B == agglomerative.learn_2(patterns, *params).boxes
        assert B == shortcuts.agglomerative.learn_2(patterns, *params).boxes


def test_refusals_come_by_falling_similarity_and_each_names_its_condition():
    boxes = on_a_line([0, 0.125, 0.25, 0.5, 1], "abaaa")
    conditions = Conditions(0.25, 0.5, "shortest", [1])
    refused = agglomerative.refusals(boxes, [(0, h) for h in (4, 3, 2, 1)], conditions)
    assert [(r.h, r.s, r.condition) for r in refused] == [
        (1, 0.875, "d"),
        (2, 0.75, "a"),
        (3, 0.5, "b"),
        (4, 0, "c"),
    ]


def test_a_pair_that_may_merge_is_no_refusal():
    boxes = on_a_line([0, 0.25, 0.5], "aaa")
    conditions = Conditions(0.25, 0.5, "shortest", [1])
    refused = agglomerative.refusals(boxes, [(0, 1), (0, 2)], conditions)
    assert [r.h for r in refused] == [2]


def test_a_turn_counts_its_merge_and_can_keep_the_printed_place():
    now = agglomerative.Sweep(tuple(on_a_line([0, 1, 0.25, 0.875], "abab")), i=2)
    conditions = Conditions(0.25, 0.5, "shortest", [1])
    for as_printed, labels in (False, "abb"), (True, "bab"):
        after = agglomerative.step_2(now, 0, conditions, as_printed).after
        assert ("".join(B.label for B in after.boxes), after.merges) == (labels, 1)
