"""The runs of IOL-GFMM, EIOL-GFMM and RFMNN, and the labels that their ties allow."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, Self

from reference.common.checks import check_choice
from reference.fuzzy_min_max import classifier
from reference.fuzzy_min_max.boxes import Box, observed_axes
from reference.fuzzy_min_max.family import improved, mixed, refined, shortcuts, ties
from reference.fuzzy_min_max.membership import simpson_membership
from reference.fuzzy_min_max.shortcuts import formulas
from reference.fuzzy_min_max.shortcuts.cells import span
from reference.fuzzy_min_max.shortcuts.classifier import Model
from reference.fuzzy_min_max.ties import Tier, tiers
from reference.fuzzy_min_max.variants import check_points
from reference.oracle.contract import Case, every_ending
from reference.oracle.contracts.fuzzy_min_max.family.notation import Counted, Mixed
from reference.oracle.contracts.fuzzy_min_max.notation import Boxes, Notation
from reference.oracle.contracts.fuzzy_min_max.patterns import MARGIN
from reference.oracle.contracts.fuzzy_min_max.stepwise_runs import (
    StepwiseRuns,
    close_together,
    preferring,
)
from reference.traces.fuzzy_min_max import improved as improved_trace
from reference.traces.fuzzy_min_max import mixed as mixed_trace
from reference.traces.fuzzy_min_max import refined as refined_trace
from reference.traces.fuzzy_min_max.board import bare_board
from reference.traces.fuzzy_min_max.family_records import (
    improved_steps,
    mixed_steps,
    refined_steps,
)
from reference.traces.record import Step


class FamilyRuns(StepwiseRuns):
    """`_given` has the arguments that `_literal`, `_quick` and `_records` all take."""

    _literal: Any
    _quick: Any
    _records: Any
    _given: dict[str, Any]

    def steps(self) -> Iterator[Any]:
        """The literal steps of our own run."""
        yield from self._records(self.patterns, **self._given)

    def _learn(self) -> Sequence[Box]:
        form = self._literal if self.is_small else self._quick
        return list(form.learn(self.patterns, **self._given).boxes)

    def _runs_of(self, case: Case) -> Self:
        return type(self)(case)

    def _outcomes(self, boxes: Boxes, X: Box) -> list[Boxes]:
        """The boxes after X, with each box first that ties with the one we take."""
        (ours,) = self._records([X], start=boxes, **self._given)
        tied = [i for _, tier in ours.ranked if ours.i in tier for i in tier]
        present = partial(self._literal.present, boxes, ours.X, **self._given)
        orders = (partial(preferring, [i]) for i in reversed(tied) if i != ours.i)
        outcomes = [ours.boxes, *(present(order=order) for order in orders)]
        return list(dict.fromkeys(map(tuple, outcomes)))

    def _our_step(self, before: Boxes, t: int) -> tuple[Sequence[Box], Iterable[Step]]:
        (step,) = self._records([self.patterns[t]], start=before, **self._given)
        return step.boxes, self._traced(step, before, t)

    @abstractmethod
    def _traced(self, step: Any, before: Boxes, t: int) -> Iterable[Step]: ...

    def endings(self, goal: Boxes | None, tolerance: float) -> Iterator[Boxes]:
        def successors(state: tuple[int, Boxes]) -> list[tuple[int, Boxes]]:
            t, B = state
            if t == len(self.patterns):
                return []
            return [(t + 1, after) for after in self._outcomes(B, self.patterns[t])]

        if self.is_small or self.tied_rows():
            start: tuple[int, Boxes] = 0, ()
            width = 3 + len(self.gamma)
            for _, boxes in every_ending(
                start, successors, lambda s: 9 * len(s[1]) * width
            ):
                yield boxes

    def could_end_with(self, boxes: Boxes, tolerance: float) -> bool:
        """No side is inside out, or longer than both θ and every pattern's."""
        sides = (X.w[j] - X.v[j] for X in self.patterns for j in observed_axes(X))
        widest = max([self.theta, *sides]) + 2 * tolerance + MARGIN
        return all(
            -2 * tolerance <= w - v <= widest or (v, w) == (1, 0)
            for B in boxes
            for v, w in zip(B.v, B.w, strict=True)
        )

    def tied_rows(self) -> set[int]:
        """The rows at which a tie has a say, in a run that leaves those rows out."""
        learner, tied = self._quick.Learner([], **self._given), set()
        for t, X in enumerate(self.patterns):
            if self._is_tied(learner, X):
                tied.add(t)
            else:
                learner.present(X)
        return tied

    @abstractmethod
    def _is_tied(self, learner: Any, X: Box) -> bool: ...

    def winners(self, boxes: Boxes) -> list[list[Any]]:
        model = self.model(boxes)
        return [self._labels_allowed(model, X) for X in self.queries]

    def can_win(self, model: Model, X: Box, label: Any) -> bool:
        return label in self._labels_allowed(model, X)

    def _labels_allowed(self, model: Model, X: Box) -> list[Any]:
        """Ours first. The tie rule binds only if rounding cannot have made the tie."""
        close = next(close_together(self._ranking(model, X)))
        b, tied = close[0][0], [i for b_i, i in close if b_i == close[0][0]]
        ours = (model.tie_rule or classifier.nearest_first)(model, tied, X)
        is_exact = len(tied) == len(close) and b * 2**30 % 1 == 0
        allowed = (
            self._level(model, ours, X) if is_exact else ours + [i for _, i in close]
        )
        return list(dict.fromkeys(model.boxes[i].label for i in allowed))

    def _ranking(self, model: Model, X: Box) -> Iterable[Tier]:
        if self.is_small:
            return tiers(classifier.memberships(model, X))
        grid = model.grid
        score = formulas.scorer(model.membership, grid, X, model.gamma)
        labelled = grid.everyone & ~grid.labelled[None] or grid.everyone
        return grid.tiers(span(X), labelled, score, model.ceilings)

    @abstractmethod
    def _level(self, model: Model, ranked: list[int], X: Box) -> list[int]:
        """Those of the boxes, as the tie rule ranks them, that it cannot tell apart."""


