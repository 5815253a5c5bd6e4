"""Choosing a method's parameters on three folds, and testing it on the fourth."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations, product
from typing import Any

from reference.experiments.fuzzy_min_max.folds import Sample, each_held_out, joined
from reference.experiments.fuzzy_min_max.outcomes import (
    Outcome,
    average,
    outcome_of,
    trial,
)

Params = dict[str, Any]


@dataclass(frozen=True)
class Method:
    """How to `make` a model, and the values to try for each of its parameters."""

    make: Callable[..., Any]
    grid: dict[str, Sequence[Any]]


@dataclass(frozen=True)
class Tuned(Outcome):
    """The mean over the test folds, with the `params` that were chosen for each.

    `tuning_seconds` is the processor time of the search for all the folds together.
    """

    params: list[Params]
    tuning_seconds: float


def validation_errors(model: Any, folds: Sequence[Sample]) -> list[Fraction]:
    """Fuzzy Section IV-F: for each test fold, the summed error on the other three.

    Each of the three validates a model that learned the other two. The model that has
    seen neither fold a nor fold b serves twice: b validates it for a, and a for b.
    """
    errors = [Fraction(0)] * len(folds)
    for a, b in combinations(range(len(folds)), 2):
        learning = joined([fold for k, fold in enumerate(folds) if k not in (a, b)])
        model.fit(learning.X, learning.y)
        errors[a] += outcome_of(model, folds[b]).error
        errors[b] += outcome_of(model, folds[a]).error
    return errors


def best_params(method: Method, folds: Sequence[Sample]) -> list[Params]:
    """Fuzzy Section IV-F: for each test fold, the grid search on the other three.

    Decision: of settings with equal errors the first is taken, so the smallest θ and
    then the smallest K.
    """
    settings = [
        dict(zip(method.grid, values, strict=True))
        for values in product(*method.grid.values())
    ]
    errors = [validation_errors(method.make(**params), folds) for params in settings]
    return [settings[e.index(min(e))] for e in zip(*errors, strict=True)]


def tuned(method: Method, folds: Sequence[Sample]) -> Tuned:
    """Fuzzy Section IV-F: each fold is tested with parameters chosen on the others."""
    start = time.process_time()
    chosen = best_params(method, folds)
    seconds = time.process_time() - start
    outcome = average(
        trial(method.make(**params), joined(others), testing)
        for params, (others, testing) in zip(chosen, each_held_out(folds), strict=True)
    )
    return Tuned(**vars(outcome), params=chosen, tuning_seconds=seconds)
