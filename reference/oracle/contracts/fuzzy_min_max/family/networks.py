"""The three single networks of the wider fuzzy family."""

from collections.abc import Iterator
from typing import Any

from reference.fuzzy_min_max.expansion import expand
from reference.fuzzy_min_max.family.improved import rivals_met
from reference.fuzzy_min_max.overlap import depth
from reference.oracle.contracts.fuzzy_min_max.family import cases
from reference.oracle.contracts.fuzzy_min_max.family.runs import (
    ImprovedRuns,
    MixedRuns,
    RefinedRuns,
)
from reference.oracle.contracts.fuzzy_min_max.incremental import ANY_ORDER, SIMPSON
from reference.oracle.contracts.fuzzy_min_max.learners import BOXES, learner_contract

_TOUCH = "boxes that only touch, or that share a single value on some feature, meet"
_OLD_ENDS = "neither part of a split box goes beyond the box's old ends"

_MAY_GROW = (
    "A box passes if, once it is stretched to hold the row, w - v is at most θ on "
    "every feature, and it meets no box of another class. Two boxes meet if, on every "
    "feature, the greater v is at most the lesser w."
)
_COUNT = " Each box also has its `count`."


def _rules_met(runs: ImprovedRuns | RefinedRuns) -> Iterator[str]:
    """The rules of ours that the reference's own run meets."""
    before: list[Any] = []
    for step in runs.records(runs.patterns):
        refusals = step.refused
        if isinstance(runs, RefinedRuns):
            refusals = [step.refused] if step.refused else []
            if any(depth(step.X, before[s.k], s.j) < runs.epsilon for s in step.splits):
                yield _OLD_ENDS
        for i in (refusal.i for refusal in refusals if refusal.test == "overlap"):
            H, axes = expand(before[i], step.X), range(len(step.X.v))
            met = (before[k] for k in rivals_met(before, i, H))
            if not any(all(depth(H, B, j) > 0 for j in axes) for B in met):
                yield _TOUCH
        before = step.boxes


CONTRACTS = [
    learner_contract(
        ImprovedRuns,
        cases.IMPROVED,
        [_TOUCH],
        _rules_met,
        ties=ANY_ORDER,
        name="iol-gfmm",
        item="IOL-GFMM, as reconstructed",
        asks=BOXES.format("`theta` and `gamma`") + _COUNT,
        rule="Take the rows in order, each as a box with v = w and count 1. Rank the "
        "boxes of the row's class by the row's `membership` in them. If the best has "
        "membership 1, its count goes up by 1. Otherwise try them all in that order. "
        f"{_MAY_GROW} The first that passes is so stretched, and its count goes up by "
        "1. If none does, the row becomes a new box, which gets no test for overlap.",
        params=["theta", "gamma", "tie_rule"],
    ),
    learner_contract(
        MixedRuns,
        cases.MIXED,
        [_TOUCH],
        _rules_met,
        ties=ANY_ORDER,
        name="eiol-gfmm",
        item="EIOL-GFMM, as reconstructed",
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
    learner_contract(
        RefinedRuns,
        cases.REFINED,
        [_TOUCH, _OLD_ENDS],
        _rules_met,
        ties=ANY_ORDER,
        name="rfmnn",
        item="RFMNN, as reconstructed",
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
