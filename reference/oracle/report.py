"""What a check found, as data and as text."""

import json
import textwrap
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from reference.oracle.contract import Answer, Case

# The most characters that are printed of a case or an answer, and of a replay.
MOST_SHOWN, LONGEST_REPLAY = 600, 1200
_TITLES = (
    "The paper's rules, each named by a mistake that would break it:",
    "Our own decisions, where the paper is silent:",
)


@dataclass(frozen=True)
class Failure:
    """The smallest case found on which the candidate fails.

    `kind` is "wrong", "other tie rule" (under `strict`), "wrong shape", "crashed",
    "hung" or "flooded" (it wrote too much), and `detail` says more. `answer` is the
    candidate's answer to the `case`, and `expected` is ours, which follows the `item`
    of the paper. If the answer is just what a known `mistake` gives, that is named, and
    `decisions` has any rule of ours that it breaks. If the candidate fails only after
    other cases, they are in `before`. `replay` runs it all again.

    Where the answers are long, `differences` holds just the parts in which ours and the
    candidate's differ. `hints` says what else was seen, such as where a failure starts.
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
    before: list[Case]


class Rule(NamedTuple):
    """One of our decisions, or a rule of the paper by the mistake that breaks it."""

    text: str
    is_ours: bool
    is_kept: bool


@dataclass(frozen=True)
class Report:
    """The result of a check: counts of its cases, and the `failure` if there was one.

    `fixed` and `generated` count the cases that were tried, and `large` counts the
    large ones among the generated. `same` counts the answers equal to ours, `allowed`
    those that differ only as `ties` permits, and `undecided` the cases with no verdict.

    `covered` has the largest size that passed, in rows, features and so on. `also`
    lists the optional kinds of input that were tried, and `not_put` those that were
    not, with a reason in `why_not_put` if they were offered. `slow` says at what sizes
    the candidate became too slow to go on, `gaps` why the whole of the data was not
    tried, and `remarks` what else was left out.

    `rules` is filled under `keep_going`. `seconds` has the candidate's time on the
    largest case, and then ours.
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
    why_not_put: dict[str, str]
    gaps: list[str]
    rules: list[Rule]
    seconds: tuple[float, float] | None = field(compare=False)

    @property
    def passed(self) -> bool:
        return self.failure is None

    def __str__(self) -> str:
        return self.text()

    def text(self, reworded: Callable[[str], str] = str) -> str:
        """The report as text. `reworded` is applied to lines that name an option."""
        return "\n".join(self._lines(reworded))

    def _lines(self, reworded: Callable[[str], str]) -> Iterator[str]:
        yield _wrapped(f"{self.contract}: {self._outcome()}")
        if why := self.why_not_put.get("predict"):
            yield _wrapped(f"Its predictions were not checked, since {why}.")
        large = f" ({self.large} large)" if self.large else ""
        failed = self.fixed + self.generated - self.same - self.allowed - self.undecided
        yield _wrapped(
            f"{self.fixed} fixed and {self.generated} generated cases{large}, seed "
            f"{self.seed}: {self.same} same, {self.allowed} allowed, "
            f"{self.undecided} undecided{f', {failed} failed' if failed > 1 else ''}"
        )
        if self.passed:
            yield from (_wrapped(reworded(line)) for line in self._coverage())
        if self.allowed:
            yield _wrapped(f"Allowed: {self.ties}.")
        yield from map(_wrapped, self.remarks)
        if self.failure:
            yield ""
            yield from _failure_lines(self.failure, reworded)
        for is_ours, title in enumerate(_TITLES):
            if rules := [rule for rule in self.rules if rule.is_ours == is_ours]:
                yield f"\n{title}"
                for text, _, is_kept in rules:
                    yield f"  {'kept  ' if is_kept else 'BROKEN'}  {text}"

    def _outcome(self) -> str:
        if self.failure:
            return f"FAILED ({self.failure.kind})"
        gaps = list(self.gaps)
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
            yield f"Optional inputs tried: {', '.join(self.also)}."
        if self.not_put:
            names = ", ".join(self.not_put)
            yield f"Inputs not tried, which `also` can ask for: {names}."
        for name, why in self.why_not_put.items():
            if name != "predict":
                yield f"{name!r} was not tried: {why}."
        if self.seconds:
            yours, ours = self.seconds
            yield f"The largest case took you {yours:.3g} s, and us {ours:.3g} s."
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
    yield from (f"before it  {_cut(case)}" for case in failure.before[-2:])
    yield f"case       {_cut(failure.case)}"
    if failure.differences:
        yield "The answers are shown only where they differ."
    yield f"reference  {_cut(expected)}"
    if answer is not None:
        yield f"yours      {_cut(answer)}"
    yield ""
    if failure.kind == "wrong":
        if not failure.decisions:
            yield f"Your answer does not follow {failure.item}."
        if failure.mistake:
            yield _wrapped(f"It is what this mistake would give: {failure.mistake}.")
        for rule in failure.decisions:
            yield _wrapped(f"That breaks our rule, not the paper's: {rule}.")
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
