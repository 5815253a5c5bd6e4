"""What every experiment measures: the boxes, the error and the time of one fit."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from statistics import mean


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


def average(outcomes: Iterable[Outcome]) -> Outcome:
    """The mean of each measure."""
    outcomes = list(outcomes)
    return Outcome(
        mean(outcome.boxes for outcome in outcomes),
        mean(outcome.error for outcome in outcomes),
        mean(outcome.error_ties_settled for outcome in outcomes),
        mean(outcome.seconds for outcome in outcomes),
    )
