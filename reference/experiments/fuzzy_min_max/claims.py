"""The conclusions in the paper's text, each put as a test on our results.

The claims are in our words, and where the paper says "slightly" or "in general", the
test is our reading. Its claims on speed are not tested, since we time shortcuts.
"""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from functools import partial
from statistics import mean

from reference.experiments.claim import Claim, verdict
from reference.experiments.fuzzy_min_max.folds import LARGEST, NAMES
from reference.experiments.fuzzy_min_max.merging import OrderEffect, SigmaSweep
from reference.experiments.fuzzy_min_max.networks import Pruning
from reference.experiments.fuzzy_min_max.outcomes import Outcome, Outcomes, average
from reference.experiments.fuzzy_min_max.rankings import RankTests
from reference.experiments.fuzzy_min_max.sizes import ThetaSweep, theta_ranks
from reference.experiments.fuzzy_min_max.verdicts import (
    NOT_RUN,
    ahead,
    behind,
    on_all,
    on_many,
    on_most,
)

# The paper calls 2 points of error slight in pruning. Elsewhere that threshold is ours.
SLIGHT = Fraction(2, 100)


def about_theta(sweeps: list[ThetaSweep]) -> Iterator[Claim]:
    fewer, worse = {}, {}
    for sweep in sweeps:
        mean_in = partial(_mean_between, sweep.outcomes)
        low, middle, high = (mean_in(k / 3, (k + 1) / 3).boxes for k in range(3))
        fewer[sweep.dataset] = low > middle >= high
        if sweep.dataset not in ("zelnik6", "thyroid", "iris", "wine"):
            worse[sweep.dataset] = mean_in(0.8, 1).error > mean_in(0, 0.8).error
    yield on_all("Boxes get fewer from each third of θ's range to the next", fewer)
    yield on_most(
        "Errors are higher above θ = 0.8, except on zelnik6, thyroid, iris and wine",
        worse,
    )
    ranks = theta_ranks(sweeps)
    best = min(ranks, key=ranks.__getitem__)
    place = 1 + sum(rank < ranks[0.26] for rank in ranks.values())
    yield Claim(
        "θ = 0.26 has the best mean rank, or one of the best five",
        verdict(place <= 5),
        f"it has place {place} of {len(ranks)}, and {best} has place 1",
    )


def about_adaptive(results: list[Outcomes]) -> Iterator[Claim]:
    def only(*names: str) -> list[Outcomes]:
        return [result for result in results if result.dataset in names]

    yield on_all(
        "From 0.26, adapting θ lowers the error on circle, complex9 and spiral",
        _lower(only("circle", "complex9", "spiral"), "adaptive 0.26", "fixed 0.26"),
    )
    yield on_all(
        "From 0.26, adapting θ raises the error on glass, ringnorm and yeast",
        _lower(only("glass", "ringnorm", "yeast"), "fixed 0.26", "adaptive 0.26"),
    )
    yield on_most(
        "From 0.56, adapting θ lowers the error",
        _lower(results, "adaptive 0.56", "fixed 0.56"),
    )
    four = "yeast", "thyroid", "segmentation", "ionosphere"
    yield on_all(
        f"From 0.56, adapting θ raises the error on {', '.join(four)}",
        _lower(only(*four), "fixed 0.56", "adaptive 0.56"),
    )
    yield on_most(
        "From 0.56, adapting θ makes more boxes",
        _lower(results, "fixed 0.56", "adaptive 0.56", "boxes"),
    )
    yield on_most(
        "Adapting from 0.26 errs less than adapting from 0.56",
        _lower(results, "adaptive 0.26", "adaptive 0.56"),
    )
    yield on_many(
        "Adapting from 0.56 errs more than θ fixed at 0.26",
        _lower(results, "fixed 0.26", "adaptive 0.56"),
    )


