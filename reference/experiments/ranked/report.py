"""The results of `reproduce ranked`, as text."""

from collections.abc import Iterator

from reference.common.tables import Table
from reference.common.wording import fixed
from reference.experiments.ranked import Report
from reference.experiments.ranked.scores import Result
from reference.experiments.reporting import own_cells, own_failures


def lines(report: Report) -> Iterator[str]:
    yield "The paper prints no results, and its Hepar database is private."
    yield "These data sets are stand-ins, so no figure here has a published one."
    yield f"Φ* is certified, on all rows. The rest is pooled over {report.folds} folds:"
    yield "the shares of unseen pairs kept on the line (30) and once equalized (19),"
    yield f"and the accuracy of {report.k}-NN on the line."
    for result in report.datasets:
        yield from _stand_in(result, report.k)
    standings = [r.standing(score) for r in report.datasets for score in r.scores]
    yield (
        f"\nAgainst the better baseline, {standings.count('ahead')} are ahead, "
        f"{standings.count('level')} level and {standings.count('behind')} behind."
    )
    yield "Level means within two standard errors."


def _stand_in(result: Result, k: int) -> Iterator[str]:
    yield (
        f"\nStand-in {result.dataset}: {result.rows} rows, {result.features} features, "
        f"{result.classes} classes, {result.missing:,} missing, {result.pairs:,} pairs"
    )
    rows = []
    for s in result.scores:
        shares = [fixed(share, 3) for share in (s.on_line, s.equalized, s.accuracy)]
        figures = [fixed(s.criterion, 6), *shares]
        rows.append([s.equalization, s.fill, *figures, result.standing(s)])
    header = ["equalization", "fill", "Φ*", "line", "equalized", "accuracy", ""]
    yield from Table(header, rows).lines()
    error = fixed(result.standard_error, 3)
    yield (
        f"Baselines: majority class {fixed(result.majority, 3)}, plain {k}-NN "
        f"{fixed(result.plain_knn, 3)}; standard error {error}"
    )
    if result.models:
        own = zip(result.models, own_cells(result.models), strict=True)
        yield from Table(["your model", "accuracy"], own).lines()
    if failures := own_failures({result.dataset: result.models}):
        yield from failures
        yield "If the missing values are the cause, --impute fills them."
    if result.dataset == "synthetic":
        yield "Its feature spaces are nested, so the gaps alone give the class away."
