"""Each experiment's heading, and its rows for one data set.

Rows are printed as they finish, so the columns have fixed widths.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from reference.common.wording import fixed
from reference.experiments.fuzzy_min_max import printed
from reference.experiments.fuzzy_min_max.merging import OrderEffect, SigmaSweep
from reference.experiments.fuzzy_min_max.networks import Pruning, TunedOutcomes
from reference.experiments.fuzzy_min_max.outcomes import Outcome, Outcomes
from reference.experiments.fuzzy_min_max.sizes import ThetaSweep

PREFACE = """\
A tie between classes counts as an error, as the authors count it.
Times are processor seconds of our shortcuts, which give the paper's boxes by
other means. They say nothing about the paper's claims on speed.
Our copy of the paper lacks its tables, so only θ and σ have published values."""
SIGMAS_SHOWN = (0.02, 0.7, 0.8, 0.9, 0.98)
MEASURES = ("boxes", "error %", "fit, s")


@dataclass(frozen=True)
class Layout:
    """A title, the names of the columns, and the rows of a result."""

    title: str
    columns: Iterable[object]
    rows: Callable[[Any], Iterable[str]]

    def heading(self) -> Iterator[str]:
        yield f"\n{self.title}"
        yield _row("", self.columns)


def _row(name: str, cells: Iterable[object]) -> str:
    return f"  {name:<18}" + " ".join(f"{cell!s:>9}" for cell in cells)


def _percent(share: float | Fraction) -> str:
    return fixed(100 * share, 2)


def _measures(outcome: Outcome) -> list[str]:
    boxes = fixed(outcome.boxes or None, 1)
    return [boxes, _percent(outcome.error), fixed(outcome.seconds, 3)]


def _theta(sweep: ThetaSweep) -> Iterator[str]:
    ours = [sweep.outcomes[theta] for theta in printed.THETAS]
    published = {reading.theta: reading for reading in sweep.readings}
    theirs = [published.get(theta) for theta in printed.THETAS]
    yield _row("boxes", (outcome.boxes for outcome in ours))
    yield _row("  published", (r.published_boxes if r else "-" for r in theirs))
    yield _row("rows wrong", (outcome.error * sweep.tested for outcome in ours))
    yield _row("  published", (r.published_errors if r else "-" for r in theirs))
    if differing := [str(r.theta) for r in sweep.readings if r.differs]:
        yield f"  beyond the plots' resolution at θ = {', '.join(differing)}"


def _comparison(result: Outcomes) -> Iterator[str]:
    for method, outcome in result.outcomes.items():
        yield _row(method, _measures(outcome))


def _sigma(sweep: SigmaSweep) -> Iterator[str]:
    for curve in sweep.curves:
        shown = (curve.outcomes[sigma] for sigma in SIGMAS_SHOWN)
        cells = (f"{o.boxes}/{fixed(100 * o.error, 1)}" for o in shown)
        yield _row(f"{curve.learner} {curve.measure}", cells)
        shares = [wrong / sweep.tested for wrong in curve.published_errors]
        if error := " to ".join(fixed(100 * share, 1) for share in shares):
            yield f"    published error up to σ = {printed.FLAT_UP_TO}: {error}"


def _order(result: OrderEffect) -> Iterator[str]:
    for learner, spread in result.spreads.items():
        yield _row(learner, [fixed(spread.boxes, 2), _percent(spread.error)])


def _tuned(result: TunedOutcomes) -> Iterator[str]:
    for method, outcome in result.outcomes.items():
        yield _row(method, [*_measures(outcome), fixed(outcome.tuning_seconds, 2)])


def _pruning(result: Pruning) -> Iterator[str]:
    for network, before in result.before.items():
        after = result.after[network]
        boxes = [fixed(before.boxes, 1), fixed(after.boxes, 1)]
        yield _row(network, [*boxes, _percent(before.error), _percent(after.error)])


LAYOUTS: Mapping[str, Layout] = {
    "theta": Layout(
        "Figures 4 to 6. Online GFMM by θ, tested on fold 1 (--json has all 99 values)",
        printed.THETAS,
        _theta,
    ),
    "adaptive": Layout(
        "Tables II and III. Fixed against adaptive θ, 10 shuffles on each of 4 folds",
        MEASURES,
        _comparison,
    ),
    "sigma": Layout(
        "Figure 7. Boxes/error % by σ, tested on fold 1 (--json has all 49 values)",
        SIGMAS_SHOWN,
        _sigma,
    ),
    "agglomerative": Layout(
        "Table IV. AGGLO-SM against AGGLO-2, mean of 4 folds", MEASURES, _comparison
    ),
    "order": Layout(
        "Table V. Standard deviations over 10 orders of the rows, tested on fold 1",
        MEASURES[:2],
        _order,
    ),
    "networks": Layout(
        "Table VI. Five networks with tuned parameters, mean of 4 folds",
        [*MEASURES, "tune, s"],
        _tuned,
    ),
    "pruning": Layout(
        "Table VII. The tuned networks, learned on two folds and pruned on a third",
        ["boxes", "pruned", "error %", "pruned"],
        _pruning,
    ),
    "classifiers": Layout(
        "Table IX. GFMM against scikit-learn's classifiers, all tuned, mean of 4 folds",
        [*MEASURES, "tune, s"],
        _tuned,
    ),
}
