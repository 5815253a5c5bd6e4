"""The fuzzy min-max paper on the command line."""

from reference.cli.papers.fuzzy_min_max import pictures, report, tour
from reference.cli.papers.paper import Paper

PAPER = Paper(
    title="Fuzzy min-max networks",
    tour=tour.lines,
    add_options=report.add_options,
    reproduce=report.reproduce,
    report_lines=report.lines,
    figures=pictures.figures,
)
