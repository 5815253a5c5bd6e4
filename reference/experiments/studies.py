"""A study of one's own: every model on every data set, on the same splits."""

import os
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import partial
from pathlib import Path
from typing import Any

from reference.common.checks import check_choice
from reference.common.errors import InputError, InputWarning, warn
from reference.common.inputs import as_rows, column_names
from reference.common.tables import Table
from reference.common.wording import one_line, short
from reference.datasets import Dataset, read
from reference.datasets.files import FilePath
from reference.evaluation import Split, stratified_k_fold
from reference.experiments import study_rows
from reference.experiments.any_estimator import fresh
from reference.experiments.code import code_digest
from reference.experiments.fingerprint import digest, fingerprint
from reference.experiments.folds import COSTS, SCORES, FoldResult, measured
from reference.experiments.jobs import Progress
from reference.experiments.results import Key, Row, checksum
from reference.experiments.runner import Job, Runner, warnings_in
from reference.experiments.search import Method
from reference.experiments.splits import as_splits, is_ready_made, split_labelled_rows
from reference.experiments.steps import Sample, Steps
from reference.experiments.study_rows import Score

MEASURES = (*SCORES, *COSTS)


@dataclass(frozen=True)
class Cell:
    """One model on one data set: its `folds`, and the `scores` by measure.

    If a fold failed, both are empty, and `error` says why.
    """

    folds: list[FoldResult] = field(default_factory=list)
    scores: dict[str, Score | None] = field(default_factory=dict, compare=False)
    error: InputError | None = None
    warnings: list[InputWarning] = field(default_factory=list, compare=False)


@dataclass(frozen=True, repr=False)
class Study:
    """The results of a study, with a `Cell` in `cells[data_set][model]` for each pair.

    `run` counts the folds that were computed, rather than taken from a results file.
    """

    measure: str
    cells: dict[str, dict[str, Cell]]
    run: int = field(default=0, compare=False)

    def table(self, measure: str | None = None) -> list[list[Fraction | None]]:
        """The mean scores, with a row for each data set, as `friedman` takes them."""
        check_choice("measure", measure := measure or self.measure, MEASURES)
        found = (
            [c.scores.get(measure) for c in row.values()] for row in self.cells.values()
        )
        return [[score.mean if score else None for score in row] for row in found]

    def __repr__(self) -> str:
        """The table of means."""
        header = [self.measure, *next(iter(self.cells.values()))]
        rows = [
            [name, *("-" if mean is None else short(mean) for mean in means)]
            for name, means in zip(self.cells, self.table(), strict=True)
        ]
        return "\n".join(Table(header, rows, words=True).lines())


def study(
    models: Mapping[str, Any],
    datasets: Mapping[str, Any] | Iterable[Dataset | FilePath],
    splits: Any = stratified_k_fold,
    *,
    measure: str = "accuracy",
    preprocessor: Any = None,
    selector: Any = None,
    results: FilePath | None = None,
    executor: Executor | None = None,
    progress: Progress | None = None,
) -> Study:
    """Run each of the named `models` on each data set, on the same splits.

    A model and the steps before it are as for `validate`. `datasets` lists files or
    `Dataset`s, or maps names to those or to pairs (X, y). `splits` is a function of the
    labels, or a splitter. The table shows the `measure`, and a search maximises it.

    Each finished fold is saved in the file `results`, and is then not run again.
    A model that fails on one set gives a warning, and the rest go on.

    >>> from reference import datasets, estimators
    >>> models = {"LM": estimators.LernmatrixTau9(), "GFMM": estimators.OnlineGFMM()}
    >>> result = study(models, {"flowers": datasets.iris()})
    >>> [fold.tested for fold in result.cells["flowers"]["GFMM"].folds]
    [30, 30, 30, 30, 30]
    """
    check_choice("measure", measure, MEASURES)
    if not (isinstance(models, Mapping) and models):
        raise InputError("`models` must map a name to each model, as {'mine': Mine()}")
    _check_names("models", models)
    maximised = measure if measure in SCORES else "accuracy"
    steps = {n: Steps(m, preprocessor, selector, maximised) for n, m in models.items()}
    keys = {name: _key(name, each) for name, each in steps.items()}
    planned = {
        name: _plan(name, data, steps, keys, splits)
        for name, data in _by_name(datasets).items()
    }
    jobs = [job for row in planned.values() for cell in row.values() for job in cell]

    def report(job: Job, done: int, total: int) -> None:
        if progress:
            progress(f"{done}/{total} {job.keys[0].method} on {job.keys[0].dataset}")

    runner = Runner(results, study_rows.COUNTS, study_rows.NOTES, executor)
    outcomes = iter(runner.outcomes(jobs, report))
    cells = {
        name: {model: _cell([next(outcomes) for _ in row[model]]) for model in row}
        for name, row in planned.items()
    }
    for warning in _warnings(cells):
        warn(warning, stacklevel=2)
    return Study(measure, cells, runner.count)


