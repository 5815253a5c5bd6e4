"""The traces of AGGLO-SM and AGGLO-2."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import combinations
from typing import Any

from reference.common.tables import Table
from reference.estimators import Agglo2, AggloSM
from reference.estimators.fuzzy_min_max.agglomerative import AgglomerativeClassifier
from reference.fuzzy_min_max import agglomerative
from reference.fuzzy_min_max.agglomerative import Conditions, meet
from reference.fuzzy_min_max.boxes import Box, Real, observed_axes
from reference.fuzzy_min_max.classifier import Model
from reference.fuzzy_min_max.expansion import expand
from reference.fuzzy_min_max.membership import ramp
from reference.fuzzy_min_max.similarity import longest, middle, shortest
from reference.fuzzy_min_max.ties import later_first
from reference.traces.fuzzy_min_max.board import Board, as_written, board_of, written
from reference.traces.fuzzy_min_max.network import afterwards
from reference.traces.fuzzy_min_max.refusals import Refusal, refusals
from reference.traces.notation import listed, name, number
from reference.traces.problem import Problem
from reference.traces.record import Panel, Step, paragraphs, table

ITEM = "Section II"
_MEASURES = {
    "shortest": "the gap between the two boxes",
    "longest": "the distance between their far ends",
    "mid-min": (
        "how far one box reaches beyond the other, for the one that reaches more"
    ),
    "mid-max": (
        "how far one box reaches beyond the other, for the one that reaches less"
    ),
}


def trace_agglo_sm(fitted: AggloSM, problem: Problem) -> Iterator[Step]:
    board, conditions, boxes = _start(fitted, problem)
    plan = "At each step the most similar pair that meets them all is merged."
    yield from _opening(board, conditions, boxes, plan)
    while best := agglomerative.best_pairs(boxes, conditions):
        i, h = max(best)
        pairs = combinations(range(len(boxes)), 2)
        s = conditions.similarity(boxes[i], boxes[h])
        refused = refusals(boxes, pairs, conditions, above=s)
        if working := _refusals(board, conditions, boxes, refused):
            said = "These pairs are more similar than the best that may merge."
            yield Step(
                ITEM, "Better pairs that fail", said, working, _panel(board, boxes)
            )
        after = agglomerative.merge(boxes, i, h)
        yield _merge(board, conditions, boxes, i, h, after, is_tied=len(best) > 1)
        boxes = after
    pairs = combinations(range(len(boxes)), 2)
    refused = refusals(boxes, pairs, conditions)
    said = "No pair is left that meets all four conditions, so learning ends."
    working = _refusals(board, conditions, boxes, refused)
    yield Step(ITEM, "No more merges", said, working, _panel(board, boxes))
    yield from afterwards(board, Model(boxes, board.gamma), fitted)


def trace_agglo_2(fitted: Agglo2, problem: Problem) -> Iterator[Step]:
    board, conditions, boxes = _start(fitted, problem)
    plan = (
        "Each box in turn merges with its most similar partner that meets "
        "them all. The "
        "boxes are swept again and again, until a sweep merges none."
    )
    yield from _opening(board, conditions, boxes, plan)
    sweep, i, size_before = 1, 0, len(boxes)
    while i < len(boxes):
        ranked = agglomerative.partners(boxes, i, conditions)
        s, h = next(later_first(ranked), (None, None))
        pairs = [(i, k) for k in range(len(boxes)) if k != i]
        refused = refusals(boxes, pairs, conditions, above=s)
        working = _refusals(board, conditions, boxes, refused)
        if h is None:
            said = f"Box {i} has no partner that meets all four conditions."
            if i + 1 == len(boxes) == size_before:
                said += " This sweep has merged nothing, so learning ends."
        else:
            said = f"The best partner that meets all four conditions is box {h}."
            if working:
                said += " These are more similar, but fail."
        title = f"Sweep {sweep}, the turn of box {i}"
        shown = working, _panel(board, boxes), _functions(conditions)
        yield Step(ITEM, title, said, *shown)
        if h is not None:
            after = agglomerative.merge(boxes, i, h)
            yield _merge(board, conditions, boxes, i, h, after, len(ranked[0][1]) > 1)
            boxes = after
        if h is None or h > i:
            i += 1
        if i == len(boxes) < size_before:
            sweep, i, size_before = sweep + 1, 0, len(boxes)
    yield from afterwards(board, Model(boxes, board.gamma), fitted)


def trace_pair(
    board: Board, conditions: Conditions, boxes: Sequence[Box], i: int, h: int
) -> Step:
    """The merge of boxes i and h, or the condition that refuses it."""
    if refused := refusals(boxes, [(i, h)], conditions):
        said = f"Box {i} is {written(boxes[i])} and box {h} is {written(boxes[h])}."
        working = _refusals(board, conditions, boxes, refused)
        return Step(ITEM, f"Boxes {i} and {h} may not merge", said, working)
    after = agglomerative.merge(boxes, i, h)
    return replace(_merge(board, conditions, boxes, i, h, after), table=None)


def _start(
    fitted: AgglomerativeClassifier, problem: Problem
) -> tuple[Board, Conditions, list[Box]]:
    board, sigma = board_of(fitted, problem), as_written(fitted.sigma)
    conditions = Conditions(board.theta, sigma, fitted.measure, board.gamma)
    return board, conditions, board.patterns(problem.X, problem.y)


def _opening(
    board: Board, conditions: Conditions, boxes: list[Box], plan: str
) -> Iterator[Step]:
    yield board.problem.listing(ITEM)
    yield from board.scaling()
    said = paragraphs(
        "Each row starts as a box of its own. Two boxes may merge on four conditions: "
        "(a) the merged box meets no box of another class; (b) it has no side longer "
        f"than θ = {number(conditions.theta)}; (c) their similarity s is at least "
        f"σ = {number(conditions.sigma)}; and (d) they are of one class, or one is "
        f"unlabelled. {plan}",
        f"Similarity is by the {conditions.measure}-distance measure. On each feature "
        f"it is 1 less the ramp of {_MEASURES[conditions.measure]}, and s is the least "
        "of "
        f"these. {board.ramp()}",
        "Pairs of two different classes always fail (d), and are not listed below.",
    )
    shown = board.table(boxes), _panel(board, boxes), _functions(conditions)
    yield Step(ITEM, "A box for each row", said, *shown)


def _functions(conditions: Conditions) -> list[Callable[..., Any]]:
    """Those that state the similarity."""
    return [
        ramp,
        {"shortest": shortest, "longest": longest}.get(conditions.measure, middle),
    ]


def _merge(
    board: Board,
    conditions: Conditions,
    boxes: Sequence[Box],
    i: int,
    h: int,
    after: Sequence[Box],
    is_tied: bool = False,
) -> Step:
    B_i, B_h = boxes[i], boxes[h]
    hull, s = expand(B_i, B_h), number(conditions.similarity(B_i, B_h))
    distances = _distances(conditions, B_i, B_h)
    terms = ", ".join(f"1 − {board.loss(j, *distances[j])}" for j in distances)
    formula = f"min({terms})" if len(distances) > 1 else terms
    said = paragraphs(
        "Among equally similar pairs, our rule takes the later." if is_tied else "",
        f"Box {i} is {written(B_i)} and box {h} is {written(B_h)}. "
        + (
            f"Their similarity is s = {formula} = {s}"
            if terms
            else "They share no feature, so s = 1"
        )
        + f", which is at least σ = {number(conditions.sigma)}.",
        f"Together they make {written(hull)}. Its sides are "
        f"{listed(board.widths(hull))}, and it meets no box of another class.",
        f"It becomes box {min(i, h)}"
        + (
            f", and the boxes after box {max(i, h)} move up by one."
            if max(i, h) < len(after)
            else "."
        ),
    )
    shown = board.table(after), _panel(board, after), [expand]
    return Step("Eqs. (5), (6)", f"Merging boxes {i} and {h}", said, *shown)


def _distances(conditions: Conditions, A: Box, B: Box) -> dict[int, tuple[Real, Real]]:
    """On each shared axis, the two ends whose distance goes into the ramp."""
    if conditions.measure.startswith("mid"):
        if middle(A, B, conditions.gamma) != conditions.similarity(A, B):
            A, B = B, A
        candidates = zip(B.w, A.w, strict=True), zip(A.v, B.v, strict=True)
    elif conditions.measure == "shortest":
        candidates = zip(B.v, A.w, strict=True), zip(A.v, B.w, strict=True)
    else:
        candidates = zip(B.w, A.v, strict=True), zip(A.w, B.v, strict=True)
    return {
        j: max(ends, key=lambda pair: pair[0] - pair[1])
        for j, ends in enumerate(zip(*candidates, strict=True))
        if j in observed_axes(A, B)
    }


def _refusals(
    board: Board, conditions: Conditions, boxes: Sequence[Box], refused: list[Refusal]
) -> Table | None:
    rows = [
        [f"{r.i} and {r.h}", number(r.s), _reason(board, conditions, boxes, r)]
        for r in refused
        if r.condition != "d"
    ]
    return table(["boxes", "s", "the condition that fails"], rows) if rows else None


def _reason(
    board: Board, conditions: Conditions, boxes: Sequence[Box], refusal: Refusal
) -> str:
    hull = expand(boxes[refusal.i], boxes[refusal.h])
    if refusal.condition == "c":
        return f"(c) s is below σ = {number(conditions.sigma)}"
    if refusal.condition == "b":
        j = max(observed_axes(hull), key=lambda j: hull.w[j] - hull.v[j])
        return f"(b) on {board.features[j]}, {board.widths(hull)[j]}"
    met = [
        f"{k} ({name(B.label)})"
        for k, B in enumerate(boxes)
        if k not in (refusal.i, refusal.h) and B.label != hull.label and meet(hull, B)
    ]
    return f"(a) {written(hull)} would meet {listed(met, 'box', 'boxes')}"


def _panel(board: Board, boxes: Sequence[Box]) -> Panel:
    return Panel(boxes=board.covers(boxes))
