"""The ranked modelling paper on the command line."""

from reference.cli.papers.paper import Model, Paper
from reference.cli.papers.ranked import pictures, reasons, report, tour
from reference.estimators.ranked import RankedKNN

PAPER = Paper(
    title="Ranked modelling with missing values",
    models={"ranked": Model(RankedKNN, reasons.of_ranked)},
    tour=tour.lines,
    add_options=report.add_options,
    reproduce=report.reproduce,
    report_lines=report.lines,
    figures=pictures.figures,
)
