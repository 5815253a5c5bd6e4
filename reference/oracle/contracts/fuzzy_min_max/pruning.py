"""Pruning a fuzzy min-max network by a validation set."""

from dataclasses import replace
from random import Random

from reference.fuzzy_min_max import pruning, shortcuts
from reference.fuzzy_min_max.boxes import Box, check_patterns
from reference.fuzzy_min_max.parameters import sensitivities
from reference.fuzzy_min_max.shortcuts.classifier import Model
from reference.oracle.contract import Answer, Case, Contract, Generators
from reference.oracle.contracts.fuzzy_min_max import patterns
from reference.oracle.contracts.fuzzy_min_max.near_ties import best_boxes
from reference.oracle.contracts.fuzzy_min_max.notation import PLAIN
from reference.oracle.contracts.fuzzy_min_max.patterns import as_patterns
from reference.oracle.layout import TABLE, Layout
from reference.oracle.parameters import Parameter, number, one_of
from reference.oracle.sizes import Sizes
from reference.oracle.tables import Rows, few_rows, grid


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


def _case(boxes: list[Box], X: list[list[float]], y: list[int]) -> Case:
    return {"boxes": PLAIN.as_objects(boxes), **patterns.as_case(X, y)}


def _small(rng: Random) -> Case:
    columns, boxes = [grid(0, 1, 32)] * rng.randint(1, 2), []
    for v, label in zip(*few_rows(rng, columns, most=5), strict=True):
        w = tuple(min(1, v_j + rng.randint(0, 2) / 8) for v_j in v)
        boxes.append(Box(tuple(v), w, label))
    return _case(boxes, *few_rows(rng, columns))


def _large(rng: Random, sizes: Sizes) -> Case:
    """Many boxes would take too long to learn, so each of those is a point."""
    learning = 2 * sizes.boxes if sizes.boxes <= 64 else sizes.boxes
    asked = sizes.rows if sizes.boxes <= 64 else rng.choice([sizes.rows, 60])
    more = replace(sizes, rows=learning + asked, duplicates=False, near_ties=False)
    return _learned(rng, patterns.many_points(rng, more), sizes, learning)


def _case_from_rows(rows: Rows) -> Case:
    case, half = patterns.case_from_rows(rows), (len(rows.y) + 1) // 2
    return _learned(Random(0), case, Sizes(rows=half, boxes=20), half)


def _learned(rng: Random, case: Case, sizes: Sizes, learning: int) -> Case:
    """Some random rows are learned by GFMM, and the others validate its boxes."""
    rows = len(case["y"])
    case = TABLE.keeping(case, "rows", rng.sample(range(rows), rows))
    boxes = as_patterns(case["X"][:learning], case["y"][:learning])
    if sizes.boxes <= 64:
        theta = patterns.draw_theta(rng, case, sizes) / 2
        boxes = shortcuts.incremental.learn(boxes, theta).boxes
    return _case(boxes, case["X"][learning:], case["y"][learning:])


CONTRACTS = [
    Contract(
        name="pruning",
        shape=lambda case: [int],
        answers=_kept,
        generators=Generators(
            _small,
            _large,
            parameters={
                "gamma": Parameter(one_of(1, 1, 2, 0.5), usual=1),
                "threshold": Parameter(number(0, 1, usual=0.5), usual=0.5),
            },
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
            unfair_rows=_tied_rows,
        ),
    )
]
