"""The Gamma paper on the command line."""

from reference.cli.papers.gamma import pictures, reasons, report, tour
from reference.cli.papers.paper import Model, Paper
from reference.estimators import selectors
from reference.estimators.gamma import GammaClassifier

PAPER = Paper(
    title="Instance selection for the Gamma classifier",
    models={"gamma": Model(GammaClassifier, reasons.of_gamma, reasons.advice)},
    tour=tour.lines,
    add_options=report.add_options,
    reproduce=report.reproduce,
    report_lines=report.lines,
    figures=pictures.figures,
    selectors={
        "enn": selectors.ENN,
        "gge": selectors.GGE,
        "rnge": selectors.RNGE,
        "mseditb": selectors.MSEditB,
        "renn": selectors.RENN,
        "all-knn": selectors.AllKNN,
        "cnn": selectors.CNN,
        "snn": selectors.SNN,
        "gcnn": selectors.GCNN,
        "genetic": selectors.GeneticSelector,
    },
)