def about_sigma(sweeps: list[SigmaSweep]) -> Iterator[Claim]:
    steep, ordered, best = {}, {}, {}
    for sweep in sweeps:
        steep[sweep.dataset] = all(
            c.outcomes[0.98].boxes - c.outcomes[0.8].boxes
            > abs(c.outcomes[0.7].boxes - c.outcomes[0.02].boxes)
            for c in sweep.curves
        )
        curves: dict[str, list[Outcome]] = {c.measure: [] for c in sweep.curves}
        for c in sweep.curves:
            curves[c.measure] += c.outcomes.values()
        means = {measure: average(curves[measure]) for measure in curves}
        boxes = sorted(means, key=lambda measure: means[measure].boxes)
        ordered[sweep.dataset] = (boxes[0], boxes[-1]) == ("shortest", "longest")
        least = min(outcome.error for outcome in means.values())
        best[sweep.dataset] = {m for m in means if means[m].error == least}
    yield on_most("Boxes multiply above σ = 0.8, and change little below 0.7", steep)
    yield on_most("Shortest gives the fewest boxes, and longest the most", ordered)
    always = sorted(set.intersection(*best.values()))
    yield Claim(
        "No measure errs least on every set",
        verdict(not always, "fails" if len(sweeps) == len(NAMES) else "undecided"),
        f"least on all: {', '.join(always) or 'none'}",
    )
    changed = sum(_error_range(s, "AGGLO-SM", up_to=1) >= SLIGHT for s in sweeps)
    yield Claim(
        "σ considerably changes AGGLO-SM's error",
        verdict(2 * changed > len(sweeps), otherwise="undecided"),
        f"by 2 points or more on {changed} of {len(sweeps)}; that threshold is ours, "
        "and the authors' own curve for segmentation would fail it",
    )
    yield on_most(
        "Up to 0.8, σ moves AGGLO-2's error by under 2 points",
        {s.dataset: _error_range(s, "AGGLO-2", up_to=0.8) < SLIGHT for s in sweeps},
    )
    yield on_many(
        "AGGLO-2 reaches its least error with shortest, alone or in a tie",
        {s.dataset: "shortest" in _best_measures(s, "AGGLO-2") for s in sweeps},
    )


def about_agglomerative(results: list[Outcomes]) -> Iterator[Claim]:
    results = [r for r in results if r.dataset not in LARGEST]  # as in the paper
    yield on_most(
        "AGGLO-2 makes more boxes than AGGLO-SM",
        _lower(results, "AGGLO-SM", "AGGLO-2", "boxes"),
    )
    gaps = {
        r.dataset: r.outcomes["AGGLO-2"].error - r.outcomes["AGGLO-SM"].error
        for r in results
    }
    yield on_most(
        "The two err alike, to within 2 points",
        {name: abs(gap) < SLIGHT for name, gap in gaps.items()},
    )
    five = "circle", "complex9", "glass", "ionosphere", "yeast"
    yield on_all(
        f"AGGLO-2 errs no more than AGGLO-SM on {', '.join(five)}",
        {name: gap <= 0 for name, gap in gaps.items() if name in five},
    )
    yield on_most(
        "On the other sets AGGLO-2 errs more",
        {name: gap > 0 for name, gap in gaps.items() if name not in five},
    )


def about_order(results: list[OrderEffect]) -> Iterator[Claim]:
    results = [r for r in results if r.dataset not in LARGEST]  # as in the paper
    claim = "Order moves the error of online learning most, and of AGGLO-SM least"
    if results:
        spread = {
            learner: mean(r.spreads[learner].error for r in results)
            for learner in ("online", "AGGLO-2", "AGGLO-SM")
        }
        yield Claim(
            claim,
            verdict(spread["online"] > spread["AGGLO-2"] > spread["AGGLO-SM"]),
            "mean deviations " + ", ".join(f"{k} {s:.2%}" for k, s in spread.items()),
        )
    else:
        yield Claim(claim, "not tested", NOT_RUN)
    yield on_all(
        "The deviation of AGGLO-SM's error is below 0.9 points",
        {r.dataset: r.spreads["AGGLO-SM"].error < 0.009 for r in results},
    )


