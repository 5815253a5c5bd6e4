"""The description of a picture of classes in a plane, before it is drawn."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from reference.common.aliases import Label
from reference.figures.axis import Axis, Side
from reference.figures.style import Size


@dataclass(frozen=True)
class Point:
    """A row's two values, either of which may be missing, and its class if any."""

    x: Any
    y: Any
    label: Label = None


@dataclass(frozen=True)
class Rectangle:
    """A box's two sides, and its class if any."""

    x: Side
    y: Side
    label: Label = None


@dataclass(frozen=True)
class Scene:
    """Layers drawn over two axes. The order of `classes` sets their colours and marks.

    `regions` has the class of each cell of an even grid, by rows from the bottom.
    `outlines` are dashed boxes, `tests` are large points, and `crossed` lists the
    indices of the `tests` to strike out, or of the `rows` if there are no tests. An arc
    joins two of the `rows`, and has a head unless it also runs the other way. With
    two `weights`, a dotted line through each row shows where w·x is the same. `bands`
    shades an interval of x, and perhaps one of y, across the whole picture.

    `words` says in the legend what each layer stands for, by the name of its field.
    With None there is no legend, not even of the classes. If it is `numbered`, each row
    and each box has its position beside it.
    """

    title: str
    x: Axis
    y: Axis
    classes: Sequence[Label]
    rows: Sequence[Point] = ()
    tests: Sequence[Point] = ()
    crossed: Sequence[int] = ()
    regions: Sequence[Sequence[Label]] = ()
    boxes: Sequence[Rectangle] = ()
    outlines: Sequence[Rectangle] = ()
    arcs: Sequence[tuple[int, int]] = ()
    notes: Sequence[str] = ()
    words: Mapping[str, str] | None = None
    size: Size = (6, 4.5)
    numbered: bool = False
    weights: Sequence[Fraction] = ()
    bands: Sequence[tuple[Fraction, Fraction]] = ()

    @property
    def has_lanes(self) -> bool:
        """Whether the y axis only gives each class a line of its own."""
        return not self.y.name and bool(self.y.positions)
