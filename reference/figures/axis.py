"""An axis of a picture, which says where each value of a feature is drawn."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

# The two ends of a box on one feature, or None if it has never seen that feature.
Side = tuple[Any, Any] | None


@dataclass(frozen=True)
class Axis:
    """A feature, drawn from `low` to `high`. `has_missing` adds a strip for None.

    Categories are drawn at their `positions`. Numbers that are too large, too small or
    too close for floats are measured from `origin`, in units of 10^`power`.
    """

    name: str
    low: float = 0
    high: float = 1
    has_missing: bool = False
    positions: Mapping[Any, int] = field(default_factory=dict)
    origin: Fraction = Fraction(0)
    power: int = 0

    @property
    def margin(self) -> float:
        return (self.high - self.low) / 25

    @property
    def limits(self) -> tuple[float, float]:
        below = 3 * self.margin if self.has_missing else self.margin
        return self.low - below, self.high + self.margin

    def place(self, value: Any) -> float:
        """Where a value is drawn."""
        if value is None:
            return self.low - 2 * self.margin
        if self.positions:
            # The side of a box on a constant may be off by a rounding error.
            return self.positions[value] if len(self.positions) > 1 else 0
        return float((Fraction(value) - self.origin) / Fraction(10) ** self.power)

    def span(self, side: Side) -> tuple[float, float]:
        """Where a box's side is drawn. It has some width on a category or on None."""
        if side is None:
            return self.low - 2.6 * self.margin, self.low - 1.4 * self.margin
        spare = 0.4 if self.positions else 0
        return self.place(side[0]) - spare, self.place(side[1]) + spare

    def samples(self, cells: int) -> list[Any]:
        """The categories, or else the value at the centre of each equal cell."""
        if self.positions:
            return list(self.positions)
        width = (self.high - self.low) / cells
        centres = [self.low + (i + 0.5) * width for i in range(cells)]
        if not (self.origin or self.power):
            return centres
        return [self.origin + Fraction(c) * Fraction(10) ** self.power for c in centres]


def categorical_axis(name: str, values: Iterable[Any]) -> Axis:
    """An axis with a place for each value, in the order met."""
    distinct = dict.fromkeys(values)
    known = [value for value in distinct if value is not None]
    positions = {value: i for i, value in enumerate(known)}
    return Axis(name, -0.5, max(len(known), 1) - 0.5, None in distinct, positions)


def numeric_axis(name: str, values: Iterable[Any]) -> Axis:
    """An axis from the least value to the greatest. A constant is one category."""
    distinct = set(values)
    known = distinct - {None}
    if len(known) < 2:
        return categorical_axis(name, distinct)
    low, high = Fraction(min(known)), Fraction(max(known))
    origin = low if (high - low) * 10**9 < abs(low) else Fraction(0)
    power = _power_of_ten(high - low)
    power = power if abs(power) > 100 else 0
    start, end = (float((x - origin) / Fraction(10) ** power) for x in (low, high))
    name += f", less {min(known)}" if origin else ""
    name += f", in units of 1e{power}" if power else ""
    return Axis(name, start, end, None in distinct, {}, origin, power)


def _power_of_ten(x: Fraction) -> int:
    return math.floor(math.log10(x.numerator) - math.log10(x.denominator))
