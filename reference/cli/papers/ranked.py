"""The ranked modelling paper on the command line: its tour, and `reproduce`."""

import argparse
from collections.abc import Iterator
from concurrent.futures import Executor

from reference import datasets
from reference.cli.output import progress
from reference.cli.papers.paper import Paper, some_of
from reference.common.wording import fixed
from reference.estimators.ranked import RankedKNN
from reference.experiments import ranked
from reference.experiments.beside import Models
from reference.experiments.ranked import Report
from reference.experiments.ranked.pictures import figures
from reference.experiments.ranked.report import lines
from reference.experiments.ranked.stand_ins import NAMES
from reference.ranked import classifier


def tour() -> Iterator[str]:
    """A few lines that show the method at work."""
    patients = datasets.hepatitis()
    gaps = sum(row.count(None) for row in patients.X)
    model = RankedKNN(order=[2, 1]).fit(patients.X, patients.y)
    kept, minimum = model.preserved_, fixed(model.criterion_, 6)
    yield f"Hepatitis: {len(patients.X)} patients, with {gaps} values missing."
    yield f"Seek a line that puts the dead after the survivors: {kept.pairs:,} pairs."
    yield f"  Basis exchange: Φ* = {minimum}, proved least in exact arithmetic."
    yield (
        f"  It keeps {kept.equalized:,} pairs on their shared features, and "
        f"{kept.on_line:,} on the line."
    )

    small = classifier.learn([[0, None], [2, 5], [1, 3]], [(0, 1), (0, 2), (1, 2)])
    places = ", ".join(map(str, small.y))
    yield "Lemma 3 is about the first count. Under intersection the second can be less:"
    yield (
        f"  (0, ?) ≺ (2, 5) ≺ (1, 3) has Φ* = {small.solution.minimum}, and yet the "
        f"places are {places}."
    )


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--datasets", **some_of(NAMES, "all"))
    parser.add_argument(
        "--impute",
        action="store_true",
        help="fill the missing values for each --model, by the mean",
    )


def reproduce(
    options: argparse.Namespace, models: Models, executor: Executor | None
) -> Report:
    return ranked.reproduce(
        options.data,
        datasets=options.datasets or NAMES,
        models=models,
        impute=options.impute,
        executor=executor,
        progress=progress,
    )


PAPER = Paper(
    "Ranked modelling with missing values", tour, add_options, reproduce, lines, figures
)
