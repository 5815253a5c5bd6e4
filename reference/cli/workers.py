"""The processes behind --jobs."""

import argparse
import multiprocessing
import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager
from types import FrameType
from typing import Any

from reference.cli.output import remark, remark_on_warnings
from reference.common.checks import check_integer

_MOST_ON_WINDOWS = 61


def add_jobs(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--jobs", type=int, default=1, metavar="N", help="processes (default: 1)"
    )


@contextmanager
def workers(jobs: int) -> Iterator[Executor | None]:
    """A pool that ends with the block, at once if the block is left by an error."""
    check_integer("jobs", jobs, 1)
    if jobs == 1:
        yield None
        return
    if sys.platform == "win32" and jobs > _MOST_ON_WINDOWS:
        remark(
            f"remark: Windows allows {_MOST_ON_WINDOWS} workers, so no more are used"
        )
        jobs = _MOST_ON_WINDOWS
    others = set(multiprocessing.active_children())

    def end_workers() -> None:
        for worker in set(multiprocessing.active_children()) - others:
            worker.kill()

    with _signals_outside_the_pool(end_workers) as caught:
        executor = ProcessPoolExecutor(jobs, initializer=_start_worker)
        try:
            executor.submit(int).result()  # so that a signal finds a worker to end
            if caught:
                raise KeyboardInterrupt
            yield executor
        except BaseException:
            end_workers()
            raise
        finally:
            executor.shutdown(cancel_futures=True)


@contextmanager
def _signals_outside_the_pool(end_workers: Callable[[], None]) -> Iterator[list[int]]:
    """Put off Ctrl-C and SIGTERM if they arrive while the pool's own code runs.

    An exception there can leave a lock held, and the pool would never shut down. Ending
    the workers breaks the pool instead, and the signal is given again afterwards.
    """
    caught: list[int] = []
    is_main = threading.current_thread() is threading.main_thread()
    handlers = {n: signal.getsignal(n) for n in (signal.SIGINT, signal.SIGTERM)}
    before: dict[int, Any] = {
        n: h for n, h in handlers.items() if is_main and callable(h)
    }

    def handle(number: int, frame: FrameType | None) -> None:
        modules = (
            f.f_globals.get("__name__", "") for f, _ in traceback.walk_stack(frame)
        )
        if any(module.startswith("concurrent.futures") for module in modules):
            caught.append(number)
            end_workers()
        else:
            before[number](number, frame)

    for number in before:
        signal.signal(number, handle)
    try:
        yield caught
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
        for number in caught:
            before[number](number, None)


def _start_worker() -> None:
    # Ctrl-C reaches the workers too. They leave it to us, or each would print a trace.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    remark_on_warnings()


def _end_with_parent() -> None:
    """A parent that is killed outright has no time to end its workers."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
