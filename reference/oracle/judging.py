"""Asking a candidate for its answer to one case, and judging that answer."""

import json
import time
from dataclasses import dataclass

from reference.oracle.candidates import Candidate, Fault
from reference.oracle.contract import Answer, Case, Contract, Explanation, Undecided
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
    """Judges a candidate, one case at a time."""

    contract: Contract
    settings: Settings
    candidate: Candidate
    _is_running: bool = False

    def outcome(self, case: Case, large: bool) -> Outcome:
        """The outcome of a case. To run out of time on a `large` one is no failure."""
        start, was_running = time.perf_counter(), self._is_running
        self._is_running = True
        try:
            answer = self.candidate.ask(case, large)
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
            answer = self.candidate.ask(case, True)
        except (Undecided, Fault):
            return None
        return None if shape_error(answer, self.contract.shape(case)) else answer

    def explain(self, case: Case, answer: Answer) -> Explanation:
        """Where an answer of the right shape departs from ours, if we can tell."""
        explain, tolerance = self.contract.explain, self.settings.tolerance_used
        if explain is None:
            return Explanation(self.contract.solve(case), answer)
        return explain(case, answer, tolerance, self.ask_again)

    def forget(self) -> None:
        """Restart the candidate. If it cannot be, displace its last case by another."""
        if self.candidate.restart:
            self.candidate.restart()
        else:
            self.ask_again(json.loads(self.contract.statement.example))

    def _verdict(self, case: Case, answer: Answer) -> tuple[str, str]:
        contract, tolerance = self.contract, self.settings.tolerance_used
        if error := shape_error(answer, contract.shape(case)):
            return "wrong shape", error
        verdict = contract.judge(case, answer, tolerance, self.ask_again)
        if verdict == "allowed" and self.settings.strict:
            if not contract.accepts_strictly(case, answer, tolerance, self.ask_again):
                return "other tie rule", (
                    "Without `strict` this answer passes. The rule is ours, not the "
                    f"paper's: {contract.statement.strict}."
                )
        return verdict, ""
