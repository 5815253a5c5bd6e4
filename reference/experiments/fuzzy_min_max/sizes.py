"""The experiments on θ: a sweep of fixed values, and fixed against adaptive."""

from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path

from reference.estimators.fuzzy_min_max import OnlineGFMM
from reference.evaluation import friedman
from reference.experiments.fuzzy_min_max import printed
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

THETAS = tuple(k / 100 for k in range(1, 100))
SHUFFLES = 10


@dataclass(frozen=True)
class Reading:
    """A point of the authors' curves beside ours; `errors` are counts of rows.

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
    """A data set's outcome at each θ on so many `tested` rows, and published points."""

    dataset: str
    tested: int
    outcomes: dict[float, Outcome]
    readings: list[Reading]


def theta_sweep(data: Path, name: str) -> ThetaSweep:
    """Fuzzy Figures 4, 6: incremental learning at each θ from 0.01 to 0.99.

    Reconstructed: the paper does not say which fold is tested, or in what order the
    others are joined. The learning files in the history of the authors' repository
    test fold 1, and join folds 4, 3, 2; for Circle, 2, 3, 4.
    """
    testing, *others = four_folds(data, name)
    learning = joined(others if name == "circle" else others[::-1])
    outcomes = {
        theta: trial(OnlineGFMM(theta=theta, scale=False), learning, testing)
        for theta in THETAS
    }
    tested = len(testing.y)
    return ThetaSweep(name, tested, outcomes, _readings(name, outcomes, tested))


def theta_ranks(sweeps: list[ThetaSweep]) -> dict[float, Fraction]:
    """Fuzzy Figure 5: each θ's mean rank by error. The paper's best is 0.26."""
    errors = [[sweep.outcomes[theta].error for theta in THETAS] for sweep in sweeps]
    ranks = friedman(errors, higher_is_better=False).mean_ranks
    return dict(zip(THETAS, ranks, strict=True))


def fixed_and_adaptive(data: Path, name: str) -> Outcomes:
    """Fuzzy Tables II, III: θ fixed at 0.26 or 0.56, against θ falling from there.

    It falls by φ = 0.9 to 0.01. Each figure is the mean of ten shuffles on four folds.

    Decision: the shuffles have the seeds 0 to 9, and every method meets the same ones.
    """
    runs = [
        (shuffled(joined(others), seed), testing)
        for others, testing in each_held_out(four_folds(data, name))
        for seed in range(SHUFFLES)
    ]
    outcomes = {}
    for theta in 0.26, 0.56:
        for kind, theta_min in ("fixed", None), ("adaptive", 0.01):
            model = OnlineGFMM(theta=theta, theta_min=theta_min, phi=0.9, scale=False)
            outcomes[f"{kind} {theta}"] = average(trial(model, *run) for run in runs)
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
