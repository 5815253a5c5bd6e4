"""AGGLO-SM and AGGLO-2."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations
from random import Random
from typing import Any

from reference.fuzzy_min_max.expansion import expand, fits
from reference.fuzzy_min_max.overlap import depth
from reference.fuzzy_min_max.similarity import MEASURES
from reference.oracle.contract import Case, Contract, Generators
from reference.oracle.contracts.fuzzy_min_max import patterns
from reference.oracle.contracts.fuzzy_min_max.learners import BOXES, learner_contract
from reference.oracle.contracts.fuzzy_min_max.merging_runs import (
    MergingRuns,
    SweepingRuns,
)
from reference.oracle.tables import Rows, Sizes, with_params

_CONDITIONS = (
    "Each row starts as a box with v = w. Two boxes may merge into their hull, the "
    "least box that holds both, on four conditions: they are of one class; their "
    "similarity is at least `sigma`; w - v of the hull is at most θ on every feature; "
    "and the hull shares no point with a box of another class. With the ramp f of "
    "`membership`, the similarity of boxes i and h is the least, over all the "
    "features, of two terms. For the `measure` shortest they are 1 - f(v_h - w_i) and "
    "1 - f(v_i - w_h). For longest they are 1 - f(w_h - v_i) and 1 - f(w_i - v_h). For "
    "mid-min the similarity is the lesser of the two boxes' memberships in each other, "
    "and for mid-max the greater."
)
_TOUCH = "a merged box may not even touch a box of another class"
_NEXT_BOX = "after a merge, the sweep goes on with the next box"


def _rules_met(runs: MergingRuns) -> Iterator[str]:
    """The rules of ours that the reference's own run meets."""
    B, conditions = runs.ours, runs.conditions
    for B_i, B_h in combinations(B, 2):
        similar = conditions.similarity(B_i, B_h) >= conditions.sigma
        if B_i.label == B_h.label and similar and fits(B_i, B_h, conditions.theta):
            hull, axes = expand(B_i, B_h), range(len(B_i.v))
            rivals = (B_k for B_k in B if B_k.label != hull.label)
            if max(min(depth(hull, B_k, j) for j in axes) for B_k in rivals) == 0:
                yield _TOUCH
    if runs.sweeps and len(runs.patterns) - len(B) > 1:
        # The order of the turns matters if the rows in reverse cannot give our boxes.
        case = runs.case | {key: runs.case[key][::-1] for key in ("X", "y")}
        backwards = SweepingRuns(case)
        others = backwards.results(None, 0) if runs.is_small else [backwards.ours]
        if all(set(B) != set(A) for A in others):
            yield _NEXT_BOX


def _small(rng: Random) -> Case:
    return patterns.few_points(rng, sigma=[0, 0.5, 0.75, 0.875], measure=list(MEASURES))


def _large(rng: Random, sizes: Sizes) -> Case:
    # Equal rows all tie with each other, and would only be removed again.
    return patterns.large_case(rng, replace(sizes, duplicates=False), _case_from_rows)


def _case_from_rows(rng: Random, rows: Rows, sizes: Sizes) -> Case:
    case = patterns.case_from_rows(rng, rows, sizes)
    reach = case["params"]["theta"] * case["params"]["gamma"] * rng.choice([1, 2, 4, 8])
    sigma, measure = max(0, 1 - reach / 4), rng.choice(list(MEASURES))
    return with_params(case, sigma=sigma, measure=measure)


def _cost(s: Sizes) -> float:
    for_a_row = (12 + s.features) * (30 + s.rows / s.boxes / 2)
    return s.rows * for_a_row + s.queries * (10 + s.features) * 5


def _learner(runs: type[MergingRuns], **described: Any) -> Contract:
    return learner_contract(
        runs,
        Generators(
            _small,
            _large,
            axes=["rows", "features", "classes", "boxes"],
            cost=_cost,
            case_from_rows=_case_from_rows,
            extras=patterns.COMMON_EXTRAS | patterns.INCOMPLETE,
        ),
        [_TOUCH, _NEXT_BOX] if runs.sweeps else [_TOUCH],
        _rules_met,
        item="Fuzzy Section II",
        asks=BOXES.format("`theta`, `gamma`, `sigma` and `measure`"),
        params=["theta", "gamma", "sigma", "measure"],
        **described,
    )


CONTRACTS = [
    _learner(
        MergingRuns,
        name="agglo-sm",
        rule=f"{_CONDITIONS} Merge the most similar of all the pairs that may merge, "
        "and repeat until there is none.",
        ties="any of the pairs of equal similarity, at each merge",
    ),
    _learner(
        SweepingRuns,
        name="agglo-2",
        rule="The boxes, their similarity and the conditions on a merge are those of "
        "`agglo-sm`. In a sweep, each box in turn merges with the most similar box "
        "that it may merge with, if there is one. The hull takes the place of one of "
        "the two. The turn then passes to the next box that is left after the one "
        "whose turn it was. Sweeps are repeated until one merges nothing.",
        ties="any order among partners of equal similarity, with each merged box in "
        "the earlier place or, as printed, in that of the box whose turn it is, the "
        "same way throughout a run",
    ),
]
