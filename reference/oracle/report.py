"""What a check found, as data and as text."""

import json
import textwrap
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from reference.oracle.contract import Answer, Case

# The most characters that are printed of a case or an answer, and of a replay.
MOST_SHOWN, LONGEST_REPLAY = 600, 1200


@dataclass(frozen=True)
class Failure:
    """The smallest case found on which the candidate fails.

    `kind` is "wrong", "other tie rule" (under `strict`), "wrong shape", "crashed",
    "hung" or "flooded" (it wrote too much), and `detail` says more. `answer` is the
    candidate's answer to the `case`, and `expected` is ours, which follows the `item`
    of the paper. `decisions` lists those of our own rules that affect this case. For a
    fixed case, `mistake` names the error that it was designed to catch. `replay` runs
    it again.

    Where the answers are long, `differences` holds just the parts in which ours and the
    candidate's differ. `hints` names any limits of the candidate that could explain the
    failure.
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
    differences: tuple[Answer, Answer] | None
    hints: list[str]


@dataclass(frozen=True)
class Report:
    """The result of a check: counts of its cases, and the `failure` if there was one.

    `fixed` and `generated` count the cases that were tried, and `large` counts the
    large ones among the generated. `same` counts the answers equal to ours, `allowed`
    those that differ only as `ties` permits, and `undecided` the cases with no verdict.

    `covered` has the largest size that passed, in rows, features and so on. `also`
    lists the optional kinds of input that were tried, and `not_put` those that were
    not. `slow` says at what sizes the candidate became too slow to go on, and `remarks`
    what else was left out.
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
    large: int
    covered: dict[str, int]
    also: list[str]
    not_put: list[str]
    slow: list[str]

    @property
    def passed(self) -> bool:
        return self.failure is None

    def __str__(self) -> str:
        return self.text()

    def text(self, reworded: Callable[[str], str] = str) -> str:
        """The report as text. `reworded` is applied to lines that name an option."""
        return "\n".join(self._lines(reworded))

    def _lines(self, reworded: Callable[[str], str]) -> Iterator[str]:
        yield f"{self.contract}: {self._outcome()}"
        large = f" ({self.large} large)" if self.large else ""
        yield _wrapped(
            f"{self.fixed} fixed and {self.generated} generated cases{large}, seed "
            f"{self.seed}: {self.same} same, {self.allowed} allowed, "
            f"{self.undecided} undecided"
        )
        if self.passed:
            yield from (_wrapped(reworded(line)) for line in self._coverage())
        if self.allowed:
            yield _wrapped(f"Allowed: {self.ties}.")
        yield from map(_wrapped, self.remarks)
        if self.failure:
            yield ""
            yield from _failure_lines(self.failure, reworded)

    def _outcome(self) -> str:
        if self.failure:
            return f"FAILED ({self.failure.kind})"
        gaps = []
        if self.undecided:
            cases = self.fixed + self.generated
            gaps.append(f"{self.undecided} of {cases} cases are undecided")
        if self.slow:
            gaps.append("it is too slow for the largest cases")
        return f"passed in part: {', and '.join(gaps)}" if gaps else "passed"

    def _coverage(self) -> Iterator[str]:
        sizes = ", ".join(f"{axis} {size:,}" for axis, size in self.covered.items())
        if sizes:
            yield f"The largest sizes covered: {sizes}."
        if self.also:
            yield f"Inputs tried on request: {', '.join(self.also)}."
        if self.not_put:
            names = ", ".join(self.not_put)
            yield f"Inputs not tried, which `also` can ask for: {names}."
        if self.slow:
            yield (
                f"{' '.join(self.slow[:3])} That is no failure, but larger cases were "
                "not tried. A longer `timeout` lets them grow further."
            )


class CheckFailed(AssertionError):
    """Raised by `check` when the candidate fails. Its message is the `report`."""

    def __init__(self, report: Report) -> None:
        super().__init__(report)
        self.report = report


def _failure_lines(failure: Failure, reworded: Callable[[str], str]) -> Iterator[str]:
    expected, answer = failure.differences or (failure.expected, failure.answer)
    yield f"case       {_cut(failure.case)}"
    if failure.differences:
        yield "The answers are shown only where they differ."
    yield f"reference  {_cut(expected)}"
    if answer is not None:
        yield f"yours      {_cut(answer)}"
    yield ""
    if failure.kind == "wrong":
        reading = "our reading of " if failure.decisions else ""
        yield f"Your answer does not follow {reading}{failure.item}."
        if failure.mistake:
            yield "The case is meant to catch this mistake, though yours may differ:"
            yield _wrapped(f"{failure.mistake}.")
        for rule in failure.decisions:
            yield _wrapped(f"The case depends on our rule, not the paper's: {rule}.")
    if failure.detail:
        yield failure.detail[0].upper() + failure.detail[1:].rstrip()
    yield from (_wrapped(reworded(hint)) for hint in failure.hints)
    yield "\nTo replay it:"
    if len(failure.replay) <= LONGEST_REPLAY:
        yield failure.replay
    else:
        yield "run the call in error.report.failure.replay, which is too long to print."


def _cut(part: object) -> str:
    text = json.dumps(part)
    return text if len(text) <= MOST_SHOWN else f"{text[:MOST_SHOWN]} ..."


def _wrapped(text: str) -> str:
    return textwrap.fill(text, 80, break_on_hyphens=False)
