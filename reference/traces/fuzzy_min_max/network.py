"""What follows any single network's learning: the boxes, pruning, and the queries."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any

from reference.common.tables import Table
from reference.estimators.fuzzy_min_max import units
from reference.estimators.fuzzy_min_max.base import BoxClassifier
from reference.fuzzy_min_max import classifier, pruning
from reference.fuzzy_min_max.boxes import Box, observed_axes
from reference.fuzzy_min_max.classifier import Model, Score
from reference.fuzzy_min_max.membership import membership, ramp, simpson_membership
from reference.fuzzy_min_max.row_counts import RowCounts
from reference.traces.fuzzy_min_max.board import Board, on_axis
from reference.traces.notation import cell, listed, name, number
from reference.traces.record import Panel, Step, paragraphs, table

FLOATS = (
    "This trace computes with the decimals as written. The estimator computes in "
    "floats, in which 0.4 − 0.1 is above 0.3 and equal values can come out unequal."
)


def item_of(b: Score) -> str:
    """Where the paper has this membership."""
    return "Section IV-F" if b is simpson_membership else "Eqs. (1)-(3)"


def functions_of(b: Score) -> list[Callable[..., Any]]:
    """The functions that state this membership. A mixed one is given in words alone."""
    if b is membership:
        return [ramp, b]
    return [b] if b is simpson_membership else []


def formula_of(b: Score, board: Board) -> str:
    """How this membership is found, in words."""
    if b is simpson_membership:
        said = "1 less half the ramp of its distance beyond the side, and b is the mean"
    else:
        said = "1 less the ramp of its distance beyond the side, and b is the least"
    return f"On each feature a pattern scores {said} of these. {board.ramp()}"


def memberships(
    board: Board, boxes: Sequence[Box], order: Iterable[int], X: Box, b: Score
) -> Table:
    """The working of X's membership in each of these boxes."""
    rows = []
    for i in order:
        B = boxes[i]
        terms = [_term(board, B, X, j, b) for j in range(len(X.v))]
        rows.append(
            [i, name(B.label), board.written(B), *terms, number(b(B, X, board.gamma))]
        )
    return table(["box", "class", "sides", *board.features, "b"], rows)


def nearest_centre(model: Model, tied: Sequence[int], X: Box) -> str:
    """How the Manhattan rule chooses among these boxes."""
    distances = listed(
        f"{number(classifier.centre_distance(model.boxes[i], X))} for box {i}"
        for i in tied
    )
    return (
        "Our rule takes the box with the nearest centre, and then the earlier box. The "
        f"Manhattan distances to the centres are {distances}."
    )


def settled_in_study(model: Model, tied: Sequence[int], X: Box) -> str:
    """How a network of the comparative study chooses among these boxes."""
    if not isinstance(model.tie_rule, RowCounts):
        return nearest_centre(model, tied, X)
    counts = model.tie_rule.counts(model, tied, X)
    equal = listed(f"{n.equal} for {name(c)}" for c, n in counts.items())
    inside = listed(f"{n.inside} for {name(c)}" for c, n in counts.items())
    boxes = "the tied boxes"
    if model.membership(model.boxes[tied[0]], X, model.gamma) == 0:
        boxes = "the boxes with the nearest centre, since every box has membership 0"
    said = (
        "The paper has no rule for ties. Ours counts the learning rows that equal the "
        f"query: {equal}. Next it counts those inside {boxes}: {inside}. The first of "
        "these counts that differ decide."
    )
    best = max(counts.values(), default=None)
    leaders = [i for i in tied if counts.get(model.boxes[i].label) == best]
    if len({model.boxes[i].label for i in leaders}) > 1:
        said += f" The best classes are level. {nearest_centre(model, leaders, X)}"
    return said


@dataclass(frozen=True)
class Wording:
    """What a network words in its own way. The defaults are the comparative study's.

    `details` gives what a box holds beside its sides, each under a heading.
    """

    formula: Callable[[Score, Board], str] = formula_of
    memberships: Callable[..., Table] = memberships
    ties: Callable[[Model, Sequence[int], Box], str] = settled_in_study
    details: Callable[[Box], dict[str, str]] = lambda B: {}


def afterwards(
    board: Board, model: Model, fitted: BoxClassifier, wording: Wording | None = None
) -> Iterator[Step]:
    """The network that learning left, its pruning if any, and its answers."""
    wording = wording or Wording()
    if isinstance(fitted._model.tie_rule, RowCounts):
        rule = RowCounts(board.patterns(board.problem.X, board.problem.y))
        model = replace(model, tie_rule=rule)
    yield from _result("Section II", "The boxes learned", board, model, fitted, wording)
    if board.problem.validation:
        validation = board.patterns(*board.problem.validation)
        yield from _pruning(board, model, validation)
        model = pruning.prune(model, validation)
        fitted.prune(*board.problem.validation)
        yield from _result(
            "Section IV-F", "The boxes left", board, model, fitted, wording
        )
    queries = board.problem.queries
    for q, X in enumerate(board.patterns(queries, [None] * len(queries))):
        yield from _query(board, model, q, X, fitted, wording)


def _term(board: Board, B: Box, X: Box, j: int, b: Score) -> str:
    if j not in observed_axes(B, X):
        return "missing: 1"
    high, low = max((X.w[j], B.w[j]), (B.v[j], X.v[j]), key=lambda e: e[0] - e[1])
    if high <= low:
        return "inside: 1"
    value = number(b(on_axis(B, j), on_axis(X, j), [board.gamma[j]]))
    if b is simpson_membership:  # it counts no distance as more than 1
        loss = board.loss(j, high, low) if high - low <= 1 else board.loss(j, 1, 0)
        return f"1 − {loss} / 2 = {value}"
    return f"1 − {board.loss(j, high, low)} = {value}"


