"""Drawing a scene: rows, boxes and arcs over their classes' regions."""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from typing import Any

from matplotlib.axes import Axes
from matplotlib.collections import PolyCollection
from matplotlib.colors import to_rgba
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import FancyArrowPatch, Patch
from matplotlib.transforms import Bbox, TransformedBbox

from reference.common.aliases import Label
from reference.figures import regions, style
from reference.figures.axis import Axis
from reference.figures.scene import Point, Rectangle, Scene
from reference.figures.style import GREY, INK, PAPER, Entry, short_text, symbol

Place = tuple[float, float]
Marks = Mapping[Label, tuple[str, str]]

_CROSS: dict[str, Any] = {"markersize": 10, "markeredgewidth": 1.2}
_TEST: dict[str, Any] = {"markersize": 8, "markeredgecolor": INK}
_DASHES = (0, (4, 2))
_BAND: dict[str, Any] = {"color": GREY, "alpha": 0.2, "linewidth": 0}
_LEVEL: dict[str, Any] = {"color": GREY, "linewidth": 0.6, "linestyle": ":"}


@style.styled
def draw(scene: Scene) -> Figure:
    """Draw the scene. Each matplotlib artist is labelled with the name of its layer."""
    figure, axes = style.panel(scene.size, scene.title, scene.notes)
    _set_up_axis(axes, "x", scene.x, scene.size[0])
    _set_up_axis(axes, "y", scene.y, scene.size[1])
    marks: dict[Label, tuple[str, str]] = {None: style.mark(None)}
    marks |= {label: style.mark(k) for k, label in enumerate(scene.classes)}
    rows, tests = _places(scene, scene.rows), _places(scene, scene.tests)

    if scene.regions:
        regions.shade(axes, scene, {label: marks[label][0] for label in marks})
        if not scene.has_lanes:
            regions.write_names(axes, scene, avoid=rows + tests)
    _boxes(axes, scene, scene.boxes, marks, label="boxes", opacity=0.2)
    _boxes(axes, scene, scene.outlines, marks, label="outlines", linestyles=[_DASHES])
    _bands(axes, scene)
    _arcs(axes, scene.arcs, rows)
    _levels(axes, scene)
    size = 6 if len(rows) < 100 else 4.5 if len(rows) < 1000 else 2.5
    dots = {"markersize": size, "markeredgecolor": PAPER, "markeredgewidth": size / 15}
    _points(axes, scene.rows, rows, marks, label="rows", **dots)
    _points(axes, scene.tests, tests, marks, label="tests", **_TEST)
    if crossed := [(tests or rows)[i] for i in scene.crossed]:
        x, y = zip(*crossed, strict=True)
        axes.plot(x, y, "x", color=INK, label="crossed", **_CROSS)
    if scene.numbered:
        _numbers(axes, scene, rows, marks)
    if scene.words is not None:
        style.legend(
            figure, [*_legend_of_classes(scene), *_legend_of_layers(scene, scene.words)]
        )
    return figure


def _set_up_axis(axes: Axes, which: str, axis: Axis, inches: float) -> None:
    axes.set(
        **{f"{which}lim": axis.limits, f"{which}label": short_text(axis.name, 100)}
    )
    ticks = axes.xaxis if which == "x" else axes.yaxis
    if axis.positions:
        style.named_ticks(axes, which, list(axis.positions), inches)
    if axis.has_missing:
        if not axis.positions:  # a tick within the strip would read as its value
            ticks.set_ticks([t for t in ticks.get_majorticklocs() if t >= axis.low])
        ticks.set_ticks([axis.place(None)], ["?"], minor=True)
        line = axes.axvline if which == "x" else axes.axhline
        line(axis.low - axis.margin, color=GREY, linewidth=0.8, linestyle=":")
    axes.set(**{f"{which}lim": axis.limits})  # ticks widen them


def _places(scene: Scene, points: Sequence[Point]) -> list[Place]:
    return [
        (
            _jittered(scene.x, p.x, i * math.sqrt(2)),
            _jittered(scene.y, p.y, i * math.tau),
        )
        for i, p in enumerate(points)
    ]


def _jittered(axis: Axis, value: Any, turn: float) -> float:
    """Rows of one category would hide each other, so each is moved a little."""
    spread = 0.6 if axis.positions and value is not None else 0
    return axis.place(value) + spread * ((turn + 0.5) % 1 - 0.5)


def _points(
    axes: Axes, points: Sequence[Point], places: list[Place], marks: Marks, **look: Any
) -> None:
    by_mark = defaultdict(list)
    for point, place in zip(points, places, strict=True):
        by_mark[marks[point.label]].append(place)
    for (colour, marker), marked in by_mark.items():
        x, y = zip(*marked, strict=True)
        axes.plot(x, y, linestyle="none", color=colour, marker=marker, **look)


