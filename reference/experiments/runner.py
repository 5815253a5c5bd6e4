"""Running the jobs of a study, except those that are already in its results file."""

import json
from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from typing import NamedTuple

from reference.common.errors import InputError, InputWarning, collected_warnings
from reference.datasets.files import FilePath
from reference.experiments.jobs import as_they_finish
from reference.experiments.results import Key, ResultsFile, Row, rows_of_latest_code


class Job(NamedTuple):
    """One fit of one model. Calling `run` gives a row for each of its `keys`."""

    keys: list[Key]
    run: Callable[[], list[Row]]


class Runner:
    """Runs jobs, on the `executor` and into the `results` file if those are given.

    A row has numbers for the `measures`, and text for the `notes` and its `warnings`.
    `count` says how many jobs have been run.
    """

    def __init__(
        self,
        results: FilePath | None = None,
        measures: Sequence[str] = (),
        notes: Sequence[str] = (),
        executor: Executor | None = None,
    ) -> None:
        self.count, self._executor = 0, executor
        self._file = None if results is None else ResultsFile(results, measures)
        self._rows = rows_of_latest_code(self._file.rows if self._file else {})
        if self._file:
            self._file.open_for([*notes, "warnings"])

    def outcomes(
        self, jobs: Sequence[Job], progress: Callable[[Job, int, int], object]
    ) -> list[list[Row] | InputError]:
        """Each job's rows, or the error that it ended in.

        `progress` gets each finished job, the number finished, and the number to run.
        """
        left = [job for job in jobs if not all(key in self._rows for key in job.keys)]
        errors = {}
        finished = as_they_finish(_outcome, left, self._executor)
        for done, (job, outcome) in enumerate(finished, start=1):
            if isinstance(outcome, InputError):
                errors[job.keys[0]] = outcome
            else:
                rows = dict(zip(job.keys, outcome, strict=True))
                self._rows |= rows
                if self._file:
                    self._file.add(rows)
            self.count += 1
            progress(job, done, len(left))
        return [errors.get(j.keys[0]) or [self._rows[k] for k in j.keys] for j in jobs]


def warnings_in(rows: Sequence[Row]) -> list[InputWarning]:
    """The warnings that were given when these rows were made, one for each cause."""
    found: dict[str, InputWarning] = {}
    for row in rows:
        try:
            for cause, i, j, owner in json.loads(row.get("warnings") or "[]"):
                found.setdefault(cause, InputWarning(cause, i, j)).owner = owner
        except (ValueError, TypeError):  # the cell has been edited, so it is only text
            found[row["warnings"]] = InputWarning(row["warnings"])
    return list(found.values())


def _outcome(job: Job) -> list[Row] | InputError:
    try:
        with collected_warnings() as given:
            rows = job.run()
    except InputError as error:
        return error
    warnings = [[w.cause, w.row, w.column, w.owner] for w in given]
    return [{**row, "warnings": json.dumps(warnings) if given else ""} for row in rows]
