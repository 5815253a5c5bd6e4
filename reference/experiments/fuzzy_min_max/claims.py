"""The conclusions in the paper's text, each put as a test on our results.

The claims are in our words, and where the paper says "slightly" or "in general", the
test is our reading. Its claims on speed are not tested, since we time shortcuts.
"""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from statistics import mean

from reference.experiments.claim import Claim
from reference.experiments.fuzzy_min_max.merging import OrderEffect, SigmaSweep
from reference.experiments.fuzzy_min_max.networks import Pruning
from reference.experiments.fuzzy_min_max.outcomes import Outcome, Outcomes, average
from reference.experiments.fuzzy_min_max.rankings import RankTests, mean_ranks
from reference.experiments.fuzzy_min_max.sizes import ThetaSweep, theta_ranks


def of_theta(sweeps: list[ThetaSweep]) -> Iterator[Claim]:
    boxes = {
        s.dataset: [_between(s.outcomes, k / 3, (k + 1) / 3).boxes for k in range(3)]
        for s in sweeps
    }
    yield _on_all(
        "Boxes get fewer from each third of θ's range to the next",
        {name: low > middle >= high for name, (low, middle, high) in boxes.items()},
    )
    yield _on_most(
        "Errors are higher above θ = 0.8, but for zelnik6, thyroid, iris and wine",
        {
            s.dataset: _between(s.outcomes, 0.8, 1).error
            > _between(s.outcomes, 0, 0.8).error
            for s in sweeps
            if s.dataset not in ("zelnik6", "thyroid", "iris", "wine")
        },
    )
    ranks = theta_ranks(sweeps)
    best = min(ranks, key=ranks.__getitem__)
    place = 1 + sum(rank < ranks[0.26] for rank in ranks.values())
    yield Claim(
        "θ = 0.26 has the best mean rank",
        place == 1,
        f"the best is {best}, and 0.26 has place {place} of {len(ranks)}",
    )


def of_adaptive(results: list[Outcomes]) -> Iterator[Claim]:
    def lower(method: str, other: str, measure: str = "error") -> dict[str, bool]:
        return _lower(results, method, other, measure)

    falls = lower("adaptive 0.26", "fixed 0.26")
    yield _on_all(
        "From 0.26, adapting θ lowers the error on circle, complex9 and spiral",
        {
            name: falls[name]
            for name in falls
            if name in ("circle", "complex9", "spiral")
        },
    )
    rises = lower("fixed 0.26", "adaptive 0.26")
    yield _on_all(
        "From 0.26, adapting θ raises the error on glass, ringnorm and yeast",
        {name: rises[name] for name in rises if name in ("glass", "ringnorm", "yeast")},
    )
    yield _on_most(
        "From 0.56, adapting θ lowers the error", lower("adaptive 0.56", "fixed 0.56")
    )
    yield _on_most(
        "From 0.56, adapting θ makes more boxes",
        lower("fixed 0.56", "adaptive 0.56", "boxes"),
    )
    yield _on_most(
        "Adapting from 0.26 errs less than adapting from 0.56",
        lower("adaptive 0.26", "adaptive 0.56"),
    )


def of_sigma(sweeps: list[SigmaSweep]) -> Iterator[Claim]:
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
    yield _on_most("Boxes multiply above σ = 0.8, and change little below 0.7", steep)
    yield _on_most("Shortest gives the fewest boxes, and longest the most", ordered)
    always = sorted(set.intersection(*best.values()))
    yield Claim(
        "No measure errs least on every set",
        not always if len(sweeps) > 1 else None,
        f"least on all: {', '.join(always) or 'none'}",
    )


def of_agglomerative(results: list[Outcomes]) -> Iterator[Claim]:
    yield _on_most(
        "AGGLO-2 makes more boxes than AGGLO-SM",
        _lower(results, "AGGLO-SM", "AGGLO-2", "boxes"),
    )
    gaps = {
        r.dataset: r.outcomes["AGGLO-2"].error - r.outcomes["AGGLO-SM"].error
        for r in results
    }
    yield _on_most(
        "The two err alike, to within 2 points",
        {name: abs(gap) < Fraction(2, 100) for name, gap in gaps.items()},
    )


