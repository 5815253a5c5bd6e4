"""What every experiment measures: the boxes, the error and the time of one fit."""

import time
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from statistics import mean
from typing import Any

from reference.estimators.fuzzy_min_max.base import BoxClassifier
from reference.experiments.fuzzy_min_max.folds import Sample


@dataclass(frozen=True)
class Outcome:
    """One fit and test, or the mean of several.

    `error` is the share of test rows that are wrong or tied, as the authors count.
    `error_ties_settled` takes the prediction of a tied row. `seconds` is the processor
    time to fit: for a network, that of our shortcut, and not of the paper's algorithm.
    """

    boxes: Fraction
    error: Fraction
    error_ties_settled: Fraction
    seconds: float


@dataclass(frozen=True)
class Outcomes:
    """Several methods on one data set."""

    dataset: str
    outcomes: Mapping[str, Outcome]


def trial(model: Any, learning: Sample, testing: Sample) -> Outcome:
    """Fit one of our networks, or a classifier of scikit-learn, and test it."""
    start = time.process_time()
    model.fit(learning.X, learning.y)
    return outcome_of(model, testing, time.process_time() - start)


def outcome_of(model: Any, testing: Sample, seconds: float = 0) -> Outcome:
    """The outcome of a model that took so many seconds to fit."""
    if isinstance(model, BoxClassifier):
        boxes, winners = len(model.boxes_), model.winners(testing.X)
    else:
        boxes, winners = 0, [[label] for label in model.predict(testing.X)]
    answers = list(zip(winners, testing.y, strict=True))
    return Outcome(
        Fraction(boxes),
        Fraction(sum(tied != [label] for tied, label in answers), len(answers)),
        Fraction(sum(tied[:1] != [label] for tied, label in answers), len(answers)),
        seconds,
    )


def average(outcomes: Iterable[Outcome]) -> Outcome:
    """The mean of each measure."""
    outcomes = list(outcomes)
    return Outcome(
        mean(outcome.boxes for outcome in outcomes),
        mean(outcome.error for outcome in outcomes),
        mean(outcome.error_ties_settled for outcome in outcomes),
        mean(outcome.seconds for outcome in outcomes),
    )