def _boxes(
    axes: Axes,
    scene: Scene,
    boxes: Sequence[Rectangle],
    marks: Marks,
    opacity: float = 0,
    **look: Any,
) -> None:
    spans = [(scene.x.span(box.x), scene.y.span(box.y)) for box in boxes]
    corners = [[(a, c), (b, c), (b, d), (a, d)] for (a, b), (c, d) in spans]
    colours = [marks[box.label][0] for box in boxes]
    faces = [to_rgba(colour, opacity) for colour in colours]
    layer = PolyCollection(
        corners, edgecolors=colours, facecolors=faces, linewidths=1.3, **look
    )
    axes.add_collection(layer, autolim=False)


def _numbers(axes: Axes, scene: Scene, rows: list[Place], marks: Marks) -> None:
    """A row's number is below it, and a box's above, so that a point can have both."""
    look: dict[str, Any] = {"textcoords": "offset points", "size": 7, "ha": "center"}
    for k, place in enumerate(rows):
        axes.annotate(str(k), place, (0, -6), va="top", color=INK, **look)
    for i, box in enumerate(scene.boxes):
        top = sum(scene.x.span(box.x)) / 2, scene.y.span(box.y)[1]
        colour = marks[box.label][0]
        axes.annotate(f"box {i}", top, (0, 4), va="bottom", color=colour, **look)


def _bands(axes: Axes, scene: Scene) -> None:
    shading: Any = (scene.x, axes.axvspan), (scene.y, axes.axhspan)
    for band, (axis, shade) in zip(scene.bands, shading, strict=False):
        # A constant is drawn as a category, and a band covers all of it or none.
        if not axis.positions:
            shade(*axis.span(band), label="bands", **_BAND)
        elif band[0] < min(axis.positions) < band[1]:
            shade(axis.low, axis.high, label="bands", **_BAND)


def _arcs(axes: Axes, arcs: Sequence[tuple[int, int]], places: list[Place]) -> None:
    for i, j in arcs:
        mutual = (j, i) in arcs
        if i < j or not mutual:
            arrow = FancyArrowPatch(
                places[i],
                places[j],
                arrowstyle="-" if mutual else "-|>",
                mutation_scale=8,
                shrinkA=3,
                shrinkB=3,
                color=GREY,
                linewidth=0.8,
                label="arcs",
            )
            axes.add_artist(arrow)


def _levels(axes: Axes, scene: Scene) -> None:
    """Through each point, draw the line along which the weighted sum is constant."""
    if scene.weights:
        ten = Fraction(10)
        a, b = (
            scene.weights[0] * ten**scene.x.power,
            scene.weights[1] * ten**scene.y.power,
        )
        slope = float(-a / b) if abs(a) < abs(b) * 10**300 else math.inf
        # The lines stay out of the strips of missing values, where w·x means nothing.
        ends = [(a.low - a.margin, a.high + a.margin) for a in (scene.x, scene.y)]
        known = TransformedBbox(Bbox(list(zip(*ends, strict=True))), axes.transData)
        for row in (*scene.rows, *scene.tests):
            if None not in (row.x, row.y):
                place = scene.x.place(row.x), scene.y.place(row.y)
                line = axes.axline(place, slope=slope, label="levels", **_LEVEL)
                line.set_clip_box(known)


def _legend_of_classes(scene: Scene) -> Iterator[Entry]:
    for k, label in enumerate(scene.classes[: style.DISTINCT_MARKS]):
        colour, marker = style.mark(k)
        yield symbol(marker, colour), short_text(label)
    if (more := len(scene.classes) - style.DISTINCT_MARKS) > 0:
        yield symbol(""), f"{more} more reuse the marks"
    if any(thing.label is None for thing in (*scene.rows, *scene.tests)):
        colour, marker = style.mark(None)
        yield symbol(marker, colour), "no class"


def _legend_of_layers(scene: Scene, words: Mapping[str, str]) -> Iterator[Entry]:
    handles = {
        "rows": symbol("o", GREY, markersize=4.5),
        "tests": symbol("o", GREY, **_TEST),
        "crossed": symbol("x", **_CROSS),
        "boxes": Patch(edgecolor=GREY, facecolor=to_rgba(GREY, 0.2)),
        "outlines": Patch(edgecolor=GREY, fill=False, linestyle=_DASHES),
        "weights": Line2D([], [], **_LEVEL),
        "arcs": Line2D([], [], color=GREY, linewidth=0.8),
        "bands": Patch(**_BAND),
    }
    for layer, meaning in words.items():
        if getattr(scene, layer):
            yield handles[layer], meaning
