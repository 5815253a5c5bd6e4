"""The study's jobs. Each fits one model to some folds of one set, and tests it."""

import time
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, fields
from fractions import Fraction
from functools import cache, partial
from itertools import accumulate
from random import Random
from typing import Any

from reference.common.errors import InputError, warn
from reference.common.inputs import take
from reference.estimators.fuzzy_min_max.base import BoxClassifier
from reference.experiments import steps
from reference.experiments.code import code_digest
from reference.experiments.fuzzy_min_max.folds import Sample, joined
from reference.experiments.fuzzy_min_max.outcomes import Outcome
from reference.experiments.jobs import Progress
from reference.experiments.results import Key, Row, checksum
from reference.experiments.runner import Job, Runner, warnings_in
from reference.experiments.search import Method

# The study's data are scaled already, and its networks keep nothing but their boxes.
AS_IN_STUDY: dict[str, Any] = {"scale": False, "tie_rule": "manhattan"}


@dataclass(frozen=True)
class Counts:
    """How a model did on one fold. A tied row is `wrong`, as the authors count it.

    `seconds` is the processor time to fit or to prune, and `test_seconds` to predict.
    """

    boxes: int
    rows: int
    wrong: int
    wrong_ties_settled: int
    seconds: float
    test_seconds: float

    @property
    def outcome(self) -> Outcome:
        """These counts, with the errors as fractions of the rows."""
        return Outcome(
            Fraction(self.boxes),
            Fraction(self.wrong, self.rows),
            Fraction(self.wrong_ties_settled, self.rows),
            self.seconds,
        )


# The error follows from the counts, but `compare` and spreadsheets need it as a column.
MEASURES = ("error", *(field.name for field in fields(Counts)))


@dataclass(frozen=True)
class Fit:
    """One job: train a `model` on the folds `learned`, and test it on those `tested`.

    `shuffle` is a seed for the order of the learning rows. If `prune` names a fold, the
    model is then pruned on that fold and tested again.
    """

    model: partial[Any]
    folds: Sequence[Sample]
    learned: tuple[int, ...]
    tested: tuple[int, ...]
    shuffle: int | None = None
    prune: int | None = None
    stage: str = "test"

    def run(self) -> list[Counts]:
        """Fit, and give the counts of each test."""
        whole, L = joined(self.folds), self._rows_of(*self.learned)
        data = steps.Sample(whole.X, whole.y, list(whole.y))
        if self.shuffle is not None:
            Random(self.shuffle).shuffle(L)
        pipeline = steps.Steps(Method(self.model, {}))
        (model,) = pipeline.candidates()
        with _on_one_thread(model):
            start = time.process_time()
            fitted = pipeline.fit(model, data, self.tested[0], L)
            tests = self._tests(fitted, data, time.process_time() - start)
            if self.prune is not None:
                start, fold = time.process_time(), self.folds[self.prune - 1]
                model.prune(fold.X, fold.y)
                tests += self._tests(fitted, data, time.process_time() - start)
        return tests

    def keys(self, experiment: str, dataset: str) -> list[Key]:
        """The rows of the results file that `run` fills, in the same order."""
        make = self.model.func
        params = " ".join(f"{k}={v}" for k, v in sorted(self.model.keywords.items()))
        split = "learn " + " ".join(map(str, self.learned))
        split += "" if self.shuffle is None else f" shuffle {self.shuffle}"
        split += "" if self.prune is None else f" prune {self.prune}"
        stages = [self.stage] if self.prune is None else ["unpruned", self.stage]
        code = getattr(make, "code", None) or _code_of(make.__module__)
        data = checksum([fold.checksum for fold in self.folds])
        fit = experiment, dataset, make.__name__, params, split
        return [Key(*fit, str(k), s, code, data) for s in stages for k in self.tested]

    def _rows_of(self, *numbers: int) -> list[int]:
        """The positions of these folds' rows, among those of all the folds."""
        ends = [0, *accumulate(len(fold.y) for fold in self.folds)]
        return [i for k in numbers for i in range(ends[k - 1], ends[k])]

    def _tests(
        self, fitted: steps.Fitted, data: steps.Sample, seconds: float
    ) -> list[Counts]:
        boxes = fitted.model.size_ if isinstance(fitted.model, BoxClassifier) else 0
        tests = []
        for T in map(self._rows_of, self.tested):
            start, winners = time.process_time(), fitted.winners(data, T)
            times = round(seconds, 6), round(time.process_time() - start, 6)
            answers = list(zip(winners, take(data.labels, T), strict=True))
            wrong = sum(tied != [label] for tied, label in answers)
            settled = sum(tied[0] != label for tied, label in answers)
            tests.append(Counts(boxes, len(T), wrong, settled, *times))
        return tests


# How an experiment runs its fits. For each one it gets the counts of each test.
Run = Callable[[Sequence[Fit]], list[list[Counts]]]


def run_fits(
    runner: Runner,
    experiment: str,
    dataset: str,
    on_job: Progress | None,
    fits: Sequence[Fit],
) -> list[list[Counts]]:
    """Run one experiment's fits on one data set, unless the `runner` has them saved."""

    def show_progress(job: Job, done: int, total: int) -> None:
        if on_job:
            work = f"{experiment} on {dataset}, {job.keys[0].method}"
            on_job(f"{work}: {len(fits) - total + done} of {len(fits)} fits")

    counts = []
    jobs = [
        Job(fit.keys(experiment, dataset), partial(_run_for_rows, fit)) for fit in fits
    ]
    for outcome in runner.outcomes(jobs, show_progress):
        if isinstance(outcome, InputError):
            raise outcome
        for warning in warnings_in(outcome):
            warn(warning)
        counts.append(list(map(_from_row, outcome)))
    return counts


def _run_for_rows(fit: Fit) -> list[Row]:
    return [{"error": round(c.wrong / c.rows, 6), **vars(c)} for c in fit.run()]


def _from_row(row: Row) -> Counts:
    *counts, seconds, test_seconds = (row[field.name] for field in fields(Counts))
    boxes, rows, wrong, wrong_ties_settled = map(round, counts)
    return Counts(boxes, rows, wrong, wrong_ties_settled, seconds, test_seconds)


@cache
def _code_of(module: str) -> str:
    """The digest of the code that a model from this module runs."""
    return code_digest([module])


def _on_one_thread(model: Any) -> AbstractContextManager[Any]:
    """Limit scikit-learn to one thread, since its idle ones use processor time."""
    is_scikit = type(model).__module__.startswith("sklearn")
    return _thread_pools().limit(limits=1) if is_scikit else nullcontext()


@cache
def _thread_pools() -> Any:
    from threadpoolctl import ThreadpoolController  # type: ignore[import-untyped]

    return ThreadpoolController()
