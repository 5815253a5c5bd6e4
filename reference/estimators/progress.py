"""Long jobs: a warning before one starts, and a count of how far it has come."""

import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from typing import TypeVar

from reference.common.errors import InputWarning

Item = TypeVar("Item")


def warn_of_long_wait(why: str) -> None:
    """Warn at once. Other warnings may be collected and shown after the work."""
    warnings.warn(
        InputWarning(f"this fit may take minutes or more: {why}"), stacklevel=2
    )


@dataclass
class Tally:
    """`count` says how far the loop that is running has come, or is empty."""

    count: str = ""


_tally: ContextVar[Tally | None] = ContextVar("tally", default=None)


@contextmanager
def tallied() -> Iterator[Tally]:
    """Keep a tally of the `counted` loops that run within this block.

    >>> with tallied() as tally:
    ...     [tally.count for _ in counted("ab", 2, "letters")]
    ['0/2 letters', '1/2 letters']
    """
    tally = Tally()
    token = _tally.set(tally)
    try:
        yield tally
    finally:
        _tally.reset(token)


def counted(items: Iterable[Item], total: int, things: str) -> Iterator[Item]:
    """The items, unchanged. Of loops within loops, only the outermost is counted."""
    tally = _tally.get()
    if tally is None or tally.count:
        yield from items
        return
    try:
        tally.count = f"0/{total:,} {things}"
        for done, item in enumerate(items, start=1):
            yield item
            tally.count = f"{done:,}/{total:,} {things}"
    finally:
        tally.count = ""
