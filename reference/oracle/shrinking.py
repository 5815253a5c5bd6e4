"""Making a failing case small, by taking out its queries, features and rows."""

from typing import Any

from reference.oracle.contract import Case
from reference.oracle.generation import Generator
from reference.oracle.tables import Sizes
from reference.oracle.trials import Outcome, Trials

# Our own time, in microseconds: for the gaps of one length, and for all the shrinking.
FOR_ONE_LENGTH, FOR_ALL = 400_000, 25_000_000


class Shrinker:
    """Holds the smallest failing `case` so far, and its `outcome`."""

    def __init__(
        self, trials: Trials, generator: Generator, case: Case, outcome: Outcome
    ) -> None:
        self._trials, self._generator = trials, generator
        self._made = trials.contract.generators
        self._size = self._made.layout.size
        self.case, self.outcome = case, outcome
        self._spent = 0.0

    def shrink(self) -> None:
        """Go round the axes until a whole round takes nothing out."""
        before = None
        while before is not self.case and self._spent < FOR_ALL:
            before = self.case
            for axis in sorted(self._made.layout.axes, key="rows".__eq__):
                self._shorten(axis)

    def is_right_without_the_last(self, axis: str) -> bool:
        """Whether the candidate passes once the case has one less on this axis."""
        size = self._size(self.case, axis)
        smaller = self._without(axis, range(size - 1, size))
        if smaller is None or self._size(smaller, axis) != size - 1:
            return False
        return self._trials.outcome(smaller, large=True).kind in ("same", "allowed")

    def _shorten(self, axis: str) -> None:
        """Take out gaps of half the length, then of a quarter, and on down to one."""
        length = 1 << max(self._size(self.case, axis) - 1, 1).bit_length() - 1
        while length:
            end, misses, wasted = self._size(self.case, axis), 0, 0.0
            while end >= length and (misses < 2 or wasted < FOR_ONE_LENGTH):
                if self._spent >= FOR_ALL:
                    return
                cost = self._cost()
                self._spent += cost
                if not self._fails_without(axis, range(end - length, end)):
                    misses, wasted = misses + 1, wasted + cost
                end = min(end - length, self._size(self.case, axis))
            length //= 2

    def _fails_without(self, axis: str, gap: range) -> bool:
        if smaller := self._without(axis, gap):
            outcome = self._trials.outcome(smaller, large=True)
            if outcome.kind == "slow":
                self._spent = FOR_ALL
            elif outcome.kind == self.outcome.kind:
                self.case, self.outcome = smaller, outcome
                return True
        return False

    def _without(self, axis: str, gap: range) -> Case | None:
        kept = [i for i in range(self._size(self.case, axis)) if i not in gap]
        smaller = self._made.layout.keeping(self.case, axis, kept)
        return self._generator.finished(smaller) if kept else None

    def _cost(self) -> float:
        """Our time for the case, and a millisecond for the candidate's."""
        counts = self._made.layout.counts(self.case)
        sizes: dict[str, Any] = {a: n for a, n in counts.items() if hasattr(Sizes, a)}
        return 1000 + self._made.cost(Sizes(**sizes))
