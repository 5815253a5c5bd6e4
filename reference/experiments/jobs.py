"""Running the independent parts of an experiment."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Executor, Future, wait
from itertools import islice
from typing import TypeVar

Job = TypeVar("Job")
Result = TypeVar("Result")
Progress = Callable[[str], object]

# A job carries its data, so an executor is given only this many at a time.
MOST_PENDING = 256


def run_each(
    function: Callable[[Job], Result],
    jobs: Sequence[Job],
    executor: Executor | None = None,
    progress: Progress | None = None,
    name: Callable[[Job], str] = str,
) -> Iterator[Result]:
    """Yield each job's result, in the order of the jobs, with or without an executor.

    >>> list(run_each(len, ["ab", "c"], progress=print))
    1/2 ab
    2/2 c
    [2, 1]
    """
    results = executor.map(function, jobs) if executor else map(function, jobs)
    for done, (job, result) in enumerate(zip(jobs, results, strict=True), start=1):
        if progress:
            progress(f"{done}/{len(jobs)} {name(job)}")
        yield result


def as_they_finish(
    function: Callable[[Job], Result],
    jobs: Sequence[Job],
    executor: Executor | None = None,
) -> Iterator[tuple[Job, Result]]:
    """Yield each job with its result as soon as it finishes, in any order.

    >>> list(as_they_finish(len, ["ab", "c"]))
    [('ab', 2), ('c', 1)]
    """
    if executor is None:
        yield from ((job, function(job)) for job in jobs)
        return
    waiting = iter(jobs)
    pending: dict[Future[Result], Job] = {}
    try:
        while True:
            for job in islice(waiting, MOST_PENDING - len(pending)):
                pending[executor.submit(function, job)] = job
            if not pending:
                return
            for future in wait(pending, return_when=FIRST_COMPLETED).done:
                yield pending.pop(future), future.result()
    finally:
        for future in pending:
            future.cancel()
