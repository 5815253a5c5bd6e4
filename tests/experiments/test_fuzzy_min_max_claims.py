"""The verdicts on the fuzzy study's claims, for results that are made up by hand."""

from dataclasses import replace
from fractions import Fraction
from functools import partial

import pytest

from reference.experiments.fuzzy_min_max import (
    claims,
    merging,
    networks,
    rankings,
    sizes,
)
from reference.experiments.fuzzy_min_max.outcomes import Outcome, Outcomes

SIGNS = {"recurs": "+", "fails": "-", "undecided": "?", "not tested": "."}
CLASSIFIERS = "online", "AGGLO-2", "Bayes", "k-NN", "SVM", "tree"


def outcome(error=0, boxes=1):
    return Outcome(Fraction(boxes), Fraction(error, 100), Fraction(0), 0)


def verdicts(found):
    return "".join(SIGNS[claim.verdict] for claim in found)


def table(methods, errors, sets):
    row = {m: outcome(e, boxes=e) for m, e in zip(methods, errors, strict=True)}
    return [Outcomes(str(name), row) for name in range(sets)]


# By eq. (9), five methods on 20 sets differ if their ranks are 0.98 apart. On 2 sets
# that takes 3.1.
@pytest.mark.parametrize(
    ("errors", "sets", "expected"),
    [
        ((1, 2, 4, 5, 3), 20, "++--+++++"),
        ((5, 2, 3, 4, 1), 20, "--+++++++"),
        ((5, 2, 1, 4, 3), 20, "---+++---"),
        ((5, 2, 1, 4, 3), 2, "--?+++-??"),
        ((1, 1, 1, 1, 1), 20, "????-?-??"),
    ],
)
def test_an_order_of_the_networks_fails_only_if_significantly(errors, sets, expected):
    found = claims.about_networks(table(networks.NETWORKS, errors, sets))
    assert verdicts(found) == expected


def test_the_order_of_the_classifiers():
    as_published = table(CLASSIFIERS, (4, 3, 5, 2, 1, 6), sets=2)
    assert verdicts(claims.about_classifiers(as_published)) == "++++++"
    other = table(CLASSIFIERS, (1, 3, 6, 2, 4, 5), sets=30)
    assert verdicts(claims.about_classifiers(other)) == "----++"
    tests = rankings.rank_tests(as_published, controls=["AGGLO-2"])
    assert list(tests.mean_ranks)[:2] == ["SVM", "k-NN"]
    z = {tests.methods[c.method]: c.z for c in tests.holm["AGGLO-2"]}
    assert z["tree"] == pytest.approx(3 / 3.5**0.5)
    assert claims.about_tests("classifiers", tests).verdict == "recurs"
    assert claims.about_tests("networks", tests).verdict == "fails"


def test_adaptive_theta():
    def about(name, *errors):
        keys = "fixed 0.26", "adaptive 0.26", "fixed 0.56", "adaptive 0.56"
        row = {key: outcome(e, 9 - e) for key, e in zip(keys, errors, strict=True)}
        return list(claims.about_adaptive([Outcomes(name, row)]))

    assert verdicts(about("circle", 2, 1, 4, 3)) == "+.+.+++"
    assert verdicts(about("thyroid", 2, 1, 3, 4)) == "..-+-++"
    found = about("yeast", 2, 2, 1, 1)
    assert verdicts(found) == ".------"
    assert "not on yeast (where our split differs" in found[1].measured


def test_full_against_accelerated_agglomeration():
    close = Outcomes("x", {"AGGLO-SM": outcome(1, 5), "AGGLO-2": outcome(2, 6)})
    apart = Outcomes("yeast", {"AGGLO-SM": outcome(3, 5), "AGGLO-2": outcome(1, 5)})
    results = [close, replace(close, dataset="z"), apart]
    assert verdicts(claims.about_agglomerative(results)) == "++++"
    results = [replace(close, dataset="glass"), replace(apart, dataset="x")]
    assert verdicts(claims.about_agglomerative(results)) == "----"
    # The paper's Table IV leaves the three largest sets out.
    results = [replace(close, dataset="twonorm")]
    assert verdicts(claims.about_agglomerative(results)) == "...."


def test_how_sigma_changes_the_errors():
    def last_three(error):
        curves = [
            merging.SigmaCurve(
                name, m, {s: outcome(error(name, m, s)) for s in merging.SIGMAS}, []
            )
            for name in merging.LEARNERS
            for m in ("shortest", "longest")
        ]
        return verdicts(claims.about_sigma([merging.SigmaSweep("x", curves, 100)]))[-3:]

    def as_published(learner, measure, sigma):
        return 2 * (sigma > 0.8) + (measure == "longest")

    def contrary(learner, measure, sigma):
        return 2 * (sigma == 0.8 and learner == "AGGLO-2") + (measure == "shortest")

    assert (last_three(as_published), last_three(contrary)) == ("+++", "?--")


@pytest.mark.parametrize(("best", "expected"), [(26, "+++"), (28, "+++"), (29, "++-")])
def test_the_best_theta(best, expected):
    points = {t / 100: outcome(abs(t - best), 100 - t) for t in range(1, 100)}
    sweep = sizes.ThetaSweep("circle", 100, points, [])
    assert verdicts(claims.about_theta([sweep])) == expected


def test_more_boxes_and_fewer_errors_at_a_large_theta_tell_against_the_paper():
    points = {t / 100: outcome(100 - t, t) for t in range(1, 100)}
    sweep = sizes.ThetaSweep("circle", 100, points, [])
    assert verdicts(claims.about_theta([sweep])) == "---"


def test_the_order_of_the_rows():
    for errors, expected in ((0.03, 0.02, 0), "++"), ((0.03, 0.01, 0.02), "--"):
        spreads = map(partial(merging.Spread, 0), errors)
        by_learner = dict(zip(("online", "AGGLO-2", "AGGLO-SM"), spreads, strict=True))
        found = claims.about_order([merging.OrderEffect("x", by_learner)])
        assert verdicts(found) == expected


def test_pruning():
    def about(*pruned, on_three_folds=0):
        before, whole = {"online": outcome(1, 8)}, {"online": outcome(on_three_folds)}
        results = [
            networks.Pruning(str(k), before, {"online": after}, whole)
            for k, after in enumerate(pruned)
        ]
        return list(claims.about_pruning(results))

    assert verdicts(about(outcome(2, 6))) == "++++"
    found = about(outcome(0, 7), outcome(1, 7), outcome(3, 7), on_three_folds=1)
    assert verdicts(found) == "----"
    assert found[1].measured == "it helps on 1, changes nothing on 1 and hurts on 1"
