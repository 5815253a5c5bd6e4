"""What a lesson is made of, besides its text."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from reference.traces import Trace, trace
from reference.traces.methods import METHODS
from reference.traces.problem import Rows


@dataclass(frozen=True)
class Demo:
    """A tiny problem for a player, with the `settings` that the reader may change.

    `advice` stands below the table for the reader's own rows.
    """

    features: list[str]
    X: Rows
    y: Sequence[Any]
    queries: Rows
    settings: Mapping[str, Any]
    advice: str = ""

    def traced(self, method: str) -> Trace:
        """Its trace by the method of this name."""
        model = METHODS[method].estimator(**self.settings)
        return trace(model, self.X, self.y, self.queries, feature_names=self.features)


@dataclass(frozen=True)
class Writing:
    """How a function that the reader writes is checked.

    It is compared with `literal`, on the `example` and on inputs from `generate`.
    """

    literal: Callable[..., Any]
    example: tuple[Any, ...]
    generate: Callable[[Random], tuple[Any, ...]]
