"""What the contracts of the fuzzy min-max learners share: judging their boxes."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

from reference.fuzzy_min_max import classifier
from reference.fuzzy_min_max.boxes import Box, observed_axes
from reference.fuzzy_min_max.classifier import Score
from reference.fuzzy_min_max.membership import membership
from reference.fuzzy_min_max.parameters import sensitivities
from reference.fuzzy_min_max.shortcuts import classifier as shortcuts
from reference.oracle.contract import (
    Answer,
    Case,
    Contract,
    Explanation,
    Probe,
    Undecided,
    remembered,
)
from reference.oracle.contracts.fuzzy_min_max.notation import PLAIN, Boxes, Notation
from reference.oracle.contracts.fuzzy_min_max.patterns import MARGIN, is_small
from reference.oracle.shapes import agree
from reference.traces import formats
from reference.traces.record import Step

BOXES = (
    "A case has points `X` in [0, 1], their labels `y`, and `params` with {}. The "
    "answer is an object whose `boxes`, in any order, each have `v`, `w` and `label`. "
    "`v` lists the box's lower end on each feature, and `w` its upper end. The "
    "arithmetic is in doubles, and the answer must match ours to the last bit."
)
# Of each table in a trace, a report shows this many rows and columns.
_SHOWN_ROWS, _SHOWN_COLUMNS = 5, 9


class Runs(ABC):
    """The runs of one learner that the ties of one case allow."""

    score: Score = staticmethod(membership)
    notation: Notation = PLAIN

    def __init__(self, case: Case) -> None:
        self.case, self.params = case, case["params"]
        self.patterns = self.notation.patterns(case)
        self.theta = self.params["theta"]
        self.gamma = sensitivities(self.params["gamma"], len(self.patterns[0].v))
        self.is_small = is_small(case)
        self.queries = self.notation.queries(case)

    @cached_property
    def ours(self) -> Boxes:
        """The boxes of the reference's own run."""
        return tuple(self._learn())

    @abstractmethod
    def _learn(self) -> Sequence[Box]: ...

    @abstractmethod
    def endings(self, goal: Boxes | None, tolerance: float) -> Iterator[Boxes]:
        """The boxes of every run, or at least of those that might end at the `goal`."""

    @abstractmethod
    def could_end_with(self, boxes: Boxes, tolerance: float) -> bool:
        """Whether these boxes have what holds of every run, however its ties fall."""

    @abstractmethod
    def parting(self, boxes: Boxes, tolerance: float, probe: Probe) -> Explanation:
        """The step at which a candidate that ends with these boxes goes astray."""

    def allowed(self, boxes: Boxes, tolerance: float) -> Boxes | None:
        """The end of a run that agrees with these boxes, if there is one."""
        shape = self.notation.shape(self.case)["boxes"]
        as_objects = self.notation.as_objects

        def agrees(B: Boxes) -> bool:
            return agree(as_objects(B), as_objects(boxes), shape, tolerance)

        if agrees(self.ours):
            return self.ours
        labels = {B.label for B in boxes} - {None}
        if labels != {X.label for X in self.patterns} - {None}:
            return None
        if not (boxes and self.could_end_with(boxes, tolerance)):
            return None
        return next(filter(agrees, self.endings(boxes, tolerance)), None)

    def model(self, boxes: Iterable[Box]) -> shortcuts.Model:
        return shortcuts.Model(list(boxes), self.gamma, self.score)

    def winners(self, boxes: Boxes) -> list[list[Any]]:
        """For each query, the classes that tie for it, ours first."""
        form: Any = classifier if self.is_small else shortcuts
        model = self.model(boxes)
        return [form.winners(model, X) for X in self.queries]

    def can_win(self, model: shortcuts.Model, X: Box, label: Any) -> bool:
        """Whether the ties allow a query this label."""
        return can_win(model, X, label)

    def answer(self, boxes: Boxes, wishes: Sequence[Any] | None = None) -> Answer:
        """The answer of a run. A query gets the label wished for, if ties allow it."""
        answer: Answer = {"boxes": self.notation.as_objects(boxes)}
        if "queries" in self.case:
            model, ours = self.model(boxes), [tied[0] for tied in self.winners(boxes)]
            answer["labels"] = [
                wish if wish == label or self.can_win(model, X, wish) else label
                for X, label, wish in zip(
                    self.queries, ours, wishes or ours, strict=True
                )
            ]
        return answer


