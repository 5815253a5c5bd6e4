"""Making the `Scene` that shows a classifier, whatever the number of features."""

import math
import statistics
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import Any

from reference.common.aliases import Label
from reference.common.errors import InputError
from reference.figures.axis import Axis, Side, categorical_axis, numeric_axis
from reference.figures.scene import Point, Rectangle, Scene
from reference.figures.style import short_text

Rows = Sequence[Sequence[Any]]
# A box's class, and its sides on each feature: one, or one for each of its categories.
Cover = tuple[Label, Sequence[Sequence[Side]]]

_MOST_CATEGORIES = 40
_LINE_CELLS = 400
_WORDS = {
    "rows": "learning row",
    "tests": "test row, as predicted",
    "crossed": "predicted wrongly",
    "boxes": "box",
}


@dataclass(frozen=True)
class Run:
    """The `rows` that a classifier learned, and its predictions for the `tests`.

    `predict` labels any rows. `nominal` lists the features that are categories, and
    `wrong` the tests whose own label is not the one `predicted`.
    """

    names: Sequence[str]
    rows: Rows
    labels: Sequence[Label]
    predict: Callable[[Rows], Sequence[Label]] | None = None
    tests: Rows = ()
    predicted: Sequence[Label] = ()
    wrong: Sequence[int] = ()
    boxes: Sequence[Cover] = ()
    nominal: Collection[int] = ()


def scene_of(title: str, run: Run, notes: Sequence[str] = ()) -> Scene:
    """Show the two features that best separate the classes.

    With only one feature, each class gets a line. The decision regions are drawn with
    every other feature held at its typical value.
    """
    axes = [_axis(run, j) for j in range(len(run.names))]
    shown = _features_to_show(run, axes)
    held = [_typical(run, j) for j in range(len(axes))]
    classes = [label for label in dict.fromkeys(run.labels) if label is not None]
    empty = Scene(title, axes[shown[0]], axes[shown[-1]], classes, crossed=run.wrong)
    if len(shown) == 2:
        scene = _in_a_plane(empty, run, held, *shown)
    else:
        scene = _on_a_line(empty, run, held, *shown)
    notes = [*notes, *_slice_notes(run, shown, held)]
    if any(axes[j].positions for j in shown):
        notes.append("Rows that share a category are spread a little.")
    if scene.x.has_missing or scene.y.has_missing:
        notes.append("Missing values lie in the strip marked ?.")
    return replace(scene, notes=notes, words=_WORDS)


