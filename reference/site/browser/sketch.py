"""A step's picture as SVG. It is drawn by hand, since the browser has no matplotlib.

The same code draws the recorded steps and those of the reader's own rows. The colours
come from the page's style sheet.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from html import escape
from typing import Any

from reference.common.aliases import Label
from reference.common.wording import short
from reference.traces.problem import Problem
from reference.traces.record import Cover, Panel

_WIDTH, _HEIGHT, _STYLES = 320, 270, 6
_LEFT, _RIGHT, _TOP, _BOTTOM = 44, 312, 8, 230
# A circle, a square, a triangle and a diamond, so that colour is not the only sign.
_SHAPES = (
    "M-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0",
    "M-4.5-4.5h9v9h-9z",
    "M0-6l5.5 10h-11z",
    "M0-6l6 6-6 6-6-6z",
)


@dataclass(frozen=True)
class _Axis:
    """A feature from `low` to `high`, drawn between the pixels `start` and `end`."""

    low: float
    high: float
    start: float
    end: float
    place_of_missing: float

    @property
    def pixels_per_unit(self) -> float:
        return (self.end - self.start) / (self.high - self.low)

    def place(self, value: Any) -> float:
        if value is None:
            return self.place_of_missing
        return round(self.start + (float(value) - self.low) * self.pixels_per_unit, 1)


def sketch(panel: Panel, problem: Problem, title: str) -> str:
    """The picture, and below it a key to its marks."""
    if panel.matrix:
        return _matrix(*panel.matrix, title)
    classes = list(dict.fromkeys(label for label in problem.y if label is not None))
    query = None if panel.query is None else panel.filled(panel.query)
    plane = _Plane(problem.as_drawn(panel), query, classes)
    levels = list(plane.levels(panel.weights))
    parts = [*plane.frame(), *levels, *plane.bands(panel.bands)]
    parts += [*plane.boxes(panel.outlines, "before"), *plane.boxes(panel.boxes, "box")]
    parts += plane.rows(panel)
    square, line = 'd="M1 2h14v12h-14z"/>', 'd="M1 15L15 1"/>'
    key = [_key_entry(_mark(classes, c, 8, 8), c) for c in classes]
    signs = [
        (panel.marked and not panel.crossed, _ring(8, 8, 7), "the row in question"),
        (panel.query is not None, _ring(8, 8, 7), "the query"),
        (panel.bands, f'<path class="band" {square}', "values that match"),
        (panel.crossed, _cross(8, 8), "deleted"),
        (panel.outlines, f'<path class="before" {square}', "before the cut"),
        (panel.arcs, f'<path class="arc" {line}', panel.arc),
        (levels, f'<path class="level" {line}', "equal w·x"),
    ]
    key += [_key_entry(sign, meaning) for is_shown, sign, meaning in signs if is_shown]
    if problem.features[2:]:
        key.append("<span>Only the first two features are drawn.</span>")
    return f'{_svg(_WIDTH, _HEIGHT, title, parts)}<div class="key">{"".join(key)}</div>'


class _Plane:
    def __init__(self, problem: Problem, query: Any, classes: list[Label]) -> None:
        self.problem, self.query, self.classes = problem, query, classes
        self.points = [*problem.X, *filter(None, [query])]
        self.x, self.y = self._axis(0, _LEFT, _RIGHT), self._axis(1, _BOTTOM, _TOP)

    def _values(self, j: int) -> list[Any]:
        return [_pair(row)[j] for row in [*self.points, *self.problem.queries]]

    def _axis(self, j: int, start: float, end: float) -> _Axis:
        values, inwards = self._values(j), 1 if end > start else -1
        known = [float(value) for value in values if value is not None] or [0]
        first = start + inwards * (52 if None in values else 22)
        spare = 0 if min(known) < max(known) else max(1, abs(known[0]))  # a constant
        low, high = min(known) - spare, max(known) + spare
        return _Axis(low, high, first, end - inwards * 22, start + inwards * 20)

    def _at(self, row: Sequence[Any]) -> tuple[float, float]:
        x, y = _pair(row)
        return self.x.place(x), self.y.place(y)

    def _ticks(self, j: int, axis: _Axis, room: int) -> Iterator[tuple[float, str]]:
        """The values of feature j that have room for a label, each with its place."""
        last = -math.inf
        for value in sorted(set(self._values(j)), key=axis.place):
            if axis.place(value) - last > room:
                last = axis.place(value)
                yield last, "?" if value is None else short(value)

    def frame(self) -> Iterator[str]:
        names = self.problem.features
        yield f'<path class="frame" d="M{_LEFT} {_TOP}V{_BOTTOM}H{_RIGHT}"/>'
        for x, label in self._ticks(0, self.x, room=30):
            yield _text(x, _BOTTOM + 16, label)
        yield _text((_LEFT + _RIGHT) / 2, _HEIGHT - 5, names[0])
        if len(names) > 1:
            for y, label in self._ticks(1, self.y, room=16):
                yield _text(_LEFT - 5, y + 4, label, "end")
            title = _text(0, 0, names[1])
            yield f'<g transform="translate(11 119)rotate(-90)">{title}</g>'

    def levels(self, weights: Sequence[Any]) -> Iterator[str]:
        """Through each point, the line along which w·x stays the same."""
        if len(weights) != 2 or not any(weights):
            return
        dx = float(weights[1]) * self.x.pixels_per_unit
        dy = -float(weights[0]) * self.y.pixels_per_unit
        stretch = 600 / max(abs(dx), abs(dy))
        dx, dy = round(dx * stretch), round(dy * stretch)
        lines = "".join(
            f"M{x - dx:.1f} {y - dy:.1f}l{2 * dx} {2 * dy}"
            for x, y in (self._at(row) for row in self.points if None not in row)
        )
        # The lines stay out of the strips of missing values, where w·x means nothing.
        left, bottom = self.x.start - 22, self.y.start + 22
        width, height = _RIGHT - left, bottom - _TOP
        yield (
            f'<svg x="{left}" y="{_TOP}" width="{width}" height="{height}" '
            f'viewBox="{left} {_TOP} {width} {height}">'
            f'<path class="level" d="{lines}"/></svg>'
        )

    def bands(self, bands: Sequence[tuple[Any, Any]]) -> Iterator[str]:
        """On each feature, the values that match the query's."""
        for band, axis in zip(bands, (self.x, self.y), strict=False):
            a, b = map(axis.place, band)
            if axis is self.x:
                outline = f"M{max(a, _LEFT)} {_TOP}V{_BOTTOM}H{min(b, _RIGHT)}V{_TOP}z"
            else:
                outline = f"M{_LEFT} {min(a, _BOTTOM)}H{_RIGHT}V{max(b, _TOP)}H{_LEFT}z"
            yield f'<path class="band" d="{outline}"/>'

    def boxes(self, covers: Sequence[Cover], kind: str) -> Iterator[str]:
        for i, (label, sides) in enumerate(covers):
            across, up, *_ = *(side or (None, None) for side in sides), (0, 0)
            left, right, low, high = *map(self.x.place, across), *map(self.y.place, up)
            # A box that is a point or a line must still be seen behind its rows.
            if left == right:
                left, right = left - 8, right + 8
            if low == high:
                low, high = low + 8, high - 8
            outline = f"M{left} {high}H{right}V{low}H{left}z"
            colour = _colour(self.classes, label)
            yield f'<path class="{kind} {colour}" d="{outline}"/>'
            if kind == "box":
                yield _text((left + right) / 2, high - 7, f"box {i}")

    def rows(self, panel: Panel) -> Iterator[str]:
        places = list(map(self._at, self.problem.X))
        for i, j in panel.arcs:
            yield '<path class="arc" d="M{} {}L{} {}"/>'.format(*places[i], *places[j])
        for k, (x, y) in enumerate(places[: panel.seen]):
            away = 14 if k in [*panel.marked, *panel.crossed] else 9  # clear of a ring
            yield _mark(self.classes, self.problem.y[k], x, y)
            yield _text(x + away, y + away + 4, k)
        if not panel.crossed:
            for k in panel.marked:
                yield _mark(self.classes, self.problem.y[k], *places[k])
                yield _ring(*places[k])
        yield from (_cross(*places[k]) for k in panel.crossed)
        if self.query:
            place = self._at(self.query)
            yield _mark(self.classes, panel.answer, *place) + _ring(*place)


