"""The problem as exact patterns in the unit cube, and how its boxes are written."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Any

from reference.common.aliases import Label
from reference.common.decimals import exact
from reference.common.inputs import plain_parameter
from reference.common.tables import Table
from reference.estimators.fuzzy_min_max import units
from reference.estimators.fuzzy_min_max.unit_cube import UnitCubeClassifier
from reference.fuzzy_min_max.boxes import Box, Real, observed_axes
from reference.fuzzy_min_max.parameters import sensitivities
from reference.traces.notation import difference, grouped, listed, name, number, term
from reference.traces.problem import Problem, Rows
from reference.traces.record import Cover, Step, table


@dataclass(frozen=True)
class Board:
    """A problem, with the `ranges` that scale it, if any, and the exact θ and γ.

    If the network leaves out constant features, `axes` lists the others. The ranges and
    γ are then those of the `axes` alone.
    """

    problem: Problem
    ranges: list[units.Range] | None
    theta: Real
    gamma: list[Real]
    axes: list[int] | None = field(default=None, kw_only=True)

    @property
    def features(self) -> list[str]:
        return _on_axes(self.problem.features, self.axes)

    def patterns(self, rows: Rows, labels: Sequence[Label]) -> list[Box]:
        """Rows as the network takes them."""
        patterns = _exact_patterns([_on_axes(row, self.axes) for row in rows], labels)
        return [units.scaled(X, self.ranges) if self.ranges else X for X in patterns]

    def covers(self, boxes: Iterable[Box]) -> list[Cover]:
        """Boxes in the user's units and on all the features, for a picture."""
        covers: list[Cover] = []
        for B in boxes:
            sides = units.sides(B, self.ranges)
            if self.axes:
                seen = dict(zip(self.axes, sides, strict=True))
                sides = [seen.get(j, (x, x)) for j, x in enumerate(self.problem.X[0])]
            covers.append((B.label, sides))
        return covers

    def written(self, B: Box) -> str:
        """A pattern or a box, within a sentence or a cell."""
        return written(B)

    def query(self, q: int, X: Box) -> str:
        """A query's number and its values, and its pattern X if that is scaled."""
        scaled = f" Scaled, it is {self.written(X)}." if self.ranges else ""
        return self.problem.query(q) + scaled

    def table(self, boxes: Sequence[Box]) -> Table:
        """Boxes, with their numbers and their classes."""
        rows = [[i, name(B.label), *sides(B)] for i, B in enumerate(boxes)]
        return table(["box", "class", *self.features], rows)

    def scaling(self) -> Iterable[Step]:
        """The step that brings the rows into the unit cube, if they need one."""
        if not self.ranges:
            return []
        formulas = [
            f"{feature} becomes 0, since it is constant."
            if r.low == r.high
            else f"{feature} becomes (x − {term(r.low)}) / {grouped(r.high - r.low)}."
            for feature, r in zip(self.features, self.ranges, strict=True)
        ]
        said = (
            "The network works in the unit cube, so each feature's range is "
            "mapped to [0, 1]. "
        )
        said += " ".join(f"A value x of {formula}" for formula in formulas)
        if self.axes:
            constant = (
                f for j, f in enumerate(self.problem.features) if j not in self.axes
            )
            said += (
                f"\nWe leave out what is constant, which is {listed(constant)}. The "
                "paper's network would count it in its means over the features."
            )
        patterns = self.patterns(self.problem.X, self.problem.y)
        rows = [[k, *sides(X), name(X.label)] for k, X in enumerate(patterns)]
        working = table(["row", *self.features, "class"], rows)
        return [Step("Section II-A", "Scaling", said, working)]

    def loss(self, j: int, a: Real, b: Real) -> str:
        """The ramp of the distance a − b on axis j, with the numbers in."""
        gamma = "" if self.gamma[j] == 1 else f", {number(self.gamma[j])}"
        return f"f({number(a)} − {term(b)}{gamma})"

    def ramp(self) -> str:
        """What f is."""
        if set(self.gamma) == {1}:
            return "The ramp f(z) is z, but never below 0 or above 1."
        return "The ramp f(z, γ) is z × γ, but never below 0 or above 1."

    def widths(self, hull: Box) -> list[str]:
        """The test (4) on each axis of the box that an expansion would give."""
        tests = ["missing"] * len(hull.v)
        for j in observed_axes(hull):
            sign = "≤" if hull.w[j] - hull.v[j] <= self.theta else ">"
            tests[j] = f"{difference(hull.w[j], hull.v[j])} {sign} {number(self.theta)}"
        return tests


def board_of(model: UnitCubeClassifier[Any, Any], problem: Problem) -> Board:
    """The model's parameters and the problem's values, as they are written."""
    axes = getattr(model, "_axes", None)
    gamma = sensitivities(plain_parameter(model.gamma), len(problem.features))
    ranges = model._ranges and [
        units.Range(exact(r.low), exact(r.high)) for r in _on_axes(model._ranges, axes)
    ]
    exact_gamma = _on_axes(list(map(exact, gamma)), axes)
    return Board(problem, ranges, as_written(model.theta), exact_gamma, axes=axes)


def bare_board(theta: Real, gamma: Sequence[Real]) -> Board:
    """A board for patterns that are in the unit cube already, and have no file."""
    features = [f"feature {j}" for j in range(len(gamma))]
    return Board(Problem([], [], [], features), None, theta, list(gamma))


def as_written(parameter: Any) -> Fraction:
    return exact(plain_parameter(parameter))


def sides(B: Box) -> list[str]:
    """Each side as a value, an interval, or ? if it is missing."""
    return [
        number(v) if v == w else f"[{number(v)}, {number(w)}]" if v < w else "?"
        for v, w in zip(B.v, B.w, strict=True)
    ]


def written(B: Box) -> str:
    """A point by its coordinates, and a box as the product of its sides."""
    if all(v >= w for v, w in zip(B.v, B.w, strict=True)):
        return f"({', '.join(sides(B))})"
    return " × ".join(sides(B))


def on_axis(B: Box, j: int) -> Box:
    """One side of a box, on which a formula gives that axis's own term."""
    return Box((B.v[j],), (B.w[j],), B.label)


def _on_axes(values: list[Any], axes: list[int] | None) -> list[Any]:
    return [values[j] for j in axes] if axes else values


def _exact_patterns(rows: Rows, labels: Sequence[Label]) -> list[Box]:
    return [
        replace(X, v=tuple(map(exact, X.v)), w=tuple(map(exact, X.w)))
        for X in (units.as_patterns(rows, labels) if rows else [])
    ]
