"""The four networks that learn one pattern at a time."""

from collections.abc import Callable, Iterator
from random import Random
from statistics import fmean

from reference.fuzzy_min_max import overlap, variants
from reference.fuzzy_min_max.boxes import Box
from reference.fuzzy_min_max.incremental import remove_overlaps
from reference.fuzzy_min_max.variants import Network
from reference.fuzzy_min_max.working import Step
from reference.oracle.contract import Case, Contract, Generators
from reference.oracle.contracts.fuzzy_min_max import patterns
from reference.oracle.contracts.fuzzy_min_max.learners import BOXES, learner_contract
from reference.oracle.contracts.fuzzy_min_max.online_runs import OnlineRuns
from reference.oracle.layout import TABLE
from reference.oracle.tables import Rows, Sizes, with_params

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
SIMPSON = (
    "Simpson's membership, which is the sum over the n features of (1 - f(x - w)) + "
    "(1 - f(v - x)), divided by 2n, with the ramp f of `membership`"
)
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


def _decisions(runs: OnlineRuns) -> set[str]:
    """The rules of ours that the reference's own run meets."""
    met: set[str] = set()
    for step in runs.steps():
        if step.covered:
            B, (_, holders) = step.boxes, step.ranked[0]
            if any(remove_overlaps(B, i) != B for i in holders):
                met.add(_INSIDE)
        elif step.grown and step.cuts:
            met.update(_decisions_on(step.grown, step, runs.network))
    return met


def _decisions_on(B_i: Box, step: Step, network: Network | None) -> Iterator[str]:
    printed = overlap.strict_case if network else overlap.printed_case
    # Each rival as the grown box found it, since the cuts could come in any order.
    found = dict(enumerate(step.boxes)) | {c.k: c.before[1] for c in step.cuts}
    rivals = [B_k for B_k in found.values() if B_k.label != B_i.label]
    overlapped = [B_k for B_k in rivals if overlap.shallowest_axes(B_i, B_k)]
    if len(overlapped) > 1:
        yield _RIVALS
    for B_k in overlapped:
        depths = [overlap.depth(B_i, B_k, axis) for axis in range(len(B_i.v))]
        if 0 in depths:
            yield _FLAT
        axes = [axis for axis, depth in enumerate(depths) if depth > 0]
        if not all(printed(B_i, B_k, axis) for axis in axes):
            yield _EQUAL_ENDS


def _network(
    name: str, item: str, rule: str, network: Callable[[Case], Network | None]
) -> Contract:
    """The contract of one of Simpson's networks, or with None that of GFMM."""
    is_gfmm, k = name == "gfmm-online", ["k"] * (name == "knefmnn")

    def runs_of(case: Case) -> OnlineRuns:
        return OnlineRuns(case, network(case))

    def meets(rule: str) -> Callable[[Case], bool]:
        return lambda case: rule in _decisions(runs_of(case))

    def case_from_rows(rng: Random, rows: Rows, sizes: Sizes) -> Case:
        rows = patterns.in_the_cube(rows)
        case = patterns.with_theta(rng, rows, sizes, fmean if name == "fmnn" else max)
        return with_params(case, **dict.fromkeys(k, sizes.k))

    def large(rng: Random, sizes: Sizes) -> Case:
        case = case_from_rows(rng, patterns.many_points(rng, sizes), sizes)
        if name == "fmnn":  # its test adds the sides up, in an order that is left open
            return case
        return patterns.with_a_side_of_theta(rng, case, sizes)

    def tied_rows(case: Case) -> set[int]:
        return runs_of(case).earlier_first(skips_ties=True)[1]

    def cost(s: Sizes) -> float:
        boxes = s.boxes if is_gfmm else s.boxes + s.rows / 16
        scored = min(boxes, 12 + boxes / 40 + s.k + s.features)
        for_a_row = 60 + scored * (6 + s.features / 2) + 16 * s.features
        return (s.rows + s.queries / 3) * for_a_row

    rules = [_INSIDE, _FLAT, _RIVALS]
    ties = "any order among boxes of equal membership"
    if name in ("gfmm-online", "fmnn"):  # those with four cases
        rules.append(_EQUAL_ENDS)
        ties += ", and either cut of the outer side if q = p"
    extras = patterns.FOR_ALL | (patterns.INCOMPLETE if is_gfmm else {})
    return learner_contract(
        runs_of,
        name=name,
        item=item,
        asks=BOXES.format("`theta`, `gamma` and `k`" if k else "`theta` and `gamma`"),
        rule=rule,
        params=["theta", "gamma", *k, *["theta_min", "phi"] * is_gfmm],
        ties=ties,
        decisions={rule: meets(rule) for rule in rules},
        exactness="contraction leaves the boxes touching, with no gap",
        generators=Generators(
            TABLE,
            lambda rng: patterns.few_points(rng, **dict.fromkeys(k, (1, 2, 3))),
            large,
            axes=["rows", "features", "classes", "boxes", *k],
            cost=cost,
            case_from_rows=case_from_rows,
            mend=lambda case: patterns.untied(case, tied_rows),
            extras=extras | patterns.BATCHES | (patterns.ADAPTIVE if is_gfmm else {}),
        ),
    )


CONTRACTS = [
    _network(
        "gfmm-online",
        "Fuzzy Eqs. (4)-(6) and Section II-A",
        _LEARNING.format(
            "the row's `membership` in them", "them all in that order", _EVERY_SIDE
        )
        + _FOUR_CASES,
        lambda case: None,
    ),
    _network(
        "fmnn",
        "Fuzzy Section IV-F and Simpson Eqs. (1), (3)-(5)",
        _LEARNING.format(
            SIMPSON, "only the best", "the sum of its n sides is at most nθ"
        )
        + _FOUR_CASES,
        lambda case: variants.fmnn(),
    ),
    _network(
        "efmnn",
        "Mohammed and Lim Section IV",
        _LEARNING.format(SIMPSON, "only the best", _EVERY_SIDE) + _NINE_CASES,
        lambda case: variants.efmnn(),
    ),
    _network(
        "knefmnn",
        "Fuzzy Section IV-F, as reconstructed",
        "It is `efmnn`, but tries the best `k` boxes in turn, and not only the best.",
        lambda case: variants.knefmnn(case["params"]["k"]),
    ),
]
