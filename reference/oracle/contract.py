"""What the oracle knows of one algorithm: its cases, and how to judge an answer."""

import itertools
import json
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, Literal, TypeVar

from reference.oracle.shapes import Shape, agree

Case = dict[str, Any]
Answer = Any
Verdict = Literal["same", "allowed", "wrong"]
State = TypeVar("State", bound=Hashable)

# A few seconds, and more than any generated case needs.
MAX_STATES = 5000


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


@dataclass(frozen=True)
class Contract:
    """One algorithm.

    `asks` says what a case holds and what the answer is; `ties`, which other answers
    are allowed. `answers` gives ours, and then each of the others. An algorithm that is
    judged by a property has `accepts`, and the vectors carry that property's `target`.

    `decisions` maps each rule that is ours to a test of whether a case turns on it, and
    `exactness` is the rule that an answer breaks if it is only slightly off.
    `through` gets an answer from an estimator, if the algorithm has that form.
    """

    name: str
    item: str
    asks: str
    shape: Callable[[Case], Shape]
    answers: Callable[[Case], Iterable[Answer]]
    ties: str | None = None
    decisions: Mapping[str, Callable[[Case], object]] = field(default_factory=dict)
    exactness: str | None = None
    through: Callable[[Any, Case], Answer] | None = None
    accepts: Callable[[Case, Answer, float, bool], bool] | None = None
    target: Callable[[Case], dict[str, Any]] | None = None

    @cached_property
    def fixed(self) -> list[Aim]:
        """The fixed cases. Those that turn on no decision of ours are listed first."""
        listed = json.loads(Path(__file__).with_name("fixed_cases.json").read_bytes())
        return [Aim(**aim) for aim in listed[self.name]]

    def solve(self, case: Case) -> Answer:
        """The reference's own answer."""
        return next(iter(self.answers(case)))

    def judge(
        self, case: Case, answer: Answer, tolerance: float, strict: bool = False
    ) -> Verdict:
        """The verdict on an answer of the right shape."""
        shape = self.shape(case)
        for i, allowed in enumerate(self.answers(case)):
            if agree(allowed, answer, shape, tolerance):
                return "allowed" if i else "same"
            if strict:
                break
        if self.accepts and self.accepts(case, answer, tolerance, strict):
            return "allowed"
        return "wrong"

    def decisions_in(self, case: Case) -> list[str]:
        """The rules of ours that the case turns on."""
        return [rule for rule, bears_on in self.decisions.items() if bears_on(case)]


def every_ending(
    start: State, successors: Callable[[State], Sequence[State]]
) -> Iterator[State]:
    """Each state in which a run can end, starting with that of every first choice.

    >>> list(every_ending(0, lambda n: [n + 2, n + 1] if n < 3 else []))
    [4, 3]
    """
    waiting, seen = [start], set()
    while waiting:
        state = waiting.pop()
        if state in seen:
            continue
        seen.add(state)
        if len(seen) > MAX_STATES:
            raise Undecided(f"the ties branch into more than {MAX_STATES:,} states")
        following = successors(state)
        waiting += reversed(following)
        if not following:
            yield state


def one_label_each(case: Case) -> Shape:
    """The shape of a classifier's answer."""
    return (int,) * len(case["queries"])


def any_winner(winners: Iterable[Sequence[Any]]) -> Iterator[list[Any]]:
    """Every way to give each query one of its tied classes, the first of each first.

    >>> list(any_winner([[2, 1], [3]]))
    [[2, 3], [1, 3]]
    """
    return map(list, itertools.product(*winners))


def predictions(estimator: Any, case: Case) -> Answer:
    """A classifier's answer."""
    estimator.fit(case["X"], case["y"])
    return list(estimator.predict(case["queries"]))
