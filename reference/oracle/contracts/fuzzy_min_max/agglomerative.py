"""AGGLO-SM and AGGLO-2."""

from dataclasses import replace
from random import Random

from reference.fuzzy_min_max.similarity import MEASURES
from reference.oracle.contract import Case
from reference.oracle.contracts.fuzzy_min_max import patterns
from reference.oracle.contracts.fuzzy_min_max.learners import learner_contract
from reference.oracle.contracts.fuzzy_min_max.merging_runs import (
    MergingRuns,
    SweepingRuns,
)
from reference.oracle.parameters import Parameter, number, on_the_grid, one_of
from reference.oracle.sizes import Sizes


def _large(rng: Random, sizes: Sizes) -> Case:
    # Equal rows all tie with each other, and would only be removed again.
    return patterns.many_points(rng, replace(sizes, duplicates=False))


def _sigma(rng: Random, case: Case, sizes: Sizes) -> float:
    """Most often the similarity of two points that are a part of θ apart."""
    theta, gamma = case["params"]["theta"], case["params"]["gamma"]
    if sizes.is_exact or isinstance(gamma, list) or rng.random() < 0.1:
        return float(number(0, 1, usual=0)(rng, case, sizes))
    gap = on_the_grid(theta * rng.choice([0.25, 0.5, 1, 2]), case)
    return max(0.0, round(1 - gamma * gap, 15))


def _cost(s: Sizes) -> float:
    for_a_row = (12 + s.features) * (45 + s.rows / s.boxes)
    return s.rows * for_a_row + s.queries * (10 + s.features) * 20


_GENERATORS = replace(
    patterns.GENERATORS,
    large=_large,
    cost=_cost,
    parameters={
        **patterns.PARAMETERS,
        "sigma": Parameter(_sigma, usual=0.5),
        "measure": Parameter(one_of(*MEASURES), usual="shortest"),
    },
    extras=patterns.COMMON_EXTRAS | patterns.INCOMPLETE,
)
CONTRACTS = [
    learner_contract("agglo-sm", MergingRuns, _GENERATORS),
    learner_contract("agglo-2", SweepingRuns, _GENERATORS),
]
