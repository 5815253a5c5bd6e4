"""The Gamma paper on the command line."""

from reference.cli.papers.gamma import pictures, report, tour
from reference.cli.papers.paper import Paper

PAPER = Paper(
    title="Instance selection for the Gamma classifier",
    tour=tour.lines,
    add_options=report.add_options,
    reproduce=report.reproduce,
    report_lines=report.lines,
    figures=pictures.figures,
)
