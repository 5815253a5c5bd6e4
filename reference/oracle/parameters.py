"""The values that a parameter may take, and how one is drawn for a case."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import chain
from random import Random
from typing import Any

from reference.common.decimals import decimals_needed
from reference.oracle.sizes import Sizes

# Draws a value that suits the case so far. None leaves the parameter out.
Draw = Callable[[Random, dict[str, Any], Sizes], Any]


@dataclass(frozen=True)
class Parameter:
    """`draw` gives its value in this `share` of the cases. The others leave it out.

    On the whole of a user's data it has its `usual` value. If it has none, it is drawn,
    unless a case may leave it out.
    """

    draw: Draw
    usual: Any = None
    share: float = 1


def with_params(case: dict[str, Any], **params: Any) -> dict[str, Any]:
    """A copy of a case with these parameters too, under `params` if it has that key."""
    return case | ({"params": case["params"] | params} if "params" in case else params)


def one_of(*values: Any) -> Draw:
    return lambda rng, case, sizes: rng.choice(values)


def number(low: int, high: int, usual: float) -> Draw:
    """A number from `low` to `high`: an edge, the usual one, or a round one between."""

    def draw(rng: Random, case: dict[str, Any], sizes: Sizes) -> float:
        parts = rng.choice([2, 4, 8] if sizes.is_exact else [4, 10, 10, 20, 100])
        between = rng.randint(low * parts, high * parts) / parts
        return rng.choices([low, high, usual, between], weights=[1, 1, 4, 9])[0]

    return draw


def for_each_feature(draw_one: Draw) -> Draw:
    """A list of such numbers. In some they are nearly equal, and in some one is 0."""

    def draw(rng: Random, case: dict[str, Any], sizes: Sizes) -> list[float]:
        values = [draw_one(rng, case, sizes) for _ in case["X"][0]]
        if rng.random() < 0.25:
            step = 2**-6 if sizes.is_exact else 1e-8
            values = [round(values[0] + rng.randint(0, 2) * step, 8) for _ in values]
        if values and sizes.is_middling and rng.random() < 0.2:
            values[rng.randrange(len(values))] = 0
        return values

    return draw


def neighbours(rng: Random, case: dict[str, Any], sizes: Sizes) -> int:
    """A number of neighbours, which is sometimes close to the number of rows."""
    rows = len(case["X"])
    if rows <= 40 and rng.random() < 0.15:
        return max(1, rows + rng.randint(-2, 1))
    return rng.randint(1, 4) if sizes.is_small else sizes.k


def places(rng: Random, case: dict[str, Any], sizes: Sizes) -> int:
    """A number of decimals to keep: none, one too few, just enough, or one too many."""
    needed = decimals_needed(case.get("values") or chain(*case["X"][:20]))
    more = needed + 1 if sizes.magnitude < 50 and needed < 2 else needed
    return rng.choice([0, max(needed - 1, 0), needed, more])


def on_the_grid(threshold: float, case: dict[str, Any]) -> float:
    """The threshold with no more decimals than the rows, so that values can meet it.

    >>> on_the_grid(0.4 - 0.1, {"X": [[0.1], [0.4]]})
    0.3
    """
    values = (value for value in chain(*case["X"][:20]) if isinstance(value, float))
    return round(threshold, max(1, decimals_needed(values)))
