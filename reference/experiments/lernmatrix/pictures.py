"""`reproduce lernmatrix --plot`: Table 3 beside print, and the ranks of Table 5."""

from reference.experiments.lernmatrix import Report
from reference.experiments.reporting import Figures


def figures(report: Report) -> Figures:
    from reference.figures import charts, ranking

    scores = {
        s.dataset: {"printed": s.published, "measured": float(s.measured)}
        for s in report.table3
    }
    yield "table-3", charts.dots("Table 3: LM(τ[9])", "balanced accuracy", scores)

    methods = [standing.method for standing in report.table5]
    alike = {
        methods.index(row.method): row.measured.threshold
        for row in report.table6
        if not row.rejected
    }
    diagram = ranking.draw(
        methods,
        [standing.measured for standing in report.table5],
        methods.index("LM(τ[9])"),
        alike,
        data_sets=len(report.table3),
        alpha=0.05,
        notes=["The ranks are those of the printed Table 3."],
        width=4,
    )
    yield "ranks", diagram
