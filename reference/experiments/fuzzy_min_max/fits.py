"""The study's jobs. Each fits one model to some folds of one set, and tests it."""

import time
from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, fields
from fractions import Fraction
from functools import cache, partial
from typing import Any

from reference.common.aliases import Label
from reference.estimators.fuzzy_min_max.base import BoxClassifier
from reference.experiments import any_estimator
from reference.experiments.fuzzy_min_max.folds import Sample, joined, shuffled
from reference.experiments.fuzzy_min_max.outcomes import Outcome
from reference.experiments.jobs import Progress, as_they_finish
from reference.experiments.results import Key, Measures, ResultsFile, checksum

# The study's data are scaled already, and its networks keep nothing but their boxes.
AS_IN_STUDY: dict[str, Any] = {"scale": False, "tie_rule": "manhattan"}


@dataclass(frozen=True)
class Counts:
    """A fitted model on one fold. A tied row is `wrong`, as the authors count.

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
        """The same, with the errors as shares of the rows."""
        return Outcome(
            Fraction(self.boxes),
            Fraction(self.wrong, self.rows),
            Fraction(self.wrong_ties_settled, self.rows),
            self.seconds,
        )


# The error follows from the counts, and is in the results file for its other readers.
MEASURES = ("error", *(field.name for field in fields(Counts)))


@dataclass(frozen=True)
class Fit:
    """A `model` learns the folds with the numbers `learned`, and meets those `tested`.

    `shuffle` is a seed for the order of the learning rows. If a fold is named to
    `prune` by, the tests are made again after pruning.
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
        model, learning = self.model(), joined([self._fold(k) for k in self.learned])
        if self.shuffle is not None:
            learning = shuffled(learning, self.shuffle)
        with _on_one_thread(model):
            tests = self._tests_after("fit", model, learning)
            if self.prune is not None:
                tests += self._tests_after("prune", model, self._fold(self.prune))
        return tests

    def keys(self, experiment: str, dataset: str) -> list[Key]:
        """The rows of the results file that `run` fills, in the same order."""
        method = self.model.func.__name__
        params = " ".join(f"{k}={v}" for k, v in sorted(self.model.keywords.items()))
        split = "learn " + " ".join(map(str, self.learned))
        split += "" if self.shuffle is None else f" shuffle {self.shuffle}"
        split += "" if self.prune is None else f" prune {self.prune}"
        stages = [self.stage] if self.prune is None else ["unpruned", self.stage]
        data = checksum([fold.checksum for fold in self.folds])
        return [
            Key(experiment, dataset, method, params, split, str(k), stage, data)
            for stage in stages
            for k in self.tested
        ]

    def _fold(self, number: int) -> Sample:
        return self.folds[number - 1]

    def _tests_after(self, work: str, model: Any, sample: Sample) -> list[Counts]:
        start = time.process_time()
        any_estimator.call(model, work, sample.X, sample.y)
        seconds = time.process_time() - start
        classes = {label for fold in self.folds for label in fold.y}
        return [_counts(model, self._fold(k), seconds, classes) for k in self.tested]


Run = Callable[[Sequence[Fit]], list[list[Counts]]]


def run_here(fits: Sequence[Fit]) -> list[list[Counts]]:
    """Each job's counts, from running one after another and keeping nothing."""
    return [fit.run() for fit in fits]


@dataclass(frozen=True)
class Runner:
    """Runs one experiment's jobs on one data set, but for those that are `kept`."""

    experiment: str
    dataset: str
    executor: Executor | None = None
    kept: ResultsFile | None = None
    on_job: Progress | None = None

    def __call__(self, fits: Sequence[Fit]) -> list[list[Counts]]:
        rows = self.kept.finished if self.kept else {}
        add = self.kept.add if self.kept else rows.update
        left = [fit for fit in fits if not all(key in rows for key in self._keys(fit))]
        finished = as_they_finish(Fit.run, left, self.executor)
        for done, (fit, tests) in enumerate(finished, start=len(fits) - len(left) + 1):
            add(dict(zip(self._keys(fit), map(_as_row, tests), strict=True)))
            if self.on_job:
                work = f"{self.experiment} on {self.dataset}, {fit.model.func.__name__}"
                self.on_job(f"{work}: {done} of {len(fits)} fits")
        return [[_from_row(rows[key]) for key in self._keys(fit)] for fit in fits]

    def _keys(self, fit: Fit) -> list[Key]:
        return fit.keys(self.experiment, self.dataset)


def _counts(model: Any, testing: Sample, seconds: float, classes: set[Label]) -> Counts:
    start = time.process_time()
    boxes = len(model.boxes_) if isinstance(model, BoxClassifier) else 0
    winners = any_estimator.winners(model, testing.X, len(testing.y))
    if not isinstance(model, BoxClassifier):
        any_estimator.check_answers(model, [tied[0] for tied in winners], classes)
    answers = list(zip(winners, testing.y, strict=True))
    return Counts(
        boxes,
        len(answers),
        sum(tied != [label] for tied, label in answers),
        sum(tied[:1] != [label] for tied, label in answers),
        round(seconds, 6),
        round(time.process_time() - start, 6),
    )


def _as_row(counts: Counts) -> Measures:
    return {"error": round(counts.wrong / counts.rows, 6), **vars(counts)}


def _from_row(row: Measures) -> Counts:
    *counts, seconds, test_seconds = (row[field.name] for field in fields(Counts))
    boxes, rows, wrong, wrong_ties_settled = map(round, counts)
    return Counts(boxes, rows, wrong, wrong_ties_settled, seconds, test_seconds)


def _on_one_thread(model: Any) -> AbstractContextManager[Any]:
    """scikit-learn's idle threads would spin, and count as processor time."""
    is_scikit = type(model).__module__.startswith("sklearn")
    return _thread_pools().limit(limits=1) if is_scikit else nullcontext()


@cache
def _thread_pools() -> Any:
    from threadpoolctl import ThreadpoolController  # type: ignore[import-untyped]

    return ThreadpoolController()
