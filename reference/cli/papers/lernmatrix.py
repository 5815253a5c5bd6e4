"""The Lernmatrix paper on the command line: its tour, and `reproduce`."""

import argparse
from collections.abc import Iterator
from concurrent.futures import Executor

from reference import datasets
from reference.cli.output import progress
from reference.cli.papers.paper import Paper
from reference.common.aliases import Bits
from reference.common.wording import fixed
from reference.estimators import LernmatrixTau9
from reference.evaluation import stratified_k_fold
from reference.experiments import lernmatrix, validate
from reference.experiments.beside import Models
from reference.experiments.lernmatrix import Report
from reference.experiments.lernmatrix.pictures import figures
from reference.experiments.lernmatrix.report import lines
from reference.lernmatrix import original, theorems
from reference.lernmatrix.transform import gamma9


def tour() -> Iterator[str]:
    """A few lines that show the method at work."""
    x = [[1, 0, 1, 0, 1], [1, 1, 0, 0, 1], [1, 0, 1, 1, 0]]
    M = theorems.store(x)
    yield f"Example 2: store {', '.join(map(_word, x))}. Each finds its own row:"
    yield "  " + "   ".join(_recalled(M, x_mu) for x_mu in x)

    x = [[0, 1], [1, 1]]
    plain = _recalled(theorems.store(x), x[0])
    transformed = _recalled(theorems.store([gamma9(x_mu) for x_mu in x]), gamma9(x[0]))
    yield f"Store {' and '.join(map(_word, x))}. Their rows tie until τ[9] parts them:"
    yield f"  plain: {plain}   with τ[9]: {transformed}"

    iris = datasets.iris()
    result = validate(LernmatrixTau9(), iris.X, iris.y, stratified_k_fold(iris.y))
    yield "LM(τ[9]) is Manhattan 1-NN on the coded integers, with its own tie rule."
    yield f"  Iris, 5 folds: balanced accuracy {fixed(result.balanced_accuracy)}"


def _word(bits: Bits) -> str:
    return "".join(map(str, bits))


def _recalled(M: original.Matrix, x: Bits) -> str:
    return f"{_word(x)} → {_word(original.recall(M, x))}"


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--baselines",
        action="store_true",
        help="also measure scikit-learn's counterparts of the seven rivals",
    )


def reproduce(
    options: argparse.Namespace, models: Models, executor: Executor | None
) -> Report:
    return lernmatrix.reproduce(
        options.data,
        baselines=options.baselines,
        models=models,
        executor=executor,
        progress=progress,
    )


PAPER = Paper(
    "The Lernmatrix and the τ[9] transform",
    tour,
    add_options,
    reproduce,
    lines,
    figures,
)
