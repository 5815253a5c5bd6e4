"""The processes behind --jobs."""

import argparse
import multiprocessing
import os
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager

from reference.cli import signals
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
    executor = ProcessPoolExecutor(jobs, initializer=_start_worker)
    try:
        executor.submit(int).result()  # so that a later signal finds a worker to end
        if signals.received:
            raise KeyboardInterrupt
        yield executor
    except BaseException:
        for worker in set(multiprocessing.active_children()) - others:
            worker.kill()
        raise
    finally:
        executor.shutdown(cancel_futures=True)


def _start_worker() -> None:
    signals.leave_signals_to_the_parent()
    threading.Thread(target=_end_with_parent, daemon=True).start()
    remark_on_warnings()


def _end_with_parent() -> None:
    """A parent that is killed outright has no time to end its workers."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
