"""The runs of AGGLO-SM and AGGLO-2.

A small case is searched with the literal functions that find the tied merges. A large
one is run by the shortcuts, with a `Merger` that settles ties in another way.
"""

import math
from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import combinations, takewhile
from typing import NamedTuple, Self

from reference.fuzzy_min_max import agglomerative
from reference.fuzzy_min_max.agglomerative import Conditions, merge
from reference.fuzzy_min_max.boxes import Box, Real
from reference.fuzzy_min_max.classifier import Model
from reference.fuzzy_min_max.expansion import expand, fits
from reference.fuzzy_min_max.shortcuts import agglomerative as shortcuts
from reference.oracle.contract import (
    AskAgain,
    Case,
    Explanation,
    Undecided,
    final_states,
)
from reference.oracle.contracts.fuzzy_min_max.learners import (
    Result,
    Runs,
    lies_in,
    trace_excerpt,
)
from reference.oracle.contracts.fuzzy_min_max.near_ties import MARGIN
from reference.oracle.contracts.fuzzy_min_max.notation import Boxes
from reference.traces.fuzzy_min_max.agglomerative import trace_pair
from reference.traces.fuzzy_min_max.board import bare_board
from reference.traces.notation import in_doubles


class _State(NamedTuple):
    """The boxes so far. In AGGLO-2, box i has the next turn of a sweep."""

    boxes: Boxes
    i: int = 0
    has_merged: bool = False  # in this sweep


class MergingRuns(Runs):
    """The runs of AGGLO-SM."""

    sweeps = False

    def __init__(self, case: Case) -> None:
        super().__init__(case)
        sigma, measure = self.params["sigma"], self.params["measure"]
        self.conditions = Conditions(self.theta, sigma, measure, self.gamma)
        # The values of `as_printed` to try. In AGGLO-SM a box's place does not matter.
        self._places = [False, True] if self.sweeps else [False]

    def learn(self) -> Model:
        form = agglomerative if self.is_small else shortcuts
        learn = form.learn_2 if self.sweeps else form.learn_sm
        model: Model = learn(self.patterns, **vars(self.conditions))
        return model

    def tied_rows(self) -> set[int]:
        for as_printed in self._places:
            if tied := _TieFinder(self, as_printed).finished().tied:
                return tied
        return set()

    def results(self, goal: Boxes | None, tolerance: float) -> Iterator[Result]:
        if not self.is_small:
            if self.sweeps:
                printed = _Run(self, as_printed=True).finished().boxes()
                yield Result(printed, "keeps each merged box where the paper does")
            if not self.tied_rows():
                return
            yield from (Result(r.boxes()) for r in self._guided(goal or (), tolerance))
        for as_printed in self._places:
            yield from map(Result, self._literal_results(as_printed, goal, tolerance))

    def beyond_search(self, boxes: Boxes, tolerance: float, ask: AskAgain) -> None:
        if self._could_end_with(boxes, tolerance):
            raise Undecided("the ties allow too many runs to follow them all")

    def _could_end_with(self, boxes: Boxes, tolerance: float) -> bool:
        """Every row lies in a box of its class, and every end of a box is a row's."""
        if not all(_could_grow_into(X, boxes, tolerance) for X in self.patterns):
            return False
        for B in boxes:
            inside = [X for X in self.patterns if _could_grow_into(X, [B], tolerance)]
            if not (inside and lies_in(B, reduce(expand, inside), tolerance)):
                return False
        # Ends that were rounded could fail a test by a last bit, so these have slack.
        widest = self.theta + 2 * tolerance + MARGIN
        return len(boxes) <= len(self.patterns) and all(
            fits(B, B, widest) or any(lies_in(B, X, tolerance) for X in self.patterns)
            for B in boxes
        )

    def first_difference(
        self, boxes: Boxes, tolerance: float, ask: AskAgain
    ) -> Explanation:
        run = max(self._guided(boxes, tolerance), key=lambda run: run.merges)
        ours = run.boxes()
        text = (
            "Your boxes first differ from every allowed result after merge "
            f"{run.merges + 1}, or earlier.\n"
        )
        if run.missed:
            before, i, h = run.missed
            text += "None of your boxes contains the box that this merge of ours makes:"
        else:
            for i, h in combinations(range(len(ours)), 2):
                if _could_grow_into(expand(ours[i], ours[h]), boxes, tolerance):
                    break
            else:
                return Explanation(ours, boxes, "Your boxes contain ours, but differ.")
            before = ours
            text += "Our run has ended by then. One of your boxes contains two of ours:"
        with in_doubles():
            board = bare_board(self.theta, self.gamma)
            step = trace_pair(board, self.conditions, before, i, h)
            return Explanation(ours, boxes, trace_excerpt(text, [step]))

    def _guided(self, goal: Boxes, tolerance: float) -> Iterator["_GuidedRun"]:
        for as_printed in self._places:
            for order in 1, -1:
                yield _GuidedRun(self, as_printed, goal, tolerance, order).finished()

    def _literal_results(
        self, as_printed: bool, goal: Boxes | None, tolerance: float
    ) -> Iterator[Boxes]:
        conditions = self.conditions

        def successors(now: _State) -> list[_State]:
            B = now.boxes
            if goal and not all(_could_grow_into(B_i, goal, tolerance) for B_i in B):
                return []  # boxes only grow, so this run cannot end at the goal
            if self.sweeps:
                return _turns(now, conditions, as_printed)
            pairs = reversed(agglomerative.best_pairs(B, conditions))
            return [_State(tuple(merge(B, i, h))) for i, h in pairs]

        def effort(now: _State) -> float:
            return len(now.boxes) ** 2 * len(self.gamma) * (1 if self.sweeps else 4)

        start = _State(tuple(self.patterns))
        return (end.boxes for end in final_states(start, successors, effort))


