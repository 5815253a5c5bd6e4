"""Every variant of the model on every stand-in, in one run."""

from collections.abc import Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, replace
from functools import partial
from itertools import product

from reference.datasets.files import FilePath
from reference.datasets.folder import check_present, data_folder
from reference.experiments.beside import Models, entries
from reference.experiments.choices import chosen
from reference.experiments.jobs import Progress, run_each
from reference.experiments.ranked import stand_ins
from reference.experiments.ranked.scores import (
    FILLS,
    FOLDS,
    K,
    Result,
    Score,
    accuracy_of,
    beside_baselines,
    score,
)
from reference.experiments.ranked.stand_ins import StandIn
from reference.ranked.equalization import EQUALIZATIONS


@dataclass(frozen=True)
class Report:
    """Our results on the substitute data sets. The paper publishes none of its own."""

    k: int
    folds: int
    datasets: list[Result]


@dataclass(frozen=True)
class _Job:
    name: str
    patients: StandIn
    equalization: str
    fill: str

    def __str__(self) -> str:
        return f"{self.name}, {self.equalization}, {self.fill} fill"


def reproduce(
    data: FilePath | None = None,
    *,
    datasets: Sequence[str] = stand_ins.NAMES,
    models: Models | None = None,
    impute: bool = False,
    executor: Executor | None = None,
    progress: Progress | None = None,
) -> Report:
    """Run the model on these `datasets`; the public ones are in the folder `data`.

    An `executor` runs the variants in parallel, and `progress` is called as each one
    finishes. `models` names classifiers of your own, to be scored on the same folds.
    They are given the missing values as they are, unless `impute` is true, which fills
    each with the feature's mean.
    """
    folder, datasets = data_folder(data), chosen("data set", datasets, stand_ins.NAMES)
    public = [name for name in datasets if name in stand_ins.FILES]
    check_present("ranked", (stand_ins.path(folder, name) for name in public))
    loaded = {name: stand_ins.load(folder, name) for name in datasets}
    jobs = [
        _Job(name, loaded[name], equalization, fill)
        for name, equalization, fill in product(loaded, EQUALIZATIONS, FILLS)
    ]
    scores: dict[str, list[Score]] = {name: [] for name in loaded}
    for job, found in zip(jobs, run_each(_run, jobs, executor, progress), strict=True):
        scores[job.name].append(found)
    results = [
        replace(
            beside_baselines(name, patients, scores[name]),
            models=entries(models, partial(accuracy_of, patients, impute)),
        )
        for name, patients in loaded.items()
    ]
    return Report(K, FOLDS, results)


def _run(job: _Job) -> Score:
    return score(job.patients, job.equalization, job.fill)
