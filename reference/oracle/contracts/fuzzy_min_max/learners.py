"""What the contracts of the fuzzy min-max learners share: judging boxes and labels."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property, partial
from typing import Any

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
    without_unfair_rows,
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

BOXES = (
    "A case has points `X` in [0, 1], their labels `y`, and `params` with {}. The "
    "answer is an object whose `boxes`, in any order, each have `v`, `w` and `label`. "
    "`v` lists the box's lower end on each feature, and `w` its upper end. The "
    "arithmetic is in doubles, and the answer must match ours to the last bit."
)
# A report shows this many lines of a trace, and this much of each of its tables.
_SHOWN_LINES, _SHOWN_ROWS, _SHOWN_COLUMNS = 60, 5, 9


class Runs(ABC):
    """All the runs of one learner on one case: ours, and those with other tie rules."""

    notation: Notation = PLAIN
    # Whether doubles hold its scores exactly when the rows lie on a coarse grid.
    is_exact_on_grids = True

    def __init__(self, case: Case) -> None:
        self.case, self.params = case, case["params"]
        self.patterns = self.notation.patterns(case)
        self.theta = self.params["theta"]
        self.gamma = sensitivities(self.params["gamma"], len(self.patterns[0].v))
        self.is_small = patterns.is_small(case)
        self.queries = self.notation.queries(case)

    @abstractmethod
    def learn(self) -> Model:
        """Our own run, by the literal form if the case is small."""

    @abstractmethod
    def tied_rows(self) -> set[int]:
        """The rows to remove so that no tie, nor any rounding, decides the boxes."""

    @abstractmethod
    def results(self, goal: Boxes | None, tolerance: float) -> Iterator[Boxes]:
        """The boxes of every run, or at least of those that might end at the `goal`."""

    @abstractmethod
    def could_end_with(self, boxes: Boxes, tolerance: float) -> bool:
        """Whether these boxes have the properties that the result of every run has."""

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

    def matching_result(self, boxes: Boxes, tolerance: float) -> Boxes | None:
        """The result of an allowed run that agrees with these boxes, if any does."""
        shape, as_objects = self.notation.box_shape(self.case), self.notation.as_objects

        def agrees(B: Boxes) -> bool:
            return agree(as_objects(B), as_objects(boxes), [shape], tolerance)

        if agrees(self.ours):
            return self.ours
        labels = {B.label for B in boxes} - {None}
        if labels != {X.label for X in self.patterns} - {None}:
            return None
        if not (boxes and self.could_end_with(boxes, tolerance)):
            return None
        return next(filter(agrees, self.results(boxes, tolerance)), None)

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


def without_ties(runs_of: Callable[[Case], Runs], case: Case) -> Case | None:
    """The case without its tied rows, unless its ties are exact and few to follow."""

    def unfair_rows(case: Case) -> set[int]:
        runs = runs_of(case)
        if runs.is_small and runs.is_exact_on_grids and None not in case["y"]:
            if not any(end * 64 % 1 for X in runs.patterns for end in X.v + X.w):
                return set()
        return runs.tied_rows()

    return without_unfair_rows(case, unfair_rows, patterns.with_fitted_batches)


def learner_contract(
    kind: type[Runs],
    generators: Generators,
    our_rules: Sequence[str],
    rules_met: Callable[[Any], Iterable[str]],
    **described: Any,
) -> Contract:
    """The contract of a learner. `rules_met` says which of `our_rules` a run meets."""
    runs_of, notation = cache_last(kind), kind.notation

    def answers(case: Case) -> Iterator[Answer]:
        runs = runs_of(case)
        yield runs.answer(runs.ours)
        seen = {frozenset(runs.ours)}
        for boxes in runs.results(None, 0):
            if frozenset(boxes) not in seen:
                seen.add(frozenset(boxes))
                yield runs.answer(boxes)
        if runs.queries:
            raise Undecided("a query may take any of its tied classes")

    def accepts(case: Case, answer: Answer, tolerance: float) -> bool:
        runs, labels = runs_of(case), answer["labels"] if "queries" in case else []
        boxes = runs.matching_result(notation.as_boxes(answer["boxes"]), tolerance)
        return bool(boxes and runs.answer(boxes, labels).get("labels", []) == labels)

    def explain(
        case: Case, answer: Answer, tolerance: float, ask: AskAgain
    ) -> Explanation:
        runs, theirs = runs_of(case), notation.as_boxes(answer["boxes"])
        if boxes := runs.matching_result(theirs, tolerance):
            text = "Your boxes are right, but a query's label is not its winning box's."
            return Explanation(runs.answer(boxes, answer["labels"]), answer, text)
        *both, text = runs.first_difference(theirs, tolerance, ask)
        expected, given = (answer | {"boxes": notation.as_objects(B)} for B in both)
        return Explanation(expected, given, text)

    def criterion(case: Case) -> dict[str, Any]:
        runs = runs_of(case)
        winners = [runs.allowed_labels(runs.our_model, X) for X in runs.queries]
        return {"winners": winners} if winners else {}

    def meets(rule: str, case: Case) -> bool:
        return rule in rules_met(runs_of(case))

    return Contract(
        shape=notation.shape,
        answers=answers,
        generators=replace(generators, repair=partial(without_ties, runs_of)),
        complete=with_checked_batches,
        accepts=accepts,
        criterion=criterion,
        decisions={rule: partial(meets, rule) for rule in our_rules},
        explain=explain,
        run_estimator=notation.learned_by,
        **described,
    )
