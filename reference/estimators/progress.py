"""Counting how far a long job has come, for a command to show on a terminal."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from typing import TypeVar

Item = TypeVar("Item")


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


class CountedList(list[Item]):
    """A list that is `counted` in each loop over it, even in a paper's own function."""

    def __init__(self, items: Iterable[Item], things: str) -> None:
        super().__init__(items)
        self.things = things

    def __iter__(self) -> Iterator[Item]:
        return counted(super().__iter__(), len(self), self.things)


def report(count: str) -> None:
    """Say how far the work has come, where its length is not known beforehand."""
    if tally := _tally.get():
        tally.count = count
