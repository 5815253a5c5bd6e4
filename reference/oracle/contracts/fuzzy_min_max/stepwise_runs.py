"""The runs of any network that learns one row at a time.

Each such network has a function `present`, whose argument `order` settles its ties. The
other runs come from calling that function, or its shortcut, with other orders.
"""

from abc import abstractmethod
from collections.abc import Container, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache, cached_property, partial
from typing import Any

from reference.fuzzy_min_max.boxes import Box, Real
from reference.fuzzy_min_max.classifier import Model
from reference.fuzzy_min_max.expansion import ranking
from reference.fuzzy_min_max.shortcuts import formulas
from reference.fuzzy_min_max.ties import Order, Tier, earlier_first, later_first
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

# More rows than this are searched for the first wrong one by bisection.
_MOST_TRIED_IN_TURN = 16
# A candidate that gives the same wrong boxes this often does not settle ties by chance.
_REPEATS = 5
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
        self._followed = cache(self._follow)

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
    def trace(self, t: int, before: Boxes) -> Iterable[Step]:
        """What our run does with row t and these boxes, in words and tables."""

    def learn(self) -> Model:
        form = self.literal if self.is_small else self.quick
        model: Model = form.learn(self.patterns, **self.arguments(self.theta))
        return model

    def results(self, goal: Boxes | None, tolerance: float) -> Iterator[Result]:
        if not self.is_small:
            yield Result(self._earlier_first, "takes the earlier box at a tie")
            if not self.tied_rows():
                return

        def effort(state: _State) -> float:
            return 3 * len(state[2]) * (3 + len(self.gamma))

        start: _State = 0, 0, ()
        for _, _, B in final_states(start, self._successors, effort):
            yield Result(B)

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
        for close in near_ties(ranking(B, X, self.gamma, self.our_model.membership)):
            tied = [i for _, i in close]
            able = [
                i
                for b, i in close
                if self._holds(b, B[i], X) or self.may_grow(B, i, X, theta)
            ]
            if able:
                firsts = [*({i} for i in reversed(able)), set(tied) - set(able)]
                orders += [partial(_preferring, first) for first in firsts if tied[1:]]
                break
        arguments = self.arguments(theta) | other
        return [self.literal.present(B, X, order=o, **arguments) for o in orders]

    def tied_rows(self) -> set[int]:
        return self._tied_rows

    @cached_property
    def _tied_rows(self) -> set[int]:
        return self._quick_run(None)[1]

    @cached_property
    def _earlier_first(self) -> Boxes:
        return self._quick_run(earlier_first)[0]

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
        B = learner.grid.boxes
        for close in near_ties(ranked):
            for _, i in close if close[0][0] > 1 - MARGIN else []:
                if lies_in(X, B[i], MARGIN) and not lies_in(X, B[i], 0):
                    raise _Tie  # only rounding decides whether the box holds the row
            holds = (self._holds(b, B[i], X) for b, i in close)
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

    def beyond_search(
        self, boxes: Boxes, tolerance: float, ask: AskAgain
    ) -> Result | None:
        if len(self.thetas) > 1:
            raise Undecided("the ties allow too many runs to follow them all")
        t, B = self._followed(tolerance, ask)
        if t == len(self.patterns) and self.agree(B, boxes, tolerance):
            return Result(B, "takes now one box at a tie and now another, as it may")
        again = {self._asked(t + 1, ask) for _ in range(_REPEATS)}
        if t == len(self.patterns) or len(again) > 1 or not again.pop():
            raise Undecided(
                "the ties allow too many runs, and asking for the first rows alone did "
                "not show which of them the program makes"
            )
        return None

    def _follow(self, tolerance: float, ask: AskAgain) -> tuple[int, Boxes]:
        """How many rows the candidate learns rightly in one pass, and its boxes then.

        We run as far as the next tie, and ask for its boxes after that row. If they are
        allowed, we go on from them. If not, the first wrong row is no later.
        """
        N = len(self.patterns)
        right, wrong, B = 0, N + 1, Boxes()
        while right + 1 < wrong:
            goal = N if wrong > N else (right + wrong) // 2
            if wrong - right <= _MOST_TRIED_IN_TURN:
                goal = right + 1
            t, before = self._run_to_a_tie(B, right, goal - 1)
            theirs = self._asked(t + 1, ask)
            outcomes = map(tuple, self.outcomes(before, self.patterns[t], self.theta))
            if allowed := [A for A in outcomes if self.agree(A, theirs, tolerance)]:
                # The order of equal boxes can matter later, so theirs is preferred.
                right, B = t + 1, theirs if theirs in allowed else allowed[0]
            else:
                wrong = t + 1
        return right, B

    def _run_to_a_tie(self, B: Boxes, start: int, stop: int) -> tuple[int, Boxes]:
        """The first tied row from `start`, or else `stop`, and the boxes before it."""
        learner, t = self.quick.Learner(B, **self.arguments(self.theta)), start
        with suppress(_Tie):
            for X in self.patterns[start:stop]:
                order = partial(self._stopping_at_ties, learner, X, self.theta)
                learner.present(X, order)
                t += 1
        return t, tuple(learner.grid.boxes)

    def _asked(self, rows: int, ask: AskAgain) -> Boxes:
        """The candidate's boxes after these first rows. If it gives no answer, none."""
        answer = ask(self._first_rows(min(rows, len(self.patterns))))
        return self.notation.as_boxes(answer["boxes"] if answer else [])

    def first_difference(
        self, boxes: Boxes, tolerance: float, ask: AskAgain
    ) -> Explanation:
        t, before = self._followed(tolerance, ask)
        if t == len(self.patterns):
            text = "Your boxes were right when we asked for one pass over these rows."
            return Explanation(self.ours, boxes, text)
        with in_doubles():
            text = trace_excerpt(
                f"Your boxes first differ from every allowed result after row {t}, "
                "counting from 0.\nThe boxes above are those after that row. "
                "This is our step:",
                self.trace(t, before),
            )
        ours, *_ = self.outcomes(before, self.patterns[t], self.theta)
        return Explanation(ours, self._asked(t + 1, ask), text)

    def _first_rows(self, rows: int) -> Case:
        """The case of one pass over the first rows, with no queries."""
        params = {p: v for p, v in self.params.items() if p not in ("theta_min", "phi")}
        case = {k: v for k, v in self.case.items() if k not in TABLE.axes["queries"]}
        case = TABLE.keeping(case | {"params": params}, "rows", range(rows))
        return with_fitted_batches(case)


def _preferring(
    first: Container[int], ranked: Iterable[Tier]
) -> Iterator[tuple[Real, int]]:
    """Our order, except that these boxes come `first` among their near equals."""
    for close in near_ties(ranked):
        yield from sorted(close, key=lambda b: (b[1] in first, b), reverse=True)
