"""The Lernmatrix paper on the command line."""

from reference.cli.papers.lernmatrix import pictures, report, tour
from reference.cli.papers.paper import Paper

PAPER = Paper(
    title="The Lernmatrix and the τ[9] transform",
    tour=tour.lines,
    add_options=report.add_options,
    reproduce=report.reproduce,
    report_lines=report.lines,
    figures=pictures.figures,
)
