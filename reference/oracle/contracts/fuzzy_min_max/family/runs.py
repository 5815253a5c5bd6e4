"""The runs of IOL-GFMM, EIOL-GFMM and RFMNN, and their rules for a query's ties."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from reference.common.checks import check_choice
from reference.fuzzy_min_max.boxes import Box, Real
from reference.fuzzy_min_max.classifier import Model, centre_distance
from reference.fuzzy_min_max.family import improved, mixed, refined, ties
from reference.fuzzy_min_max.family.shortcuts import improved as quick_improved
from reference.fuzzy_min_max.family.shortcuts import mixed as quick_mixed
from reference.fuzzy_min_max.family.shortcuts import refined as quick_refined
from reference.fuzzy_min_max.variants import check_points
from reference.oracle.contract import Case
from reference.oracle.contracts.fuzzy_min_max.family.notation import Counted, Mixed
from reference.oracle.contracts.fuzzy_min_max.near_ties import MARGIN
from reference.oracle.contracts.fuzzy_min_max.notation import Boxes, Notation
from reference.oracle.contracts.fuzzy_min_max.stepwise_runs import StepwiseRuns
from reference.traces.fuzzy_min_max import family_records
from reference.traces.fuzzy_min_max import improved as improved_trace
from reference.traces.fuzzy_min_max import mixed as mixed_trace
from reference.traces.fuzzy_min_max import refined as refined_trace
from reference.traces.fuzzy_min_max.board import bare_board
from reference.traces.record import Step


class ImprovedRuns(StepwiseRuns):
    """IOL-GFMM."""

    literal, quick = improved, quick_improved
    notation: Notation = Counted()
    counts_rows = True

    def learn(self) -> Model:
        rule = self.params.get("tie_rule", "count")
        check_choice("tie_rule", rule, ["count", "manhattan"])
        model = super().learn()
        return model if rule == "count" else replace(model, tie_rule=None)

    def may_grow(self, B: Sequence[Any], i: int, X: Any, theta: Real) -> bool:
        return improved.may_grow(B, i, X, theta)

    def still_tied(self, model: Model, ranked: list[int], X: Box) -> list[int]:
        if model.tie_rule is None:
            return _nearest(model, ranked, X, centre_distance)
        total = ties.class_counts(model, ranked)
        most = [i for i in ranked if total[model.boxes[i].label] == max(total.values())]
        return ties.lone_holders(model, ranked, X) or most

    def trace(self, t: int, before: Any) -> Iterable[Step]:
        row: Any = [self.patterns[t]]
        made = family_records.improved_steps(row, self.theta, self.gamma, before)
        board = bare_board(self.theta, self.gamma)
        steps = improved_trace.trace_steps(board, made, before, t)
        return improved_trace.under("IOL-GFMM", steps)


class MixedRuns(ImprovedRuns):
    """EIOL-GFMM."""

    literal, quick = mixed, quick_mixed
    notation = Mixed()
    is_exact_on_grids = False  # a share of a tally may be a third

    def __init__(self, case: Case) -> None:
        super().__init__(case)
        own = {p: self.params[p] for p in ("delta", "alpha", "entropy_test")}
        self.settings = mixed.Settings(self.theta, **own)

    def arguments(self, theta: Real) -> dict[str, Any]:
        return {"settings": self.settings, "gamma": self.gamma}

    def may_grow(self, B: Sequence[Any], i: int, X: Any, theta: Real) -> bool:
        return mixed.may_grow(B, i, X, self.settings)

    def trace(self, t: int, before: Any) -> Iterable[Step]:
        X: Any = self.patterns[t]
        made = family_records.mixed_steps([X], self.settings, self.gamma, before)
        n, r = len(self.gamma), len(X.tallies)
        plain = bare_board(self.theta, self.gamma)
        names = [*plain.features, *(f"category {j}" for j in range(r))]
        problem, nominal = replace(plain.problem, features=names), range(n, n + r)
        board = mixed_trace.MixedBoard(
            problem, None, self.theta, plain.gamma, nominal, self.settings
        )
        steps = mixed_trace.trace_steps(board, made, before, t)
        return improved_trace.under("EIOL-GFMM", steps)


class RefinedRuns(StepwiseRuns):
    """RFMNN."""

    literal, quick = refined, quick_refined
    tries_every_box = False
    is_exact_on_grids = False  # a split moves an end by ε

    def __init__(self, case: Case) -> None:
        super().__init__(case)
        check_points(self.queries)
        self.epsilon = self.params.get("epsilon", refined.EPSILON)

    def arguments(self, theta: Real) -> dict[str, Any]:
        return super().arguments(theta) | {"epsilon": self.epsilon}

    def may_grow(self, B: Sequence[Any], i: int, X: Any, theta: Real) -> bool:
        return improved.may_grow(B, i, X, theta)

    def still_tied(self, model: Model, ranked: list[int], X: Box) -> list[int]:
        return _nearest(model, ranked, X, ties.corner_distance)

    def trace(self, t: int, before: Boxes) -> Iterable[Step]:
        row, arguments = [self.patterns[t]], self.arguments(self.theta)
        made = family_records.refined_steps(row, start=before, **arguments)
        board = bare_board(self.theta, self.gamma)
        steps = refined_trace.trace_steps(board, made, self.epsilon, before, t)
        return improved_trace.under("RFMNN", steps)


def _nearest(model: Model, ranked: list[int], X: Box, distance: Any) -> list[int]:
    least = distance(model.boxes[ranked[0]], X)
    return [i for i in ranked if distance(model.boxes[i], X) <= least + MARGIN]
