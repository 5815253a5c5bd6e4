"""`check` in Python."""

import operator
import sys
import time

import pytest

from reference import InputError
from reference.cli.models import SELECTORS
from reference.estimators import ENN, LernmatrixTau9, OnlineGFMM
from reference.oracle import CheckFailed, bounds, check, contract
from reference.oracle.contracts import CONTRACTS
from reference.traces.methods import MODELS
from tests.oracle.candidates import TIE, failed, first_rows_only, tau9

ESTIMATORS = {name: model.estimator for name, model in MODELS.items()} | SELECTORS


@pytest.mark.parametrize(
    "name", sorted(ESTIMATORS.keys() - {"genetic", "random-hyperboxes"})
)
def test_each_of_our_estimators_meets_its_contract_strictly(name):
    report = check(name, ESTIMATORS[name](), examples=25, large=False, strict=True)
    assert (report.undecided, report.not_put) == (0, [])
    assert report.same + report.allowed == report.fixed + report.generated > 20


@pytest.mark.parametrize("name", CONTRACTS)
def test_a_breach_of_the_paper_is_looked_for_first(name):
    ours = [bool(each.ours) for each in CONTRACTS[name].fixed]
    assert ours == sorted(ours)


def test_a_failure_gives_the_case_both_answers_the_item_and_a_replay_that_fails():
    def first_row(case):
        return [case["y"][0]] * len(case["queries"])

    report = failed("lm-tau9", first_row)
    text = str(CheckFailed(report))
    assert '"X": [[0], [2], [5]], "y": [1, 2, 1]' in text
    assert "reference  [2]\nyours      [1]" in text
    assert "Your answer does not follow Lernmatrix Eqs. (58)-(65)." in text
    assert "the first nearest row in place of eq. (65)" in text
    assert "not the paper's" not in text
    with pytest.raises(CheckFailed):
        eval(report.failure.replay, {"check": check, "candidate": first_row})


def test_a_failure_on_a_decision_says_that_the_rule_is_ours():
    (each,) = [f for f in CONTRACTS["johnson-mobius"].fixed if "rounding" in f.mistake]
    report = failed("johnson-mobius", lambda case: each.gives, cases=[each.case])
    assert "our rule, not the paper's: surplus digits" in " ".join(str(report).split())


def test_no_mistake_or_decision_is_named_for_an_answer_that_it_would_not_give():
    for each in CONTRACTS["gfmm-online"].fixed:
        failure = failed(
            "gfmm-online", lambda c: {"boxes": []}, cases=[each.case]
        ).failure
        assert (failure.mistake, failure.decisions) == (None, [])


@pytest.mark.skipif(sys.platform == "win32", reason="it has no timer for this")
def test_a_sleeping_function_times_out_on_a_small_case():
    report = failed("holm", lambda case: time.sleep(600), timeout=0.05)
    assert report.failure.kind == "hung"


def test_params_fix_a_parameter_in_every_case():
    seen = []

    def recording(case):
        seen.append(case["params"])
        return CONTRACTS["efmnn"].solve(case)

    check(
        "efmnn",
        recording,
        params={"theta": 0.3},
        examples=20,
        max_rows=9,
        max_features=2,
    )
    assert {params["theta"] for params in seen} == {0.3}
    assert len({params["gamma"] for params in seen}) > 3


def test_the_verdicts_on_a_tie():
    assert check("lm-tau9", lambda case: [1], cases=[TIE], strict=True).same == 1
    assert check("lm-tau9", lambda case: [2], cases=[TIE]).allowed == 1
    assert failed("lm-tau9", lambda case: [3], cases=[TIE]).failure.kind == "wrong"


def test_ties_that_branch_too_far_are_undecided_and_the_pass_says_so(monkeypatch):
    monkeypatch.setattr(contract, "MAX_EFFORT", 1)
    params = {"theta": 0.25, "gamma": 1}
    cases = [
        {"X": [[0], [0.5], [0.25]], "y": [1, 1, 1], "params": params},
        {"X": [[0]], "y": [1], "params": params},
    ]
    cases[0]["params"] = params | {"theta_min": 0.125, "phi": 0.5}
    answer = {"boxes": [{"v": [0], "w": [0], "label": 1}]}
    report = check("gfmm-online", lambda case: answer, cases=cases)
    assert (report.same, report.undecided) == (1, 1)
    assert "passed in part: 1 of 2 cases are undecided" in str(report)
    assert "the ties allow too many runs" in str(report)


def test_the_tolerance_can_be_set():
    case = {"vectors": [[1], [-2]], "prices": [1, 1]}

    def rough(case):
        return {"w": [-0.50001]}

    assert "0.0001 would let" in str(failed("cpl-minimum", rough, cases=[case]))
    assert check("cpl-minimum", rough, cases=[case], tolerance=1e-4).passed


