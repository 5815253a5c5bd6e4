"""What a check found, as data and as text."""

import json
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass

from reference.oracle.contract import Answer, Case


@dataclass(frozen=True)
class Failure:
    """The smallest case found on which the candidate fails.

    `kind` is "wrong", "other tie rule" (under `strict`), "wrong shape", "crashed",
    "hung" or "flooded". `expected` is the reference's answer, and `item` the part of
    the paper that it follows. `decisions` lists the rules of ours that the case turns
    on. `mistake` is what the case is aimed at, if it is a fixed one.
    """

    kind: str
    detail: str
    case: Case
    expected: Answer
    answer: Answer
    item: str
    decisions: list[str]
    mistake: str | None
    replay: str


@dataclass(frozen=True)
class Report:
    """How many cases were put, how many got each verdict, and the `failure` if any.

    `remarks` says why cases were undecided, and why none was generated.
    """

    contract: str
    seed: int
    fixed: int
    generated: int
    same: int
    allowed: int
    undecided: int
    ties: str | None
    remarks: list[str]
    failure: Failure | None

    @property
    def passed(self) -> bool:
        return self.failure is None

    def __str__(self) -> str:
        return "\n".join(self._lines())

    def _lines(self) -> Iterator[str]:
        outcome = f"FAILED ({self.failure.kind})" if self.failure else "passed"
        yield f"{self.contract}: {outcome}"
        yield (
            f"{self.fixed} fixed and {self.generated} generated cases, seed "
            f"{self.seed}: {self.same} same, {self.allowed} allowed, "
            f"{self.undecided} undecided"
        )
        if self.allowed:
            yield _wrapped(f"Allowed: {self.ties}.")
        yield from map(_wrapped, self.remarks)
        if self.failure:
            yield ""
            yield from _failure_lines(self.failure)


class CheckFailed(AssertionError):
    """The candidate failed; the message is the `report`."""

    def __init__(self, report: Report) -> None:
        super().__init__(report)
        self.report = report


def _failure_lines(failure: Failure) -> Iterator[str]:
    yield f"case       {json.dumps(failure.case)}"
    yield f"reference  {json.dumps(failure.expected)}"
    if failure.answer is not None:
        answer = json.dumps(failure.answer)
        yield f"yours      {answer[:1000]}{'...' * (len(answer) > 1000)}"
    yield ""
    if failure.kind == "wrong":
        yield f"It breaks {'our reading of ' * bool(failure.decisions)}{failure.item}."
        if failure.mistake:
            yield "The case is aimed at this mistake, though yours may be another:"
            yield _wrapped(f"{failure.mistake}.")
        for rule in failure.decisions:
            yield _wrapped(f"A rule at stake is ours, not the paper's: {rule}.")
    if failure.detail:
        yield failure.detail[0].upper() + failure.detail[1:]
    yield f"\nTo replay it:\n{failure.replay}"


def _wrapped(text: str) -> str:
    return textwrap.fill(text, 80, break_on_hyphens=False)
