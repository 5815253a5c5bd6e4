"""One side of a picture: where each value of a feature goes."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

# The two ends of a box on one feature, or None if it has never seen that feature.
Side = tuple[Any, Any] | None


@dataclass(frozen=True)
class Axis:
    """A feature, drawn from `low` to `high`, with a strip for missing values if `gaps`.

    Categories lie at their `positions`. A number lies at itself, unless floats could
    not draw it there; then it is counted from `origin`, in units of 10^`power`.
    """

    name: str
    low: float = 0
    high: float = 1
    gaps: bool = False
    positions: Mapping[Any, int] = field(default_factory=dict)
    origin: Fraction = Fraction(0)
    power: int = 0

    @property
    def margin(self) -> float:
        return (self.high - self.low) / 25

    @property
    def limits(self) -> tuple[float, float]:
        return self.low - (3 if self.gaps else 1) * self.margin, self.high + self.margin

    def place(self, value: Any) -> float:
        """Where a value is drawn."""
        if value is None:
            return self.low - 2 * self.margin
        if self.positions:
            # The side of a box on a constant may be off by a rounding error.
            return self.positions[value] if len(self.positions) > 1 else 0
        return float((Fraction(value) - self.origin) / Fraction(10) ** self.power)

    def span(self, side: Side) -> tuple[float, float]:
        """Where a side is drawn. On a category, or on no value, it has some width."""
        if side is None:
            return self.low - 2.6 * self.margin, self.low - 1.4 * self.margin
        spare = 0.4 if self.positions else 0
        return self.place(side[0]) - spare, self.place(side[1]) + spare

    def samples(self, cells: int) -> list[Any]:
        """The categories, or else the values at the centres of so many equal cells."""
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
    ends = (float((end - origin) / Fraction(10) ** power) for end in (low, high))
    name += f", less {min(known)}" if origin else ""
    name += f", in units of 1e{power}" if power else ""
    return Axis(name, next(ends), next(ends), None in distinct, {}, origin, power)


def _power_of_ten(x: Fraction) -> int:
    return math.floor(math.log10(x.numerator) - math.log10(x.denominator))
