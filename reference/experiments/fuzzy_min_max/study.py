"""Any of the paper's experiments, on any of its data sets, in one run."""

from collections.abc import Callable, Collection, Iterable, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, field
from functools import partial
from importlib.util import find_spec
from typing import Any

from reference.common.errors import InputError
from reference.common.extras import require_extra
from reference.datasets.files import FilePath
from reference.datasets.folder import check_present, data_folder
from reference.estimators.forms import check_is_unedited
from reference.experiments.beside import Entry, Models
from reference.experiments.choices import chosen
from reference.experiments.claim import Claim
from reference.experiments.fuzzy_min_max import (
    baselines,
    claims,
    fits,
    folds,
    gfmm_article,
    merging,
    networks,
    own_models,
    rankings,
    sizes,
)
from reference.experiments.jobs import Progress
from reference.experiments.runner import Runner


@dataclass(frozen=True)
class Experiment:
    """An experiment: a function to `measure` one data set, and one to draw conclusions.

    `conclude` takes the results of all the data sets. If the experiment builds on some
    `tuned` networks, `measure` takes their results on a set instead of the set's name.
    """

    measure: Callable[..., Any]
    conclude: Callable[[list[Any]], Iterable[Claim]]
    tuned: Collection[str] = ()


_ON_EACH_SET = {
    "theta": Experiment(sizes.theta_sweep, claims.about_theta),
    "adaptive": Experiment(sizes.fixed_and_adaptive, claims.about_adaptive),
    "sigma": Experiment(merging.sigma_sweep, claims.about_sigma),
    "agglomerative": Experiment(
        merging.full_and_accelerated, claims.about_agglomerative
    ),
    "order": Experiment(merging.order_effect, claims.about_order),
    "networks": Experiment(networks.tuned_networks, claims.about_networks),
    "pruning": Experiment(networks.pruning, claims.about_pruning, networks.NETWORKS),
    "classifiers": Experiment(
        baselines.six_classifiers, claims.about_classifiers, baselines.GFMM
    ),
}
EXPERIMENTS = (*_ON_EACH_SET, "ranks")


@dataclass(frozen=True)
class Report:
    """`results` has, for each experiment that was run, a result for each data set.

    `rank_tests` has the tests of the networks and of the classifiers, if they were run.
    `models` has, for each data set, the error of each model of the user's.
    `gfmm_table` has the iris runs of Gabrys and Bargiela, if `adaptive` was run.
    """

    datasets: list[folds.Description]
    experiments: list[str]
    results: dict[str, list[Any]] = field(default_factory=dict)
    rank_tests: dict[str, rankings.RankTests] = field(default_factory=dict)
    claims: dict[str, list[Claim]] = field(default_factory=dict)
    models: dict[str, dict[str, Entry]] = field(default_factory=dict)
    gfmm_table: list[gfmm_article.Comparison] = field(default_factory=list)


def reproduce(
    data: FilePath | None = None,
    *,
    experiments: Sequence[str] | None = None,
    datasets: Sequence[str] = folds.SMALLEST,
    executor: Executor | None = None,
    progress: Progress | None = None,
    on_result: Callable[[str, Any], object] | None = None,
    results: FilePath | None = None,
    on_job: Progress | None = None,
    models: Models | None = None,
) -> Report:
    """Run the paper's experiments on data sets in the folder `data`.

    By default every experiment is run on the six smallest sets, except that
    `classifiers` needs scikit-learn and `ranks` needs two sets or more. `pruning` also
    runs `networks`, which it builds on, and so does `ranks` unless it has `classifiers`
    to rank. Whenever an experiment finishes a data set, `progress` is called with a
    message, and `on_result` with the experiment's name and the result.

    A job is one fit of one model. An `executor` runs the jobs in parallel, and `on_job`
    is called as each one ends. The file `results` keeps the finished ones, and a job
    that it already has is not run again.

    `models` names classifiers of your own, to be tested as in Table VI. One that is a
    `Method` is tuned as the networks are.
    """
    check_is_unedited("fuzzy_min_max")
    folder, names = data_folder(data), chosen("data set", datasets, folds.NAMES)
    plan = _plan(experiments, len(names))
    check_present("fuzzy-min-max", folds.paths(folder, names))
    report = Report([folds.description(folder, name) for name in names], plan)
    runner = Runner(results, fits.MEASURES, executor=executor)
    for key, experiment in _ON_EACH_SET.items():
        if key not in plan:
            continue
        report.results[key] = []
        for i, name in enumerate(names):
            subject: str | networks.TunedOutcomes = name
            if experiment.tuned:  # the runner repeats no job that `networks` has run
                run = partial(fits.run_fits, runner, "networks", name, on_job)
                subject = networks.tuned_networks(folder, name, run, experiment.tuned)
            run = partial(fits.run_fits, runner, key, name, on_job)
            report.results[key].append(experiment.measure(folder, subject, run))
            if progress:
                progress(f"{i + 1}/{len(names)} {key} on {name}")
            if on_result:
                on_result(key, report.results[key][i])
        report.claims[key] = list(experiment.conclude(report.results[key]))
    for name in names if models else ():
        run = partial(fits.run_fits, runner, "models", name, on_job)
        report.models[name] = own_models.errors(folder, name, models, run)
    if "adaptive" in plan:
        report.gfmm_table.extend(gfmm_article.table_iii())
    if "ranks" in plan:
        for key, controls in ("networks", ()), ("classifiers", baselines.GFMM[::-1]):
            if key in plan:
                report.rank_tests[key] = rankings.rank_tests(
                    report.results[key], controls
                )
        report.claims["ranks"] = [
            claims.about_tests(key, tests) for key, tests in report.rank_tests.items()
        ]
    return report


def _plan(experiments: Sequence[str] | None, sets: int) -> list[str]:
    if experiments is None:
        possible = {"classifiers": find_spec("sklearn") is not None, "ranks": sets > 1}
        return [key for key in EXPERIMENTS if possible.get(key, True)]
    plan = chosen("experiment", experiments, EXPERIMENTS)
    if "classifiers" in plan:
        require_extra("sklearn", "scikit", "the comparison with other classifiers")
    if "ranks" in plan and sets < 2:
        raise InputError("the rank tests need at least 2 data sets")
    if "pruning" in plan or ("ranks" in plan and "classifiers" not in plan):
        plan.append("networks")
    return [key for key in EXPERIMENTS if key in plan]
