"""The runs of any network that learns one row at a time.

Each such network has a function `present`, whose argument `order` settles its ties. The
other runs come from calling that function, or its shortcut, with other orders.
"""

from abc import abstractmethod
from bisect import bisect_left
from collections.abc import Container, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial, reduce
from operator import sub
from typing import Any

from reference.fuzzy_min_max.boxes import Box, Real, compatible, observed_axes
from reference.fuzzy_min_max.classifier import Model
from reference.fuzzy_min_max.expansion import expand, ranking
from reference.fuzzy_min_max.shortcuts import formulas
from reference.fuzzy_min_max.ties import Order, Tier, later_first
from reference.oracle.contract import (
    AskAgain,
    Case,
    Explanation,
    Undecided,
    final_states,
)
from reference.oracle.contracts.fuzzy_min_max.learners import (
    Runs,
    lies_in,
    trace_excerpt,
)
from reference.oracle.contracts.fuzzy_min_max.near_ties import (
    MARGIN,
    NearTie,
    near_ties,
)
from reference.oracle.contracts.fuzzy_min_max.notation import Boxes
from reference.oracle.contracts.fuzzy_min_max.patterns import with_fitted_batches
from reference.oracle.layout import TABLE
from reference.traces.notation import in_doubles
from reference.traces.record import Step

# A longer case is searched for its first wrong row by bisection.
_MOST_TRIED_IN_TURN = 200
# The pass, the next row, and the boxes so far.
_State = tuple[int, int, Boxes]


class _Tie(Exception):
    """Stops a learner that has reached a tie, before it changes any box."""


