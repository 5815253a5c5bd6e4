"""The runs of the four networks that learn one pattern at a time."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import Any

from reference.fuzzy_min_max import (
    classifier,
    incremental,
    overlap,
    shortcuts,
    variants,
    working,
)
from reference.fuzzy_min_max.boxes import Box, Real, compatible, observed_axes
from reference.fuzzy_min_max.expansion import expand, ranking
from reference.fuzzy_min_max.membership import simpson_membership
from reference.fuzzy_min_max.overlap import Contraction, Pair, contract
from reference.fuzzy_min_max.shortcuts import formulas
from reference.fuzzy_min_max.shortcuts.cells import span
from reference.fuzzy_min_max.shortcuts.grid import Grid
from reference.fuzzy_min_max.shortcuts.rings import members
from reference.fuzzy_min_max.ties import Order, Tier, later_first
from reference.fuzzy_min_max.variants import Network
from reference.oracle.contract import Case, Undecided, every_ending
from reference.oracle.contracts.fuzzy_min_max.learners import (
    can_win,
    lies_in,
)
from reference.oracle.contracts.fuzzy_min_max.notation import Boxes
from reference.oracle.contracts.fuzzy_min_max.patterns import MARGIN
from reference.oracle.contracts.fuzzy_min_max.stepwise_runs import (
    StepwiseRuns,
    close_together,
    preferring,
)
from reference.traces.fuzzy_min_max.board import bare_board
from reference.traces.fuzzy_min_max.incremental import records, trace_steps
from reference.traces.record import Step

# The pass, the next row, and the boxes so far.
_State = tuple[int, int, Boxes]


def _first_move(B_i: Box, B_k: Box, j: int) -> Pair:
    """`contract`, but of two equal parts it takes the first move, as hyperbox-brain."""
    if overlap.case(B_i, B_k, j) < 3:
        return contract(B_i, B_k, j)
    B_k, B_i = contract(B_k, B_i, j)  # the second move, with the two roles swapped
    return B_i, B_k


class _WithFirstMove(Network):
    def contraction(self, X: Box) -> Contraction:
        return _first_move


class OnlineRuns(StepwiseRuns):
    """`network` is one of Simpson's, or None for GFMM."""

    def __init__(self, case: Case, network: Network | None) -> None:
        super().__init__(case)
        self.network = network
        self._with = {"gamma": self.gamma} | ({"network": network} if network else {})
        self._literal: Any = variants if network else incremental
        # The arguments of `present` for the other move, which the four cases allow.
        self._other_move: dict[str, Any] = {}
        if not network:
            self._other_move["contraction"] = _first_move
        elif network.cases == 4:
            self._other_move["network"] = _WithFirstMove(**vars(network))
        self.thetas, self._schedule = [self.theta], {}
        if network:
            self.score = simpson_membership
            variants.check_points(self.queries)
        elif self.params.get("theta_min") is not None:
            self._schedule = {"theta_min": self.params["theta_min"]}
            self._schedule["phi"] = self.params.get("phi", 0.9)
            self.thetas = list(incremental.schedule(self.theta, **self._schedule))

    def steps(self) -> Iterator[working.Step]:
        """The literal steps of our first pass."""
        return records(self.patterns, self.network, self.theta, self.gamma)

    def _learn(self) -> Sequence[Box]:
        quick = shortcuts.variants if self.network else shortcuts.incremental
        form = self._literal if self.is_small else quick
        learn = form.learn_adaptive if self._schedule else form.learn
        model = learn(self.patterns, theta=self.theta, **self._with, **self._schedule)
        return list(model.boxes)

    def endings(self, goal: Boxes | None, tolerance: float) -> Iterator[Boxes]:
        if not self.is_small:
            boxes, tied = self.earlier_first(skips_ties=False)
            yield boxes
            if not tied:
                return
        start: _State = 0, 0, ()
        states = every_ending(
            start,
            self._successors,
            lambda s: 3 * len(s[2]) * (3 + len(self.gamma)),
        )
        yield from (boxes for _, _, boxes in states)
        if None in self.case["y"] and self.earlier_first(skips_ties=False)[1]:
            raise Undecided("a tie may hang on which box holds an unlabelled row")

    def could_end_with(self, boxes: Boxes, tolerance: float) -> bool:
        """A box stays among its class's rows, and grows only if it passes the test."""
        hulls: dict[Any, Box] = {}
        for X in self.patterns:
            hulls[X.label] = expand(hulls.get(X.label, X), X)

        def is_in_place(B: Box) -> bool:
            parts = [H for H in hulls.values() if compatible(H.label, B.label)]
            hull = expand(parts[0], parts[-1]) if B.label is not None else None
            return hull is None or lies_in(B, hull, tolerance)

        sides = (X.w[j] - X.v[j] for X in self.patterns for j in observed_axes(X))
        widest = max([self.theta, *sides]) + 2 * tolerance + MARGIN
        return len(boxes) <= len(self.patterns) * len(self.thetas) and all(
            is_in_place(B) and self._fits(B, B, widest) for B in boxes
        )

    def earlier_first(self, skips_ties: bool) -> tuple[Boxes, set[int]]:
        """A run that takes the earlier of equal boxes, and the rows that meet a tie.

        If it `skips_ties`, it goes on as though those rows were not there.
        """
        grid, tied = Grid([], len(self.gamma)), set[int]()
        for theta in self.thetas:
            rank = self._ranker(grid, theta)
            for t, X in enumerate(self.patterns):
                if not (skips_ties and t in tied):
                    i, is_tied = self._choice(grid.boxes, rank(X), X, theta)
                    if isinstance(i, int) and self._other_move:
                        is_tied |= _meets_equal_parts(grid, i, X)
                    if is_tied:
                        tied.add(t)
                    if not (skips_ties and is_tied):
                        self._present(grid, i, X)
            if theta != self.thetas[-1] and not self._surely_errs(grid.boxes, tied):
                break
        return tuple(grid.boxes), tied

    def _fits(self, B: Box, X: Box, theta: Real) -> bool:
        return (self.network.fits if self.network else formulas.fits)(B, X, theta)

    def _ranker(self, grid: Grid, theta: Real) -> Callable[[Box], Iterable[Tier]]:
        if not self.network:
            return shortcuts.incremental.ranker(grid, theta, self.gamma)
        ceilings = formulas.ceilings(self.score, self.gamma)
        return lambda X: grid.tiers(
            span(X),
            grid.compatible(X.label),
            formulas.scorer(self.score, grid, X, self.gamma),
            ceilings,
        )

    def _choice(
        self, boxes: Sequence[Box], ranked: Iterable[Tier], X: Box, theta: Real
    ) -> tuple[int | str, bool]:
        """The box to grow, or "covered" or "new", and whether a tie had a say."""
        tries, is_tied = self.network.K if self.network else math.inf, False
        for group in close_together(ranked):
            holds = [b == 1 and X.label in (None, boxes[i].label) for b, i in group]
            if holds[0]:
                return "covered", not all(holds)
            fits = [self._fits(boxes[i], X, theta) for _, i in group]
            is_tied |= any(holds) or sum(fits) > 1 or (any(fits) and len(fits) > tries)
            if self.network and self.network.fits is variants.fits_on_average:
                is_tied |= any(self._sum_decides(boxes[i], X, theta) for _, i in group)
            if any(fits) and fits.index(True) < tries:
                return group[fits.index(True)][1], is_tied
            tries -= len(group)
            if tries <= 0:
                break
        return "new", is_tied

    def _sum_decides(self, B: Box, X: Box, theta: Real) -> bool:
        """Whether FMNN's test of size could turn on the order in which it adds."""
        return self._fits(B, X, theta + MARGIN) != self._fits(B, X, theta - MARGIN)

    def _present(self, grid: Grid, i: int | str, X: Box) -> None:
        if i == "new":
            grid.append(X)
        elif isinstance(i, int):
            contraction = self.network.contraction(X) if self.network else contract
            shortcuts.incremental.grow(grid, i, X, contraction)

    def _surely_errs(self, boxes: Sequence[Box], tied: set[int]) -> bool:
        """Whether another pass is due. If ties decide that, their rows join `tied`."""
        model = self.model(boxes)
        rows = [(t, X) for t, X in enumerate(self.patterns) if X.label is not None]
        if any(t not in tied and not can_win(model, X, X.label) for t, X in rows):
            return True
        tied.update(t for t, X in rows if shortcuts.classifier.winners(model, X)[1:])
        return False

    def _successors(self, state: _State) -> list[_State]:
        p, t, B = state
        last, N = len(self.thetas) - 1, len(self.patterns)
        if t < N:
            X, theta = self.patterns[t], self.thetas[p]
            present = partial(self._literal.present, B, X, theta=theta, **self._with)
            outcomes = (
                tuple(present(order=order, **move))
                for order in self._orders(B, X, theta)
                for move in ({}, self._other_move)
            )
            return [(p, t + 1, boxes) for boxes in dict.fromkeys(outcomes)]
        if p == last:
            return []
        model, labelled = (
            self.model(B),
            [X for X in self.patterns if X.label is not None],
        )
        outputs = [(X.label, classifier.winners(model, X)) for X in labelled]
        may_err = any(tied != [label] for label, tied in outputs)
        may_be_right = all(label in tied for label, tied in outputs)
        return [(p + 1, 0, B)] * may_err + [(last, N, B)] * may_be_right

    def _orders(self, B: Boxes, X: Box, theta: Real) -> list[Order]:
        """Enough orders among equal boxes to reach every outcome, with ours first.

        Only the best tier with a box that passes matters. Any box that passes may come
        first in it, or those that fail may come first and use up the tries.
        """
        for _, tied in ranking(B, X, self.gamma, self.score):
            if passing := [i for i in reversed(tied) if self._fits(B[i], X, theta)]:
                firsts = [*([i] for i in passing), set(tied) - set(passing)]
                others = [partial(preferring, first) for first in firsts]
                return [later_first, *others] if len(tied) > 1 else [later_first]
        return [later_first]

    def _runs_of(self, case: Case) -> "OnlineRuns":
        return OnlineRuns(case, self.network)

    def _our_step(self, before: Boxes, t: int) -> tuple[Sequence[Box], Iterable[Step]]:
        X = self.patterns[t]
        (step,) = records([X], self.network, self.theta, self.gamma, before)
        board = bare_board(self.theta, self.gamma)
        return step.boxes, trace_steps(board, [step], self.network, before, first_row=t)


def _meets_equal_parts(grid: Grid, i: int, X: Box) -> bool:
    """Whether the choice between two equal parts matters, once box i has taken X."""
    grown = expand(grid.boxes[i], X)
    near = grid.near(grid.cells(grown), 0, grid.rivals(grown.label) & ~(1 << i))
    B = [grown, *(grid.boxes[k] for k in sorted(members(near)))]
    ours, other = (
        incremental.remove_overlaps(B, 0, c) for c in (contract, _first_move)
    )
    return ours != other
