"""The three single networks of the wider fuzzy family."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from random import Random
from typing import Any

from reference.fuzzy_min_max.expansion import expand
from reference.fuzzy_min_max.family.improved import rivals_met
from reference.fuzzy_min_max.family.refined import Step
from reference.fuzzy_min_max.overlap import depth
from reference.oracle.contract import Case, Contract, Extra, Generators
from reference.oracle.contracts import mixed_patterns, patterns
from reference.oracle.contracts.family_runs import (
    FamilyRuns,
    ImprovedRuns,
    MixedRuns,
    RefinedRuns,
)
from reference.oracle.contracts.incremental import SIMPSON
from reference.oracle.contracts.learners import BOXES, learner_contract
from reference.oracle.layout import TABLE
from reference.oracle.tables import Rows, Sizes, with_params

_TOUCH = "boxes that only touch, or that share a single value on some feature, meet"
_OLD_ENDS = "no part of a split box passes the box's old ends"

_MAY_GROW = (
    "A box passes if, once it is stretched to hold the row, w - v is at most θ on "
    "every feature, and it meets no box of another class. Two boxes meet if, on every "
    "feature, the greater v is at most the lesser w."
)
_COUNT = " Each box also has its `count`."
_BY_COUNTS = (
    "the case has `queries`, and the answer gains `labels`. Take the labelled boxes "
    "in which the query's membership is highest. If that is 1 and some of them have "
    "count 1, the query gets the label of any one of those. Otherwise it gets any "
    "label whose boxes among them have the largest sum of counts"
)
_ROUNDING = ". Where rounding could make or break the tie, any tied label is allowed"
_UNLABELLED = replace(
    patterns.INCOMPLETE["unlabelled"],
    asks="a label may be null, and so may that of a box. Such a row or box can join "
    "any other, and the box then has whichever label there is, even if it does not "
    "grow. A stretched box must meet no other unlabelled box, and if it is unlabelled "
    "itself, no other box at all",
)


def _decisions(runs: FamilyRuns) -> Iterator[str]:
    """The rules of ours that the reference's own run meets."""
    before: list[Any] = []
    for step in runs.steps():
        is_refined = isinstance(step, Step)
        for why in filter(None, [step.refused]) if is_refined else step.refused:
            H, axes = expand(before[why.i], step.X), range(len(step.X.v))
            met = (before[k] for k in rivals_met(before, why.i, H))
            if why.k is not None and not any(
                all(depth(H, B, j) > 0 for j in axes) for B in met
            ):
                yield _TOUCH
        for split in step.splits if is_refined else ():
            if depth(step.X, before[split.k], split.j) < vars(runs)["epsilon"]:
                yield _OLD_ENDS
        before = step.boxes


def _of_rows(rng: Random, rows: Rows, sizes: Sizes) -> Case:
    return patterns.with_theta(rng, patterns.in_the_cube(rows), sizes)


def _many_points(rng: Random, sizes: Sizes) -> Case:
    case = _of_rows(rng, patterns.many_points(rng, sizes), sizes)
    return patterns.with_a_side_of_theta(rng, case, sizes)


def _few_close_points(rng: Random) -> Case:
    """At times the last row lies less than ε from another, and so from a box's end."""
    case = patterns.few_points(rng)
    if rng.random() < 0.3:
        case["X"][-1] = [abs(x - 2**-11) for x in rng.choice(case["X"])]
    return case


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


def _network(
    kind: type[FamilyRuns],
    small: Callable[[Random], Case],
    made: dict[str, Any],
    rules: list[str],
    **described: Any,
) -> Contract:
    """The contract of one network. `made` has what its generators differ in."""
    # IOL-GFMM's memberships are exact on a coarse grid. Thirds, or ε, are not.
    rounds = kind is not ImprovedRuns
    mend = partial(
        patterns.untied, tied_rows=lambda c: kind(c).tied_rows(), rounds=rounds
    )

    def untied(rng: Random) -> Case:
        case = small(rng)
        if rng.random() < 0.4:  # with fewer rivals, more boxes compete for a row
            case["y"] = rng.choices([1, 1, 1, 1, 2], k=len(case["y"]))
        return mend(case) or case

    def meets(rule: str) -> Callable[[Case], bool]:
        return lambda case: rule in _decisions(kind(case))

    usual: dict[str, Any] = {
        "layout": TABLE,
        "large": _many_points,
        "of_rows": _of_rows,
    }
    axes = ["rows", "features", "classes", "boxes"]
    return learner_contract(
        kind,
        kind.notation,
        ties="any order among boxes of equal membership",
        decisions={rule: meets(rule) for rule in rules},
        generators=Generators(small=untied, axes=axes, mend=mend, **usual | made),
        **described,
    )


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

