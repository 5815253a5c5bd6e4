"""What the oracle knows of one algorithm: its cases, and how to judge an answer."""

import json
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from random import Random
from typing import Any, Literal, NamedTuple, TypeVar

from reference.oracle.layout import TABLE, Layout
from reference.oracle.shapes import Shape, agree
from reference.oracle.tables import Rows, Sizes

Case = dict[str, Any]
Answer = Any
Verdict = Literal["same", "allowed", "wrong"]
# Whether an answer to a case is correct, within a tolerance.
Accepts = Callable[[Case, Answer, float], bool]
# Asks the candidate about another case, and gives None if it has no usable answer.
AskAgain = Callable[[Case], Answer]
State = TypeVar("State", bound=Hashable)
Result = TypeVar("Result")

# A unit of effort is about a microsecond. No small case needs this many.
MAX_EFFORT = 3_000_000


class Undecided(Exception):
    """The case gives no verdict, for the reason given."""


@dataclass(frozen=True)
class FixedCase:
    """A case designed to catch one `mistake`, against this `item` of the paper."""

    mistake: str
    case: Case
    item: str | None = None

    def __str__(self) -> str:
        return f"{self.mistake}, against {self.item}" if self.item else self.mistake


class Explanation(NamedTuple):
    """Our answer and the candidate's where the fault first shows, and a description."""

    expected: Answer
    answer: Answer
    text: str = ""


@dataclass(frozen=True)
class Extra:
    """A kind of input that is tried only if `also` names it.

    `add` puts it into a case, which may gain these `keys`. If it brings a size of its
    own for the large cases to grow, such as the number of queries, that is its `axis`.
    """

    description: str
    add: Callable[[Random, Case, Sizes], Case]
    keys: Sequence[str] = ()
    axis: str | None = None


@dataclass(frozen=True)
class Generators:
    """How a contract's cases are made.

    `small` draws a case that is full of ties, and `large` one of the given sizes.
    `axes` names the sizes that matter, and `cost` estimates our time for such a case in
    microseconds. `case_from_rows` makes a case of a user's rows, which may have gaps if
    the contract `takes_missing` values, and words if it `takes_categories`.

    `repair` makes a case valid again, and fair to other tie rules, after extras have
    been added or rows removed. It returns None if that cannot be done.
    """

    small: Callable[[Random], Case]
    large: Callable[[Random, Sizes], Case]
    axes: Sequence[str]
    cost: Callable[[Sizes], float]
    layout: Layout = TABLE
    case_from_rows: Callable[[Random, Rows, Sizes], Case] | None = None
    takes_missing: bool = False
    takes_categories: bool = False
    repair: Callable[[Case], Case | None] = lambda case: case
    extras: Mapping[str, Extra] = field(default_factory=dict)


@dataclass(frozen=True)
class Contract:
    """The task of one algorithm, which is this `item` of a paper.

    `asks` says what a case holds and what the answer is, and `rule` how to compute it.
    `params` names the parameters that a case may have. `complete` checks a case that a
    user gives, and fills in what it may leave out.

    `answers` yields ours, and then each other that `ties` allows. If it cannot list
    them all, it raises `Undecided`, and the vectors carry the fields of `criterion`.
    `accepts` judges an answer that differs from ours. Under `strict` that answer must
    also pass `accepts_strictly`, which by default refuses it.

    `decisions` maps each rule that is ours, and not the paper's, to a test of whether a
    case depends on it. `exactness` is the rule that a nearly right answer breaks.
    `explain` finds where a wrong answer goes wrong. `run_estimator` gets the answer to
    a case from an object with methods such as `fit` and `predict`.
    """

    name: str
    item: str
    asks: str
    rule: str
    shape: Callable[[Case], Shape]
    answers: Callable[[Case], Iterable[Answer]]
    generators: Generators
    params: Sequence[str] = ()
    complete: Callable[[Case], Case] = lambda case: case
    ties: str | None = None
    accepts: Accepts = lambda case, answer, tolerance: False
    accepts_strictly: Accepts = lambda case, answer, tolerance: False
    criterion: Callable[[Case], dict[str, Any]] = lambda case: {}
    decisions: Mapping[str, Callable[[Case], object]] = field(default_factory=dict)
    exactness: str | None = None
    explain: Callable[[Case, Answer, float, AskAgain], Explanation] | None = None
    run_estimator: Callable[[Any, Case], Answer] | None = None

    @cached_property
    def fixed(self) -> list[FixedCase]:
        """The fixed cases, from the JSON file beside the contract's module.

        Those that depend on no decision of ours are listed first.
        """
        paths = Path(__file__).with_name("contracts").rglob("*.json")
        files = (json.loads(path.read_bytes()) for path in paths)
        return [FixedCase(**each) for file in files for each in file.get(self.name, [])]

    @cached_property
    def solve(self) -> Callable[[Case], Answer]:
        """The function that gives the reference's own answer."""
        return cache_last(lambda case: next(iter(self.answers(case))))

    def judge(self, case: Case, answer: Answer, tolerance: float) -> Verdict:
        """The verdict on an answer of the right shape."""
        if agree(self.solve(case), answer, self.shape(case), tolerance):
            return "same"
        return "allowed" if self.accepts(case, answer, tolerance) else "wrong"

    def decisions_in(self, case: Case) -> list[str]:
        """The rules of ours that the case depends on."""
        return [rule for rule, applies in self.decisions.items() if applies(case)]


def cache_last(function: Callable[[Case], Result]) -> Callable[[Case], Result]:
    """The function, keeping its last result, since a case is read several times."""
    last: list[tuple[Case, Result]] = []

    def result_for(case: Case) -> Result:
        for known, result in last[:]:
            if known is case:
                return result
        result = function(case)
        last[:] = [(case, result)]
        return result

    return result_for


def without_unfair_rows(
    case: Case,
    unfair_rows: Callable[[Case], set[int]],
    update: Callable[[Case], Case] = lambda case: case,
) -> Case | None:
    """The case without the rows on which a tie or rounding could change the answer.

    Removing them may make others unfair, so this repeats, and gives None if that goes
    on too long. `update` recomputes the parts of a case that depend on its rows.
    """
    for _ in range(8):
        if all(label is None for label in case["y"]):
            break
        if not (unfair := unfair_rows(case := update(case))):
            return case
        case = TABLE.without(case, "rows", unfair)
    return None


def final_states(
    start: State,
    successors: Callable[[State], Sequence[State]],
    effort: Callable[[State], float],
) -> Iterator[State]:
    """Each state in which a run can end, by a depth-first search of its choices.

    The search gives up once the `effort` of the states adds up to `MAX_EFFORT`.

    >>> list(final_states(0, lambda n: [n + 2, n + 1] if n < 3 else [], lambda n: 1))
    [4, 3]
    """
    waiting, seen, spent = [start], set(), 0.0
    while waiting:
        state = waiting.pop()
        if state in seen:
            continue
        seen.add(state)
        spent += effort(state)
        if spent > MAX_EFFORT:
            raise Undecided("the ties allow too many runs to follow them all")
        following = successors(state)
        waiting += reversed(following)
        if not following:
            yield state
