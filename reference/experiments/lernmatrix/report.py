"""The results of `reproduce lernmatrix`, as text."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import astuple
from fractions import Fraction

from reference.common.tables import Table
from reference.common.wording import fixed, probability
from reference.evaluation import Friedman
from reference.experiments.lernmatrix import Report
from reference.experiments.lernmatrix.scores import Score
from reference.experiments.reporting import own_cells, own_failures


def lines(report: Report) -> Iterator[str]:
    yield from _table_1(report.table1)
    yield from _table_2(report)
    yield from _table_3(report.table3)
    yield from _tables_4_and_5(report)
    yield from _table_6(report)


def _table_1(score: Score) -> Iterator[str]:
    yield f"Table 1. The original Lernmatrix on {score.dataset}, balanced accuracy"
    yield (
        f"printed {fixed(score.published, 2)}, measured {score.measured} = "
        f"{fixed(score.measured, 5)}, with {score.ties} ambiguous outputs as errors"
    )


def _table_2(report: Report) -> Iterator[str]:
    yield "\nTable 2. The data sets, counted from the files"
    rows = []
    for row in report.table2:
        figures = zip(astuple(row.measured), astuple(row.published), strict=True)
        cells = [f"{a:g}" if a == b else f"{a:g} (printed {b:g})" for a, b in figures]
        rows.append([row.dataset, *cells])
    yield from Table(["data set", "attributes", "patterns", "IR"], rows).lines()
    yield _differing([row.dataset for row in report.table2 if row.differs], len(rows))


def _table_3(scores: list[Score]) -> Iterator[str]:
    yield "\nTable 3. LM(τ[9]), mean balanced accuracy over KEEL's five folds"
    rows = []
    for s in scores:
        figures = fixed(s.published, 2), fixed(s.measured), *own_cells(s.models)
        rows.append([s.dataset, *figures, "differs" if s.differs else ""])
    header = ["data set", "published", "measured", *scores[0].models, ""]
    yield from Table(header, rows).lines()
    yield _differing([s.dataset for s in scores if s.differs], len(scores))
    yield from own_failures({s.dataset: s.models for s in scores})
    yield "\nTable 3, the seven rivals. Printed figures, from WEKA; not measured here"
    yield from _rivals({s.dataset: s.published_rivals or {} for s in scores}, places=2)
    if scores[0].measured_baselines:
        yield "\nTheir nearest scikit-learn counterparts, measured on the same folds"
        measured = {s.dataset: s.measured_baselines or {} for s in scores}
        yield from _rivals(measured, places=4)


def _differing(names: Sequence[str], total: int) -> str:
    agreeing = f"{total - len(names)} of {total} agree to the printed digits."
    return f"{agreeing}\nDiffering: {', '.join(names)}" if names else agreeing


def _rivals(
    scores: Mapping[str, Mapping[str, float | Fraction]], places: int
) -> list[str]:
    header = ["data set", *next(iter(scores.values()))]
    rows = ([d, *(fixed(s, places) for s in row.values())] for d, row in scores.items())
    return Table(header, rows).lines()


def _tables_4_and_5(report: Report) -> Iterator[str]:
    header = ["method", "published", "recomputed"]
    yield "\nTable 4. First places, recomputed from the printed Table 3"
    yield from Table(header, map(astuple, report.table4)).lines()
    yield "\nTable 5. Friedman's mean ranks, recomputed from the printed Table 3"
    yield from Table(
        header,
        (
            [s.method, fixed(s.published, 3), fixed(s.measured, 3)]
            for s in report.table5
        ),
    ).lines()
    yield f"Eq. (67): {_test(report.friedman)} (printed {report.published_p})"
    yield f"With tie correction: {_test(report.friedman_tie_corrected)}"
    yield (
        "Eq. (67) with our LM(τ[9]) column, to two decimals: "
        f"{_test(report.friedman_as_measured)}"
    )


def _test(result: Friedman) -> str:
    return f"S = {fixed(result.statistic)}, p = {probability(result.p)}"


def _table_6(report: Report) -> Iterator[str]:
    yield "\nTable 6. Holm against LM(τ[9]), recomputed from the printed Table 3"
    rows = []
    for row in report.table6:
        pairs = zip(astuple(row.measured), astuple(row.published), strict=True)
        figures = [fixed(figure, 6) for pair in pairs for figure in pair]
        rows.append([row.method, *figures, "yes" if row.rejected else "no"])
    header = ["z", "published", "p", "published", "Holm", "published"]
    yield from Table(["method", *header, "rejected"], rows).lines()
