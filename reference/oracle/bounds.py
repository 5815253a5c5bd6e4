"""Bounds on the time and memory of a candidate that runs in our own process.

A program that tries every subset is right on the small cases, and must not hang the
caller or fill the machine on a large one. Where the system has no such bound, or the
check runs outside the main thread, the candidate is trusted to return.
"""

import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

MORE_BYTES = 2 * 2**30


class OutOfTime(BaseException):
    """It is no `Exception`, so that a candidate's own handlers let it pass."""


@contextmanager
def within_bounds(seconds: float) -> Iterator[None]:
    """Raise `MemoryError` in the block, or `OutOfTime` after these seconds unless 0."""
    with _memory_bounded(), _interrupted_after(seconds):
        yield


@contextmanager
def _interrupted_after(seconds: float) -> Iterator[None]:
    """The timer counts processor time, which leaves the alarm to the caller's tests."""
    in_main_thread = threading.current_thread() is threading.main_thread()
    if sys.platform == "win32" or not in_main_thread:
        yield
        return

    def interrupt(*_: object) -> None:
        raise OutOfTime

    before = signal.signal(signal.SIGVTALRM, interrupt)
    signal.setitimer(signal.ITIMER_VIRTUAL, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, before)


@contextmanager
def _memory_bounded() -> Iterator[None]:
    if (
        sys.platform != "linux"
        or threading.current_thread() is not threading.main_thread()
    ):
        yield
        return
    import resource

    pages_of_data = int(Path("/proc/self/statm").read_text().split()[5])
    bound = pages_of_data * resource.getpagesize() + MORE_BYTES
    soft, hard = resource.getrlimit(resource.RLIMIT_DATA)
    lowest = bound if soft == resource.RLIM_INFINITY else min(bound, soft)
    resource.setrlimit(resource.RLIMIT_DATA, (lowest, hard))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_DATA, (soft, hard))
