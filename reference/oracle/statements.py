"""A contract's words and its fixed cases, from the TOML and JSON files beside it."""

import json
import tomllib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any


@dataclass(frozen=True)
class FixedCase:
    """A case designed to catch one `mistake`, which `gives` this wrong answer to it.

    The mistake breaks an `item` of the paper, or else the rule of `ours` with this key.
    """

    mistake: str
    case: dict[str, Any]
    gives: Any = None
    item: str | None = None
    ours: str | None = None


@dataclass(frozen=True)
class Statement:
    """The task of one algorithm, which is this `item` of a paper.

    `asks` says what a case holds and what the answer is, and `steps` how to compute it.
    `ties` says what a program may settle in its own way, and `strict` how we settle it.
    `ours` has the rules that we chose where the paper is silent. `also` describes the
    optional kinds of input, but for those that are `like` another contract's.
    """

    item: str
    asks: str
    steps: Sequence[str]
    example: str
    ties: str | None = None
    strict: str | None = None
    ours: Mapping[str, str] = field(default_factory=dict)
    also: Mapping[str, str] = field(default_factory=dict)
    like: str | None = None

    @property
    def rule(self) -> str:
        """The steps, as a numbered list."""
        return "\n".join(f"{n}. {step}" for n, step in enumerate(self.steps, start=1))

    def notes(self, extras: Sequence[str]) -> Iterator[str]:
        """The paragraphs on ties, on our rules, and on these kinds of input."""
        if self.ties:
            yield f"Allowed: {self.ties}."
        if self.strict:
            yield f"Under `strict`, {self.strict}."
        if self.ours:
            yield f"Our rules: {'; '.join(self.ours.values())}."
        yield from (f"With `{name}`, {text}." for name, text in self.also.items())
        if shared := [f"`{name}`" for name in extras if name not in self.also]:
            yield f"It takes {', '.join(shared)} as `{self.like}` does."


def statement_of(name: str) -> Statement:
    return Statement(**_by_contract("*.toml")[name])


def fixed_cases_of(name: str) -> list[FixedCase]:
    return [FixedCase(**each) for each in _by_contract("*.json")[name]]


@cache
def _by_contract(pattern: str) -> dict[str, Any]:
    found = {}
    for path in Path(__file__).with_name("contracts").rglob(pattern):
        parse: Any = json.loads if path.suffix == ".json" else tomllib.loads
        found.update(parse(path.read_text("utf-8")))
    return found
