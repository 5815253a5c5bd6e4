"""The picture of each step of a trace. This module needs the `plot` extra."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from reference.common.errors import InputError
from reference.figures import classifier, matrix, plane
from reference.figures.axis import Axis
from reference.figures.scene import Scene
from reference.traces.problem import Problem, Rows
from reference.traces.record import Cover, Panel, Step

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_WORDS = {
    "tests": "in question",
    "outlines": "before the cut",
    "crossed": "left out",
    "weights": "equal w·x",
    "bands": "values that match",
}


def draw_each_step(steps: Sequence[Step], problem: Problem) -> list["Figure"]:
    """The pictures share their axes, so that they can be seen one after another."""
    if len(problem.features) > 2 and not all(step.panel.matrix for step in steps):
        raise InputError(
            f"a trace can be drawn for one or two features, and there are "
            f"{len(problem.features)}; leave out some columns"
        )
    figures = []
    for number, step in enumerate(steps, start=1):
        title = f"{number}. {step.title}"
        if step.panel.matrix:
            names, M = step.panel.matrix
            figures.append(matrix.draw(title, M, names, notes=[step.item]))
        else:
            scene = _scene(step.panel, problem.as_drawn(step.panel))
            figures.append(plane.draw(replace(scene, title=title, notes=[step.item])))
    return figures


def _scene(panel: Panel, problem: Problem) -> Scene:
    X, queries = _centres(problem.X), _centres(problem.queries)
    tests = [X[k] for k in panel.marked]
    labels = [problem.y[k] for k in panel.marked]
    if panel.query is not None:
        tests, labels = _centres([panel.filled(panel.query)]), [panel.answer]
    # Unseen rows to classify, and the ends of intervals, keep their room on the axes.
    others = problem.validation[0] if problem.validation else []
    extent = [*queries, *_ends([*problem.X, *problem.queries, *others])]
    words = {j for x in X + extent for j, x_j in enumerate(x) if isinstance(x_j, str)}

    def with_boxes(covers: Sequence[Cover]) -> Scene:
        boxes = [
            (label, [side if isinstance(side, list) else [side] for side in sides])
            for label, sides in covers
        ]
        predicted = labels + [None] * len(extent)
        run = classifier.Run(
            problem.features,
            X,
            problem.y,
            None,
            tests + extent,
            predicted,
            boxes=boxes,
            nominal=words,
        )
        return classifier.scene_of("", run)

    scene = with_boxes(panel.boxes)
    x, y = _with_room(scene.x), _with_room(scene.y)
    in_a_plane = not (x.positions or y.positions)
    if scene.has_lanes:  # a lane for no class, in every picture, where queries wait
        y = replace(y, has_missing=bool(queries) or None in problem.y)
    return replace(
        scene,
        x=x,
        y=y,
        rows=scene.rows[: panel.seen],
        tests=() if panel.crossed else scene.tests[: len(tests)],
        crossed=panel.crossed,
        outlines=with_boxes(panel.outlines).boxes,
        arcs=panel.arcs,
        weights=panel.weights if in_a_plane and any(panel.weights) else (),
        bands=panel.bands,
        words=_WORDS | {"arcs": panel.arc},
        numbered=True,
        size=(3, min(scene.size[1], 2.6)),
    )


def _with_room(axis: Axis) -> Axis:
    """Wider by a margin, for the numbers beside the outermost rows."""
    margin = 0 if axis.positions else 1.5 * axis.margin
    return replace(axis, low=axis.low - margin, high=axis.high + margin)


def _centres(rows: Rows) -> Rows:
    """An interval is drawn at its middle."""
    return [[(a + b) / 2 if a != b else a for a, b in map(_interval, x)] for x in rows]


def _ends(rows: Rows) -> Rows:
    return [list(ends) for x in rows for ends in zip(*map(_interval, x), strict=True)]


def _interval(value: Any) -> tuple[Any, Any]:
    return (value[0], value[1]) if isinstance(value, list | tuple) else (value, value)
