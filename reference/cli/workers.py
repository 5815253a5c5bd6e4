"""The processes behind --jobs."""

import argparse
import multiprocessing
import signal
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager

from reference.cli.output import remark_on_warnings
from reference.common.checks import check_integer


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
    others = set(multiprocessing.active_children())
    executor = ProcessPoolExecutor(jobs, initializer=_start_worker)
    try:
        yield executor
    except BaseException:
        for worker in set(multiprocessing.active_children()) - others:
            worker.terminate()
        raise
    finally:
        executor.shutdown(cancel_futures=True)


def _start_worker() -> None:
    # Ctrl-C reaches the workers too. They leave it to us, or each would print a trace.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    remark_on_warnings()
