"""Pruning a fuzzy min-max network by a validation set."""

from dataclasses import replace
from random import Random

from reference.fuzzy_min_max import pruning, shortcuts
from reference.fuzzy_min_max.boxes import Box, check_patterns
from reference.fuzzy_min_max.parameters import sensitivities
from reference.fuzzy_min_max.shortcuts.classifier import Model
from reference.oracle.contract import (
    Answer,
    Case,
    Contract,
    Generators,
    without_unfair_rows,
)
from reference.oracle.contracts.fuzzy_min_max import patterns
from reference.oracle.contracts.fuzzy_min_max.near_ties import best_boxes
from reference.oracle.contracts.fuzzy_min_max.notation import PLAIN
from reference.oracle.contracts.fuzzy_min_max.patterns import as_patterns
from reference.oracle.layout import Layout
from reference.oracle.tables import Rows, Sizes, few_rows, grid


def _parts(case: Case) -> tuple[Model, list[Box], float]:
    boxes = list(PLAIN.as_boxes(case["boxes"]))
    validation = as_patterns(case["X"], case["y"])
    gamma = sensitivities(case["params"]["gamma"], check_patterns(boxes + validation))
    return Model(boxes, gamma), validation, case["params"]["threshold"]


def _kept(case: Case) -> list[Answer]:
    model, validation, threshold = _parts(case)
    is_small = len(model.boxes) * len(validation) <= 64
    prune = pruning.prune if is_small else shortcuts.classifier.prune
    kept = set(map(id, prune(model, validation, threshold).boxes))
    return [[i for i, B in enumerate(model.boxes) if id(B) in kept]]


def _tied_rows(case: Case) -> set[int]:
    """The rows that two boxes tie for, among all the boxes or those of an option."""
    model, validation, threshold = _parts(case)
    best = [best_boxes(model, X) for X in validation]
    if tied := {t for t, close in enumerate(best) if len(close) > 1}:
        return tied
    won_by = [i for ((_, i),) in best]
    record = pruning.records(model.boxes, validation, won_by)
    for boxes in filter(None, pruning.options(model.boxes, record, threshold)):
        option, kept = replace(model, boxes=boxes), set(map(id, boxes))
        lost = (t for t, i in enumerate(won_by) if id(model.boxes[i]) not in kept)
        tied |= {t for t in lost if len(best_boxes(option, validation[t])) > 1}
    return tied


def _without_ties(case: Case) -> Case | None:
    return without_unfair_rows(case, _tied_rows)


def _case(rng: Random, boxes: list[Box], X: list[list[float]], y: list[int]) -> Case:
    threshold = rng.choice([0.5, 0.5, 0.25, 0.75, 0, 1])
    params = {"gamma": rng.choice([1, 1, 2]), "threshold": threshold}
    return {"boxes": PLAIN.as_objects(boxes), "X": X, "y": y, "params": params}


def _small(rng: Random) -> Case:
    while True:
        columns = [grid(0, 1, 32)] * rng.randint(1, 2)
        corners, labels = few_rows(rng, columns, most=5)
        boxes = []
        for v, label in zip(corners, labels, strict=True):
            w = tuple(min(1, v_j + rng.randint(0, 2) / 8) for v_j in v)
            boxes.append(Box(tuple(v), w, label))
        if case := _without_ties(_case(rng, boxes, *few_rows(rng, columns))):
            return case


def _large(rng: Random, sizes: Sizes) -> Case:
    if sizes.boxes <= 64:
        more = replace(sizes, rows=sizes.rows + 2 * sizes.boxes, near_ties=False)
        rows = patterns.many_points(rng, more)
        return _learned(rng, rows, sizes, learning=2 * sizes.boxes)
    # Learning would take too long, so each box is a point. The rows may be far fewer.
    asked = rng.choice([sizes.rows, min(sizes.rows, 60)])
    more = replace(sizes, rows=sizes.boxes + asked, duplicates=False, near_ties=False)
    X, y = _shuffled(rng, patterns.many_points(rng, more))
    return _case(rng, as_patterns(X[asked:], y[asked:]), X[:asked], y[:asked])


def _case_from_rows(rng: Random, rows: Rows, sizes: Sizes) -> Case:
    return _learned(rng, patterns.in_the_cube(rows), sizes, (len(rows.y) + 1) // 2)


def _learned(rng: Random, rows: Rows, sizes: Sizes, learning: int) -> Case:
    """Some rows are learned by GFMM, and the others validate its boxes."""
    X, y = _shuffled(rng, rows)
    theta = patterns.case_from_rows(rng, rows, sizes)["params"]["theta"] / 2
    model = shortcuts.incremental.learn(as_patterns(X[:learning], y[:learning]), theta)
    return _case(rng, model.boxes, X[learning:], y[learning:])


def _shuffled(rng: Random, rows: Rows) -> tuple[list[list[float]], list[int]]:
    order = rng.sample(range(len(rows.y)), len(rows.y))
    return [rows.X[t] for t in order], [rows.y[t] for t in order]


CONTRACTS = [
    Contract(
        name="pruning",
        item="Fuzzy Section IV-F, as reconstructed",
        asks="A case has `boxes`, each with `v`, `w` and `label`, a validation set of "
        "points `X` and their labels `y`, and `params` with `gamma` and `threshold`. "
        "The answer lists the boxes kept, from 0, in any order.",
        rule="A row is won by the box in which its `membership` is highest. A box that "
        "wins rows is accurate if the share of them that have its label is at least "
        "the threshold, in exact arithmetic. There are two options: the accurate boxes "
        "alone, or with those that won no row. Keep the option whose boxes give fewer "
        "rows a wrong label, and the first if the two are equal. An empty option does "
        "not count, and if both are empty, all the boxes stay. No generated case has a "
        "tie for a row.",
        shape=lambda case: [int],
        answers=_kept,
        params=["gamma", "threshold"],
        decisions={
            "of boxes that tie for a row, the one with the nearest centre by Manhattan "
            "distance wins, and then the earlier": _tied_rows
        },
        generators=Generators(
            _small,
            _large,
            layout=Layout(
                {
                    "rows": ["X", "y"],
                    "boxes": ["boxes"],
                    "features": ["X.*", "boxes.*.v", "boxes.*.w"],
                },
                values=["X", "boxes"],
            ),
            axes=["rows", "features", "classes", "boxes"],
            cost=lambda s: (s.rows + min(2 * s.boxes, 128)) * (10 + s.features) * 16,
            case_from_rows=_case_from_rows,
            repair=_without_ties,
        ),
    )
]