def _matrix(names: Sequence[str], M: Sequence[Sequence[int]], title: str) -> str:
    margin = 12 + 8 * min(max(map(len, names)), 12)
    side = min(44, (_WIDTH - margin) / max(len(M[0]), 1))
    top, parts = max((abs(m) for row in M for m in row), default=0) or 1, []
    for i, row in enumerate(M):
        parts.append(_text(margin - 6, 32 * i + 22, names[i][:12], "end"))
        for j, m in enumerate(row):
            x, y = round(margin + side * j, 1), 32 * i + 1
            parts.append(
                f'<path class="cell {"c1" if m < 0 else "c0"}" '
                f'fill-opacity="{0.5 * abs(m) / top:.2f}" '
                f'd="M{x} {y}h{side:.1f}v32H{x}z"/>'
            )
            parts.append(_text(x + side / 2, y + 21, m) if side > 18 else "")
    return _svg(_WIDTH + 2, 32 * len(M) + 2, title, parts)


def _pair(row: Sequence[Any]) -> tuple[Any, Any]:
    return row[0], row[1] if row[1:] else 0


def _svg(width: int, height: int, title: str, parts: Sequence[str]) -> str:
    size = f'width="{width}" height="{height}" viewBox="0 0 {width} {height}"'
    return f'<svg role="img" aria-label="{escape(title)}" {size}>{"".join(parts)}</svg>'


def _key_entry(sign: str, meaning: object) -> str:
    icon = f'<svg aria-hidden="true" width="16" height="16">{sign}</svg>'
    return f"<span>{icon} {escape(str(meaning))}</span>"


def _colour(classes: list[Label], label: Label) -> str:
    return "none" if label is None else f"c{classes.index(label) % _STYLES}"


def _mark(classes: list[Label], label: Label, x: float, y: float) -> str:
    shape = _SHAPES[0 if label is None else classes.index(label) % len(_SHAPES)]
    place = f'transform="translate({x} {y})"'
    return f'<path class="mark {_colour(classes, label)}" {place} d="{shape}"/>'


def _ring(x: float, y: float, radius: int = 10) -> str:
    return f'<circle class="ink" cx="{x}" cy="{y}" r="{radius}"/>'


def _cross(x: float, y: float) -> str:
    return f'<path class="ink" d="M{x - 7} {y - 7}l14 14m0-14l-14 14"/>'


def _text(x: float, y: float, words: object, anchor: str = "middle") -> str:
    shown = escape(words if isinstance(words, str) else str(words).replace("-", "−"))
    return f'<text x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}">{shown}</text>'