class SweepingRuns(MergingRuns):
    """The runs of AGGLO-2."""

    sweeps = True


def _turns(now: _State, conditions: Conditions, as_printed: bool) -> list[_State]:
    """The states after one box's turn in AGGLO-2, one for each of its best partners."""
    B, i, has_merged = now
    if i == len(B):
        return []
    states = [_State(B, i + 1, has_merged)]
    if ranked := agglomerative.partners(B, i, conditions):
        states = [
            _State(tuple(merge(B, i, h, as_printed)), i if h < i else i + 1, True)
            for h in reversed(ranked[0][1])
        ]
    # A sweep that has merged anything is followed by another.
    return [
        _State(s.boxes) if s.i == len(s.boxes) and s.has_merged else s for s in states
    ]


def _could_grow_into(B: Box, goal: Sequence[Box], tolerance: float) -> bool:
    """Whether B could grow into one of the boxes of the goal."""
    return any(B.label in (None, G.label) and lies_in(B, G, tolerance) for G in goal)


class _Run(shortcuts.Merger):
    """A run of the shortcut, which keeps each merged box `as_printed` or as we do."""

    def __init__(self, runs: MergingRuns, as_printed: bool) -> None:
        super().__init__(runs.patterns, **vars(runs.conditions))
        self._sweeps, self._as_printed = runs.sweeps, as_printed

    def finished(self) -> Self:
        (shortcuts.run_2 if self._sweeps else shortcuts.run_sm)(self)
        return self

    def boxes(self) -> Boxes:
        return tuple(self.model().boxes)

    def merge(self, i: int, h: int, as_printed: bool = False) -> None:
        super().merge(i, h, self._as_printed)

    def _partners_from(self, s: Real, i: int) -> list[int]:
        return [h for _, h in takewhile(lambda p: p[0] >= s, self.partners(i))]


class _TieFinder(_Run):
    """A run that removes each box that ties with a merge, and collects its rows."""

    def __init__(self, runs: MergingRuns, as_printed: bool) -> None:
        super().__init__(runs, as_printed)
        self.tied: set[int] = set()
        self._rows = {i: [i] for i in range(len(runs.patterns))}
        self._best: dict[int, Real] = {}

    def best_partner(self, i: int) -> tuple[Real, int] | None:
        best = super().best_partner(i)
        self._best[i] = best[0] if best else -1
        return best

    def may_merge(self, i: int, h: int) -> bool:
        return i in self._rows and h in self._rows and super().may_merge(i, h)

    def merge(self, i: int, h: int, as_printed: bool = False) -> None:
        # In AGGLO-SM, any pair that ties has a box whose best similarity was as high.
        s = self._best[i]
        as_high = (k for k, best in self._best.items() if best >= s - MARGIN)
        for k in [i] if self._sweeps else [i, h, *as_high]:
            for m in self._partners_from(s - MARGIN, k):
                if {k, m} != {i, h} and {k, m} <= self._rows.keys():
                    smaller = min({k, m} - {i, h}, key=lambda b: len(self._rows[b]))
                    self.tied.update(self._rows.pop(smaller))
                    self.grid.remove(smaller)
                    self.candidates[smaller] = 0
        super().merge(i, h)
        kept = i if self._as_printed else min(i, h)
        self._rows[kept] = self._rows.pop(i) + self._rows.pop(h)


class _GuidedRun(_Run):
    """A run that at each tie prefers a merge toward the candidate's boxes, the `goal`.

    Of several it takes the first, or with an `order` of -1 the last. `missed` is its
    first merge that the goal rules out, and `merges` counts those before that one.
    """

    def __init__(
        self,
        runs: MergingRuns,
        as_printed: bool,
        goal: Boxes,
        tolerance: float,
        order: int,
    ) -> None:
        super().__init__(runs, as_printed)
        self._goal, self._tolerance, self._order = goal, tolerance, order
        self.merges = 0
        self.missed: tuple[Boxes, int, int] | None = None

    def best_partner(self, i: int) -> tuple[Real, int] | None:
        if not (best := super().best_partner(i)):
            return None
        s, ours = best
        tied = sorted(self._partners_from(s, i))[:: self._order]
        for h in tied:
            if self._is_toward_the_goal(i, h):
                return s, h
        return math.nextafter(s, -1), ours  # so it comes after its equals in the heap

    def merge(self, i: int, h: int, as_printed: bool = False) -> None:
        if not self.missed:
            if self._is_toward_the_goal(i, h):
                self.merges += 1
            else:
                place = self.positions().index
                self.missed = self.boxes(), place(i), place(h)
        super().merge(i, h)

    def _is_toward_the_goal(self, i: int, h: int) -> bool:
        hull = expand(self.grid.boxes[i], self.grid.boxes[h])
        return _could_grow_into(hull, self._goal, self._tolerance)
