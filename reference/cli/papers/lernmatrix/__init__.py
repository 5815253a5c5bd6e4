"""The Lernmatrix paper on the command line."""

from reference.cli.papers.lernmatrix import pictures, reasons, report, tour
from reference.cli.papers.paper import Model, Paper
from reference.estimators import Lernmatrix, LernmatrixTau9

PAPER = Paper(
    title="The Lernmatrix and the τ[9] transform",
    models={
        "lernmatrix-original": Model(Lernmatrix, reasons.of_original),
        "lm-tau9": Model(LernmatrixTau9, reasons.of_tau9),
    },
    tour=tour.lines,
    add_options=report.add_options,
    reproduce=report.reproduce,
    report_lines=report.lines,
    figures=pictures.figures,
)
