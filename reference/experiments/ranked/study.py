"""Every variant of the model on every stand-in, in one run."""

from collections.abc import Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, replace
from functools import partial
from itertools import product

from reference.datasets.files import FilePath
from reference.datasets.folder import check_present, data_folder
from reference.estimators.forms import check_is_unedited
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
    beside_baselines,
    own_model_accuracy,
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
    check_is_unedited("ranked")
    folder, datasets = data_folder(data), chosen("data set", datasets, stand_ins.NAMES)
    public = [name for name in datasets if name in stand_ins.FILES]
    check_present("ranked", (stand_ins.path(folder, name) for name in public))
    loaded = {name: stand_ins.load(folder, name) for name in datasets}
    jobs = list(product(loaded, EQUALIZATIONS, FILLS))
    found = run_each(partial(_score, loaded), jobs, executor, progress, _describe)
    scores: dict[str, list[Score]] = {name: [] for name in loaded}
    for (name, _, _), variant in zip(jobs, found, strict=True):
        scores[name].append(variant)
    results = [
        replace(
            beside_baselines(name, patients, scores[name]),
            models=entries(models, partial(own_model_accuracy, patients, impute)),
        )
        for name, patients in loaded.items()
    ]
    return Report(K, FOLDS, results)


def _score(loaded: dict[str, StandIn], job: tuple[str, str, str]) -> Score:
    name, equalization, fill = job
    return score(loaded[name], equalization, fill)


def _describe(job: tuple[str, str, str]) -> str:
    return f"{', '.join(job)} fill"
