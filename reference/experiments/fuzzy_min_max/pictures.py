"""`reproduce fuzzy-min-max --plot`: the curves over θ and σ, and each comparison."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import Any

from reference.experiments.fuzzy_min_max import Report, printed
from reference.experiments.fuzzy_min_max.merging import LEARNERS, SIGMAS, SigmaSweep
from reference.experiments.fuzzy_min_max.outcomes import Outcome, average
from reference.experiments.fuzzy_min_max.rankings import RankTests
from reference.experiments.fuzzy_min_max.sizes import ThetaSweep, theta_ranks
from reference.experiments.reporting import Figures

ERROR = "testing error, %"
COMPARISONS = {
    "adaptive": "Our run of Tables II, III: fixed and adaptive θ",
    "agglomerative": "Our run of Table IV: AGGLO-SM and AGGLO-2",
    "networks": "Our run of Table VI: five tuned networks",
    "classifiers": "Our run of Table IX: six tuned classifiers",
}


def figures(report: Report) -> Figures:
    from reference.figures import charts

    def by_set(experiment: str, shares: Callable[[Any], Mapping[str, Any]]) -> Any:
        return {
            result.dataset: {name: 100 * s for name, s in shares(result).items()}
            for result in report.results[experiment]
        }

    if sweeps := report.results.get("theta"):
        for sweep in sweeps:
            yield from _over_theta(sweep)
        title = f"Our run of Figure 5: each θ on {len(sweeps)} sets"
        ranks = {"online GFMM": theta_ranks(sweeps)}
        yield "theta-ranks", charts.curves(title, ("θ", "mean rank; 1 is best"), ranks)
    for sweep in report.results.get("sigma", ()):
        yield from _over_sigma(sweep)
    for key, title in COMPARISONS.items():
        if key in report.results:
            errors = by_set(key, lambda r: {m: o.error for m, o in r.outcomes.items()})
            yield key, charts.dots(title, ERROR, errors)
    if "order" in report.results:
        spreads = by_set("order", lambda r: {m: s.error for m, s in r.spreads.items()})
        measure = "standard deviation of the error, in points"
        yield (
            "order",
            charts.dots("Our run of Table V: ten orders of the rows", measure, spreads),
        )
    if "pruning" in report.results:
        errors = by_set("pruning", _before_and_after)
        notes = ["Each mark is the mean of the five networks."]
        yield (
            "pruning",
            charts.dots("Our run of Table VII: pruning", ERROR, errors, notes),
        )
    if tests := report.rank_tests.get("classifiers"):
        yield from _holm(tests, len(report.datasets))


def _over_theta(sweep: ThetaSweep) -> Figures:
    from reference.figures import charts

    name, readings = "online GFMM", sweep.readings
    boxes = {r.theta: r.published_boxes for r in readings}
    errors = {r.theta: 100 * r.published_errors / sweep.tested for r in readings}
    for what, axis, measured, published in [
        ("boxes", "boxes", _boxes(sweep.outcomes), boxes),
        ("errors", ERROR, _errors(sweep.outcomes), errors),
    ]:
        title = f"{sweep.dataset}: {what} by θ"
        figure = charts.curves(title, ("θ", axis), {name: measured}, {name: published})
        yield f"theta-{sweep.dataset}-{what}", figure


def _over_sigma(sweep: SigmaSweep) -> Figures:
    from reference.figures import charts

    for learner in LEARNERS:
        curves = [curve for curve in sweep.curves if curve.learner == learner]
        boxes = {curve.measure: _boxes(curve.outcomes) for curve in curves}
        errors = {curve.measure: _errors(curve.outcomes) for curve in curves}
        flat = [sigma for sigma in SIGMAS if sigma <= printed.FLAT_UP_TO]
        published = {  # each curve's points start at another σ, so none hides another
            curve.measure: dict.fromkeys(
                flat[start::6], 100 * curve.published_errors[0] / sweep.tested
            )
            for start, curve in enumerate(curves)
            if len(curve.published_errors) == 1
        }
        stem, title = f"sigma-{sweep.dataset}-{learner}", f"{sweep.dataset}: {learner}"
        yield f"{stem}-boxes", charts.curves(f"{title} by σ", ("σ", "boxes"), boxes)
        figure = charts.curves(f"{title} by σ", ("σ", ERROR), errors, published)
        yield f"{stem}-errors", figure


def _holm(tests: RankTests, data_sets: int) -> Figures:
    from reference.figures import ranking

    for control, comparisons in tests.holm.items():
        diagram = ranking.draw(
            tests.methods,
            [tests.mean_ranks[method] for method in tests.methods],
            tests.methods.index(control),
            alike={c.method: c.threshold for c in comparisons if not c.rejected},
            data_sets=data_sets,
            alpha=0.05,
            width=4,
        )
        yield f"ranks-{control}", diagram


def _before_and_after(result: Any) -> dict[str, Fraction]:
    stages = {
        "three folds": result.on_three_folds,
        "two folds": result.before,
        "two folds, pruned": result.after,
    }
    return {name: average(stage.values()).error for name, stage in stages.items()}


def _boxes(outcomes: Mapping[float, Outcome]) -> dict[float, Fraction]:
    return {value: outcome.boxes for value, outcome in outcomes.items()}


def _errors(outcomes: Mapping[float, Outcome]) -> dict[float, Fraction]:
    return {value: 100 * outcome.error for value, outcome in outcomes.items()}
