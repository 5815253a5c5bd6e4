"""Membership, and the four networks that learn one pattern at a time."""

import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from reference.fuzzy_min_max import overlap, variants
from reference.fuzzy_min_max.boxes import Box, interval
from reference.fuzzy_min_max.classifier import Score
from reference.fuzzy_min_max.expansion import expand, fits, is_covered, ranking
from reference.fuzzy_min_max.incremental import present, remove_overlaps
from reference.fuzzy_min_max.membership import membership, simpson_membership
from reference.fuzzy_min_max.parameters import Gamma
from reference.fuzzy_min_max.variants import Network
from reference.oracle.contract import (
    Answer,
    Case,
    Contract,
    every_ending,
)
from reference.oracle.contracts import boxes

Boxes = tuple[Box, ...]

# GFMM is the network that tries every box.
_GFMM = Network(sys.maxsize, fits, cases=4)

_INSIDE = "a pattern inside a box of its class starts no overlap test"
_EQUAL_ENDS = "sides with equal ends, or of no width, overlap too"
_FLAT = "an axis is skipped where all four ends of the two boxes coincide"
_AXIS = "of axes that tie for the least overlap, the first moves"
_HALVES = "where two cuts of an overlap are equally deep, `contract` says which is made"
_RIVALS = "rivals are contracted one by one, in order of creation"


@dataclass(frozen=True)
class _Run:
    """One case's learning, by the literal steps, with every order among equal boxes."""

    patterns: list[Box]
    gamma: Gamma
    theta: float
    network: Network

    @property
    def score(self) -> Score:
        return membership if self.network is _GFMM else simpson_membership

    def answers(self) -> Iterator[Answer]:
        start: tuple[int, Boxes] = (0, ())
        return (boxes.as_answer(B) for _, B in every_ending(start, self._successors))

    def decisions(self) -> set[str]:
        """The rules of ours that the reference's own run meets."""
        met: set[str] = set()
        B: Boxes = ()
        for X in self.patterns:
            after = self._ours(B, X)
            ranked = ranking(B, X, self.gamma, self.score)
            if is_covered(B, ranked, X):
                if any(remove_overlaps(B, i) != list(B) for i in ranked[0][1]):
                    met.add(_INSIDE)
            elif len(after) == len(B):
                i = next(i for i in self._choices(B, X) if i is not None)
                met.update(self._decisions_on(expand(B[i], X), B))
            B = after
        return met

    def _decisions_on(self, B_i: Box, B: Boxes) -> Iterator[str]:
        rivals = [B_k for B_k in B if B_k.label != B_i.label]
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
            if self.network.cases == 4:
                axes = [axis for axis, depth in enumerate(depths) if depth > 0]
                if not all(overlap.strict_case(B_i, B_k, axis) for axis in axes):
                    yield _EQUAL_ENDS
            if B_i.w[j] - B_k.v[j] == B_k.w[j] - B_i.v[j]:
                yield _HALVES

    def _ours(self, B: Boxes, X: Box) -> Boxes:
        if self.network is _GFMM:
            return tuple(present(B, X, self.theta, self.gamma))
        return tuple(variants.present(B, X, self.network, self.theta, self.gamma))

    def _successors(self, state: tuple[int, Boxes]) -> list[tuple[int, Boxes]]:
        t, B = state
        if t == len(self.patterns):
            return []
        X = self.patterns[t]
        others = [self._after(B, X, i) for i in self._choices(B, X)]
        return [(t + 1, after) for after in [self._ours(B, X), *others]]

    def _choices(self, B: Boxes, X: Box) -> Sequence[int | None]:
        """The boxes that could grow, ours first, and None for a new box."""
        ranked, tries = ranking(B, X, self.gamma, self.score), self.network.K
        if is_covered(B, ranked, X):
            return []
        for _, tied in ranked:
            fitting = [i for i in tied[::-1] if self.network.fits(B[i], X, self.theta)]
            tries -= len(tied) - len(fitting)
            if tries <= 0:  # the boxes that do not fit could use up every try
                return [*fitting, None]
            if fitting:
                return fitting
        return [None]

    def _after(self, B: Boxes, X: Box, i: int | None) -> Boxes:
        if i is None:
            return (*B, X)
        grown = [expand(B_k, X) if k == i else B_k for k, B_k in enumerate(B)]
        return tuple(remove_overlaps(grown, i, self.network.contraction(X)))


def _network(name: str, item: str, network: Callable[[Case], Network]) -> Contract:
    def run(case: Case) -> _Run:
        patterns, gamma = boxes.patterns_and_gamma(case)
        return _Run(patterns, gamma, case["params"]["theta"], network(case))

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
        lambda case: _GFMM,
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
