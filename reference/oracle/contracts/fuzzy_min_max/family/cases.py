"""How the cases of the fuzzy family are made, and the inputs that are on request."""

from dataclasses import replace
from functools import partial
from random import Random

from reference.fuzzy_min_max.classifier import winners
from reference.oracle.contract import Case, Extra, Generators
from reference.oracle.contracts.fuzzy_min_max import patterns
from reference.oracle.contracts.fuzzy_min_max.family import mixed_patterns
from reference.oracle.contracts.fuzzy_min_max.family.runs import (
    FamilyRuns,
    ImprovedRuns,
    MixedRuns,
    RefinedRuns,
)
from reference.oracle.layout import TABLE, Layout
from reference.oracle.tables import Rows, Sizes, with_params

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
_UNLABELLED = replace(
    patterns.INCOMPLETE["unlabelled"],
    asks="a label may be null, and so may that of a box. Such a row or box can join "
    "any other, and the box then has whichever label there is, even if it does not "
    "grow. A stretched box must meet no other unlabelled box, and if it is unlabelled "
    "itself, no other box at all",
)


def _case_from_rows(rng: Random, rows: Rows, sizes: Sizes) -> Case:
    return patterns.with_theta(rng, patterns.in_the_cube(rows), sizes)


def _many_points(rng: Random, sizes: Sizes) -> Case:
    case = _case_from_rows(rng, patterns.many_points(rng, sizes), sizes)
    return patterns.with_a_side_of_theta(rng, case, sizes)


def _few_close_points(rng: Random) -> Case:
    """At times the last row lies less than ε from another, and so from a box's end."""
    case = patterns.few_points(rng)
    if rng.random() < 0.3:
        case["X"][-1] = [abs(x - 2**-11) for x in rng.choice(case["X"])]
    return case


def _favouring_ties(kind: type[FamilyRuns], layout: Layout, predict: Extra) -> Extra:
    """A small case gets those of many queries on which the most classes tie."""

    def add(rng: Random, case: Case, sizes: Sizes) -> Case:
        if not patterns.is_small(case):
            return predict.add(rng, case, sizes)
        runs = kind(case := predict.add(rng, case, replace(sizes, queries=20)))
        model = runs.model(runs.ours)
        tied = [len(winners(model, X)) for X in runs.queries]
        most_first = sorted(range(len(tied)), key=lambda q: -tied[q])
        return layout.keeping(case, "queries", most_first[: sizes.queries])

    return replace(predict, add=add)


def _by_manhattan(predict: Extra) -> Extra:
    def add(rng: Random, case: Case, sizes: Sizes) -> Case:
        return with_params(predict.add(rng, case, sizes), tie_rule="manhattan")

    asks = (
        'as with `predict`, but `params.tie_rule` is "manhattan". Of the boxes with '
        "the highest membership, any one wins whose centre is nearest to the query's, "
        "by the sum of the distances on the numeric features that both have"
    )
    return Extra(asks, add, predict.keys)


def _with_epsilon(rng: Random, case: Case, sizes: Sizes) -> Case:
    return with_params(case, epsilon=rng.choice([0, 2**-20, 0.01, 0.0625, 0.25]))


def _for(kind: type[FamilyRuns], made: Generators) -> Generators:
    """The generators, with what they need to know of this network's ties."""
    # IOL-GFMM's memberships are exact on a coarse grid. Thirds, or ε, are not.
    rounds = kind is not ImprovedRuns

    def mend(case: Case) -> Case | None:
        return patterns.untied(case, lambda case: kind(case).tied_rows(), rounds)

    def small(rng: Random) -> Case:
        case = made.small(rng)
        if rng.random() < 0.4:  # with fewer rivals, more boxes compete for a row
            case["y"] = rng.choices([1, 1, 1, 1, 2], k=len(case["y"]))
        return mend(case) or case

    extras = {
        name: _favouring_ties(kind, made.layout, extra)
        if "queries" in extra.keys
        else extra
        for name, extra in made.extras.items()
    }
    return replace(made, small=small, mend=mend, extras=extras)


def _counting_extras(predict: Extra) -> dict[str, Extra]:
    own = {"predict": predict, "manhattan": _by_manhattan(predict)}
    shared = patterns.FOR_ALL | own | patterns.INCOMPLETE | patterns.BATCHES
    return shared | {"unlabelled": _UNLABELLED}


def _cost(s: Sizes, for_a_box: float, for_a_feature: float) -> float:
    """Classes that mingle make a box of most rows, and each row is tried in many."""
    tried = min(s.rows / s.classes, 4 + s.rows / (3 + s.boxes))
    for_a_row = 80 + (for_a_feature + tried / 4) * s.features + tried * for_a_box
    return (s.rows + s.queries) * for_a_row


def _cost_of_rfmnn(s: Sizes) -> float:
    """A query may be scored in nearly every box."""
    for_a_row = 150 + s.features * (30 + s.rows / 100)
    return s.rows * for_a_row + s.queries * (50 + s.rows * (1 + s.features / 4))


_PREDICT = patterns.FOR_ALL["predict"]

_OF_POINTS = Generators(
    TABLE,
    patterns.few_points,
    _many_points,
    axes=["rows", "features", "classes", "boxes"],
    cost=partial(_cost, for_a_box=3, for_a_feature=16),
    case_from_rows=_case_from_rows,
    extras=_counting_extras(replace(_PREDICT, asks=_BY_COUNTS + _ROUNDING)),
)

IMPROVED = _for(ImprovedRuns, _OF_POINTS)
MIXED = _for(
    MixedRuns,
    Generators(
        mixed_patterns.LAYOUT,
        mixed_patterns.few_rows,
        mixed_patterns.many_rows,
        axes=_OF_POINTS.axes,
        cost=partial(_cost, for_a_box=20, for_a_feature=40),
        case_from_rows=mixed_patterns.case_from_rows,
        takes_categories=True,
        extras=_counting_extras(
            Extra(
                _WITH_CATEGORIES,
                mixed_patterns.with_queries,
                ["queries", "query_categories"],
                "queries",
            )
        ),
    ),
)
REFINED = _for(
    RefinedRuns,
    replace(
        _OF_POINTS,
        small=_few_close_points,
        cost=_cost_of_rfmnn,
        extras={
            **patterns.FOR_ALL,
            **patterns.BATCHES,
            "predict": replace(_PREDICT, asks=_BY_CORNERS + _ROUNDING),
            "epsilon": Extra("`params.epsilon` is ε, in place of 0.001", _with_epsilon),
        },
    ),
)
