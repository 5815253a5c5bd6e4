"""`check` in Python."""

import sys

import pytest

from reference import InputError
from reference.cli.options import SELECTORS
from reference.estimators import ENN, LernmatrixTau9, OnlineGFMM
from reference.oracle import CheckFailed, check, contract
from reference.oracle.contracts import CONTRACTS
from reference.traces.methods import MODELS

ESTIMATORS = {name: model.estimator for name, model in MODELS.items()} | SELECTORS
TIE = {"X": [[0], [2]], "y": [1, 2], "queries": [[1]], "params": {}}


def tau9(case):
    model = LernmatrixTau9(**case["params"]).fit(case["X"], case["y"])
    return model.predict(case["queries"])


def failed(*arguments, **options):
    with pytest.raises(CheckFailed) as raised:
        check(*arguments, **options)
    return raised.value.report


@pytest.mark.parametrize("name", sorted(ESTIMATORS.keys() - {"genetic"}))
def test_each_of_our_estimators_meets_its_contract_strictly(name):
    report = check(
        name, ESTIMATORS[name](), examples=40, large=False, strict=True, also="all"
    )
    assert report.undecided == 0
    assert report.same + report.allowed == report.fixed + report.generated > 20


@pytest.mark.parametrize("name", CONTRACTS)
def test_a_breach_of_the_paper_is_looked_for_first(name):
    ours = [bool(CONTRACTS[name].decisions_in(a.case)) for a in CONTRACTS[name].fixed]
    assert ours == sorted(ours)


def test_a_failure_gives_the_case_both_answers_the_item_and_a_replay_that_fails():
    def first_row(case):
        return [case["y"][0]] * len(case["queries"])

    report = failed("lm-tau9", first_row)
    text = str(CheckFailed(report))
    assert '"X": [[0], [2], [5]], "y": [1, 2, 1]' in text
    assert "reference  [2]\nyours      [1]" in text
    assert "It breaks Lernmatrix Eqs. (58)-(65)." in text
    assert "the first nearest row in place of eq. (65)" in text
    assert "ours, not the paper's" not in text
    with pytest.raises(CheckFailed):
        eval(report.failure.replay, {"check": check, "candidate": first_row})


def test_a_failure_on_a_decision_says_that_the_rule_is_ours():
    text = " ".join(str(failed("lm-tau9", LernmatrixTau9(decimals=3))).split())
    assert "ours, not the paper's: surplus digits are cut" in text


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
    answer = {"boxes": [{"v": [0], "w": [0], "label": 1}]}
    report = check("gfmm-online", lambda case: answer, cases=cases)
    assert (report.same, report.undecided) == (1, 1)
    assert "passed in part: 1 of 2 cases are undecided" in str(report)
    assert "the ties branch too far" in str(report)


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
            self.model = LernmatrixTau9().fit(X, y)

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
        ("lm-tau9", tau9, {"cases": [{"X": [[1]]}]}, "it lacks 'queries'"),
        ("lm-tau9", tau9, {"cases": [{**TIE, "y": [1]}]}, "1 labels for 2 rows"),
        ("lm-tau9", tau9, {"cases": [{**TIE, "y": ["a", "b"]}]}, "finite number"),
    ],
)
def test_bad_input_is_named(name, candidate, options, message):
    with pytest.raises(InputError, match=message):
        check(name, candidate, **options)


def test_agglo_2_may_keep_the_merged_box_where_the_paper_does():
    x = [[value / 256] for value in (124, 130, 63, 110, 199, 38, 153)]
    params = {"theta": 100 / 256, "gamma": 1, "sigma": 0, "measure": "longest"}
    ends = [(38 / 256, 130 / 256), (153 / 256, 199 / 256)]
    printed = {"boxes": [{"v": [v], "w": [w], "label": 1} for v, w in ends]}
    case = {"X": x, "y": [1] * 7, "params": params}
    assert check("agglo-2", lambda case: printed, cases=[case]).allowed == 1


def test_an_estimator_gets_its_parameters_through_its_constructor():
    class Mine:
        def __init__(self, theta, gamma):
            self.model = OnlineGFMM(theta=theta, gamma=gamma, scale=False)

        def fit(self, X, y):
            self.boxes_ = list(map(vars, self.model.fit(X, y).boxes_))

    for candidate in Mine, Mine(0.5, 1):
        assert check("gfmm-online", candidate, examples=0).undecided == 0
