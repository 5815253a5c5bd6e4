"""Running the independent parts of an experiment."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor
from typing import TypeVar

Job = TypeVar("Job")
Result = TypeVar("Result")
Progress = Callable[[str], object]


def run_each(
    function: Callable[[Job], Result],
    jobs: Sequence[Job],
    executor: Executor | None = None,
    progress: Progress | None = None,
    name: Callable[[Job], str] = str,
) -> Iterator[Result]:
    """Each job's result as it is ready, in the order of the jobs whoever runs them.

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
