"""The sizes of the large cases, which start middling and then grow on each axis.

An axis is one size of a case, such as its number of rows. Fast programs often fail at a
power of two, where a block ends or a type overflows. So a series of sizes goes just
past each power in turn, as far as a budget of our own time allows. That time is
estimated from the sizes, so a seed gives the same cases on every machine.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, product, takewhile
from random import Random
from typing import Any

from reference.oracle.settings import Settings
from reference.oracle.sizes import LARGEST, Sizes

# Budgets in microseconds: all the middling cases, the tallest, and any other largest.
MIDDLING_BUDGET, ROWS_BUDGET, SERIES_BUDGET = 2_400_000, 1_000_000, 650_000
# The budget of one case that is large on two axes, and of one that is less so.
PAIR_BUDGET, CASE_BUDGET = 170_000, 30_000
MOST_MIDDLING = 400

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


@dataclass
class GrowthPlan:
    """The series of sizes of one check, on these `axes`. `slow` is as in `Cases`."""

    rng: Random
    axes: Sequence[str]
    cost: Callable[[Sizes], float]
    settings: Settings
    slow: dict[str, int]

    def series(self) -> list[tuple[Sequence[str], Iterator[Sizes]]]:
        """Each series, after the axes on which it grows."""
        alone = product([False, True], self.axes)
        return [
            (self.axes, self._middling()),
            *(([axis], self._alone(axis, duplicates)) for duplicates, axis in alone),
            *((pair, self._together(*pair)) for pair in combinations(self.axes, 2)),
        ]

    def _middling(self) -> Iterator[Sizes]:
        """Many cheap cases of mixed sizes, in which most faults show."""
        rng, drawn, spent = self.rng, [], 0.0
        for _ in range(MOST_MIDDLING):
            some = (axis for axis in self.axes if rng.random() < 0.25)
            grown = {a: rng.choice(_LONG_STEPS.get(a, _FIRST_COUNTS)) for a in some}
            grown.setdefault("rows", round(2 ** rng.uniform(3, 7)))
            sizes = self._sizes(rng.random() < 0.1, grown)
            if self.cost(sizes) < 2 * CASE_BUDGET and spent < MIDDLING_BUDGET:
                drawn.append(sizes)
                spent += self.cost(sizes)
        yield from sorted(drawn, key=self.cost)

    def _alone(self, axis: str, duplicates: bool) -> Iterator[Sizes]:
        """The cheap steps, and then the largest that we can afford."""
        budget = SERIES_BUDGET / (8 if duplicates else 1)
        budget = ROWS_BUDGET if axis == "rows" else budget
        steps = self._steps(axis)[-10 if duplicates else 0 :]
        series = (self._sizes(duplicates, {axis: n}) for n in steps)
        affordable = list(takewhile(lambda s: self.cost(s) <= budget, series))
        yield from (
            sizes for sizes in affordable[:-1] if self.cost(sizes) < CASE_BUDGET
        )
        yield from affordable[-1:]

    def _together(self, first: str, second: str) -> Iterator[Sizes]:
        """A few sizes of the second axis, each with the largest affordable first."""
        if first in self.slow or second in self.slow:
            return
        steps = _LONG_STEPS.get(second) or [self._past(2**e) for e in (5, 7, 8)]
        budget = CASE_BUDGET if second in _LONG_STEPS else PAIR_BUDGET
        for n in steps:
            duplicates = self.rng.random() < 0.15
            pairs = ({first: m, second: n} for m in self._steps(first))
            series = (self._sizes(duplicates, pair) for pair in pairs)
            yield from list(takewhile(lambda s: self.cost(s) <= budget, series))[-1:]

    def _steps(self, axis: str) -> list[int]:
        # Few faults need more than 2,048 of anything, except a count of 16 bits.
        past = (self._past(2**e) for e in (7, 8, 9, 10, 11, 12, 16))
        steps = _STEPS.get(axis) or [*_FIRST_COUNTS, 128, *past]
        return sorted({self._limited(axis, n) for n in steps})

    def _past(self, power: int) -> int:
        return power + self.rng.randint(max(1, power // 16), power // 6)

    def _limited(self, axis: str, n: int) -> int:
        if self.settings.single_precision:
            n = min(n, {"magnitude": SINGLE_BOUND, "digits": 0}.get(axis, n))
        return min(n, self.settings.limits.get(axis, n), self.slow.get(axis, n))

    def _sizes(self, duplicates: bool, grown: dict[str, int]) -> Sizes:
        """The `grown` sizes, with usual ones on other axes, and with enough rows."""
        rng = self.rng
        n: dict[str, Any] = {axis: rng.randint(*_USUAL[axis]) for axis in _USUAL}
        n |= {"digits": rng.choice([0, 0, 0, 1, 2, 3])} | grown
        if grown.get("features", 0) > 64 and "rows" not in grown:
            n["rows"] = rng.randint(12, 16)  # which leaves the time for the features
        if grown.get("classes", 0) > 128 and "queries" not in grown:
            n["queries"] = 5
        needs = max(grown.get(axis, 0) for axis in ("classes", "boxes", "k"))
        n["rows"] = max(n["rows"], needs * 3 // 2 + rng.randint(0, 4))
        n = {axis: self._limited(axis, size) for axis, size in n.items()}
        n["rows"] = max(n["rows"], 2)  # the generators compare one row with another
        n["classes"] = min(n["classes"], n["rows"])
        if "magnitude" not in grown:
            all_digits = 3 * 10 ** n["digits"] if "digits" in grown else 0
            wanted = max(n["magnitude"], n["rows"], rng.choice([0, all_digits]))
            n["magnitude"] = self._limited("magnitude", wanted)
        single = self.settings.single_precision
        bound = self.settings.limits.get("magnitude", LARGEST)
        return Sizes(
            **n,
            duplicates=duplicates,
            near_ties=rng.random() < 0.4,
            bound=min(bound, SINGLE_BOUND if single else LARGEST),
            single_precision=single,
        )
