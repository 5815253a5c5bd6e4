"""The three single networks of the wider fuzzy family."""

from dataclasses import replace
from functools import partial
from random import Random

from reference.oracle.contract import Case, Extra, extra_parameter
from reference.oracle.contracts.fuzzy_min_max import patterns
from reference.oracle.contracts.fuzzy_min_max.family import mixed_patterns
from reference.oracle.contracts.fuzzy_min_max.family.runs import (
    ImprovedRuns,
    MixedRuns,
    RefinedRuns,
)
from reference.oracle.contracts.fuzzy_min_max.learners import learner_contract
from reference.oracle.parameters import Parameter, number, one_of, with_params
from reference.oracle.sizes import Sizes


def _counting_extras(predict: Extra) -> dict[str, Extra]:
    def by_centres(rng: Random, case: Case, sizes: Sizes) -> Case:
        return with_params(predict.add(rng, case, sizes), tie_rule="manhattan")

    own = {"predict": predict, "manhattan": Extra(by_centres, ["tie_rule"])}
    return patterns.COMMON_EXTRAS | own | patterns.INCOMPLETE | patterns.BATCHES


def _cost(s: Sizes, for_a_box: float, for_a_feature: float) -> float:
    """If classes overlap, most rows become boxes, and each row tries many boxes."""
    tried = min(s.rows / s.classes, 4 + s.rows / (3 + s.boxes))
    for_a_row = 80 + (for_a_feature + tried / 4) * s.features + tried * for_a_box
    return (s.rows + s.queries) * for_a_row


def _cost_of_rfmnn(s: Sizes) -> float:
    """A query may be scored in nearly every box."""
    for_a_row = 150 + s.features * (30 + s.rows / 100)
    return s.rows * for_a_row + s.queries * (50 + s.rows * (1 + s.features / 4))


_PREDICT = patterns.COMMON_EXTRAS["predict"]
_IMPROVED = replace(
    patterns.GENERATORS,
    cost=partial(_cost, for_a_box=3, for_a_feature=16),
    extras=_counting_extras(_PREDICT),
)
_MIXED = replace(
    patterns.GENERATORS,
    small=mixed_patterns.few_rows,
    large=mixed_patterns.many_rows,
    cost=partial(_cost, for_a_box=30, for_a_feature=60),
    parameters={
        **patterns.PARAMETERS,
        # Floats hold these exactly. An entropy that equals one of them is exact too.
        "delta": Parameter(one_of(0, 0.25, 0.5, 0.625, 0.875, 0.9375, 1, 1), usual=0.5),
        "alpha": Parameter(number(0, 1, usual=0.5), usual=0.5),
        "entropy_test": Parameter(one_of("every", "mean"), usual="every"),
    },
    case_from_rows=mixed_patterns.case_from_rows,
    takes_categories=True,
    extras=_counting_extras(
        Extra(mixed_patterns.with_queries, ["queries", "query_categories"], "queries")
    ),
)
_EPSILON = extra_parameter("epsilon", one_of(0, 2**-20, 0.01, 0.0625, 0.25))
_REFINED = replace(
    patterns.GENERATORS,
    cost=_cost_of_rfmnn,
    extras={**patterns.GENERATORS.extras, "epsilon": _EPSILON},
)

CONTRACTS = [
    learner_contract("iol-gfmm", ImprovedRuns, _IMPROVED),
    learner_contract("eiol-gfmm", MixedRuns, _MIXED),
    learner_contract("rfmnn", RefinedRuns, _REFINED),
]
