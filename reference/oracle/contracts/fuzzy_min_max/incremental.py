"""The four networks that learn one pattern at a time."""

from collections.abc import Iterator
from random import Random
from statistics import fmean
from typing import Any

from reference.fuzzy_min_max import overlap
from reference.fuzzy_min_max.incremental import remove_overlaps
from reference.oracle.contract import Case, Contract, Generators
from reference.oracle.contracts.fuzzy_min_max import patterns
from reference.oracle.contracts.fuzzy_min_max.learners import BOXES, learner_contract
from reference.oracle.contracts.fuzzy_min_max.online_runs import (
    EFMNNRuns,
    FMNNRuns,
    GFMMRuns,
    KNEFMNNRuns,
    OnlineRuns,
)
from reference.oracle.tables import Rows, Sizes, with_params

ANY_ORDER = "any order among boxes of equal membership"
_INSIDE = "a pattern inside a box of its class starts no overlap test"
_EQUAL_ENDS = "sides that the printed cases miss, as with equal ends, overlap too"
_FLAT = "an axis is skipped where all four ends of the two boxes coincide"
_RIVALS = "rivals are contracted one by one, in order of creation"

_LEARNING = (
    "Take the rows in order, each as a box with v = w. Rank the boxes of the row's "
    "class by {}. If the best has membership 1, nothing changes. Otherwise try {}. A "
    "box passes if, once it is stretched to hold the row, {}. The first that passes is "
    "so stretched. If none does, the row becomes a new box, which gets no test for "
    "overlap. A stretched box i is tested against each box k of another class, from "
    "the oldest on. On a feature, let p = w_i - v_k and q = w_k - v_i; the depth is "
    "the lesser. Skip any feature on which all four ends are equal. If some feature is "
    "left and every depth is above 0, contract on the first feature of least depth, "
    "before the next test. "
)
_MEMBERSHIP = "the row's `membership` in them"
SIMPSON = (
    "Simpson's membership, which is the sum over the n features of (1 - f(x - w)) + "
    "(1 - f(v - x)), divided by 2n, with the ramp f of `membership`"
)
_MEAN_SIDE = "the sum of its n sides is at most nθ"
_EVERY_SIDE = "w - v is at most θ on every feature"
_FOUR_CASES = (
    "If v_i ≤ v_k and w_i ≤ w_k, then w_i and v_k both move to their mean. Or else, if "
    "v_k ≤ v_i and w_k ≤ w_i, then v_i and w_k do. Otherwise one side lies in the "
    "other, and the outer one is cut: if q < p, so that v_i = w_k, and if not, so that "
    "w_i = v_k."
)
_NINE_CASES = (
    "If v_i < v_k and w_i < w_k, then w_i and v_k both move to their mean. If v_k < "
    "v_i and w_k < w_i, then v_i and w_k do. If the sides are equal, the first of "
    "these moves is made if the row lies at w_i, and otherwise the second. In all "
    "other cases one side lies in the other, and the outer one is cut: if q < p, so "
    "that v_i = w_k, and if not, so that w_i = v_k."
)


def _rules_met(runs: OnlineRuns) -> Iterator[str]:
    """The rules of ours that the reference's own run meets."""
    printed = overlap.strict_case if runs.network else overlap.printed_case
    for step in runs.records(runs.patterns):
        B, B_i = step.boxes, step.grown
        if step.covered and any(remove_overlaps(B, i) != B for i in step.ranked[0][1]):
            yield _INSIDE
        if not step.cuts:
            continue
        # Each rival as the grown box found it, since the cuts could come in any order.
        found = dict(enumerate(B)) | {cut.k: cut.before[1] for cut in step.cuts}
        rivals = [B_k for B_k in found.values() if B_k.label != B_i.label]
        overlapped = [B_k for B_k in rivals if overlap.shallowest_axes(B_i, B_k)]
        if len(overlapped) > 1:
            yield _RIVALS
        for B_k in overlapped:
            for j in range(len(B_i.v)):
                depth = overlap.depth(B_i, B_k, j)
                if depth == 0:
                    yield _FLAT
                elif depth > 0 and not printed(B_i, B_k, j):
                    yield _EQUAL_ENDS


def _network(runs: type[OnlineRuns], **described: Any) -> Contract:
    is_gfmm, k = runs is GFMMRuns, ["k"] if runs is KNEFMNNRuns else []

    def case_from_rows(rng: Random, rows: Rows, sizes: Sizes) -> Case:
        size = fmean if runs is FMNNRuns else max
        case = patterns.case_from_rows(rng, rows, sizes, size)
        return with_params(case, k=sizes.k) if k else case

    def large(rng: Random, sizes: Sizes) -> Case:
        if runs is FMNNRuns:  # a side of just θ would test the order of its sum
            return case_from_rows(rng, patterns.many_points(rng, sizes), sizes)
        return patterns.large_case(rng, sizes, case_from_rows)

    def cost(s: Sizes) -> float:
        boxes = s.boxes if is_gfmm else s.boxes + s.rows / 16
        scored = min(boxes, 12 + boxes / 40 + s.k + s.features)
        for_a_row = 60 + scored * (6 + s.features / 2) + 16 * s.features
        return (s.rows + s.queries / 3) * for_a_row

    rules, ties = [_INSIDE, _FLAT, _RIVALS], ANY_ORDER
    if runs in (GFMMRuns, FMNNRuns):  # those with four cases
        rules.append(_EQUAL_ENDS)
        ties += ", and either cut of the outer side if q = p"
    params, extras = ["theta", "gamma", *k], patterns.BATCHES
    if is_gfmm:
        params += ["theta_min", "phi"]
        extras = patterns.INCOMPLETE | extras | patterns.ADAPTIVE
    generators = Generators(
        lambda rng: patterns.few_points(rng, **dict.fromkeys(k, (1, 2, 3))),
        large,
        axes=["rows", "features", "classes", "boxes", *k],
        cost=cost,
        case_from_rows=case_from_rows,
        extras=patterns.COMMON_EXTRAS | extras,
    )
    return learner_contract(
        runs,
        generators,
        rules,
        _rules_met,
        asks=BOXES.format("`theta`, `gamma` and `k`" if k else "`theta` and `gamma`"),
        params=params,
        ties=ties,
        exactness="contraction leaves the boxes touching, with no gap",
        **described,
    )


CONTRACTS = [
    _network(
        GFMMRuns,
        name="gfmm-online",
        item="Fuzzy Eqs. (4)-(6) and Section II-A",
        rule=_LEARNING.format(_MEMBERSHIP, "them all in that order", _EVERY_SIDE)
        + _FOUR_CASES,
    ),
    _network(
        FMNNRuns,
        name="fmnn",
        item="Fuzzy Section IV-F and Simpson Eqs. (1), (3)-(5)",
        rule=_LEARNING.format(SIMPSON, "only the best", _MEAN_SIDE) + _FOUR_CASES,
    ),
    _network(
        EFMNNRuns,
        name="efmnn",
        item="Mohammed and Lim Section IV",
        rule=_LEARNING.format(SIMPSON, "only the best", _EVERY_SIDE) + _NINE_CASES,
    ),
    _network(
        KNEFMNNRuns,
        name="knefmnn",
        item="Fuzzy Section IV-F, as reconstructed",
        rule="It is `efmnn`, but tries the best `k` boxes in turn.",
    ),
]