class StepwiseRuns(Runs):
    """A subclass names the network's `literal` module and its `quick` shortcut."""

    literal: Any
    quick: Any
    # Whether it goes down the ranking until a box passes, or tries only the best few.
    tries_every_box = True
    # Whether a box counts the rows that it already contains.
    counts_rows = False

    def __init__(self, case: Case) -> None:
        super().__init__(case)
        self.thetas = [self.theta]  # one for each pass that may be made

    def arguments(self, theta: Real) -> dict[str, Any]:
        """The arguments that the network's `learn`, `present` and `Learner` share."""
        return {"theta": theta, "gamma": self.gamma}

    def fits(self, B_i: Box, X: Box, theta: Real) -> bool:
        """The network's size test."""
        return formulas.fits(B_i, X, theta)

    def may_grow(self, B: Sequence[Any], i: int, X: Any, theta: Real) -> bool:
        """All the network's tests of whether box i may grow to contain X."""
        return self.fits(B[i], X, theta)

    def _holds(self, b: Real, B_i: Box, X: Box) -> bool:
        """Whether a box, in which X has membership b, takes X without growing."""
        return b == 1 and (self.counts_rows or X.label in (None, B_i.label))

    @abstractmethod
    def records(self, patterns: Sequence[Box], start: Boxes = ()) -> Iterator[Any]:
        """What our run does with each of these patterns, as a trace records it."""

    @abstractmethod
    def trace(self, record: Any, before: Boxes, t: int) -> Iterable[Step]:
        """The record of row t, in words and tables."""

    def learn(self) -> Model:
        form = self.literal if self.is_small else self.quick
        model: Model = form.learn(self.patterns, **self.arguments(self.theta))
        return model

    def results(self, goal: Boxes | None, tolerance: float) -> Iterator[Boxes]:
        if not self.is_small:
            if not self.tied_rows():
                return
            yield self._quick_run(_earlier_first)[0]  # the search may never get to it

        def effort(state: _State) -> float:
            return 3 * len(state[2]) * (3 + len(self.gamma))

        start: _State = 0, 0, ()
        yield from (B for _, _, B in final_states(start, self._successors, effort))

    def _successors(self, state: _State) -> list[_State]:
        p, t, B = state
        last, N = len(self.thetas) - 1, len(self.patterns)
        if t < N:
            outcomes = self.outcomes(B, self.patterns[t], self.thetas[p])
            return [(p, t + 1, boxes) for boxes in dict.fromkeys(map(tuple, outcomes))]
        predictions = [] if p == last else list(self._predictions(B))
        following: list[_State] = []
        if any(allowed != [label] for _, label, allowed in predictions):
            following.append((p + 1, 0, B))  # a row may be misclassified
        if p < last and all(label in allowed for _, label, allowed in predictions):
            following.append((last, N, B))  # all the rows may be right
        return following

    def outcomes(self, B: Boxes, X: Box, theta: Real, **other: Any) -> list[list[Box]]:
        """The boxes after X under enough orders to reach every outcome, ours first.

        Only the best tier with a box that can take X matters. Any such box may come
        first in it, or those that cannot may come first and use up the tries.
        """
        orders: list[Order] = [later_first]
        for b, tied in ranking(B, X, self.gamma, self.our_model.membership):
            able = [
                i
                for i in tied
                if self._holds(b, B[i], X) or self.may_grow(B, i, X, theta)
            ]
            if able:
                firsts = [*({i} for i in reversed(able)), set(tied) - set(able)]
                orders += [partial(_preferring, first) for first in firsts if tied[1:]]
                break
        arguments = self.arguments(theta) | other
        return [self.literal.present(B, X, order=o, **arguments) for o in orders]

    def tied_rows(self) -> set[int]:
        return self._quick_run(None)[1]

    def _quick_run(self, order: Order | None) -> tuple[Boxes, set[int]]:
        """A run of the shortcut. With no `order` it skips and returns the tied rows."""
        boxes: Boxes = ()
        tied: set[int] = set()
        for theta in self.thetas:
            learner = self.quick.Learner(boxes, **self.arguments(theta))
            for t, X in enumerate(self.patterns):
                stopping = partial(self._stopping_at_ties, learner, X, theta)
                try:
                    if t not in tied:
                        learner.present(X, order or stopping)
                except _Tie:
                    tied.add(t)
            boxes = tuple(learner.grid.boxes)
            if theta == self.thetas[-1]:
                break
            predictions = self._predictions(boxes)
            if not any(
                c not in allowed for t, c, allowed in predictions if t not in tied
            ):
                # No row is surely wrong, so ties decide whether another pass follows.
                tied |= {t for t, _, allowed in self._predictions(boxes) if allowed[1:]}
                break
        return boxes, tied

    def _stopping_at_ties(
        self, learner: Any, X: Box, theta: Real, ranked: Iterable[Tier]
    ) -> Iterator[tuple[Real, int]]:
        """An order that raises `_Tie` once the learner reaches a tie that matters."""
        for close in near_ties(ranked):
            holds = (self._holds(b, learner.grid.boxes[i], X) for b, i in close)
            if self.counts_rows or not all(holds):
                if self.is_tied(learner, close, X, theta):
                    raise _Tie
            yield from close

    def is_tied(self, learner: Any, close: NearTie, X: Box, theta: Real) -> bool:
        """Whether correct programs could do different things with these boxes."""
        if len(close) == 1:
            return False
        B = learner.grid.boxes
        able = sum(b == 1 or self.may_grow(B, i, X, theta) for b, i in close)
        return able > 1 if self.tries_every_box else able > 0

    def _predictions(self, boxes: Boxes) -> Iterator[tuple[int, Any, list[Any]]]:
        """Each labelled row's index and label, and the labels that it may be given."""
        model = self.model(boxes)
        for t, X in enumerate(self.patterns):
            if X.label is not None:
                yield t, X.label, self.allowed_labels(model, X)

    def could_end_with(self, boxes: Boxes, tolerance: float) -> bool:
        """Each box lies among its class's rows, and has sides of possible lengths."""
        hulls: dict[Any, Box] = {}
        for X in self.patterns:
            hulls[X.label] = expand(hulls.get(X.label, X), X)
        sides = (X.w[j] - X.v[j] for X in self.patterns for j in observed_axes(X))
        widest = max([self.theta, *sides]) + 2 * tolerance + MARGIN

        def is_possible(B: Box) -> bool:
            hull = reduce(expand, (hulls[c] for c in hulls if compatible(c, B.label)))
            gaps = map(sub, B.v, B.w)  # a missing side has a gap of 1
            if any(2 * tolerance < gap < 1 - 2 * tolerance for gap in gaps):
                return False
            return lies_in(B, hull, tolerance) and self.fits(B, B, widest)

        return all(map(is_possible, boxes))

    def first_difference(
        self, boxes: Boxes, tolerance: float, ask: AskAgain
    ) -> Explanation:
        N = len(self.patterns)
        # For a number of rows: the candidate's boxes, and the allowed ones that match.
        after: dict[int, tuple[Boxes, Boxes | None]] = {0: ((), ())}

        def is_wrong_after(rows: int) -> bool:
            runs = type(self)(self._first_rows(rows))
            answer = ask(runs.case)
            theirs = self.notation.as_boxes(answer["boxes"] if answer else [])
            after[rows] = theirs, None
            with suppress(Undecided):
                after[rows] = theirs, runs.matching_result(theirs, tolerance)
            return after[rows][1] is None

        if N <= _MOST_TRIED_IN_TURN:
            t = next((t for t in range(N) if is_wrong_after(t + 1)), N)
        else:
            t = bisect_left(range(1, N + 1), True, key=is_wrong_after)
        before = after[t][1]
        if t == N or before is None:
            text = "Your boxes were right when we asked for one pass over these rows."
            return Explanation(self.ours, boxes, text)
        with in_doubles():
            (record,) = self.records([self.patterns[t]], before)
            text = trace_excerpt(
                f"Your boxes first differ from every allowed result after row {t}, "
                "counting from 0.\nThe boxes above are those after that row. "
                "This is our step:",
                self.trace(record, before, t),
            )
        return Explanation(record.boxes, after[t + 1][0], text)

    def _first_rows(self, rows: int) -> Case:
        """The case of one pass over the first rows, with no queries."""
        params = {p: v for p, v in self.params.items() if p not in ("theta_min", "phi")}
        case = {k: v for k, v in self.case.items() if k not in TABLE.axes["queries"]}
        case = TABLE.keeping(case | {"params": params}, "rows", range(rows))
        return with_fitted_batches(case)


def _earlier_first(ranked: Iterable[Tier]) -> Iterator[tuple[Real, int]]:
    return ((b, i) for b, tied in ranked for i in tied)


def _preferring(
    first: Container[int], ranked: Iterable[Tier]
) -> Iterator[tuple[Real, int]]:
    """Our order, except that these boxes come `first` among their equals."""
    return later_first((b, sorted(tied, key=first.__contains__)) for b, tied in ranked)
