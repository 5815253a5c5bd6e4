"""The trace of RFMNN."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from reference.estimators import RFMNN
from reference.fuzzy_min_max.boxes import Box, Real
from reference.fuzzy_min_max.classifier import Model
from reference.fuzzy_min_max.family.improved import rivals_met
from reference.fuzzy_min_max.family.ties import corner_distance, corner_rule
from reference.fuzzy_min_max.membership import simpson_membership
from reference.fuzzy_min_max.overlap import depth
from reference.traces.fuzzy_min_max import improved, network
from reference.traces.fuzzy_min_max.board import Board, as_written, board_of, written
from reference.traces.fuzzy_min_max.family_records import (
    RefinedStep,
    Split,
    refined_steps,
)
from reference.traces.fuzzy_min_max.incremental import about_row, opening, ranked_boxes
from reference.traces.fuzzy_min_max.network import Wording
from reference.traces.notation import listed, name, number
from reference.traces.problem import Problem
from reference.traces.record import Panel, Step, paragraphs, table


def trace_rfmnn(fitted: RFMNN, problem: Problem) -> Iterator[Step]:
    board, epsilon = board_of(fitted, problem), as_written(fitted.epsilon)
    patterns = board.patterns(problem.X, problem.y)
    steps = list(refined_steps(patterns, board.theta, board.gamma, epsilon))
    model = Model(steps[-1].boxes, board.gamma, simpson_membership, corner_rule)
    return improved.under(
        "RFMNN",
        opening(board),
        trace_steps(board, steps, epsilon),
        network.afterwards(board, model, fitted, Wording(ties=_by_corners)),
    )


def trace_steps(
    board: Board,
    steps: Iterable[RefinedStep],
    epsilon: Real,
    boxes: Sequence[Box] = (),
    first_row: int = 0,
) -> Iterator[Step]:
    """The steps that go on from these `boxes`, if any."""
    is_first, wording = not boxes, Wording()
    for t, step in enumerate(steps, start=first_row):
        X, i = step.X, step.i
        panel = Panel(t + 1 if is_first else None, [t], boxes=board.covers(boxes))
        if i is not None:
            ranked = ranked_boxes(board, boxes, step, t, simpson_membership, wording)
            wording = replace(wording, formula=lambda b, board: "")  # it is said once
            ending = (
                "holds it already, so nothing changes"
                if step.covered
                else "alone is tried"
            )
            yield replace(ranked, text=f"{ranked.text}\nBox {i} {ending}.", panel=panel)
        if i is not None and not step.covered:
            refused, grows = ([step.refused], None) if step.refused else ([], i)
            test = improved.growth_tests(board, boxes, X, t, refused, grows)
            yield replace(test, panel=panel)
        if i is None or step.refused:
            yield from _new_box(board, [*boxes, X], step, t, epsilon, panel)
        elif not step.covered:
            said = (
                f"Box {i} grows from {written(boxes[i])} to {written(step.boxes[i])}."
            )
            after = replace(panel, boxes=board.covers(step.boxes))
            yield Step("", f"Box {i} grows", said, panel=after)
        boxes = step.boxes


def _new_box(
    board: Board,
    boxes: list[Box],
    step: RefinedStep,
    t: int,
    epsilon: Real,
    panel: Panel,
) -> Iterator[Step]:
    X, new = step.X, len(boxes) - 1
    around = list(rivals_met(boxes, new, X))
    whole = [k for k in around if all(split.k != k for split in step.splits)]
    said = f"The row becomes box {new}. "
    if step.i is None:
        said = f"{about_row(board, t, X)} Its class has no box yet. {said}"
    said += f"It lies in {listed(around, 'box', 'boxes')} of another class."
    if whole:
        corners = listed(whole, "box", "boxes")
        said += f" It is at a corner of {corners}, and that splits nothing."
    yield Step(
        "",
        f"Row {t} starts a box",
        said,
        panel=replace(panel, boxes=board.covers(boxes)),
    )
    for split in step.splits:
        outlines = board.covers([boxes[split.k]])
        drawn = replace(panel, boxes=board.covers(split.boxes), outlines=outlines)
        yield replace(_split(board, boxes[split.k], X, split, epsilon), panel=drawn)


def _split(board: Board, B: Box, X: Box, split: Split, epsilon: Real) -> Step:
    rows = []
    for j, feature in enumerate(board.features):
        v, w, x = map(number, (B.v[j], B.w[j], X.v[j]))
        rows.append([feature, f"min({w} − {x}, {x} − {v}) = {number(depth(X, B, j))}"])
    k, upper = split.k, len(split.boxes) - 1
    said = paragraphs(
        f"The table has the depth of the row inside box {k} ({name(B.label)}), on each "
        "feature. The box is split on the first feature whose depth is least but above "
        f"0, which is {board.features[split.j]}.",
        f"Each part stops ε = {number(epsilon)} short of the row, but keeps at least "
        f"the old end. Box {k} is now {written(split.boxes[k])}, and the new box "
        f"{upper} is {written(split.boxes[upper])}.",
    )
    return Step("", f"Splitting box {k}", said, table(["feature", "depth"], rows))


def _by_corners(model: Model, tied: Sequence[int], X: Box) -> str:
    distances = listed(
        f"{number(corner_distance(model.boxes[i], X))} for box {i}" for i in tied
    )
    return (
        "The corner rule takes the box whose ends are nearest to the query on average, "
        f"and then the earlier box. Those mean distances are {distances}."
    )