@pytest.mark.parametrize(
    ("candidate", "kind", "detail"),
    [
        (lambda case: 1 / 0, "crashed", "ZeroDivisionError"),
        (lambda case: sys.exit(0), "crashed", "SystemExit"),
        (lambda case: None, "wrong shape", "should be a list of 1, and is None"),
        (lambda case: [1, 1], "wrong shape", "should be a list of 1"),
        (lambda case: ["2"], "wrong shape", "[0] should be a finite number"),
        (lambda case: [float("nan")], "wrong shape", "finite number, and is nan"),
        (lambda case: [object()], "wrong shape", "not JSON"),
    ],
)
def test_a_candidate_that_gives_no_answer_is_told_why(candidate, kind, detail):
    report = failed("lm-tau9", candidate)
    assert report.failure.kind == kind
    assert detail in str(report)


def test_a_candidate_may_spoil_its_case():
    def spoiler(case):
        answer = tau9(case)
        case["X"].clear()
        return answer

    few = {"examples": 5, "large": False}
    assert check("lm-tau9", spoiler, **few) == check("lm-tau9", tau9, **few)


def test_a_parameter_that_an_estimator_lacks_leaves_the_case_undecided():
    class Plain:
        def fit(self, X, y):
            self.model = LernmatrixTau9(decimals="learned").fit(X, y)

        def predict(self, X):
            return self.model.predict(X)

    report = check("lm-tau9", Plain, examples=0)
    assert report.undecided == 1
    assert "no parameter 'decimals'" in str(report)
    with pytest.raises(InputError, match=r"nothing was checked.*'theta'"):
        check("gfmm-online", Plain, examples=0)


@pytest.mark.parametrize(
    ("name", "candidate", "options", "message"),
    [
        ("tau", tau9, {}, "no contract is named 'tau'.*lm-tau9"),
        ("genetic", tau9, {}, "has no contract"),
        ("gbs", ENN(), {}, "takes a function"),
        ("lm-tau9", 3, {}, "neither a function nor an estimator"),
        ("lm-tau9", tau9, {"tolerance": -1}, "`tolerance` must be at least 0"),
        ("lm-tau9", tau9, {"cases": []}, "nothing was checked"),
        ("lm-tau9", tau9, {"max_rows": 0}, "`max_rows` must be at least 1"),
        ("gamma", tau9, {"also": ["level"]}, "no input named 'level'.*levels, stop"),
        ("fmnn", tau9, {"params": {"teta": 1}}, "no parameter 'teta'.*theta, gamma"),
        ("fmnn", tau9, {"params": {"theta": 2}}, "`theta` must be at most 1"),
        ("lm-tau9", tau9, {"cases": [TIE], "data": "a.csv"}, "give one"),
    ],
)
def test_bad_input_is_named(name, candidate, options, message):
    with pytest.raises(InputError, match=message):
        check(name, candidate, **options)


def test_an_estimator_gets_its_parameters_through_its_constructor():
    class Mine:
        def __init__(self, theta, gamma):
            self.model = OnlineGFMM(theta=theta, gamma=gamma, scale=False)

        def fit(self, X, y):
            self.boxes_ = list(map(vars, self.model.fit(X, y).boxes_))

    for candidate in Mine, Mine(0.5, 1):
        assert check("gfmm-online", candidate, examples=0).undecided == 0


def test_large_cases_are_put_by_default_and_the_report_says_how_far_they_went():
    def gamma_g(case):
        x, y = case["x"][::-1], case["y"][::-1]
        return int(sum(map(operator.ne, x, y)) + len(y) - len(x) <= case["theta"])

    whole, small = check("gamma-g", gamma_g), check("gamma-g", gamma_g, large=False)
    assert (small.large, small.covered) == (0, {"features": 6})
    assert whole.generated - whole.large == small.generated
    assert whole.covered["features"] > 2**16
    assert f"covered: features {whole.covered['features']:,}." in str(whole)
    assert check("gamma-g", gamma_g, examples=0).generated == 0


def test_a_fault_that_needs_many_rows_escapes_only_the_small_cases():
    assert check("lm-tau9", first_rows_only(16), examples=20, large=False).passed
    assert failed("lm-tau9", first_rows_only(16), examples=20).large > 0


@pytest.mark.parametrize("too_much", [MemoryError, bounds.OutOfTime])
def test_a_slow_answer_stops_the_growth_and_fails_nothing(too_much):
    def modest(case):
        if len(case["p_values"]) > 20:
            raise too_much
        return CONTRACTS["holm"].solve(case)

    report = check("holm", modest, examples=5)
    assert report.covered == {"rows": 20}
    assert "passed in part: it is too slow for the largest cases" in str(report)
    assert " at rows 2" in report.slow[0]
