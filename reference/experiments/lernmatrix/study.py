"""All six tables in one run."""

from concurrent.futures import Executor
from dataclasses import dataclass
from functools import partial

from reference.common.aliases import Row
from reference.common.extras import require_extra
from reference.datasets.files import FilePath
from reference.datasets.folder import check_present, data_folder
from reference.estimators.forms import check_is_unedited
from reference.evaluation import Friedman, friedman
from reference.experiments.beside import Models
from reference.experiments.jobs import Progress, run_each
from reference.experiments.lernmatrix import keel, printed, rankings, scores


@dataclass(frozen=True)
class Report:
    """The paper's tables, with our measured values beside the published ones.

    Tables 4 to 6 are recomputed from the printed Table 3. `friedman_as_measured`
    repeats the test with our LM(τ[9]) column in place of the printed one, rounded to
    two decimals like the other columns.
    """

    table1: scores.Score
    table2: list[scores.Description]
    table3: list[scores.Score]
    table4: list[rankings.Standing]
    table5: list[rankings.Standing]
    table6: list[rankings.PostHoc]
    published_p: float
    friedman: Friedman
    friedman_tie_corrected: Friedman
    friedman_as_measured: Friedman


def reproduce(
    data: FilePath | None = None,
    *,
    baselines: bool = False,
    models: Models | None = None,
    executor: Executor | None = None,
    progress: Progress | None = None,
) -> Report:
    """Run the paper's experiments on the data sets in the folder `data`.

    `baselines` also measures scikit-learn's counterparts of the paper's seven other
    classifiers. An `executor` runs the data sets in parallel, and `progress` is called
    as each one finishes. `models` names classifiers of your own, and each gets a column
    of Table 3.
    """
    check_is_unedited("lernmatrix")
    folder, names = data_folder(data), list(printed.TABLE_3)
    if baselines:
        require_extra("sklearn", "scikit", "the baselines")
    check_present("lernmatrix", keel.paths(folder, names))
    measure = partial(
        scores.tau9_score, folder, with_baselines=baselines, models=models
    )
    table3 = list(run_each(measure, names, executor, progress))
    published = rankings.PRINTED_SCORES
    ours: list[Row] = [
        [*printed.TABLE_3[s.dataset][:-1], round(s.measured, 2)] for s in table3
    ]
    return Report(
        table1=scores.original_score(folder),
        table2=[scores.description(folder, name) for name in names],
        table3=table3,
        table4=rankings.first_places(published),
        table5=rankings.mean_ranks(published),
        table6=rankings.post_hoc(published),
        published_p=printed.FRIEDMAN_P,
        friedman=friedman(published),
        friedman_tie_corrected=friedman(published, tie_correction=True),
        friedman_as_measured=friedman(ours),
    )
