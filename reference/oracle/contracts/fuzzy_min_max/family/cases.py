"""How the cases of the fuzzy family are made, and the inputs that are on request."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import Random

from reference.fuzzy_min_max.classifier import winners
from reference.oracle.contract import Case, Extra, Generators
from reference.oracle.contracts.fuzzy_min_max import patterns
from reference.oracle.contracts.fuzzy_min_max.family import mixed_patterns
from reference.oracle.contracts.fuzzy_min_max.family.runs import (
    ImprovedRuns,
    MixedRuns,
    RefinedRuns,
)
from reference.oracle.contracts.fuzzy_min_max.learners import Runs, without_ties
from reference.oracle.layout import TABLE
from reference.oracle.tables import Sizes, with_params

_BY_COUNTS = (
    "the case has `queries`, and the answer gains `labels`. Take the labelled boxes "
    "in which the query's membership is highest. If that is 1 and some of them have "
    "count 1, the query gets the label of any one of those. Otherwise it gets any "
    "label whose boxes among them have the largest sum of counts"
)
_BY_CORNERS = (
    "the case has `queries`, and the answer gains `labels`. Of the boxes in which the "
    "query's membership is highest, any one wins that has the least sum of |x - v| + "
    "|x - w| over the features"
)
_WITH_CATEGORIES = (
    "the case has `queries` and their `query_categories`, and the answer gains "
    "`labels`, by the rule of `iol-gfmm` with this network's membership"
)
_ROUNDING = ". Where rounding could make or break the tie, any tied label is allowed"
_BY_CENTRES = (
    'as with `predict`, but `params.tie_rule` is "manhattan". Of the boxes with the '
    "highest membership, any one wins whose centre is nearest to the query's, by the "
    "sum of the distances on the numeric features that both have"
)
_PREDICT = patterns.COMMON_EXTRAS["predict"]
_UNLABELLED = replace(
    patterns.INCOMPLETE["unlabelled"],
    description="a label may be null, and so may that of a box. Such a row or box can "
    "join any other, and the box then has whichever label there is, even if it does "
    "not grow. A stretched box must meet no other unlabelled box, and if it is "
    "unlabelled itself, no other box at all",
)


def _few_close_points(rng: Random) -> Case:
    """A small case. In some, the last row is less than ε from the end of a box."""
    case = patterns.few_points(rng)
    if rng.random() < 0.3:
        case["X"][-1] = [abs(x - 2**-11) for x in rng.choice(case["X"])]
    return case


def _small(runs: type[Runs], draw: Callable[[Random], Case], rng: Random) -> Case:
    case = draw(rng)
    if rng.random() < 0.4:  # with fewer rivals, more boxes compete for a row
        case["y"] = rng.choices([1, 1, 1, 1, 2], k=len(case["y"]))
    return without_ties(runs, case) or case


def _predict(runs_of: type[Runs], description: str, plain: Extra = _PREDICT) -> Extra:
    """The extra of queries. A small case gets those of 20 with the most ties."""

    def add(rng: Random, case: Case, sizes: Sizes) -> Case:
        if not patterns.is_small(case):
            return plain.add(rng, case, sizes)
        runs = runs_of(case := plain.add(rng, case, replace(sizes, queries=20)))
        tied = [len(winners(runs.our_model, X)) for X in runs.queries]
        most_first = sorted(range(len(tied)), key=lambda q: -tied[q])
        return TABLE.keeping(case, "queries", most_first[: sizes.queries])

    return replace(plain, description=description, add=add)


def _with_epsilon(rng: Random, case: Case, sizes: Sizes) -> Case:
    return with_params(case, epsilon=rng.choice([0, 2**-20, 0.01, 0.0625, 0.25]))


def _counting_extras(predict: Extra) -> dict[str, Extra]:
    def by_centres(rng: Random, case: Case, sizes: Sizes) -> Case:
        return with_params(predict.add(rng, case, sizes), tie_rule="manhattan")

    own = {
        "predict": predict,
        "manhattan": Extra(_BY_CENTRES, by_centres, predict.keys),
    }
    shared = patterns.COMMON_EXTRAS | own | patterns.INCOMPLETE | patterns.BATCHES
    return shared | {"unlabelled": _UNLABELLED}


def _cost(s: Sizes, for_a_box: float, for_a_feature: float) -> float:
    """If classes overlap, most rows become boxes, and each row tries many boxes."""
    tried = min(s.rows / s.classes, 4 + s.rows / (3 + s.boxes))
    for_a_row = 80 + (for_a_feature + tried / 4) * s.features + tried * for_a_box
    return (s.rows + s.queries) * for_a_row


def _cost_of_rfmnn(s: Sizes) -> float:
    """A query may be scored in nearly every box."""
    for_a_row = 150 + s.features * (30 + s.rows / 100)
    return s.rows * for_a_row + s.queries * (50 + s.rows * (1 + s.features / 4))


IMPROVED = Generators(
    partial(_small, ImprovedRuns, patterns.few_points),
    patterns.large_case,
    axes=["rows", "features", "classes", "boxes"],
    cost=partial(_cost, for_a_box=3, for_a_feature=16),
    case_from_rows=patterns.case_from_rows,
    extras=_counting_extras(_predict(ImprovedRuns, _BY_COUNTS + _ROUNDING)),
)
_MIXED_QUERIES = replace(
    _PREDICT, add=mixed_patterns.with_queries, keys=TABLE.axes["queries"]
)
MIXED = Generators(
    partial(_small, MixedRuns, mixed_patterns.few_rows),
    mixed_patterns.many_rows,
    axes=IMPROVED.axes,
    cost=partial(_cost, for_a_box=20, for_a_feature=40),
    case_from_rows=mixed_patterns.case_from_rows,
    takes_categories=True,
    extras=_counting_extras(_predict(MixedRuns, _WITH_CATEGORIES, _MIXED_QUERIES)),
)
REFINED = replace(
    IMPROVED,
    small=partial(_small, RefinedRuns, _few_close_points),
    cost=_cost_of_rfmnn,
    extras={
        **patterns.COMMON_EXTRAS,
        **patterns.BATCHES,
        "predict": _predict(RefinedRuns, _BY_CORNERS + _ROUNDING),
        "epsilon": Extra("`params.epsilon` is ε, in place of 0.001", _with_epsilon),
    },
)
