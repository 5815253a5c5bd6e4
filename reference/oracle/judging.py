"""Asking a candidate for its answer to one case, and judging that answer."""

import time
from dataclasses import dataclass

from reference.oracle.candidates import Ask, Fault
from reference.oracle.contract import Answer, Case, Contract, Undecided
from reference.oracle.settings import Settings
from reference.oracle.shapes import shape_error


@dataclass(frozen=True)
class Outcome:
    """What came of one case.

    Its `kind` is "same", "allowed", "undecided", "slow", or the kind of a `Failure`.
    """

    kind: str
    detail: str = ""
    answer: Answer = None
    seconds: float = 0

    @property
    def passes(self) -> bool:
        return self.kind in ("same", "allowed")

    @property
    def fails(self) -> bool:
        return not self.passes and self.kind not in ("undecided", "slow")


@dataclass
class Judge:
    """Judges the candidate that `ask` reaches, one case at a time."""

    contract: Contract
    settings: Settings
    ask: Ask
    _is_running: bool = False

    def outcome(self, case: Case, large: bool) -> Outcome:
        """The outcome of a case. To run out of time on a `large` one is no failure."""
        start, was_running = time.perf_counter(), self._is_running
        self._is_running = True
        try:
            answer = self.ask(case, large)
            # The first answer also pays for starting up, and so is not timed.
            seconds = time.perf_counter() - start if was_running else 0
            return Outcome(*self._verdict(case, answer), answer, seconds)
        except Undecided as reason:
            return Outcome("undecided", str(reason))
        except Fault as fault:
            self._is_running = False
            if large and fault.kind in ("hung", "out of memory"):
                return Outcome("slow", fault.kind, None, time.perf_counter() - start)
            kind = "crashed" if fault.kind == "out of memory" else fault.kind
            return Outcome(kind, fault.detail)

    def ask_again(self, case: Case) -> Answer:
        """The candidate's answer, or None if it gives none of the right shape."""
        try:
            answer = self.ask(case, True)
        except (Undecided, Fault):
            return None
        return None if shape_error(answer, self.contract.shape(case)) else answer

    def _verdict(self, case: Case, answer: Answer) -> tuple[str, str]:
        contract, tolerance = self.contract, self.settings.tolerance_used
        if error := shape_error(answer, contract.shape(case)):
            return "wrong shape", error
        verdict = contract.judge(case, answer, tolerance)
        if verdict == "allowed" and self.settings.strict:
            if not contract.accepts_strictly(case, answer, tolerance):
                return "other tie rule", (
                    f"Without `strict` this answer passes. Allowed: {contract.ties}.\n"
                    "The choice among them is ours, not the paper's."
                )
        return verdict, ""
