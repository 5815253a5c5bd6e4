"""The trace of IOL-GFMM, and the parts of it that the rest of its family shares."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from reference.estimators.fuzzy_min_max.improved import IOLGFMM, CountingClassifier
from reference.fuzzy_min_max.boxes import Box
from reference.fuzzy_min_max.classifier import Model, Score
from reference.fuzzy_min_max.expansion import expand, fits
from reference.fuzzy_min_max.family import ties
from reference.fuzzy_min_max.family.counts import counted
from reference.fuzzy_min_max.membership import membership
from reference.traces.fuzzy_min_max import network
from reference.traces.fuzzy_min_max.board import Board, board_of
from reference.traces.fuzzy_min_max.family_records import (
    ImprovedStep,
    Refusal,
    improved_steps,
)
from reference.traces.fuzzy_min_max.incremental import about_row, opening, ranked_boxes
from reference.traces.fuzzy_min_max.network import Wording, nearest_centre
from reference.traces.notation import listed, name, number, total
from reference.traces.problem import Problem
from reference.traces.record import Panel, Step, table

# From the boxes, a pattern, its row, the refusals and the box that grew, if any, the
# steps that test those boxes.
Tests = Callable[[Sequence[Any], Any, int, Sequence[Refusal], int | None], list[Step]]


def trace_iol_gfmm(fitted: IOLGFMM, problem: Problem) -> Iterator[Step]:
    board = board_of(fitted, problem)
    patterns = board.patterns(problem.X, problem.y)
    steps = list(improved_steps(patterns, board.theta, board.gamma))
    model, wording = with_ties(Model([*steps[-1].boxes], board.gamma), fitted, WORDING)
    return under(
        "IOL-GFMM",
        opening(board),
        trace_steps(board, steps),
        network.afterwards(board, model, fitted, wording),
    )


def under(method: str, *parts: Iterable[Step]) -> Iterator[Step]:
    """The steps under the method's name, since we can cite none of its equations."""
    return (replace(step, item=method) for part in parts for step in part)


def with_ties(
    model: Model, fitted: CountingClassifier, wording: Wording
) -> tuple[Model, Wording]:
    """The model with the estimator's rule for ties, and the wording of that rule."""
    if fitted.tie_rule == "count":
        return replace(model, tie_rule=ties.count_rule), wording
    return replace(model, tie_rule=None), replace(wording, ties=nearest_centre)


def by_counts(model: Model, tied: Sequence[int], X: Box) -> str:
    """How the count rule chooses among these boxes."""
    if lone := ties.lone_holders(model, tied, X):
        return (
            "The count rule puts first a box that has only one row, if the query "
            f"repeats that row. That holds for {listed(lone, 'box', 'boxes')}"
            + (", and it takes the earliest." if lone[1:] else ".")
        )
    boxes = [counted(model.boxes[i]) for i in tied]
    sums = ties.class_counts(model, tied)
    added = listed(
        f"{total(B.count for B in boxes if B.label == c)} for {name(c)}" for c in sums
    )
    said = f"The count rule adds up the counts of each class's tied boxes: {added}."
    level = [i for i in tied if sums[model.boxes[i].label] == max(sums.values())]
    if len({model.boxes[i].label for i in level}) > 1:
        said += f" The largest are equal. {nearest_centre(model, level, X)}"
    return said


WORDING = Wording(ties=by_counts, details=lambda B: {"count": str(counted(B).count)})


def growth_tests(
    board: Board,
    boxes: Sequence[Box],
    X: Box,
    t: int,
    refused: Sequence[Refusal],
    i: int | None,
    rule: str = "must not overlap, or even touch, a box of another class",
) -> Step:
    """The boxes that were tried, each with its test of size and its result."""

    def result(why: Refusal) -> str:
        if why.k is not None:
            return f"would overlap box {why.k} ({name(boxes[why.k].label)})"
        return "too large" if why.test == "size" else "too mixed"

    results = {why.i: result(why) for why in refused}
    results |= {} if i is None else {i: "passes"}
    rows = [[k, *board.widths(expand(boxes[k], X)), results[k]] for k in results]
    size = f"may have no side longer than θ = {number(board.theta)}. It "
    said = f"With the row in it, a box {size if board.features else ''}{rule}. "
    said += "None passes." if i is None else f"Box {i} passes."
    working = table(["box", *board.features, "result"], rows)
    return Step("", f"Which box can take row {t}", said, working, formulas=[fits])


def trace_steps(
    board: Board,
    steps: Iterable[ImprovedStep[Any]],
    boxes: Sequence[Box] = (),
    first_row: int = 0,
    b: Score = membership,
    wording: Wording = WORDING,
    tests: Tests | None = None,
) -> Iterator[Step]:
    """The steps that go on from these `boxes`, if any."""
    is_first = not boxes
    for t, step in enumerate(steps, start=first_row):
        X, i = step.X, step.i
        before = Panel(t + 1 if is_first else None, [t], boxes=board.covers(boxes))
        after = replace(before, boxes=board.covers(step.boxes))
        if step.ranked:
            yield replace(ranked_boxes(board, boxes, step, t, b, wording), panel=before)
            wording = replace(wording, formula=lambda b, board: "")  # it is said once
        if step.ranked and not step.covered:
            tried = boxes, X, t, step.refused, i
            for test in tests(*tried) if tests else [growth_tests(board, *tried)]:
                yield replace(test, panel=before)
        if i is None:
            said = (
                f"The row becomes box {len(boxes)}, of count 1. A new box gets no "
                "overlap test."
            )
            if not step.ranked:
                about = about_row(board, t, X)
                said = f"{about} There is no box that it could join. {said}"
            yield Step("", f"Row {t} starts a box", said, panel=after)
        else:
            yield replace(_absorption(board, i, boxes[i], step), panel=after)
        boxes = step.boxes


def _absorption(board: Board, i: int, B: Box, step: ImprovedStep[Any]) -> Step:
    H = step.boxes[i]
    if step.covered:
        title = f"Box {i} counts the row"
        said = f"The row has membership 1 in box {i}, so no side moves."
    else:
        title = f"Box {i} grows"
        said = f"Box {i} grows from {board.written(B)} to {board.written(H)}."
    said += f" Its count is now {total([counted(B).count, step.X.count])}."
    if B.label != H.label:
        said += f" It takes the class {name(H.label)}."
    return Step("", title, said)
