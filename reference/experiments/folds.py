"""The answers of a model on one fold, and the measures of those answers."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from reference import evaluation
from reference.common.aliases import Label
from reference.experiments.search import Params

# The measures of a fold's answers. For each of them, higher is better.
SCORES: dict[str, Callable[[Sequence[Label], Sequence[Label]], Any]] = {
    "accuracy": evaluation.accuracy,
    "balanced_accuracy": evaluation.balanced_accuracy,
    "f1": evaluation.f1,
    "geometric_mean": evaluation.geometric_mean,
    "kappa": evaluation.kappa,
}
# What a fold has cost. For each of these, lower is better.
COSTS = ("size", "bytes", "seconds", "test_seconds")


@dataclass(frozen=True, kw_only=True)
class Effort:
    """How the model of a fold was fitted, and what it cost.

    `learned` counts its learning rows, and `params` has what a grid search chose.
    `size` is its `size_`, if it has one, and `bytes` the length of its pickle.
    `seconds` is the wall-clock time to learn, and `test_seconds` the time to predict.
    The last three vary from run to run, so `==` ignores them.
    """

    learned: int = 0
    params: Params = field(default_factory=dict)
    size: int | None = None
    bytes: int | None = field(default=None, compare=False)
    seconds: float = field(default=0, compare=False)
    test_seconds: float = field(default=0, compare=False)


@dataclass(frozen=True)
class Fold:
    """One split's true and predicted labels, and how many of its rows were ties.

    `lost_classes` are those of which a selector kept no row.
    """

    truth: list[Label]
    predicted: list[Label]
    ties: int
    effort: Effort = field(default_factory=Effort)
    lost_classes: Sequence[Label] = ()


@dataclass(frozen=True)
class FoldResult(Effort):
    """The measures of one fold, with the numbers of `tested` rows and of `classes`."""

    tested: int
    classes: int
    ties: int
    accuracy: Fraction
    balanced_accuracy: Fraction
    f1: Fraction
    geometric_mean: float
    kappa: Fraction | None


def scores(truth: Sequence[Label], predicted: Sequence[Label]) -> dict[str, Any]:
    """Each of the five measures, by its name."""
    return {name: measure(truth, predicted) for name, measure in SCORES.items()}


def measured(fold: Fold) -> FoldResult:
    """The measures of this fold alone."""
    found = scores(fold.truth, fold.predicted)
    return FoldResult(
        len(fold.truth), len(set(fold.truth)), fold.ties, **found, **vars(fold.effort)
    )
