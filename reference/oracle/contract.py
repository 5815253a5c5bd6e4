"""What the oracle knows of one algorithm: its cases, and how to judge an answer."""

import json
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import Any, Literal, NamedTuple, TypeVar

from reference.oracle.layout import TABLE, Layout
from reference.oracle.parameters import Draw, Parameter, with_params
from reference.oracle.shapes import Shape, agree
from reference.oracle.sizes import Sizes
from reference.oracle.statements import (
    FixedCase,
    Statement,
    fixed_cases_of,
    statement_of,
)
from reference.oracle.tables import Rows

Case = dict[str, Any]
Answer = Any
Verdict = Literal["same", "allowed", "wrong"]
# Asks the candidate about another case, and gives None if it has no usable answer.
AskAgain = Callable[[Case], Answer]
# Whether an answer to a case is correct, within a tolerance.
Accepts = Callable[[Case, Answer, float, AskAgain], bool]
State = TypeVar("State", bound=Hashable)
Result = TypeVar("Result")

# A unit of effort is about a microsecond. No small case needs this many.
MAX_EFFORT = 3_000_000
# The keys that an extra may add beside `params`.
PARTS = "queries", "query_categories", "batches"


class Undecided(Exception):
    """The case gives no verdict, for the reason given."""


class Explanation(NamedTuple):
    """Our answer and the candidate's where the fault first shows, and a description."""

    expected: Answer
    answer: Answer
    text: str = ""


@dataclass(frozen=True)
class Extra:
    """An optional kind of input, which `add` puts into a case.

    `keys` names the parts or parameters that the case then gains. If it brings a size
    of its own for the large cases to grow, such as the queries, that is its `axis`.
    """

    add: Callable[[Random, Case, Sizes], Case]
    keys: Sequence[str] = ()
    axis: str | None = None


def extra_parameter(name: str, draw: Draw) -> Extra:
    """The extra that gives a case one more parameter."""

    def add(rng: Random, case: Case, sizes: Sizes) -> Case:
        return with_params(case, **{name: draw(rng, case, sizes)})

    return Extra(add, keys=[name])


@dataclass(frozen=True)
class Generators:
    """How a contract's cases are made.

    `small` draws a case that is full of ties, and `large` one of the given sizes. Each
    is then given its `parameters`. `axes` names the sizes that matter, and `cost`
    estimates our time for such a case in microseconds. `case_from_rows` makes a case of
    a user's rows, which may have gaps if the contract `takes_missing` values, and words
    if it `takes_categories`.

    `update` recomputes the parts of a case that depend on its rows. `unfair_rows` finds
    the rows on which a tie or rounding could change the answer.
    """

    small: Callable[[Random], Case]
    large: Callable[[Random, Sizes], Case]
    axes: Sequence[str]
    cost: Callable[[Sizes], float]
    parameters: Mapping[str, Parameter] = field(default_factory=dict)
    layout: Layout = TABLE
    case_from_rows: Callable[[Rows], Case] | None = None
    takes_missing: bool = False
    takes_categories: bool = False
    update: Callable[[Case], Case] = lambda case: case
    unfair_rows: Callable[[Case], set[int]] = lambda case: set()
    extras: Mapping[str, Extra] = field(default_factory=dict)


@dataclass(frozen=True)
class Contract:
    """The code behind the `statement` of one task.

    `complete` checks a case that a user gives, and fills in what it may leave out. Such
    a case may have `other_params`, which no generated case has.

    `answers` yields ours, and then each other that a tie allows. If it cannot list
    them all, it raises `Undecided`, and the vectors carry the fields of `criterion`.
    `accepts` judges an answer that differs from ours, and does so even on unfair rows
    if the contract `follows_ties`. Under `strict` that answer must also pass
    `accepts_strictly`, which by default refuses it.

    `explain` finds where an answer departs from ours. `run_estimator` gets the answer
    to a case from an object with methods such as `fit` and `predict`.
    """

    name: str
    shape: Callable[[Case], Shape]
    answers: Callable[[Case], Iterable[Answer]]
    generators: Generators
    other_params: Sequence[str] = ()
    complete: Callable[[Case], Case] = lambda case: case
    accepts: Accepts = lambda *_: False
    accepts_strictly: Accepts = lambda *_: False
    follows_ties: bool = False
    criterion: Callable[[Case], dict[str, Any]] = lambda case: {}
    explain: Callable[[Case, Answer, float, AskAgain], Explanation] | None = None
    run_estimator: Callable[[Any, Case], Answer] | None = None

    @cached_property
    def statement(self) -> Statement:
        return statement_of(self.name)

    @cached_property
    def fixed(self) -> list[FixedCase]:
        """The fixed cases. Those for the rules of the paper come before ours."""
        return fixed_cases_of(self.name)

    @cached_property
    def params(self) -> list[str]:
        """The names of all the parameters that a case may have."""
        extras = (key for e in self.generators.extras.values() for key in e.keys)
        optional = [key for key in extras if key not in PARTS]
        return [*self.generators.parameters, *optional, *self.other_params]

    @cached_property
    def solve(self) -> Callable[[Case], Answer]:
        """The function that gives the reference's own answer."""
        return cache_last(lambda case: next(iter(self.answers(case))))

    def judge(
        self,
        case: Case,
        answer: Answer,
        tolerance: float,
        ask: AskAgain = lambda _: None,
    ) -> Verdict:
        """The verdict on an answer of the right shape."""
        if agree(self.solve(case), answer, self.shape(case), tolerance):
            return "same"
        return "allowed" if self.accepts(case, answer, tolerance, ask) else "wrong"

    def description(self) -> list[str]:
        """The paragraphs that state the task, with its example last."""
        words, case = self.statement, json.loads(self.statement.example)
        return [
            f"{words.item}. {words.asks}",
            words.rule,
            *words.notes(list(self.generators.extras)),
            f"{words.example}\n→ {json.dumps(self.solve(case), default=float)}",
        ]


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
