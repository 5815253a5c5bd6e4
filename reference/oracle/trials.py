"""Putting one case to a candidate, and keeping count of the verdicts."""

import hashlib
import marshal
import time
from collections import Counter
from dataclasses import dataclass

from reference.oracle.candidates import Ask, Fault
from reference.oracle.contract import Answer, Case, Contract, Undecided
from reference.oracle.settings import Settings
from reference.oracle.shapes import misfit

# On a large case these faults show that a program is slow, and not that it is wrong.
_TOO_LARGE = ("hung", "out of memory")


@dataclass(frozen=True)
class Outcome:
    """A verdict, "undecided", "slow", or the kind of a `Failure`."""

    kind: str
    detail: str = ""
    answer: Answer = None
    seconds: float = 0

    @property
    def fails(self) -> bool:
        return self.kind not in ("same", "allowed", "undecided", "slow")


class Trials:
    """The cases put to one candidate, and what came of them.

    `verdicts` counts their outcomes, `reasons` says why some were undecided, and
    `covered` has the largest size on each axis among those that passed.
    """

    def __init__(self, contract: Contract, ask: Ask, settings: Settings) -> None:
        self.contract, self.settings, self._ask = contract, settings, ask
        self.verdicts: Counter[str] = Counter()
        self.reasons: set[str] = set()
        self.covered: dict[str, int] = {}
        self._put: set[bytes] = set()
        self._is_running = False

    def put(self, case: Case, large: bool = False) -> Outcome | None:
        """The outcome, which is counted, or None for a case that was put before."""
        digest = hashlib.sha256(marshal.dumps(case, 2)).digest()
        if digest in self._put:
            return None
        self._put.add(digest)
        outcome = self.outcome(case, large)
        if outcome.kind != "slow":
            self.verdicts[outcome.kind] += 1
        if outcome.kind == "undecided":
            self.reasons.add(outcome.detail)
        elif outcome.kind in ("same", "allowed"):
            for axis, size in self._sizes(case, outcome.answer).items():
                self.covered[axis] = max(size, self.covered.get(axis, 0))
        return outcome

    def outcome(self, case: Case, large: bool) -> Outcome:
        """The outcome alone, as for a case that only serves to shrink a failure."""
        start, was_running = time.perf_counter(), self._is_running
        self._is_running = False
        try:
            answer = self._ask(case, large)
            # The first answer also pays for starting up, and so is not timed.
            seconds = time.perf_counter() - start if was_running else 0
            self._is_running = True
            return Outcome(*self._judged(case, answer), answer, seconds)
        except Undecided as reason:
            self._is_running = True
            return Outcome("undecided", str(reason))
        except Fault as fault:
            if large and fault.kind in _TOO_LARGE:
                return Outcome("slow", fault.kind, None, time.perf_counter() - start)
            kind = "crashed" if fault.kind == "out of memory" else fault.kind
            return Outcome(kind, fault.detail)

    def probe(self, case: Case) -> Answer:
        """The candidate's answer, or None if it gives none of the right shape."""
        try:
            answer = self._ask(case, True)
        except (Undecided, Fault):
            return None
        return None if misfit(answer, self.contract.shape(case)) else answer

    def _judged(self, case: Case, answer: Answer) -> tuple[str, str]:
        contract, tolerance = self.contract, self.settings.tolerance_used
        if fault := misfit(answer, contract.shape(case)):
            return "wrong shape", fault
        verdict = contract.judge(case, answer, tolerance)
        if verdict == "allowed" and self.settings.strict:
            if contract.judge(case, answer, tolerance, strict=True) == "wrong":
                return "other tie rule", (
                    f"Only `strict` refuses it. Allowed otherwise: {contract.ties}.\n"
                    "The choice among them is ours, not the paper's."
                )
        return verdict, ""

    def _sizes(self, case: Case, answer: Answer) -> dict[str, int]:
        made = self.contract.generators
        sizes = made.layout.counts(case)
        if "boxes" in made.axes and "boxes" not in sizes:
            sizes["boxes"] = len(answer["boxes"])
        if "k" in made.axes and "k" in case["params"]:
            sizes["k"] = case["params"]["k"]
        if "magnitude" in made.axes:
            sizes["magnitude"] = made.layout.magnitude(case)
        return sizes