def of_order(results: list[OrderEffect]) -> Iterator[Claim]:
    spread = {
        learner: mean(r.spreads[learner].error for r in results)
        for learner in ("online", "AGGLO-2", "AGGLO-SM")
    }
    yield Claim(
        "Order moves the error of online learning most, and of AGGLO-SM least",
        spread["online"] > spread["AGGLO-2"] > spread["AGGLO-SM"],
        "mean deviations " + ", ".join(f"{k} {s:.2%}" for k, s in spread.items()),
    )
    yield _on_all(
        "The deviation of AGGLO-SM's error is below 0.9 points",
        {r.dataset: r.spreads["AGGLO-SM"].error < 0.009 for r in results},
    )


def of_networks(results: Sequence[Outcomes]) -> Iterator[Claim]:
    boxes, errors = mean_ranks(results, "boxes"), mean_ranks(results)
    yield _ahead("The GFMM learners make the fewest boxes", boxes, "online", "AGGLO-2")
    yield _behind("FMNN and EFMNN make the most boxes", boxes, "FMNN", "EFMNN")
    yield _ahead("KNEFMNN errs least", errors, "KNEFMNN")
    yield _behind("Online GFMM and EFMNN err most", errors, "online", "EFMNN")


def of_pruning(results: list[Pruning]) -> Iterator[Claim]:
    means = {
        r.dataset: (average(r.before.values()), average(r.after.values()))
        for r in results
    }
    yield _on_most(
        "Pruning removes a quarter of the boxes or more",
        {name: b.boxes <= a.boxes * 3 / 4 for name, (a, b) in means.items()},
    )
    yield _on_all(
        "Pruning adds under 2 points of error, but for glass",
        {
            name: b.error - a.error < Fraction(2, 100)
            for name, (a, b) in means.items()
            if name != "glass"
        },
    )


def of_classifiers(results: Sequence[Outcomes]) -> Iterator[Claim]:
    ranks = mean_ranks(results)
    yield _ahead("SVM errs least", ranks, "SVM")
    yield _ahead("SVM and k-NN lead", ranks, "SVM", "k-NN")
    yield _behind("The tree errs most", ranks, "tree")
    rest = {method: ranks[method] for method in ranks if method not in ("SVM", "k-NN")}
    yield _ahead("AGGLO-2 leads online GFMM, Bayes and the tree", rest, "AGGLO-2")


def of_tests(methods: str, tests: RankTests) -> Claim:
    differ = methods == "classifiers"
    return Claim(
        f"The {methods} {'differ' if differ else 'do not differ'} significantly",
        tests.iman_davenport.rejected == differ,
        f"p = {tests.iman_davenport.p:.4f}",
    )


def _between(outcomes: Mapping[float, Outcome], low: float, high: float) -> Outcome:
    return average(outcomes[value] for value in outcomes if low < value <= high)


def _lower(
    results: list[Outcomes], method: str, other: str, measure: str
) -> dict[str, bool]:
    return {
        r.dataset: getattr(r.outcomes[method], measure)
        < getattr(r.outcomes[other], measure)
        for r in results
    }


def _on_all(claim: str, holds: Mapping[str, bool]) -> Claim:
    return Claim(claim, all(holds.values()) if holds else None, _tally(holds))


def _on_most(claim: str, holds: Mapping[str, bool]) -> Claim:
    most = 2 * sum(holds.values()) > len(holds)
    return Claim(f"{claim} (on most sets)", most if holds else None, _tally(holds))


def _tally(holds: Mapping[str, bool]) -> str:
    if not holds:
        return "no set that it speaks of was run"
    failures = [name for name in holds if not holds[name]]
    tally = f"on {len(holds) - len(failures)} of {len(holds)}"
    return f"{tally}; not on {', '.join(failures)}" if failures else tally


def _ahead(claim: str, ranks: Mapping[str, Fraction], *leaders: str) -> Claim:
    rest = [ranks[method] for method in ranks if method not in leaders]
    listing = ", ".join(f"{method} {float(rank):.2f}" for method, rank in ranks.items())
    ahead = max(ranks[method] for method in leaders) < min(rest)
    return Claim(claim, ahead, f"mean ranks {listing}")


def _behind(claim: str, ranks: Mapping[str, Fraction], *last: str) -> Claim:
    return _ahead(claim, ranks, *(method for method in ranks if method not in last))