def _nearest(model: Model, ranked: list[int], X: Box, distance: Any) -> list[int]:
    least = distance(model.boxes[ranked[0]], X)
    return [i for i in ranked if distance(model.boxes[i], X) <= least + MARGIN]


class ImprovedRuns(FamilyRuns):
    """IOL-GFMM."""

    notation: Notation = Counted()
    _literal: Any = improved
    _quick: Any = shortcuts.improved
    _records: Any = staticmethod(improved_steps)

    def __init__(self, case: Case) -> None:
        super().__init__(case)
        self._given = {"theta": self.theta, "gamma": self.gamma}
        rule = self.params.get("tie_rule", "count")
        check_choice("tie_rule", rule, ["count", "manhattan"])
        self._tie_rule = ties.count_rule if rule == "count" else None

    def model(self, boxes: Iterable[Box]) -> Model:
        return Model(list(boxes), self.gamma, tie_rule=self._tie_rule)

    def could_end_with(self, boxes: Boxes, tolerance: float) -> bool:
        """The counts also add up to the number of rows."""
        is_counted = sum(vars(B)["count"] for B in boxes) == len(self.patterns)
        return is_counted and super().could_end_with(boxes, tolerance)

    def _is_tied(self, learner: Any, X: Box) -> bool:
        for close in close_together(learner.ranking(X)):
            if takers := [i for b, i in close if b == 1 or learner.grown(i, X)]:
                return len(takers) > 1
        return False

    def _level(self, model: Model, ranked: list[int], X: Box) -> list[int]:
        if self._tie_rule is None:
            return _nearest(model, ranked, X, classifier.centre_distance)
        total = ties.class_counts(model, ranked)
        most = [i for i in ranked if total[model.boxes[i].label] == max(total.values())]
        return ties.lone_holders(model, ranked, X) or most

    def _traced(self, step: Any, before: Boxes, t: int) -> Iterable[Step]:
        board = bare_board(self.theta, self.gamma)
        traced = improved_trace.trace_steps(board, [step], before, t)
        return improved_trace.under("IOL-GFMM", traced)


class MixedRuns(ImprovedRuns):
    """EIOL-GFMM."""

    notation = Mixed()
    _literal, _quick = mixed, shortcuts.mixed
    _records = staticmethod(mixed_steps)

    def __init__(self, case: Case) -> None:
        super().__init__(case)
        own = {p: self.params[p] for p in ("delta", "alpha", "entropy_test")}
        self.settings = mixed.Settings(self.theta, **own)
        self._given = {"settings": self.settings, "gamma": self.gamma}

    def model(self, boxes: Iterable[Box]) -> Model:
        b, alpha = self.settings.membership, self.settings.alpha
        return shortcuts.mixed.Model(list(boxes), self.gamma, b, self._tie_rule, alpha)

    def _traced(self, step: Any, before: Boxes, t: int) -> Iterable[Step]:
        n, r = len(self.gamma), len(step.X.tallies)
        plain = bare_board(self.theta, self.gamma)
        names = [*plain.features, *(f"category {j}" for j in range(r))]
        problem, nominal = replace(plain.problem, features=names), range(n, n + r)
        board = mixed_trace.MixedBoard(
            problem, None, self.theta, plain.gamma, nominal, self.settings
        )
        return improved_trace.under(
            "EIOL-GFMM", mixed_trace.trace_steps(board, [step], before, t)
        )


class RefinedRuns(FamilyRuns):
    """RFMNN."""

    _literal, _quick = refined, shortcuts.refined
    _records = staticmethod(refined_steps)

    def __init__(self, case: Case) -> None:
        super().__init__(case)
        check_points(self.queries)
        self.epsilon = self.params.get("epsilon", refined.EPSILON)
        self._given = {
            "theta": self.theta,
            "gamma": self.gamma,
            "epsilon": self.epsilon,
        }

    def model(self, boxes: Iterable[Box]) -> Model:
        return shortcuts.refined.Model(
            list(boxes), self.gamma, simpson_membership, ties.corner_rule
        )

    def _is_tied(self, learner: Any, X: Box) -> bool:
        best = next(close_together(learner.ranking(X)), [])
        if len(best) < 2 or all(b == 1 for b, _ in best):
            return False
        return any(b == 1 or learner.grown(i, X) for b, i in best)

    def _level(self, model: Model, ranked: list[int], X: Box) -> list[int]:
        return _nearest(model, ranked, X, ties.corner_distance)

    def _traced(self, step: Any, before: Boxes, t: int) -> Iterable[Step]:
        board = bare_board(self.theta, self.gamma)
        traced = refined_trace.trace_steps(board, [step], self.epsilon, before, t)
        return improved_trace.under("RFMNN", traced)
