"""Signs of life on a terminal, while one long call runs."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count

from reference.cli.output import progress
from reference.estimators.progress import tallied

SECONDS_BETWEEN = 5


@contextmanager
def waiting_for(work: str) -> Iterator[None]:
    """Every few seconds, name the work, with its time so far and any count it keeps."""
    finished = threading.Event()

    def report() -> None:
        for seconds in count(SECONDS_BETWEEN, SECONDS_BETWEEN):
            if finished.wait(SECONDS_BETWEEN):
                return
            progress(", ".join(filter(None, [f"{work}: {seconds} s", tally.count])))

    with tallied() as tally:
        reporter = threading.Thread(target=report, daemon=True)
        reporter.start()
        try:
            yield
        finally:
            finished.set()
            reporter.join()
