"""What a lesson is made of, besides its text."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from random import Random
from typing import Any

from reference.traces import Step


@dataclass(frozen=True)
class Demo:
    """A method and a tiny problem, written as the reader would type them.

    `formulas` maps words in a step's title to the functions whose formulas it applies.
    `advice` stands above the form for the reader's own rows.
    """

    title: str
    method: Callable[..., Any]
    rows: str
    queries: str
    params: Mapping[str, str]
    formulas: Mapping[str, list[Callable[..., Any]]]
    advice: str

    def formulas_of(self, step: Step) -> list[str]:
        """The paths of the functions whose formulas this step shows."""
        found = (fs for words, fs in self.formulas.items() if words in step.title)
        return [path_of(function) for function in next(found, [])]


def path_of(function: Callable[..., Any]) -> str:
    return f"{function.__module__}.{function.__name__}"


@dataclass(frozen=True)
class Question:
    """An exercise with a short `answer`, worked by hand, which `code` must print."""

    kind: str
    title: str
    text: str
    hint: str
    answer: str
    solution: str
    code: str


@dataclass(frozen=True)
class Writing:
    """An exercise in which the reader writes the function that `solution` defines.

    It is compared with `literal`, on the `example` and on inputs from `generate`.
    """

    title: str
    text: str
    hint: str
    solution: str
    literal: Callable[..., Any]
    example: tuple[Any, ...]
    generate: Callable[[Random], tuple[Any, ...]]
    kind: str = "Write the function"

    @property
    def name(self) -> str:
        return self.solution.removeprefix("def ").partition("(")[0]

    def call(self, arguments: tuple[Any, ...]) -> str:
        return f"{self.name}({', '.join(map(repr, arguments))})"

    @property
    def starter(self) -> str:
        """The function's first line, for the reader to go on from."""
        return self.solution.partition("\n")[0] + "\n    ..."


PREDICT, WHAT_IF = "Predict", "What if"