def file_names(paths: Sequence[Any]) -> list[str]:
    """A name for each file: its stem, or its whole path where a stem is shared."""
    stems = Counter(Path(path).stem for path in paths)
    return [Path(p).stem if stems[Path(p).stem] == 1 else str(p) for p in paths]


def _by_name(datasets: Any) -> dict[str, Any]:
    if isinstance(datasets, Dataset | str | os.PathLike):
        datasets = [datasets]
    if not isinstance(datasets, Mapping):
        given = list(datasets)
        paths = [data.path if isinstance(data, Dataset) else data for data in given]
        if not all(isinstance(path, str | os.PathLike) for path in paths):
            raise InputError("give each pair (X, y) a name, as in {'wine': (X, y)}")
        names = file_names(paths)
        _check_names("data sets", names)
        datasets = dict(zip(names, given, strict=True))
    if not datasets:
        raise InputError("there are no data sets")
    _check_names("data sets", datasets)
    return {
        name: read(data) if isinstance(data, str | os.PathLike) else data
        for name, data in datasets.items()
    }


def _as_key(name: object) -> str:
    return one_line(name).strip()


def _check_names(things: str, names: Iterable[object]) -> None:
    for name, count in Counter(map(_as_key, names)).items():
        if count > 1:
            raise InputError(f"{count} {things} have the name {name!r}")


def _plan(
    name: str,
    given: Any,
    models: Mapping[str, Steps],
    keys: Mapping[str, Key],
    splits: Any,
) -> dict[str, list[Job]]:
    """Each model's jobs on one data set."""
    nominal = list(given.nominal) if isinstance(given, Dataset) else []
    try:
        pair = (given.X, given.y) if isinstance(given, Dataset) else given
        if not (isinstance(pair, tuple | list) and len(pair) == 2):
            raise InputError("a data set must be a file, a Dataset or a pair (X, y)")
        data = Sample.of(*pair)
        if callable(splits):
            folds = split_labelled_rows(splits, data.labels)
        else:
            folds = as_splits(splits, data.X, data.labels)
        last = max(max(*L, *T, 0) for L, T in folds)
        if is_ready_made(splits) and last + 1 < len(data.labels):
            raise InputError(
                "the splits never reach its last rows, so they seem to be those of "
                "another set; give a function such as stratified_k_fold"
            )
        rows = checksum((as_rows(data.X), data.labels, column_names(data.X), nominal))
    except InputError as error:
        raise InputError(f"{name}: {error}") from None
    scheme = f"{len(folds)} folds {digest(repr(folds))}"
    jobs = {}
    for model, steps in models.items():
        key = keys[model]._replace(dataset=_as_key(name), split=scheme, checksum=rows)
        steps = replace(steps, nominal=nominal)
        jobs[model] = [
            Job([key._replace(fold=str(k))], partial(_run_fold, steps, data, k, split))
            for k, split in enumerate(folds, start=1)
        ]
    return jobs


def _key(name: str, steps: Steps) -> Key:
    """The part of a model's key that is the same on every data set and fold."""
    before = [fresh(p) for p in (steps.preprocessor, steps.selector) if p is not None]
    modules: set[str] = set()
    params = fingerprint([*steps.candidates(), *before], modules)
    if isinstance(steps.model, Method) and steps.model.grid:
        params = f"best {steps.measure} in {steps.model.folds} folds: {params}"
    return Key(
        "study", "", _as_key(name), params, "", "", "test", code_digest(modules), ""
    )


def _run_fold(steps: Steps, data: Sample, number: int, split: Split) -> list[Row]:
    return [study_rows.as_row(steps.run(data, number, split), data.labels)]


def _cell(outcomes: Sequence[list[Row] | InputError]) -> Cell:
    rows = []
    for outcome in outcomes:
        if isinstance(outcome, InputError):
            return Cell(error=outcome)
        rows += outcome
    return Cell(
        [measured(study_rows.as_fold(row)) for row in rows],
        {measure: study_rows.score(rows, measure) for measure in MEASURES},
        warnings=warnings_in(rows),
    )


def _warnings(cells: Mapping[str, Mapping[str, Cell]]) -> Iterator[InputWarning]:
    for name, row in cells.items():
        for model, cell in row.items():
            if cell.error:
                yield InputWarning(f"{model} failed on {name}: {cell.error}")
            for warning in cell.warnings:
                yield InputWarning(f"{model} on {name}: {warning}")
