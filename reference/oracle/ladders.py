"""The sizes of the large cases: each axis stretched alone, then each pair, then all.

Fast programs change their ways at powers of two, where a block ends or a type is full.
So a ladder climbs to each power and just past it, until our own time for it is spent.
That time is estimated from the sizes, so a seed gives the same cases on every machine.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations, takewhile
from random import Random
from typing import Any

from reference.oracle.tables import LARGEST, Sizes

# Our time, in microseconds: for a ladder on one axis, and for the ladder on all axes.
FOR_ROWS, FOR_AN_AXIS, FOR_ALL = 2_600_000, 800_000, 800_000
# And for one case on two axes, both of which count something, or of which one does not.
FOR_TWO_COUNTS, FOR_LONG_VALUES = 180_000, 35_000
MOST_MIXED = 100

# Within this bound, sums of squares are still exact in single precision.
SINGLE_BOUND = 127

# The first steps are short, in case the candidate's time is exponential.
_FIRST_COUNTS = [5, 6, 8, 9, 12, 16, 17, 20, 24, 28, 32, 33, 47, 64, 65]
_FULL_TYPES = [2**bits - less for bits in (7, 8, 15, 16, 31, 32) for less in (0, 1)]
_STEPS = {
    "magnitude": sorted(_FULL_TYPES + [3 * 2**bits for bits in range(3, 40)]),
    "digits": list(range(1, 13)),
}
_LONG_STEPS = {
    "magnitude": [2**bits - 1 for bits in (7, 8, 11, 15, 16, 23, 27, 31, 40)],
    "digits": [2, 6, 9],
}
_USUAL = {
    "rows": (12, 40),
    "queries": (10, 16),
    "features": (1, 4),
    "classes": (2, 4),
    "boxes": (3, 12),
    "k": (1, 7),
    "magnitude": (10, 100),
}

Ladder = tuple[Sequence[str], Iterator[Sizes]]


@dataclass
class Ladders:
    """The ladders of one check, on these `axes`.

    A second round of them has a quarter of the time, but for those on its `new` axes.
    `most` holds the declared limits, and `slow` the last size on each axis at which
    the candidate was still quick. The caller fills `slow` as it climbs.
    """

    rng: Random
    axes: Sequence[str]
    cost: Callable[[Sizes], float]
    most: Mapping[str, int]
    single_precision: bool = False
    new: Sequence[str] | None = None
    slow: dict[str, int] = field(default_factory=dict)

    def __iter__(self) -> Iterator[Ladder]:
        """Each ladder, after the axes that it stretches."""
        for duplicates in False, True:
            for axis in self.axes:
                yield [axis], self._alone(axis, duplicates)
        quick = [axis for axis in self.axes if axis not in self.slow]
        for pair in combinations(quick, 2):
            yield pair, self._together(*pair)
        if quick:
            yield quick, self._mixed(quick)

    def _share(self, *axes: str) -> float:
        return 1 if self.new is None or set(axes) & set(self.new) else 0.25

    def _alone(self, axis: str, duplicates: bool) -> Iterator[Sizes]:
        steps, allowed = self._steps(axis), FOR_AN_AXIS / (4 if duplicates else 1)
        if duplicates:  # the first ladder has shown how far the candidate can go
            steps = steps[: len(_FIRST_COUNTS) : 4] + steps[len(_FIRST_COUNTS) :]
        allowed = self._share(axis) * (FOR_ROWS if axis == "rows" else allowed)
        ladder = (self._sizes(duplicates=duplicates, **{axis: n}) for n in steps)
        return self._within(allowed, ladder)

    def _together(self, first: str, second: str) -> Iterator[Sizes]:
        """A few steps of the second axis, each with as much as it can of the first."""
        steps = _LONG_STEPS.get(second) or [self._past(2**e) for e in (3, 4, 6, 8)]
        whole = FOR_LONG_VALUES if second in _LONG_STEPS else FOR_TWO_COUNTS
        allowed = whole * self._share(first, second)
        for n in steps:
            duplicates = self.rng.random() < 0.15
            ladder = (
                self._sizes(duplicates=duplicates, **{first: m, second: n})
                for m in self._steps(first)
            )
            yield from list(takewhile(lambda s: self.cost(s) <= allowed, ladder))[-1:]

    def _mixed(self, axes: Sequence[str]) -> Iterator[Sizes]:
        def any_step(axis: str) -> int:
            return self.rng.choice(_LONG_STEPS.get(axis, _FIRST_COUNTS))

        drawn = (
            self._sizes(
                duplicates=self.rng.random() < 0.15,
                **{axis: any_step(axis) for axis in axes if self.rng.random() < 0.4},
            )
            for _ in range(MOST_MIXED)
        )
        return self._within(FOR_ALL, iter(sorted(drawn, key=self.cost)))

    def _within(self, allowed: float, ladder: Iterator[Sizes]) -> Iterator[Sizes]:
        spent = 0.0
        for sizes in ladder:
            spent += self.cost(sizes)
            if spent > allowed:
                return
            yield sizes

    def _steps(self, axis: str) -> list[int]:
        past = (self._past(2**e) for e in range(7, 17))
        steps = _STEPS.get(axis) or [*_FIRST_COUNTS, 128, *past]
        return sorted({self._limited(axis, n) for n in steps})

    def _past(self, power: int) -> int:
        return power + self.rng.randint(max(1, power // 16), power // 6)

    def _limited(self, axis: str, n: int) -> int:
        if self.single_precision:
            n = min(n, {"magnitude": SINGLE_BOUND, "digits": 0}.get(axis, n))
        return min(n, self.most.get(axis, n), self.slow.get(axis, n))

    def _sizes(self, duplicates: bool, **stretched: int) -> Sizes:
        """Usual sizes, but for those that are stretched and those that they need."""
        rng = self.rng
        n: dict[str, Any] = {axis: rng.randint(*_USUAL[axis]) for axis in _USUAL}
        n |= {"digits": rng.choice([0, 0, 0, 1, 2, 3])} | stretched
        if stretched.get("features", 0) > 64 and "rows" not in stretched:
            n["rows"] = rng.randint(12, 16)  # which leaves the time for the features
        if stretched.get("classes", 0) > 128 and "queries" not in stretched:
            n["queries"] = 5
        needs = max(stretched.get(axis, 0) for axis in ("classes", "boxes", "k"))
        n["rows"] = max(n["rows"], needs * 3 // 2 + rng.randint(0, 4))
        n = {axis: self._limited(axis, size) for axis, size in n.items()}
        n["rows"] = max(n["rows"], 2)  # the generators set one row against another
        n["classes"] = min(n["classes"], n["rows"])
        if "magnitude" not in stretched:
            all_digits = 3 * 10 ** n["digits"] * ("digits" in stretched)
            wanted = max(n["magnitude"], n["rows"], rng.choice([0, all_digits]))
            n["magnitude"] = self._limited("magnitude", wanted)
        bound = self.most.get("magnitude", LARGEST)
        return replace(
            Sizes(**n),
            duplicates=duplicates,
            near_ties=rng.random() < 0.4,
            bound=min(bound, SINGLE_BOUND if self.single_precision else LARGEST),
            single_precision=self.single_precision,
        )
