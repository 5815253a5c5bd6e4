"""What the contracts of the fuzzy min-max learners share: judging boxes and labels."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache, cached_property
from typing import Any, NamedTuple

from reference.fuzzy_min_max import classifier
from reference.fuzzy_min_max.boxes import Box, observed_axes
from reference.fuzzy_min_max.classifier import Model
from reference.fuzzy_min_max.parameters import sensitivities
from reference.fuzzy_min_max.shortcuts import classifier as shortcuts
from reference.oracle.contract import (
    Answer,
    AskAgain,
    Case,
    Contract,
    Explanation,
    Generators,
    Undecided,
    cache_last,
)
from reference.oracle.contracts.fuzzy_min_max import patterns
from reference.oracle.contracts.fuzzy_min_max.near_ties import best_boxes
from reference.oracle.contracts.fuzzy_min_max.notation import (
    PLAIN,
    Boxes,
    Notation,
    with_checked_batches,
)
from reference.oracle.shapes import agree
from reference.traces import formats
from reference.traces.record import Step

# A report shows this many lines of a trace, and this much of each of its tables.
_SHOWN_LINES, _SHOWN_ROWS, _SHOWN_COLUMNS = 60, 5, 9


class Result(NamedTuple):
    """The boxes of an allowed run, and `how` that run settles its ties."""

    boxes: Boxes
    how: str = "settles some ties in another way than ours"


class Runs(ABC):
    """All the runs of one learner on one case: ours, and those with other tie rules."""

    notation: Notation = PLAIN
    # Whether doubles hold its scores exactly when the rows lie on a coarse grid.
    is_exact_on_grids = True
    our_rule = "takes the later box at a tie, as we do"

    def __init__(self, case: Case) -> None:
        self.case, self.params = case, case["params"]
        self.patterns = self.notation.patterns(case)
        self.theta = self.params["theta"]
        self.gamma = sensitivities(self.params["gamma"], len(self.patterns[0].v))
        self.is_small = patterns.is_small(case)
        self.queries = self.notation.queries(case)
        self.matching_result = cache(self._matching_result)

    @abstractmethod
    def learn(self) -> Model:
        """Our own run, by the literal form if the case is small."""

    @abstractmethod
    def tied_rows(self) -> set[int]:
        """The rows to remove so that no tie, nor any rounding, decides the boxes."""

    @abstractmethod
    def results(self, goal: Boxes | None, tolerance: float) -> Iterator[Result]:
        """The result of every run, or at least of those that might end at `goal`."""

    @abstractmethod
    def beyond_search(
        self, boxes: Boxes, tolerance: float, ask: AskAgain
    ) -> Result | None:
        """`matching_result`, where the runs are too many to list. May be undecided."""

    @abstractmethod
    def first_difference(
        self, boxes: Boxes, tolerance: float, ask: AskAgain
    ) -> Explanation:
        """The first wrong step of a candidate that ends with these boxes."""

    def still_tied(self, model: Model, ranked: list[int], X: Box) -> list[int]:
        """The tied boxes that may win a query. Without a rule for ties, all may."""
        return ranked

    @cached_property
    def our_model(self) -> Model:
        return self.learn()

    @property
    def ours(self) -> Boxes:
        return tuple(self.our_model.boxes)

    def model(self, boxes: Boxes) -> Model:
        """The network with these boxes in place of ours."""
        return replace(self.our_model, boxes=list(boxes))

    def agree(self, ours: Iterable[Box], theirs: Boxes, tolerance: float) -> bool:
        shape, as_objects = self.notation.box_shape(self.case), self.notation.as_objects
        return agree(as_objects(ours), as_objects(theirs), [shape], tolerance)

    def _matching_result(
        self, boxes: Boxes, tolerance: float, ask: AskAgain
    ) -> Result | None:
        """The result of an allowed run that agrees with these boxes, if any does."""
        if self.agree(self.ours, boxes, tolerance):
            return Result(self.ours, self.our_rule)
        labels = {B.label for B in boxes} - {None}
        if not boxes or labels != {X.label for X in self.patterns} - {None}:
            return None
        results = self.results(boxes, tolerance)
        try:
            return next(
                (r for r in results if self.agree(r.boxes, boxes, tolerance)), None
            )
        except Undecided:
            return self.beyond_search(boxes, tolerance, ask)

    def allowed_labels(self, model: Model, X: Box) -> list[Any]:
        """The labels that a query may take, ours first.

        A network's own rule for ties applies only if rounding cannot have made the tie.
        """
        close = best_boxes(model, X)
        highest = close[0][0]
        tied = [i for b, i in close if b == highest]
        ranked = (model.tie_rule or classifier.nearest_first)(model, tied, X)
        if len(tied) == len(close) and highest * 2**30 % 1 == 0:
            allowed = self.still_tied(model, ranked, X)
        else:
            allowed = ranked + [i for _, i in close]
        return list(dict.fromkeys(model.boxes[i].label for i in allowed))

    def answer(self, boxes: Boxes, theirs: Sequence[Any] = ()) -> Answer:
        """The answer of a run. It has each label of `theirs` that a tie allows."""
        answer: Answer = {"boxes": self.notation.as_objects(boxes)}
        if "queries" in self.case:
            form: Any = classifier if self.is_small else shortcuts
            model = self.model(boxes)
            labels = answer["labels"] = [form.classify(model, X) for X in self.queries]
            for q, label in enumerate(theirs):
                X = self.queries[q]
                if label != labels[q] and label in self.allowed_labels(model, X):
                    labels[q] = label
        return answer


def lies_in(B: Box, outer: Box, tolerance: float) -> bool:
    """Whether B lies in the outer box, on every side that it has observed."""
    return all(
        outer.v[j] - tolerance <= B.v[j] and B.w[j] <= outer.w[j] + tolerance
        for j in observed_axes(B)
    )


def trace_excerpt(title: str, steps: Iterable[Step]) -> str:
    """The text of some steps of a trace, cut down to what a report can hold."""
    shown = []
    for step in steps:
        if table := step.table:
            header, *rows = (r[:_SHOWN_COLUMNS] for r in [table.header, *table.rows])
            if len(rows) > _SHOWN_ROWS:
                rows[_SHOWN_ROWS - 1 : -1] = [["..."] + [""] * (len(header) - 1)]
            step = replace(step, table=replace(table, header=header, rows=rows))
        shown.append(step)
    lines = formats.text(title, shown).splitlines()
    if len(lines) > _SHOWN_LINES:
        lines[_SHOWN_LINES:] = ["   ..."]
    return "\n".join(lines)


def learner_contract(name: str, kind: type[Runs], generators: Generators) -> Contract:
    """The contract of the learner that has this `kind` of runs."""
    runs_of, notation = cache_last(kind), kind.notation

    def unfair_rows(case: Case) -> set[int]:
        """The tied rows, unless the ties are exact and few enough to follow."""
        runs = runs_of(case)
        if runs.is_small and runs.is_exact_on_grids and None not in case["y"]:
            ends = (end for X in runs.patterns for end in X.v + X.w)
            if not any(x * 64 % 1 for x in [*ends, *runs.gamma, runs.theta]):
                return set()
        return runs.tied_rows()

    def answers(case: Case) -> Iterator[Answer]:
        runs = runs_of(case)
        yield runs.answer(runs.ours)
        seen = {frozenset(runs.ours)}
        for boxes, _ in runs.results(None, 0):
            if frozenset(boxes) not in seen:
                seen.add(frozenset(boxes))
                yield runs.answer(boxes)
        if runs.queries:
            raise Undecided("a query may take any of its tied classes")

    def accepts(case: Case, answer: Answer, tolerance: float, ask: AskAgain) -> bool:
        runs, labels = runs_of(case), answer["labels"] if "queries" in case else []
        result = runs.matching_result(
            notation.as_boxes(answer["boxes"]), tolerance, ask
        )
        if result is None:
            return False
        return bool(runs.answer(result.boxes, labels).get("labels", []) == labels)

    def explain(
        case: Case, answer: Answer, tolerance: float, ask: AskAgain
    ) -> Explanation:
        runs, theirs = runs_of(case), notation.as_boxes(answer["boxes"])
        if result := runs.matching_result(theirs, tolerance, ask):
            labels = answer["labels"] if "queries" in case else []
            expected = runs.answer(result.boxes, labels)
            text = f"Your boxes are right for a run that {result.how}."
            if expected.get("labels", []) != labels:
                text += "\nBut a query's label is not that of its winning box."
            elif runs.answer(result.boxes) != expected:
                text += "\nA tied query has another label than our rule gives it."
            return Explanation(expected, answer, text)
        *both, text = runs.first_difference(theirs, tolerance, ask)
        expected, given = (answer | {"boxes": notation.as_objects(B)} for B in both)
        return Explanation(expected, given, text)

    def criterion(case: Case) -> dict[str, Any]:
        runs = runs_of(case)
        winners = [runs.allowed_labels(runs.our_model, X) for X in runs.queries]
        return {"winners": winners} if winners else {}

    return Contract(
        name,
        shape=notation.shape,
        answers=answers,
        generators=replace(generators, unfair_rows=unfair_rows),
        complete=with_checked_batches,
        accepts=accepts,
        follows_ties=True,
        criterion=criterion,
        explain=explain,
        run_estimator=notation.learned_by,
    )
