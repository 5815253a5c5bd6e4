"""From users' cells to patterns in the unit cube, and back to their units."""

import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from fractions import Fraction
from typing import Any

from reference.common.aliases import Label
from reference.common.checks import check_numbers, check_width
from reference.common.decimals import MAX_DECIMALS, exact, is_constant
from reference.common.errors import InputError
from reference.common.inputs import plain
from reference.fuzzy_min_max.boxes import Box, Real, interval
from reference.fuzzy_min_max.family.tallies import Tally

# A side of a box, or None if it is missing.
Side = tuple[Real, Real] | None

# Far beyond any real value, yet a sum of such distances does not overflow.
HUGE = 1e300


@dataclass(frozen=True)
class Range:
    """A feature's least and greatest value in learning, which become 0 and 1."""

    low: Real
    high: Real

    def to_unit(self, x: Real) -> Real:
        """Map x to the unit scale, without clipping. A constant feature maps to 0."""
        low, high = self.low, self.high
        if low == high:
            return (low - low) / 1  # a 0 of the type that a division gives
        if 1 / HUGE < high - low < HUGE and -HUGE < x < HUGE:
            return _bounded((x - low) / (high - low))
        # Floats would overflow, or lose the whole range.
        z = (Fraction(x) - Fraction(low)) / (Fraction(high) - Fraction(low))
        return float(_bounded(z))

    def from_unit(self, z: Real) -> Real:
        return (1 - z) * self.low + z * self.high


def number(value: Any) -> Any:
    """A plain value, and a fraction for a Decimal, which does not mix with floats."""
    value = plain(value)
    finite = isinstance(value, Decimal) and value.is_finite()
    return exact(value) if finite and abs(value.adjusted()) <= MAX_DECIMALS else value


def as_patterns(
    rows: Sequence[Sequence[Any]], labels: Sequence[Label], width: int | None = None
) -> list[Box]:
    """The rows as patterns, still in their own units."""
    check_width(rows, width)
    patterns = []
    for i, (row, label) in enumerate(zip(rows, labels, strict=True)):
        try:
            patterns.append(_pattern(row, label))
        except InputError as error:
            raise InputError(error.cause, i, error.column) from None
    return patterns


def ranges_of(patterns: Sequence[Box]) -> list[Range]:
    """Each feature's range. One that is never observed counts as a constant."""
    ranges = []
    for j in range(len(patterns[0].v)):
        seen = [X for X in patterns if X.v[j] <= X.w[j]]
        low = min((X.v[j] for X in seen), default=0)
        high = max((X.w[j] for X in seen), default=0)
        ranges.append(Range(low, low if is_constant(low, high) else high))
    return ranges


def varying(ranges: Sequence[Range]) -> list[int]:
    """The positions of the features that are not constant, or of all if none varies."""
    everything = list(range(len(ranges)))
    return [j for j in everything if ranges[j].low < ranges[j].high] or everything


def scaled(X: Box, ranges: Sequence[Range]) -> Box:
    """The pattern with each range mapped to [0, 1]."""
    v, w = list(X.v), list(X.w)
    for j, feature in enumerate(ranges):
        if v[j] == w[j]:
            v[j] = w[j] = feature.to_unit(v[j])
        elif v[j] < w[j]:
            v[j], w[j] = feature.to_unit(v[j]), feature.to_unit(w[j])
    return replace(X, v=tuple(v), w=tuple(w))


def sides(B: Box, ranges: Sequence[Range] | None) -> list[Side]:
    """The sides of a box in the units of the data."""
    ranges = ranges or [Range(0, 1)] * len(B.v)
    return [
        (feature.from_unit(v), feature.from_unit(w)) if v <= w else None
        for v, w, feature in zip(B.v, B.w, ranges, strict=True)
    ]


def side_in_words(side: Side | Tally) -> str:
    """A side in the user's units, as in "10 to 20", or a tally of categories."""
    if side is None:
        return "never observed"
    if isinstance(side, Mapping):
        return " or ".join(f"{'missing' if a is None else a} ({side[a]})" for a in side)
    # Twelve digits hide the rounding of the way to [0, 1] and back.
    low, high = (f"{float(end):.12g}" for end in side)
    return low if low == high else f"{low} to {high}"


def _bounded(z: Real) -> Real:
    return -HUGE if z < -HUGE else HUGE if z > HUGE else z


def _pattern(row: Sequence[Any], label: Label) -> Box:
    if {*map(type, row)} <= {float, int} and max(map(abs, row), default=0) < HUGE:
        return Box(tuple(row), tuple(row), label)  # the usual row, with nothing to say
    lower, upper = zip(*map(_ends, row, range(len(row))), strict=True)
    check_numbers([lower, upper], missing=True)
    for j, ends in enumerate(zip(lower, upper, strict=True)):
        if any(end and abs(end) > sys.float_info.max for end in ends):
            raise InputError("the value is beyond the range of floats", column=j)
    return interval(lower, upper, label)


def _ends(cell: Any, j: int) -> tuple[Any, Any]:
    if not isinstance(cell, list | tuple) and getattr(cell, "ndim", 0) != 1:
        return number(cell), number(cell)
    if len(cell) != 2:
        raise InputError(f"an interval has 2 ends, and this has {len(cell)}", column=j)
    return number(cell[0]), number(cell[1])
