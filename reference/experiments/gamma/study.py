"""All five tables in one run."""

from concurrent.futures import Executor
from dataclasses import dataclass
from functools import partial

from reference.common.inputs import plain_parameter
from reference.datasets.files import FilePath
from reference.datasets.folder import check_present, data_folder
from reference.estimators.forms import check_is_unedited
from reference.evaluation.signed_rank import Wilcoxon
from reference.experiments.beside import Models
from reference.experiments.claim import Claim
from reference.experiments.gamma import claims, uci
from reference.experiments.gamma.scores import EDITORS, Score, score
from reference.experiments.jobs import Progress, run_each


@dataclass(frozen=True)
class Report:
    """Our Tables 1 to 3 (`datasets`), 4 and 5, and the paper's claims beside them."""

    levels: int | None
    datasets: list[Score]
    table4: dict[str, Wilcoxon]
    table5: dict[str, Wilcoxon]
    claims: list[Claim]


def reproduce(
    data: FilePath | None = None,
    *,
    levels: int | None = None,
    models: Models | None = None,
    executor: Executor | None = None,
    progress: Progress | None = None,
) -> Report:
    """Run the paper's experiment on the data sets in the folder `data`.

    `levels` rounds each feature to that many equally spaced values, instead of keeping
    every digit. An `executor` runs the data sets in parallel, and `progress` is called
    as each one finishes. `models` names classifiers of your own, and each gets a column
    of Table 2.
    """
    check_is_unedited("gamma")
    folder, names = data_folder(data), list(uci.FILES)
    check_present("gamma", (uci.path(folder, name) for name in names))
    levels = plain_parameter(levels)
    measure = partial(score, folder, levels=levels, models=models)
    scores = list(run_each(measure, names, executor, progress))
    return Report(
        levels=levels,
        datasets=scores,
        table4={editor: claims.accuracy_rises(scores, editor) for editor in EDITORS},
        table5={editor: claims.retention_falls(scores, editor) for editor in EDITORS},
        claims=claims.claims(scores),
    )