CONTRACTS = [
    _network(
        ImprovedRuns,
        patterns.few_points,
        {
            "cost": partial(_cost, for_a_box=3, for_a_feature=16),
            "extras": _counting_extras(replace(_PREDICT, asks=_BY_COUNTS + _ROUNDING)),
        },
        [_TOUCH],
        name="iol-gfmm",
        item="IOL-GFMM, from its printed algorithm",
        asks=BOXES.format("`theta` and `gamma`") + _COUNT,
        rule="Take the rows in order, each as a box with v = w and count 1. Rank the "
        "boxes of the row's class by the row's `membership` in them. If the best has "
        "membership 1, its count goes up by 1. Otherwise try them all in that order. "
        f"{_MAY_GROW} The first that passes is so stretched, and its count goes up by "
        "1. If none does, the row becomes a new box, which gets no test for overlap.",
        params=["theta", "gamma", "tie_rule"],
    ),
    _network(
        MixedRuns,
        mixed_patterns.few_rows,
        {
            "layout": mixed_patterns.LAYOUT,
            "large": mixed_patterns.many_rows,
            "of_rows": mixed_patterns.of_rows,
            "takes_categories": True,
            "cost": partial(_cost, for_a_box=20, for_a_feature=40),
            "extras": _counting_extras(
                replace(
                    mixed_patterns.PREDICT,
                    asks="the case has `queries` and their `query_categories`, and the "
                    "answer gains `labels`, by the rule of `iol-gfmm` with this "
                    "network's membership",
                )
            ),
        },
        [_TOUCH],
        name="eiol-gfmm",
        item="EIOL-GFMM, from hyperbox-brain",
        asks=BOXES.format("`theta`, `gamma`, `delta`, `alpha` and `entropy_test`")
        + _COUNT
        + " `categories` has each row's categorical features, as whole numbers, and a "
        "box's `tallies` has for each of them a list of pairs [category, count], in "
        "any order. The rows of `X`, or else those of `categories`, may be empty. An "
        "estimator gets each row's numbers followed by its categories as text.",
        rule="It is `iol-gfmm`, with four changes. Whenever a box's count n goes up, "
        "so does its tally h of each of the row's categories. The membership is α "
        "times that on the numbers, plus 1 - α times the mean of h / n over the row's "
        "categories; with features of one kind only, it is that part alone. A box "
        "must also pass the entropy test. On each categorical feature let Z = H′ - H "
        "× n / (n + 1), where H and H′ are the entropies in bits of the tally without "
        'and with the row. If `entropy_test` is "every", each Z must be at most δ, '
        'and if it is "mean", their mean. Lastly, the stretched box, with its new '
        "tallies, meets another only if also, on every categorical feature, some "
        "category has the same share h / n above 0 in both.",
        params=["theta", "gamma", "delta", "alpha", "entropy_test", "tie_rule"],
    ),
    _network(
        RefinedRuns,
        _few_close_points,
        {
            "cost": _cost_of_rfmnn,
            "extras": patterns.FOR_ALL
            | patterns.BATCHES
            | {
                "predict": replace(
                    _PREDICT,
                    asks="the case has `queries`, and the answer gains `labels`. Of "
                    "the boxes in which the query's membership is highest, any one "
                    "wins that has the least sum of |x - v| + |x - w| over the "
                    f"features{_ROUNDING}",
                ),
                "epsilon": Extra(
                    "`params.epsilon` is ε, in place of 0.001", _with_epsilon
                ),
            },
        },
        [_TOUCH, _OLD_ENDS],
        name="rfmnn",
        item="RFMNN, from hyperbox-brain",
        asks=BOXES.format("`theta` and `gamma`"),
        rule="Take the rows in order. Find the best box of the row's class, by "
        f"{SIMPSON}. If its membership is 1, nothing changes. Otherwise it alone is "
        f"tried. {_MAY_GROW} If it passes, it is so stretched. If not, the row x "
        "becomes a new box, and each box of another class that holds x is split. On a "
        "feature the depth is min(w - x, x - v). Take the first feature of the least "
        "depth above 0; if there is none, leave the box whole. There one part has the "
        "side from v to max(v, x - ε), and the other from min(w, x + ε) to w, with ε "
        "= 0.001.",
        params=["theta", "gamma", "epsilon"],
    ),
]
