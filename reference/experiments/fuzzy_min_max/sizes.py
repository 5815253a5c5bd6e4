"""The experiments on θ: a sweep of fixed values, and fixed against adaptive."""

from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from pathlib import Path

from reference.estimators.fuzzy_min_max import OnlineGFMM
from reference.evaluation import friedman
from reference.experiments.fuzzy_min_max import printed
from reference.experiments.fuzzy_min_max.fits import AS_IN_STUDY, Fit, Run
from reference.experiments.fuzzy_min_max.folds import (
    each_held_out,
    four_folds,
    learned_in_sweeps,
)
from reference.experiments.fuzzy_min_max.outcomes import Outcome, Outcomes, average

THETAS = tuple(k / 100 for k in range(1, 100))
SHUFFLES = 10
ONLINE = partial(OnlineGFMM, **AS_IN_STUDY)


@dataclass(frozen=True)
class Reading:
    """A point read from the authors' curves, beside ours. `errors` counts rows.

    It `differs` if either figure is off by more than the plot's resolution.
    """

    theta: float
    boxes: int
    published_boxes: float
    errors: int
    published_errors: float
    differs: bool


@dataclass(frozen=True)
class ThetaSweep:
    """A data set's outcome at each θ, the number of rows `tested`, and the readings."""

    dataset: str
    tested: int
    outcomes: dict[float, Outcome]
    readings: list[Reading]


def theta_sweep(data: Path, name: str, run: Run) -> ThetaSweep:
    """Fuzzy Figures 4, 6: incremental learning at each θ from 0.01 to 0.99."""
    folds, learned = four_folds(data, name), learned_in_sweeps(name)
    fits = [Fit(partial(ONLINE, theta=theta), folds, learned, (1,)) for theta in THETAS]
    outcomes = {
        theta: test.outcome for theta, (test,) in zip(THETAS, run(fits), strict=True)
    }
    tested = len(folds[0].y)
    return ThetaSweep(name, tested, outcomes, _readings(name, outcomes, tested))


def theta_ranks(sweeps: list[ThetaSweep]) -> dict[float, Fraction]:
    """Fuzzy Figure 5: each θ's mean rank by error. The paper's best is 0.26."""
    errors = [[sweep.outcomes[theta].error for theta in THETAS] for sweep in sweeps]
    ranks = friedman(errors, higher_is_better=False).mean_ranks
    return dict(zip(THETAS, ranks, strict=True))


def fixed_and_adaptive(data: Path, name: str, run: Run) -> Outcomes:
    """Fuzzy Tables II, III: θ fixed at 0.26 or 0.56, against θ falling from there.

    After each pass θ is multiplied by φ = 0.9, down to 0.01. Each figure is the mean of
    ten shuffles on four folds.

    Decision: the shuffles have the seeds 0 to 9, and every method gets the same ones.
    """
    folds, outcomes = four_folds(data, name), {}
    for theta in 0.26, 0.56:
        for kind, theta_min in ("fixed", None), ("adaptive", 0.01):
            model = partial(ONLINE, theta=theta, theta_min=theta_min, phi=0.9)
            fits = [
                Fit(model, folds, others, (k,), shuffle=seed)
                for others, k in each_held_out()
                for seed in range(SHUFFLES)
            ]
            outcomes[f"{kind} {theta}"] = average(test.outcome for (test,) in run(fits))
    return Outcomes(name, outcomes)


def _readings(name: str, outcomes: dict[float, Outcome], rows: int) -> list[Reading]:
    if name not in printed.CURVES:
        return []
    curve, readings = printed.CURVES[name], []
    for theta, their_boxes, their_errors in zip(
        curve.thetas, curve.boxes, curve.errors, strict=True
    ):
        boxes, errors = int(outcomes[theta].boxes), int(outcomes[theta].error * rows)
        differs = (
            abs(boxes - their_boxes) > curve.resolution[0]
            or abs(errors - their_errors) > curve.resolution[1]
        )
        readings.append(
            Reading(theta, boxes, their_boxes, errors, their_errors, differs)
        )
    return readings
