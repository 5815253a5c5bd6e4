"""The ranked modelling paper on the command line."""

from reference.cli.papers.paper import Paper
from reference.cli.papers.ranked import pictures, report, tour

PAPER = Paper(
    title="Ranked modelling with missing values",
    tour=tour.lines,
    add_options=report.add_options,
    reproduce=report.reproduce,
    report_lines=report.lines,
    figures=pictures.figures,
)