def about_networks(results: Sequence[Outcomes]) -> Iterator[Claim]:
    gfmm, older = ["online", "AGGLO-2"], ["EFMNN", "FMNN"]
    yield ahead("GFMM makes the fewest boxes", results, gfmm, measure="boxes")
    yield behind("FMNN and EFMNN make the most boxes", results, older, "boxes")
    yield ahead("KNEFMNN errs least", results, ["KNEFMNN"])
    yield behind("Online GFMM and EFMNN err most", results, ["online", "EFMNN"])
    for other in older:
        yield on_most(
            f"KNEFMNN makes fewer boxes than {other}",
            _lower(results, "KNEFMNN", other, "boxes"),
        )
        yield ahead(f"KNEFMNN errs less than {other}", results, ["KNEFMNN"], [other])
    yield ahead("AGGLO-2 errs less than FMNN", results, ["AGGLO-2"], ["FMNN"])


def about_pruning(results: list[Pruning]) -> Iterator[Claim]:
    before = {r.dataset: average(r.before.values()) for r in results}
    after = {r.dataset: average(r.after.values()) for r in results}
    rises = {name: after[name].error - before[name].error for name in before}
    yield on_most(
        "Pruning removes a quarter of the boxes or more",
        {name: after[name].boxes <= before[name].boxes * 3 / 4 for name in before},
    )
    helps = sum(rise < 0 for rise in rises.values())
    hurts = sum(rise > 0 for rise in rises.values())
    yield Claim(
        "Pruning hurts on more sets than it helps",
        verdict(hurts > helps),
        f"it helps on {helps}, changes nothing on {len(rises) - helps - hurts} and "
        f"hurts on {hurts}",
        published="4, 4 and 8",
    )
    yield on_all(
        "Pruning adds under 2 points of error, except on glass",
        {name: rise < SLIGHT for name, rise in rises.items() if name != "glass"},
    )
    yield on_most(
        "Learning two folds errs more than learning three",
        {
            r.dataset: before[r.dataset].error
            > average(r.on_three_folds.values()).error
            for r in results
        },
    )


def about_classifiers(results: Sequence[Outcomes]) -> Iterator[Claim]:
    yield ahead("SVM errs least", results, ["SVM"])
    yield ahead("SVM and k-NN lead", results, ["SVM", "k-NN"])
    yield behind("The tree errs most", results, ["tree"])
    for other in "online", "Bayes", "tree":
        yield ahead(f"AGGLO-2 errs less than {other}", results, ["AGGLO-2"], [other])


def about_tests(methods: str, tests: RankTests) -> Claim:
    differ = methods == "classifiers"
    return Claim(
        f"The {methods} {'differ' if differ else 'do not differ'} significantly",
        verdict(tests.iman_davenport.rejected == differ),
        f"p = {tests.iman_davenport.p:.4f}",
    )


def _mean_between(
    outcomes: Mapping[float, Outcome], low: float, high: float
) -> Outcome:
    return average(outcomes[value] for value in outcomes if low < value <= high)


def _error_range(sweep: SigmaSweep, learner: str, up_to: float) -> Fraction:
    """How far σ moves a learner's error, in the mean over the four measures."""
    curves = (c.outcomes for c in sweep.curves if c.learner == learner)
    errors = [[c[sigma].error for sigma in c if sigma <= up_to] for c in curves]
    return mean(max(curve) - min(curve) for curve in errors)


def _best_measures(sweep: SigmaSweep, learner: str) -> list[str]:
    least = {
        c.measure: min(outcome.error for outcome in c.outcomes.values())
        for c in sweep.curves
        if c.learner == learner
    }
    return [measure for measure in least if least[measure] == min(least.values())]


def _lower(
    results: Sequence[Outcomes], method: str, other: str, measure: str = "error"
) -> dict[str, bool]:
    """For each data set, whether the `method` has a lower figure than the `other`."""
    return {
        r.dataset: getattr(r.outcomes[method], measure)
        < getattr(r.outcomes[other], measure)
        for r in results
    }
