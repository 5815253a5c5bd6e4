"""The experiments on agglomeration: σ, AGGLO-SM against AGGLO-2, and the order."""

from dataclasses import dataclass
from pathlib import Path
from statistics import stdev

from reference.estimators.fuzzy_min_max import Agglo2, AggloSM, OnlineGFMM
from reference.experiments.fuzzy_min_max.folds import (
    each_held_out,
    four_folds,
    joined,
    shuffled,
)
from reference.experiments.fuzzy_min_max.outcomes import (
    Outcome,
    Outcomes,
    average,
    trial,
)
from reference.experiments.fuzzy_min_max.sizes import SHUFFLES
from reference.fuzzy_min_max.similarity import MEASURES

SIGMAS = tuple(k / 100 for k in range(2, 100, 2))
LEARNERS = {"AGGLO-SM": AggloSM, "AGGLO-2": Agglo2}


@dataclass(frozen=True)
class SigmaCurve:
    """One learner with one measure, at each σ."""

    learner: str
    measure: str
    outcomes: dict[float, Outcome]


@dataclass(frozen=True)
class SigmaSweep:
    """One data set's eight curves."""

    dataset: str
    curves: list[SigmaCurve]


@dataclass(frozen=True)
class Spread:
    """The sample standard deviations of the number of boxes and of the error."""

    boxes: float
    error: float


@dataclass(frozen=True)
class OrderEffect:
    """How much each learner's result on one data set moves with the order."""

    dataset: str
    spreads: dict[str, Spread]


def sigma_sweep(data: Path, name: str) -> SigmaSweep:
    """Fuzzy Figure 7: both learners and all measures, at each σ from 0.02 to 0.98.

    Decision: the paper tests one fold, here and for Table V, without naming it. We test
    fold 1, and learn from folds 2, 3 and 4.
    """
    testing, *others = four_folds(data, name)
    learning, curves = joined(others), []
    for learner, estimator in LEARNERS.items():
        for measure in MEASURES:
            model = estimator(theta=0.26, measure=measure, scale=False)
            outcomes = {
                sigma: trial(model.set_params(sigma=sigma), learning, testing)
                for sigma in SIGMAS
            }
            curves.append(SigmaCurve(learner, measure, outcomes))
    return SigmaSweep(name, curves)


def full_and_accelerated(data: Path, name: str) -> Outcomes:
    """Fuzzy Table IV: AGGLO-SM against AGGLO-2 at θ = 0.26 and σ = 0.8, on four folds.

    Decision: the paper names no measure for this table, so we take shortest, as it does
    for Table V. It repeats each fit ten times only to time it, and we do not.
    """
    splits = each_held_out(four_folds(data, name))
    outcomes = {}
    for learner, estimator in LEARNERS.items():
        model = estimator(theta=0.26, sigma=0.8, measure="shortest", scale=False)
        outcomes[learner] = average(trial(model, joined(L), T) for L, T in splits)
    return Outcomes(name, outcomes)


def order_effect(data: Path, name: str) -> OrderEffect:
    """Fuzzy Table V: the spread over ten orders of the same rows, for each learner."""
    testing, *others = four_folds(data, name)
    orders = [shuffled(joined(others), seed) for seed in range(SHUFFLES)]
    models = {
        "online": OnlineGFMM(theta=0.26, scale=False),
        "AGGLO-2": Agglo2(theta=0.26, sigma=0.8, measure="shortest", scale=False),
        "AGGLO-SM": AggloSM(theta=0.26, sigma=0.8, measure="shortest", scale=False),
    }
    spreads = {}
    for learner, model in models.items():
        outcomes = [trial(model, learning, testing) for learning in orders]
        spreads[learner] = Spread(
            stdev(float(outcome.boxes) for outcome in outcomes),
            stdev(float(outcome.error) for outcome in outcomes),
        )
    return OrderEffect(name, spreads)
