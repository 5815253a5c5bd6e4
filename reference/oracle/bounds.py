"""Bounds on the time and memory of a candidate that runs in our own process.

A program that tries every subset is right on the small cases, and must not hang the
caller or fill the machine on a large one. Where the system has no such bound, or the
check runs outside the main thread, the candidate is trusted to return.
"""

import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

MORE_BYTES = 2 * 2**30


class OutOfTime(BaseException):
    """This is not an `Exception`, so that a candidate's own handlers let it through."""


@contextmanager
def within_bounds(seconds: float, bounds_memory: bool = True) -> Iterator[None]:
    """Raise `MemoryError` in the block, or `OutOfTime` after these seconds unless 0."""
    in_main_thread = threading.current_thread() is threading.main_thread()
    with ExitStack() as afterwards:
        if sys.platform == "linux" and in_main_thread and bounds_memory:
            import resource

            pages_of_data = int(Path("/proc/self/statm").read_text().split()[5])
            bound = pages_of_data * resource.getpagesize() + MORE_BYTES
            soft, hard = resource.getrlimit(resource.RLIMIT_DATA)
            lowest = bound if soft == resource.RLIM_INFINITY else min(bound, soft)
            resource.setrlimit(resource.RLIMIT_DATA, (lowest, hard))
            afterwards.callback(resource.setrlimit, resource.RLIMIT_DATA, (soft, hard))
        if hasattr(signal, "setitimer") and in_main_thread and seconds:
            # A timer of the caller's stands still meanwhile, and is then put back.
            theirs = signal.setitimer(signal.ITIMER_REAL, 0)
            afterwards.callback(signal.setitimer, signal.ITIMER_REAL, *theirs)
            handler = signal.signal(signal.SIGALRM, _interrupt)
            afterwards.callback(signal.signal, signal.SIGALRM, handler)
            afterwards.callback(signal.setitimer, signal.ITIMER_REAL, 0)
            signal.setitimer(signal.ITIMER_REAL, seconds)
        yield


def _interrupt(*_: object) -> None:
    raise OutOfTime
