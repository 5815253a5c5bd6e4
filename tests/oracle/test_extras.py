"""Which optional inputs a candidate is asked for."""

import pytest

from reference.estimators import FMNN, GammaClassifier, OnlineGFMM
from reference.oracle import check
from reference.oracle.contracts import CONTRACTS
from tests.oracle.candidates import failed

FEW = {"examples": 20, "large": False}
solve = CONTRACTS["fmnn"].solve


def test_a_function_gets_an_opt_in_input_only_on_request():
    def without_levels(case):
        params = {"stop": "min"} | case["params"] | {"levels": None}
        model = GammaClassifier(**params).fit(case["X"], case["y"])
        return model.predict(case["queries"])

    report = check("gamma", without_levels, also="stop", **FEW)
    assert (report.also, report.not_put) == (["stop"], ["levels"])
    failure = failed("gamma", without_levels, also="all", **FEW).failure
    assert "levels" in failure.case["params"]


def test_the_labels_that_a_function_gives_are_judged_by_default():
    def first_label(case):
        return solve(case) | {"labels": case["y"][:1] * len(case.get("queries", []))}

    assert "a query's label" in failed("fmnn", first_label, **FEW).failure.detail
    assert check("fmnn", solve, **FEW).also == ["predict"]


@pytest.mark.parametrize(
    "candidate",
    [
        lambda case: {"boxes": solve(case)["boxes"]},
        lambda case: 1 / 0 if "queries" in case else solve(case),
    ],
    ids=["ignores", "rejects"],
)
def test_a_function_without_predictions_passes_and_the_report_says_so(candidate):
    first, second, *_ = str(check("fmnn", candidate, **FEW)).splitlines()
    assert first == "fmnn: passed"
    assert second.startswith("Its predictions were not checked")
    assert failed("fmnn", candidate, also="predict", **FEW).failure


def test_an_estimator_is_asked_for_what_it_has_and_no_more():
    class Bare:
        def __init__(self, theta, gamma):
            self.model = OnlineGFMM(theta=theta, gamma=gamma, scale=False)

        def fit(self, X, y):
            X = [[float(value) for value in row] for row in X]
            self.boxes_ = self.model.fit(X, y).boxes_

    report = check("gfmm-online", Bare, **FEW)
    assert (report.also, report.undecided) == (["gammas", "unlabelled"], 0)
    assert "'batches' was not tried: the estimator has no partial_fit" in str(report)
    assert "'missing' was not tried: it fails" in str(report)
    assert failed("gfmm-online", Bare, also="missing", **FEW).failure.kind == "crashed"


def test_a_fault_in_an_estimators_other_methods_fails_by_default():
    class Forgetful(FMNN):
        def partial_fit(self, X, y):
            return self.fit(X, y)

    assert "batches" in failed("fmnn", Forgetful, **FEW).failure.case