def _in_a_plane(scene: Scene, run: Run, held: list[Any], a: int, b: int) -> Scene:
    def points(rows: Rows, labels: Sequence[Label]) -> list[Point]:
        return [Point(r[a], r[b], c) for r, c in zip(rows, labels, strict=True)]

    # A prediction costs about as much as the learning set is large.
    cells = min(max(math.isqrt(10**7 // (len(run.rows) * len(held))), 30), 100)
    across, up = scene.x.samples(cells), scene.y.samples(cells)
    return replace(
        scene,
        rows=points(run.rows, run.labels),
        tests=points(run.tests, run.predicted),
        regions=[
            run.predict([_with_values(held, {a: x, b: y}) for x in across])
            for y in up
            if run.predict
        ],
        boxes=[
            Rectangle(x, y, label)
            for label, sides in run.boxes
            for x, y in product(sides[a], sides[b])
        ],
    )


def _on_a_line(scene: Scene, run: Run, held: list[Any], a: int) -> Scene:
    def points(rows: Rows, labels: Sequence[Label]) -> list[Point]:
        return [Point(r[a], c, c) for r, c in zip(rows, labels, strict=True)]

    places = defaultdict(list)
    for row, label in zip(run.rows, run.labels, strict=True):
        places[label].append(scene.x.place(row[a]))
    lanes = sorted(scene.classes, key=lambda c: statistics.median(places[c]))
    queries = [_with_values(held, {a: x}) for x in scene.x.samples(_LINE_CELLS)]
    line = run.predict(queries) if run.predict else []
    return replace(
        scene,
        y=categorical_axis("", [*lanes, *run.labels, *run.predicted]),
        rows=points(run.rows, run.labels),
        tests=points(run.tests, run.predicted),
        regions=[[c if c == lane else None for c in line] for lane in lanes if line],
        boxes=[
            Rectangle(x, None if label is None else (label, label), label)
            for label, sides in run.boxes
            for x in sides[a]
        ],
        size=(scene.size[0], min(1 + 0.4 * len(lanes), 12)),
    )


def _with_values(row: list[Any], values: dict[int, Any]) -> list[Any]:
    return [values.get(j, value) for j, value in enumerate(row)]


def _axis(run: Run, j: int) -> Axis:
    values = [row[j] for row in (*run.rows, *run.tests)]
    # A box that has seen no value of this feature also needs the strip.
    values += [None for _, sides in run.boxes if None in sides[j]]
    return (categorical_axis if j in run.nominal else numeric_axis)(
        run.names[j], values
    )


def _known(run: Run, j: int) -> list[Any]:
    return [row[j] for row in run.rows if row[j] is not None]


def _typical(run: Run, j: int) -> Any:
    """The mode or the lower median. Both occur in the data, so the model takes them."""
    typical = statistics.mode if j in run.nominal else statistics.median_low
    return typical(known) if (known := _known(run, j)) else None


def _features_to_show(run: Run, axes: list[Axis]) -> list[int]:
    """One or two features, in the file's order. A constant is the last resort."""
    measured = [j for j in range(len(axes)) if _known(run, j)]
    if not measured:
        raise InputError("there is nothing to draw: every learning value is missing")
    measured.sort(key=lambda j: -_separation(run, j, axes[j]))
    varied = [j for j in measured if len(axes[j].positions) != 1]
    legible = [j for j in varied if len(axes[j].positions) <= _MOST_CATEGORIES]
    return sorted(legible[:2] or varied[:1] or measured[:1])


def _separation(run: Run, j: int, axis: Axis) -> float:
    """How well feature j, or the best of its categories, separates the classes."""
    pairs = zip(run.rows, run.labels, strict=True)
    known = [(row[j], c) for row, c in pairs if row[j] is not None and c is not None]
    if not axis.positions:
        return _between_classes([(axis.place(value), c) for value, c in known])
    common = Counter(value for value, _ in known).most_common(_MOST_CATEGORIES)
    coded = ([(float(value == one), c) for value, c in known] for one, _ in common)
    return max(map(_between_classes, coded), default=0)


def _between_classes(values: list[tuple[float, Label]]) -> float:
    """The share of the variance that lies between the classes, times the count."""
    groups = defaultdict(list)
    for value, label in values:
        groups[label].append(value)
    if len({value for value, _ in values}) < 2:
        return 0
    mean = statistics.fmean(value for value, _ in values)
    total = math.fsum((value - mean) ** 2 for value, _ in values)
    between = sum(len(g) * (statistics.fmean(g) - mean) ** 2 for g in groups.values())
    return len(values) * between / total if total else 0


def _slice_notes(run: Run, shown: list[int], held: list[Any]) -> list[str]:
    if not run.predict:
        return []
    others = [j for j in range(len(held)) if j not in shown]
    notes = [] if shown[1:] else ["A class's line is shaded where it is predicted."]
    if not others:
        return notes
    texts = ["?" if value is None else short_text(value) for value in held]
    values = [f"{short_text(run.names[j])} = {texts[j]}" for j in others[:6]]
    more = f", and {len(others) - 6} more" if others[6:] else ""
    kind = "median or mode" if set(others) & set(run.nominal) else "median"
    things = "Rows and boxes" if run.boxes else "Rows"
    return [
        *notes,
        f"Shown: {len(shown)} of {len(held)} features, chosen to separate the classes."
        f" The regions hold each other feature at its {kind}: "
        f"{', '.join(values)}{more}.",
        f"{things} are projected, so they may lie in another class's region.",
    ]
