from itertools import combinations
from random import Random

import pytest

from reference.fuzzy_min_max import agglomerative
from reference.fuzzy_min_max.agglomerative import Conditions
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


@each_kind
@pytest.mark.parametrize("learn", ["learn_sm", "learn_2"])
def test_no_pair_is_left_that_may_merge(kind, learn):
    for patterns, params in cases(kind):
        B = getattr(agglomerative, learn)(patterns, *params).boxes
        for i, h in combinations(range(len(B)), 2):
            assert not agglomerative.may_merge(B, i, h, Conditions(*params))
