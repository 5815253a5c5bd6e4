"""The fuzzy min-max paper on the command line."""

from reference.cli.papers.fuzzy_min_max import pictures, reasons, report, tour
from reference.cli.papers.paper import Model, Paper
from reference.estimators.fuzzy_min_max import (
    EFMNN,
    FMNN,
    KNEFMNN,
    Agglo2,
    AggloSM,
    OnlineGFMM,
)

PAPER = Paper(
    title="Fuzzy min-max networks",
    models={
        "gfmm-online": Model(OnlineGFMM, reasons.of_boxes),
        "agglo-2": Model(Agglo2, reasons.of_boxes),
        "agglo-sm": Model(AggloSM, reasons.of_boxes),
        "fmnn": Model(FMNN, reasons.of_boxes),
        "efmnn": Model(EFMNN, reasons.of_boxes),
        "knefmnn": Model(KNEFMNN, reasons.of_boxes),
    },
    tour=tour.lines,
    add_options=report.add_options,
    reproduce=report.reproduce,
    report_lines=report.lines,
    figures=pictures.figures,
)
