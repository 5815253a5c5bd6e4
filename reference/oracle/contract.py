"""What the oracle knows of one algorithm: its cases, and how to judge an answer."""

import json
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from random import Random
from typing import Any, Literal, NamedTuple, TypeVar

from reference.oracle.layout import Layout
from reference.oracle.shapes import Shape, agree
from reference.oracle.tables import Rows, Sizes

Case = dict[str, Any]
Answer = Any
Verdict = Literal["same", "allowed", "wrong"]
Accepts = Callable[[Case, Answer, float], bool]
# A candidate's answer to another case, or None if it gives none that can be judged.
Probe = Callable[[Case], Answer]
State = TypeVar("State", bound=Hashable)
Result = TypeVar("Result")

# About a microsecond each, and more than any small case needs.
MAX_EFFORT = 3_000_000


class Undecided(Exception):
    """The case gives no verdict, for the reason given."""


@dataclass(frozen=True)
class Aim:
    """A fixed case, aimed at a `mistake`. `item` narrows that of its contract."""

    mistake: str
    case: Case
    item: str | None = None

    def __str__(self) -> str:
        return f"{self.mistake}, against {self.item}" if self.item else self.mistake


class Explanation(NamedTuple):
    """Two answers whose differences are the fault, and what more can be said of it."""

    expected: Answer
    answer: Answer
    text: str = ""


@dataclass(frozen=True)
class Extra:
    """An input that is tried only on request, and how to `add` it to a case.

    `asks` says what a case then holds. It may bring in `keys` of its own, and open
    another `axis` to stretch.
    """

    asks: str
    add: Callable[[Random, Case, Sizes], Case]
    keys: Sequence[str] = ()
    axis: str | None = None


@dataclass(frozen=True)
class Generators:
    """How a contract's cases are made.

    `small` draws a case that is full of ties. `large` draws one of the given sizes, on
    the `axes` that the contract has, and `cost` estimates in microseconds how long we
    take over it. `case_from_rows` makes a case of a user's rows, if it can.
    They keep their gaps if every case `takes_missing` values, and their words if it
    `takes_categories`.

    `mend` makes a case valid and fair again, once extras have been added or rows taken
    out. It gives None if that cannot be done.
    """

    layout: Layout
    small: Callable[[Random], Case]
    large: Callable[[Random, Sizes], Case]
    axes: Sequence[str]
    cost: Callable[[Sizes], float]
    case_from_rows: Callable[[Random, Rows, Sizes], Case] | None = None
    takes_missing: bool = False
    takes_categories: bool = False
    mend: Callable[[Case], Case | None] = lambda case: case
    extras: Mapping[str, Extra] = field(default_factory=dict)


@dataclass(frozen=True)
class Contract:
    """One algorithm.

    `asks` says what a case holds and what the answer is, and `rule` how the one follows
    from the other. `params` names all that a case's `params` may hold, and `completed`
    fills in what a given case may leave out.

    `answers` gives ours, and then each other that `ties` allows. Where it cannot list
    them all, it ends with `Undecided`, and the vectors carry a `target` to judge by.
    `accepts` judges an answer that is not ours, and `strictly` does so under `strict`.

    `decisions` maps each rule that is ours to a test of whether a case turns on it, and
    `exactness` is the rule that an answer breaks if it is only slightly off. `explain`
    looks into a wrong answer. `through` gets an answer from an estimator, if the
    algorithm has that form.
    """

    name: str
    item: str
    asks: str
    rule: str
    shape: Callable[[Case], Shape]
    answers: Callable[[Case], Iterable[Answer]]
    generators: Generators
    params: Sequence[str] = ()
    completed: Callable[[Case], Case] = lambda case: case
    ties: str | None = None
    accepts: Accepts | None = None
    strictly: Accepts | None = None
    target: Callable[[Case], dict[str, Any]] | None = None
    decisions: Mapping[str, Callable[[Case], object]] = field(default_factory=dict)
    exactness: str | None = None
    explain: Callable[[Case, Answer, float, Probe], Explanation] | None = None
    through: Callable[[Any, Case], Answer] | None = None

    @cached_property
    def fixed(self) -> list[Aim]:
        """The fixed cases, from the JSON file beside the contract's module.

        Those that turn on no decision of ours are listed first.
        """
        paths = Path(__file__).with_name("contracts").rglob("*.json")
        files = (json.loads(path.read_bytes()) for path in paths)
        return [Aim(**aim) for file in files for aim in file.get(self.name, [])]

    @cached_property
    def solve(self) -> Callable[[Case], Answer]:
        """The function that gives the reference's own answer."""
        return remembered(lambda case: next(iter(self.answers(case))))

    def judge(
        self, case: Case, answer: Answer, tolerance: float, strict: bool = False
    ) -> Verdict:
        """The verdict on an answer of the right shape."""
        if agree(self.solve(case), answer, self.shape(case), tolerance):
            return "same"
        accepts = self.strictly if strict else self.accepts
        return "allowed" if accepts and accepts(case, answer, tolerance) else "wrong"

    def decisions_in(self, case: Case) -> list[str]:
        """The rules of ours that the case turns on."""
        return [rule for rule, bears_on in self.decisions.items() if bears_on(case)]


def remembered(function: Callable[[Case], Result]) -> Callable[[Case], Result]:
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


def every_ending(
    start: State,
    successors: Callable[[State], Sequence[State]],
    effort: Callable[[State], float],
) -> Iterator[State]:
    """Each state in which a run can end, starting with that of every first choice.

    The search gives up once the states' `effort` adds up to `MAX_EFFORT`.

    >>> list(every_ending(0, lambda n: [n + 2, n + 1] if n < 3 else [], lambda n: 1))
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
            raise Undecided("the ties branch too far to follow every run")
        following = successors(state)
        waiting += reversed(following)
        if not following:
            yield state
