"""Scoring a user's own models beside a paper's, under that paper's protocol."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from reference.common.errors import InputError

Models = Mapping[str, Any]


@dataclass(frozen=True)
class Entry:
    """A model's `score` on one data set, or else the `error` that it ended in."""

    score: Fraction | None
    error: str | None = None


def entries(
    models: Models | None, score: Callable[[Any], Fraction]
) -> dict[str, Entry]:
    """Each model's score. One that fails does not stop the paper's own experiment."""
    found = {}
    for name, model in (models or {}).items():
        try:
            found[name] = Entry(score(model))
        except InputError as error:
            found[name] = Entry(None, error.cause)
    return found
