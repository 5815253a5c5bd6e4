"""The sizes of the large cases, which grow on each axis alone, in pairs, and on all.

An axis is one size of a case, such as its number of rows. Fast programs often fail at a
power of two, where a block ends or a type overflows. So a series of sizes goes just
past each power in turn, until its budget of our own time is spent. That time is
estimated from the sizes, so a seed gives the same cases on every machine.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, takewhile
from random import Random
from typing import Any

from reference.oracle.contract import Generators
from reference.oracle.settings import Settings
from reference.oracle.tables import LARGEST, Sizes

# Budgets in microseconds, for a series on the rows and for any other series.
ROWS_BUDGET, SERIES_BUDGET = 2_600_000, 800_000
# The budget of one case that is large on two axes is less if one is the values' length.
PAIR_BUDGET, LONG_VALUES_BUDGET = 180_000, 35_000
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


@dataclass
class GrowthPlan:
    """The series of sizes in one round of large cases.

    `slow` is as in `Cases`. In the round with extras, `extra_axes` has the axes that
    they add, and a series on none of those has a quarter of its usual budget.
    """

    rng: Random
    generators: Generators
    settings: Settings
    slow: dict[str, int]
    extra_axes: Sequence[str] | None = None

    def __iter__(self) -> Iterator[tuple[Sequence[str], Iterator[Sizes]]]:
        """Each series, after the axes on which it grows."""
        axes = [*self.generators.axes, *(self.extra_axes or [])]
        for duplicates in False, True:
            for axis in axes:
                yield [axis], self._alone(axis, duplicates)
        quick = [axis for axis in axes if axis not in self.slow]
        for pair in combinations(quick, 2):
            yield pair, self._together(*pair)
        if quick:
            yield quick, self._mixed(quick)

    def _share(self, *axes: str) -> float:
        return 1 if self.extra_axes is None or {*axes} & {*self.extra_axes} else 0.25

    def _alone(self, axis: str, duplicates: bool) -> Iterator[Sizes]:
        steps, budget = self._steps(axis), SERIES_BUDGET / (4 if duplicates else 1)
        if duplicates:  # the first series has shown how far the candidate can go
            steps = steps[: len(_FIRST_COUNTS) : 4] + steps[len(_FIRST_COUNTS) :]
        budget = self._share(axis) * (ROWS_BUDGET if axis == "rows" else budget)
        return self._within(budget, (self._sizes(duplicates, {axis: n}) for n in steps))

    def _together(self, first: str, second: str) -> Iterator[Sizes]:
        """A few sizes of the second axis, each with the largest affordable first."""
        steps = _LONG_STEPS.get(second) or [self._past(2**e) for e in (3, 4, 6, 8)]
        budget = LONG_VALUES_BUDGET if second in _LONG_STEPS else PAIR_BUDGET
        budget_here, cost = budget * self._share(first, second), self.generators.cost
        for n in steps:
            duplicates = self.rng.random() < 0.15
            pairs = ({first: m, second: n} for m in self._steps(first))
            series = (self._sizes(duplicates, pair) for pair in pairs)
            yield from list(takewhile(lambda s: cost(s) <= budget_here, series))[-1:]

    def _mixed(self, axes: Sequence[str]) -> Iterator[Sizes]:
        rng, drawn = self.rng, []
        for _ in range(MOST_MIXED):
            duplicates = rng.random() < 0.15
            some = (axis for axis in axes if rng.random() < 0.4)
            grown = {a: rng.choice(_LONG_STEPS.get(a, _FIRST_COUNTS)) for a in some}
            drawn.append(self._sizes(duplicates, grown))
        return self._within(SERIES_BUDGET, sorted(drawn, key=self.generators.cost))

    def _within(self, budget: float, series: Iterable[Sizes]) -> Iterator[Sizes]:
        for sizes in series:
            budget -= self.generators.cost(sizes)
            if budget < 0:
                return
            yield sizes

    def _steps(self, axis: str) -> list[int]:
        past = (self._past(2**e) for e in range(7, 17))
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
