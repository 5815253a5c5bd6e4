"""The experiments on agglomeration: σ, AGGLO-SM against AGGLO-2, and the order."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path
from statistics import stdev
from typing import Any

from reference.estimators.fuzzy_min_max import Agglo2, AggloSM
from reference.experiments.fuzzy_min_max import printed
from reference.experiments.fuzzy_min_max.fits import AS_IN_STUDY, Fit, Run
from reference.experiments.fuzzy_min_max.folds import (
    each_held_out,
    four_folds,
    learned_in_sweeps,
)
from reference.experiments.fuzzy_min_max.outcomes import Outcome, Outcomes, average
from reference.experiments.fuzzy_min_max.sizes import ONLINE, SHUFFLES
from reference.fuzzy_min_max.similarity import MEASURES

SIGMAS = tuple(k / 100 for k in range(2, 100, 2))
LEARNERS = {
    name: partial(learner, **AS_IN_STUDY, theta=0.26, sigma=0.8, measure="shortest")
    for name, learner in [("AGGLO-SM", AggloSM), ("AGGLO-2", Agglo2)]
}


@dataclass(frozen=True)
class SigmaCurve:
    """One learner with one measure, at each σ.

    `published_errors` counts the wrong rows on the flat part of the authors' curve.
    It has two numbers if that part wavers, and none if we have not read it.
    """

    learner: str
    measure: str
    outcomes: dict[float, Outcome]
    published_errors: list[int]


@dataclass(frozen=True)
class SigmaSweep:
    """One data set's eight curves, and the number of rows that were `tested`."""

    dataset: str
    curves: list[SigmaCurve]
    tested: int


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


def sigma_sweep(data: Path, name: str, run: Run) -> SigmaSweep:
    """Fuzzy Figure 7: both learners and all measures, at each σ from 0.02 to 0.98."""
    folds, learned, curves = four_folds(data, name), learned_in_sweeps(name), []
    for learner, model in LEARNERS.items():
        levels = printed.FLAT_ERRORS.get((name, learner), [])
        published = dict(zip(printed.FLAT_MEASURES, levels, strict=False))
        for measure in MEASURES:
            fits = [
                Fit(partial(model, sigma=sigma, measure=measure), folds, learned, (1,))
                for sigma in SIGMAS
            ]
            tests = zip(SIGMAS, run(fits), strict=True)
            outcomes = {sigma: test.outcome for sigma, (test,) in tests}
            curves.append(
                SigmaCurve(learner, measure, outcomes, published.get(measure, []))
            )
    return SigmaSweep(name, curves, len(folds[0].y))


def full_and_accelerated(data: Path, name: str, run: Run) -> Outcomes:
    """Fuzzy Table IV: AGGLO-SM against AGGLO-2 at θ = 0.26 and σ = 0.8, on four folds.

    Decision: the paper names no measure for this table, so we take shortest, as it does
    for Table V. It repeats each fit ten times only to time it, and we do not.
    """
    folds, outcomes = four_folds(data, name), {}
    for learner, model in LEARNERS.items():
        fits = [Fit(model, folds, others, (k,)) for others, k in each_held_out()]
        outcomes[learner] = average(test.outcome for (test,) in run(fits))
    return Outcomes(name, outcomes)


def order_effect(data: Path, name: str, run: Run) -> OrderEffect:
    """Fuzzy Table V: the spread over ten orders of the same rows, for each learner.

    Decision: the paper tests one fold for Table V without naming it. We test fold 1,
    and shuffle the rows of folds 2, 3 and 4 with the seeds 0 to 9.
    """
    folds, spreads = four_folds(data, name), {}
    models: dict[str, partial[Any]] = {
        "online": partial(ONLINE, theta=0.26),
        "AGGLO-2": LEARNERS["AGGLO-2"],
        "AGGLO-SM": LEARNERS["AGGLO-SM"],
    }
    for learner, model in models.items():
        fits = [Fit(model, folds, (2, 3, 4), (1,), shuffle=s) for s in range(SHUFFLES)]
        outcomes = [test.outcome for (test,) in run(fits)]
        spreads[learner] = Spread(
            stdev(float(outcome.boxes) for outcome in outcomes),
            stdev(float(outcome.error) for outcome in outcomes),
        )
    return OrderEffect(name, spreads)
