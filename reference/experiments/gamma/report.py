"""The results of `reproduce gamma`, as text."""

from collections.abc import Callable, Iterator

from reference.common.tables import Table
from reference.common.wording import fixed, probability
from reference.experiments.gamma import Report
from reference.experiments.gamma.scores import EDITORS, UNEDITED, Cell, Score
from reference.experiments.reporting import own_cells, own_failures


def lines(report: Report) -> Iterator[str]:
    coding = f"{report.levels} levels" if report.levels else "every digit kept"
    yield "Our copy of the paper has no tables, so all of these are measured here."
    yield f"Ten folds, {coding}. Only bupa, ionosphere and vehicle are known to be"
    yield "among the paper's sets."
    yield from _tables_1_to_3(report.datasets)
    yield from _tables_4_and_5(report)
    yield "\nWhat the paper's prose says, beside our results"
    rows = ([c.claim, c.published, c.measured, c.verdict] for c in report.claims)
    yield from Table(["claim", "published", "measured", "verdict"], rows).lines()
    yield "The first two rows count the editors that Tables 4 and 5 find significant."
    yield "Undecided: the gain is within one standard error."
    yield "Not comparable: the figure sums up 15 sets, and twelve of ours are a guess."


def _tables_1_to_3(scores: list[Score]) -> Iterator[str]:
    def table(columns: list[str], cells: Callable[[Score], list[object]]) -> list[str]:
        rows = ([score.dataset, *cells(score)] for score in scores)
        return Table(["data set", *columns], rows).lines()

    yield "\nTable 1. The data sets, without their incomplete rows"
    sizes = ["instances", "features", "classes"]
    yield from table(sizes, lambda s: [s.rows, s.features, s.classes])
    yield "\nCorrect predictions / instances kept, summed over the folds"
    yield from table(["N", UNEDITED, *EDITORS], _counts)
    yield "\nTable 2. Accuracy, eq. (8)"
    yield from table([UNEDITED, *EDITORS, *scores[0].models], _accuracies)
    yield from own_failures({s.dataset: s.models for s in scores})
    if any(cell.correct is None for s in scores for cell in s.cells.values()):
        yield "- no instance selected, in at least one fold"
    yield "\nTable 3. Instance retention ratio, eq. (9)"
    yield from table([*EDITORS], lambda s: [_retention(s.cells[e]) for e in EDITORS])
    yield "* a class is emptied, in at least one fold"


def _counts(score: Score) -> list[object]:
    cells = [score.cells[editor] for editor in EDITORS]
    edited = [f"{'-' if c.correct is None else c.correct} / {c.kept}" for c in cells]
    return [score.rows, score.cells[UNEDITED].correct, *edited]


def _accuracies(score: Score) -> list[object]:
    accuracies = [fixed(cell.accuracy) for cell in score.cells.values()]
    return [*accuracies, *own_cells(score.models)]


def _retention(cell: Cell) -> str:
    return ("*" if cell.folds_that_lose_a_class else "") + fixed(cell.retention)


def _tables_4_and_5(report: Report) -> Iterator[str]:
    yield "\nTables 4 and 5. Wilcoxon's exact one-sided p, against no selection"
    tests = {"accuracy rises": report.table4, "retention falls": report.table5}
    rows = ([name, *(probability(tests[name][e].p) for e in EDITORS)] for name in tests)
    yield from Table(["alternative", *EDITORS], rows).lines()
