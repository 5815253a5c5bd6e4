"""The Lernmatrix's stop on the tour."""

from collections.abc import Iterator

from reference import datasets
from reference.cli.output import fixed
from reference.common.aliases import Bits
from reference.estimators import LernmatrixTau9
from reference.evaluation import stratified_k_fold
from reference.experiments import validate
from reference.lernmatrix import original, theorems
from reference.lernmatrix.transform import gamma9


def lines() -> Iterator[str]:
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