def can_win(model: shortcuts.Model, X: Box, label: Any) -> bool:
    """Whether a class has the highest output for X, but for rounding."""
    if label is None or not model.grid.labelled.get(label):
        return False
    best = model.boxes[shortcuts.winning_boxes(model, X)[0]]
    highest = model.membership(best, X, model.gamma)
    return shortcuts.best_of_class(model, X, label)[0] >= highest - MARGIN


def lies_in(B: Box, outer: Box, tolerance: float) -> bool:
    """Whether B lies in the outer box, on every side that it has observed."""
    return all(
        outer.v[j] - tolerance <= B.v[j] and B.w[j] <= outer.w[j] + tolerance
        for j in observed_axes(B)
    )


def told(title: str, steps: Iterable[Step]) -> str:
    """Some steps of a trace, with their tables cut down to what a report can hold."""
    shown = []
    for step in steps:
        if table := step.table:
            header, *rows = (
                row[:_SHOWN_COLUMNS] for row in [table.header, *table.rows]
            )
            if len(rows) > _SHOWN_ROWS:
                rows[_SHOWN_ROWS - 1 : -1] = [["..."] + [""] * (len(header) - 1)]
            step = replace(step, table=replace(table, header=header, rows=rows))
        shown.append(step)
    lines = formats.text(title, shown[:6]).splitlines()
    return "\n".join(
        [*lines[:60], *["   ..."] * (len(lines) > 60 or len(shown) > 6), ""]
    )


def learner_contract(
    runs_of: Callable[[Case], Runs], notation: Notation = PLAIN, **described: Any
) -> Contract:
    """The contract of a learner whose runs on a case are these."""
    runs_of = remembered(runs_of)
    as_objects, as_boxes = notation.as_objects, notation.as_boxes

    def answers(case: Case) -> Iterator[Answer]:
        runs = runs_of(case)
        yield runs.answer(runs.ours)
        seen = {frozenset(runs.ours)}
        for boxes in runs.endings(None, 0):
            if frozenset(boxes) not in seen:
                seen.add(frozenset(boxes))
                yield runs.answer(boxes)
        if runs.queries:
            raise Undecided("a query may take any of its tied classes")

    def accepts(case: Case, answer: Answer, tolerance: float) -> bool:
        runs, labels = (
            runs_of(case),
            answer.get("labels") if "queries" in case else None,
        )
        boxes = runs.allowed(as_boxes(answer["boxes"]), tolerance)
        return boxes is not None and runs.answer(boxes, labels).get("labels") == labels

    def explain(
        case: Case, answer: Answer, tolerance: float, probe: Probe
    ) -> Explanation:
        runs, theirs = runs_of(case), as_boxes(answer["boxes"])
        if boxes := runs.allowed(theirs, tolerance):
            said = (
                "The boxes are right. A query's label is not that of its winning box."
            )
            return Explanation(runs.answer(boxes, answer["labels"]), answer, said)
        expected, given, said = runs.parting(theirs, tolerance, probe)
        alike = {"labels": answer["labels"]} if "queries" in case else {}
        return Explanation(
            {"boxes": as_objects(expected), **alike},
            {"boxes": as_objects(given), **alike},
            said,
        )

    def target(case: Case) -> dict[str, Any]:
        runs = runs_of(case)
        return {"winners": runs.winners(runs.ours)} if runs.queries else {}

    return Contract(
        shape=notation.shape,
        answers=answers,
        accepts=accepts,
        target=target,
        explain=explain,
        through=notation.learned_by,
        **described,
    )
