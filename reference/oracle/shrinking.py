"""Making a failing case small, by removing its queries, features and rows."""

from dataclasses import dataclass, field
from typing import Any

from reference.oracle.contract import Case
from reference.oracle.generation import Cases
from reference.oracle.judging import Judge, Outcome
from reference.oracle.sizes import Sizes

# Our own time, in microseconds: for the blocks of one length, and for all shrinking.
BUDGET_PER_LENGTH, BUDGET = 400_000, 25_000_000
RESTART_COST = 200_000


@dataclass
class Shrinker:
    """Holds the smallest failing `case` so far, and its `outcome`.

    If the failure needs other cases to be asked first, they are in `before`.
    """

    judge: Judge
    cases: Cases
    case: Case
    outcome: Outcome
    before: list[Case] = field(default_factory=list)
    _spent: float = 0

    def find_sequence(self, history: list[Case]) -> bool:
        """Find which earlier cases the failure needs. False if it does not recur."""
        for count in 0, 1, 8, len(history):
            before = history[-count:] if count else []
            if self._fails(before, self.case):
                break
        else:
            return False
        while half := len(self.before) // 2:
            parts = self.before[half:], self.before[:half]
            if not any(self._fails(part, self.case) for part in parts):
                break
        return True

    def shrink(self) -> None:
        """Shorten each axis, the rows last, until a whole round removes nothing."""
        last = None
        while last is not self.case and self._spent < BUDGET:
            last = self.case
            for axis in sorted(self.cases.generators.layout.axes, key="rows".__eq__):
                self._shorten(axis)

    def passes_without_the_last(self, axis: str) -> bool:
        """Whether the candidate passes once the case has one less on this axis."""
        size = self._size(self.case, axis)
        smaller = self._without(self.case, axis, range(size - 1, size))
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
        """Earlier cases lose the same block, so they go on sharing their rows."""
        smaller = self._without(self.case, axis, block)
        before = [self._without(case, axis, block) or case for case in self.before]
        return bool(smaller and self._fails(before, smaller, afresh=bool(before)))

    def _fails(self, before: list[Case], case: Case, afresh: bool = True) -> bool:
        """Whether the failure recurs on this sequence, which is then kept."""
        if afresh:
            self._spent += RESTART_COST
            self.judge.forget()
        for earlier in before:
            self.judge.ask_again(earlier)
        outcome = self.judge.outcome(case, large=True)
        if outcome.kind == "slow":
            self._spent = BUDGET
        elif outcome.kind == self.outcome.kind:
            self.before, self.case, self.outcome = before, case, outcome
            return True
        return False

    def _without(self, case: Case, axis: str, block: range) -> Case | None:
        smaller = self.cases.generators.layout.without(case, axis, block)
        return self.cases.repaired(smaller) if self._size(smaller, axis) else None

    def _size(self, case: Case, axis: str) -> int:
        return self.cases.generators.layout.size(case, axis)

    def _cost(self) -> float:
        """Our time for the case, and a millisecond for the candidate's."""
        counts = self.cases.generators.layout.counts(self.case)
        sizes: dict[str, Any] = {a: n for a, n in counts.items() if hasattr(Sizes, a)}
        return 1000 + self.cases.generators.cost(Sizes(**sizes))
