"""Making a failing case small, by removing its queries, features and rows."""

from dataclasses import dataclass
from typing import Any

from reference.oracle.contract import Case
from reference.oracle.generation import Cases
from reference.oracle.judging import Judge, Outcome
from reference.oracle.tables import Sizes

# Our own time, in microseconds: for the blocks of one length, and for all shrinking.
BUDGET_PER_LENGTH, BUDGET = 400_000, 25_000_000


@dataclass
class Shrinker:
    """Holds the smallest failing `case` so far, and its `outcome`."""

    judge: Judge
    cases: Cases
    case: Case
    outcome: Outcome
    _spent: float = 0

    def shrink(self) -> None:
        """Shorten each axis, the rows last, until a whole round removes nothing."""
        before = None
        while before is not self.case and self._spent < BUDGET:
            before = self.case
            for axis in sorted(self.cases.generators.layout.axes, key="rows".__eq__):
                self._shorten(axis)

    def passes_without_the_last(self, axis: str) -> bool:
        """Whether the candidate passes once the case has one less on this axis."""
        size = self._size(self.case, axis)
        smaller = self._without(axis, range(size - 1, size))
        if smaller is None or self._size(smaller, axis) != size - 1:
            return False
        return self.judge.outcome(smaller, large=True).passes

    def _shorten(self, axis: str) -> None:
        """Try to remove blocks of half the length, then a quarter, and down to one."""
        length = 1 << max(self._size(self.case, axis) - 1, 1).bit_length() - 1
        while length:
            end, misses, wasted = self._size(self.case, axis), 0, 0.0
            while end >= length and (misses < 2 or wasted < BUDGET_PER_LENGTH):
                if self._spent >= BUDGET:
                    return
                cost = self._cost()
                self._spent += cost
                if not self._fails_without(axis, range(end - length, end)):
                    misses, wasted = misses + 1, wasted + cost
                end = min(end - length, self._size(self.case, axis))
            length //= 2

    def _fails_without(self, axis: str, block: range) -> bool:
        if smaller := self._without(axis, block):
            outcome = self.judge.outcome(smaller, large=True)
            if outcome.kind == "slow":
                self._spent = BUDGET
            elif outcome.kind == self.outcome.kind:
                self.case, self.outcome = smaller, outcome
                return True
        return False

    def _without(self, axis: str, block: range) -> Case | None:
        smaller = self.cases.generators.layout.without(self.case, axis, block)
        return self.cases.repaired(smaller) if self._size(smaller, axis) else None

    def _size(self, case: Case, axis: str) -> int:
        return self.cases.generators.layout.size(case, axis)

    def _cost(self) -> float:
        """Our time for the case, and a millisecond for the candidate's."""
        counts = self.cases.generators.layout.counts(self.case)
        sizes: dict[str, Any] = {a: n for a, n in counts.items() if hasattr(Sizes, a)}
        return 1000 + self.cases.generators.cost(Sizes(**sizes))
