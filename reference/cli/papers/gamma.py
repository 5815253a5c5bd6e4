"""The Gamma paper on the command line: its tour, and `reproduce`."""

import argparse
from collections.abc import Iterator
from concurrent.futures import Executor

from reference import datasets
from reference.cli.output import progress
from reference.cli.papers.paper import Paper
from reference.common.wording import fixed
from reference.estimators.gamma import GammaClassifier
from reference.estimators.selectors import ENN
from reference.evaluation import stratified_k_fold
from reference.experiments import gamma, validate
from reference.experiments.beside import Models
from reference.experiments.gamma import Report
from reference.experiments.gamma.pictures import figures
from reference.experiments.gamma.report import lines


def tour() -> Iterator[str]:
    """A few lines that show the method at work."""
    model = GammaClassifier().fit([[2, 8], [1, 9], [6, 3], [7, 4]], "AABB")
    (why,) = model.explain([[5, 6]])
    yield "Learn A (2, 8), (1, 9) and B (6, 3), (7, 4). Count matches with (5, 6):"
    rounds = (f"θ = {r.theta}: A {r.c['A']}, B {r.c['B']}" for r in why.rounds)
    yield f"  {'   '.join(rounds)}   → {why.label}"

    iris = datasets.iris()
    splits = stratified_k_fold(iris.y)
    yield "ENN deletes the rows that their neighbours outvote. Iris, 5 folds:"
    for name, selector in ("all rows", None), ("after ENN", ENN()):
        result = validate(GammaClassifier(), iris.X, iris.y, splits, selector=selector)
        kept = result.selection.retention if result.selection else 1
        yield f"  {name:9}  accuracy {fixed(result.accuracy)}, retention {fixed(kept)}"


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--levels",
        type=int,
        metavar="N",
        help="code each feature to N levels (default: keep every digit)",
    )


def reproduce(
    options: argparse.Namespace, models: Models, executor: Executor | None
) -> Report:
    return gamma.reproduce(
        options.data,
        levels=options.levels,
        models=models,
        executor=executor,
        progress=progress,
    )


PAPER = Paper(
    "Instance selection for the Gamma classifier",
    tour,
    add_options,
    reproduce,
    lines,
    figures,
)