def _result(
    item: str,
    title: str,
    board: Board,
    model: Model,
    fitted: BoxClassifier,
    wording: Wording,
) -> Iterator[Step]:
    panel = Panel(boxes=board.covers(model.boxes))
    said = "Each box reads as a rule. Here are its sides in your own units."
    yield Step(item, title, said, in_users_units(board, model.boxes, wording), panel)
    theirs = fitted._model.boxes
    if not alike(model.boxes, theirs, wording):
        said = f"{FLOATS} Here that matters, and the estimator ends with these boxes."
        panel = Panel(boxes=board.covers(theirs))
        working = in_users_units(board, theirs, wording)
        yield Step(item, "Where floats end", said, working, panel)


def in_users_units(board: Board, boxes: Sequence[Box], wording: Wording) -> Table:
    """A table of the boxes, as rules."""

    def shown(side: units.Side) -> str:
        if side is None:
            return "any"
        low, high = (x if isinstance(x, Fraction) else float(f"{x:.10g}") for x in side)
        return cell(low) if low == high else f"{cell(low)} to {cell(high)}"

    rows = [
        [
            i,
            name(B.label),
            *map(shown, units.sides(B, board.ranges)),
            *wording.details(B).values(),
        ]
        for i, B in enumerate(boxes)
    ]
    return table(["box", "class", *board.features, *wording.details(boxes[0])], rows)


def alike(ours: Sequence[Box], theirs: Sequence[Box], wording: Wording) -> bool:
    """Whether they differ by no more than the rounding of the coordinates."""
    mine, others = (
        [(B.label, wording.details(B)) for B in boxes] for boxes in (ours, theirs)
    )
    return mine == others and all(
        math.isclose(a, b, abs_tol=1e-9)
        for A, B in zip(ours, theirs, strict=True)
        for a, b in zip(A.v + A.w, B.v + B.w, strict=True)
    )


def _pruning(board: Board, model: Model, validation: list[Box]) -> Iterator[Step]:
    won_by = [classifier.winning_boxes(model, X)[0] for X in validation]
    records = pruning.records(model.boxes, validation, won_by)
    yield _validation(board, model, validation)
    rows = []
    for i, record in enumerate(records):
        won = [t for t, winner in enumerate(won_by) if winner == i]
        accuracy = f"{sum(record)} of {len(record)}" if record else "it never won"
        rows.append([i, name(model.boxes[i].label), listed(won), accuracy])
    said = (
        "Each validation row counts for the box in which its membership is highest. A "
        "box that is right less than half the time goes. The boxes that never won all "
        "go or all stay, whichever errs less; if it makes no difference, they go. The "
        "boxes that are left will be numbered from 0 again."
    )
    working = table(["box", "class", "wins the rows", "is right on"], rows)
    panel = Panel(boxes=board.covers(model.boxes))
    yield Step("Section IV-F", "Each box's record", said, working, panel)
    options = [
        boxes
        for boxes in pruning.options(model.boxes, records)
        if any(B.label is not None for B in boxes)
    ]
    for k, boxes in enumerate(options):
        if k == 0 or boxes != options[0]:
            errors = pruning.errors(replace(model, boxes=boxes), validation)
            # By identity, since two boxes may have the same sides.
            kept = [i for i, B in enumerate(model.boxes) if any(B is A for A in boxes)]
            said = (
                f"With {listed(kept, 'box', 'boxes')}, the network is wrong on "
                f"{errors} of the {len(validation)} validation rows."
            )
            panel = Panel(boxes=board.covers(boxes))
            yield Step("Section IV-F", "Trying fewer boxes", said, panel=panel)
    if not options:
        said = "No labelled box would be left, so our rule prunes nothing."
        yield Step("Section IV-F", "No pruning", said, panel=panel)


def _validation(board: Board, model: Model, validation: list[Box]) -> Step:
    said = (
        "These are the rows to prune by, as the network takes them, with their "
        "membership in each box."
    )
    rows = []
    for t, X in enumerate(validation):
        b = (model.membership(B, X, board.gamma) for B in model.boxes)
        rows.append([t, board.written(X), name(X.label), *map(number, b)])
    boxes = (f"box {i}" for i in range(len(model.boxes)))
    working = table(["row", "pattern", "class", *boxes], rows)
    panel = Panel(boxes=board.covers(model.boxes))
    return Step("Section IV-F", "The validation rows", said, working, panel)


def _query(
    board: Board, model: Model, q: int, X: Box, fitted: BoxClassifier, wording: Wording
) -> Iterator[Step]:
    problem, b = board.problem, model.membership
    panel = Panel(query=problem.queries[q], boxes=board.covers(model.boxes))
    outputs = classifier.class_outputs(model, X)
    said = paragraphs(
        board.query(q, X),
        wording.formula(b, board) if q == 0 else "",
        "A class's output is the best membership among its boxes: "
        f"{listed(f'{number(c)} for {name(k)}' for k, c in outputs.items())}.",
    )
    order = classifier.memberships(model, X)
    working = wording.memberships(board, model.boxes, order, X, b)
    title = f"The memberships of query {q}"
    yield Step(item_of(b), title, said, working, panel, functions_of(b))

    rule = wording.ties(model, classifier.winning_boxes(model, X), X)
    winners, (other,) = classifier.winners(model, X), fitted.predict([panel.query])
    note = "" if other == winners[0] else f"{FLOATS} It answers {name(other)}."
    answer = problem.answer("Section II", q, winners, rule, note)
    yield replace(answer, panel=replace(panel, answer=winners[0]))
