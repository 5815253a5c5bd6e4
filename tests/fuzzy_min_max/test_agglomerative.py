"""The records of agglomeration are enough to replay it."""

from itertools import combinations
from random import Random

import pytest

from reference.fuzzy_min_max import agglomerative, shortcuts
from reference.fuzzy_min_max.agglomerative import Conditions, merge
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
