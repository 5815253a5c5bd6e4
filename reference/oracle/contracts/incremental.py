"""Membership, and the four networks that learn one pattern at a time."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from reference.fuzzy_min_max import incremental, overlap, variants
from reference.fuzzy_min_max.boxes import Box, interval
from reference.fuzzy_min_max.incremental import Step, remove_overlaps
from reference.fuzzy_min_max.membership import membership
from reference.fuzzy_min_max.variants import Network
from reference.oracle.contract import (
    Answer,
    Case,
    Contract,
    every_ending,
)
from reference.oracle.contracts import boxes

Boxes = tuple[Box, ...]

_INSIDE = "a pattern inside a box of its class starts no overlap test"
_EQUAL_ENDS = "sides with equal ends, or of no width, overlap too"
_FLAT = "an axis is skipped where all four ends of the two boxes coincide"
_AXIS = "of axes that tie for the least overlap, the first moves"
_HALVES = "where two cuts of an overlap are equally deep, `contract` says which is made"
_RIVALS = "rivals are contracted one by one, in order of creation"


@dataclass(frozen=True)
class _Run:
    """One case's patterns, and its learner's functions with their parameters set."""

    patterns: list[Box]
    choices: Callable[[Boxes, Box], list[int | None]]
    step: Callable[[Boxes, Box, int | None], Step]
    steps: Callable[[list[Box]], Iterator[Step]]
    has_four_cases: bool

    def answers(self) -> Iterator[Answer]:
        """The boxes under every order among equal memberships, ours first."""
        start: tuple[int, Boxes] = (0, ())
        return (boxes.as_answer(B) for _, B in every_ending(start, self._successors))

    def decisions(self) -> set[str]:
        """The rules of ours that the reference's own run meets."""
        met: set[str] = set()
        for step in self.steps(self.patterns):
            if step.covered:
                B, (_, holders) = step.boxes, step.ranked[0]
                if any(remove_overlaps(B, i) != B for i in holders):
                    met.add(_INSIDE)
            elif step.grown and step.cuts:
                met.update(self._decisions_on(step.grown, step))
        return met

    def _decisions_on(self, B_i: Box, step: Step) -> Iterator[str]:
        # Each rival as the grown box found it, since the cuts could come in any order.
        found = dict(enumerate(step.boxes)) | {c.k: c.before[1] for c in step.cuts}
        rivals = [B_k for B_k in found.values() if B_k.label != B_i.label]
        overlapped = [B_k for B_k in rivals if overlap.shallowest_axes(B_i, B_k)]
        if len(overlapped) > 1:
            yield _RIVALS
        for B_k in overlapped:
            j, *others = overlap.shallowest_axes(B_i, B_k)
            if others:
                yield _AXIS
            depths = [overlap.depth(B_i, B_k, axis) for axis in range(len(B_i.v))]
            if 0 in depths:
                yield _FLAT
            if self.has_four_cases:
                axes = [axis for axis, depth in enumerate(depths) if depth > 0]
                if not all(overlap.strict_case(B_i, B_k, axis) for axis in axes):
                    yield _EQUAL_ENDS
            if B_i.w[j] - B_k.v[j] == B_k.w[j] - B_i.v[j]:
                yield _HALVES

    def _successors(self, state: tuple[int, Boxes]) -> list[tuple[int, Boxes]]:
        t, B = state
        return [
            (t + 1, tuple(self.step(B, X, i).boxes))
            for X in self.patterns[t : t + 1]
            for i in self.choices(B, X)
        ]


def _network(
    name: str, item: str, network: Callable[[Case], Network] | None
) -> Contract:
    """The contract of one of Simpson's networks, or with None that of GFMM."""

    def run(case: Case) -> _Run:
        patterns, gamma = boxes.patterns_and_gamma(case)
        params = {"theta": case["params"]["theta"], "gamma": gamma}
        learner = variants if network else incremental
        params |= {"network": network(case)} if network else {}
        return _Run(
            patterns,
            partial(learner.choices, **params),
            partial(learner.step, **params),
            partial(learner.steps, **params),
            has_four_cases=_EQUAL_ENDS in rules,
        )

    def meets(rule: str) -> Callable[[Case], bool]:
        return lambda case: rule in run(case).decisions()

    rules = [_INSIDE, _FLAT, _AXIS, _HALVES, _RIVALS]
    if name in ("gfmm-online", "fmnn"):
        rules.append(_EQUAL_ENDS)
    params = "`theta`, `gamma` and `k`" if name == "knefmnn" else "`theta` and `gamma`"
    return Contract(
        name=name,
        item=item,
        asks=boxes.BOXES.format(params),
        ties="any order among boxes of equal membership",
        shape=boxes.shape,
        answers=lambda case: run(case).answers(),
        through=boxes.learned_by,
        decisions={rule: meets(rule) for rule in rules},
        exactness="contraction leaves the boxes touching, with no gap",
    )


def _membership(case: Case) -> list[Answer]:
    B, X = interval(case["v"], case["w"]), interval(case["lower"], case["upper"])
    return [membership(B, X, case["gamma"])]


CONTRACTS = [
    Contract(
        name="membership",
        item="Fuzzy Eqs. (1)-(3), as reconstructed",
        asks="A case has a box from `v` to `w`, an input from `lower` to `upper`, and "
        "a `gamma` for each feature. The answer is a number.",
        shape=lambda case: float,
        answers=_membership,
    ),
    _network(
        "gfmm-online",
        "Fuzzy Eqs. (4)-(6) and Section II-A",
        None,
    ),
    _network(
        "fmnn",
        "Fuzzy Section IV-F, as reconstructed",
        lambda case: variants.fmnn(),
    ),
    _network(
        "efmnn",
        "Fuzzy Section IV-F, as reconstructed",
        lambda case: variants.efmnn(),
    ),
    _network(
        "knefmnn",
        "Fuzzy Section IV-F, as reconstructed",
        lambda case: variants.knefmnn(case["params"]["k"]),
    ),
]
