"""Judging the boxes of the fuzzy min-max learners."""

from contextlib import suppress
from random import Random

import pytest

from reference.fuzzy_min_max import incremental
from reference.fuzzy_min_max.boxes import point
from reference.fuzzy_min_max.ties import earlier_first, later_first
from reference.oracle import check, contract
from reference.oracle.candidates import as_json
from reference.oracle.contracts import CONTRACTS
from reference.oracle.generation import Cases
from reference.oracle.settings import Settings
from tests.oracle.candidates import failed

LEARNERS = "gfmm-online", "fmnn", "efmnn", "knefmnn", "agglo-sm", "agglo-2", "iol-gfmm"


def on_a_line(x, y, **params):
    return {"X": [[x_t] for x_t in x], "y": y, "params": {"gamma": 1, **params}}


def boxes(*sides):
    return {"boxes": [{"v": [v], "w": [w], "label": c} for v, w, c in sides]}


def test_agglo_2_may_keep_the_merged_box_where_the_paper_does():
    x = [value / 256 for value in (124, 130, 63, 110, 199, 38, 153)]
    case = on_a_line(x, [1] * 7, theta=100 / 256, sigma=0, measure="longest")
    printed = boxes((38 / 256, 130 / 256, 1), (153 / 256, 199 / 256, 1))
    assert check("agglo-2", lambda case: printed, cases=[case]).allowed == 1


def test_a_long_run_without_a_tie_is_decided():
    case = on_a_line([0.5] * 5001, [1] * 5001, theta=0.25)
    right, wrong = boxes((0.5, 0.5, 1)), boxes((0.5, 0.5, 1), (0.5, 0.5, 1))
    assert check("gfmm-online", lambda case: right, cases=[case]).same == 1
    assert failed("gfmm-online", lambda c: wrong, cases=[case]).failure.kind == "wrong"


@pytest.mark.parametrize("name", ["gfmm-online", "agglo-sm"])
@pytest.mark.parametrize(
    "sides",
    [[], [(0, 0.5, 1)], [(0, 0.25, 1), (0.5, 0.75, 1)], [(0, 0.25, 1), (0.5, 0.5, 2)]],
    ids=["no box", "too wide", "beyond the rows", "another class"],
)
def test_what_holds_of_every_run_binds_where_the_ties_are_too_many(
    name, sides, monkeypatch
):
    monkeypatch.setattr(contract, "MAX_EFFORT", 1)
    merging = {"sigma": 0, "measure": "longest"} if name == "agglo-sm" else {}
    case = on_a_line([0, 0.5, 0.25], [1, 1, 1], theta=0.25, **merging)
    assert failed(name, lambda c: boxes(*sides), cases=[case]).failure.kind == "wrong"


@pytest.mark.parametrize("name", LEARNERS)
def test_every_run_that_the_ties_allow_is_accepted(name):
    learner, others = CONTRACTS[name], 0
    for case in Cases(learner, Settings(examples=60, also="all")).small():
        with suppress(contract.Undecided):
            for answer in map(as_json, learner.answers(case)):
                verdict = learner.judge(case, answer, 1e-9)
                assert verdict != "wrong"
                others += verdict == "allowed"
    assert others > 0


def test_an_online_failure_names_the_row_and_traces_our_step_in_doubles():
    # In doubles 0.4 - 0.1 is just above 0.3, so row 2 may not join box 0.
    case = on_a_line([0.1, 0.9, 0.4, 0.95], [1, 2, 1, 2], theta=0.3)

    def lenient(case):
        params = case["params"] | {"theta": 0.3 + 1e-9}
        return CONTRACTS["gfmm-online"].solve(case | {"params": params})

    failure = failed("gfmm-online", lenient, cases=[case]).failure
    assert "differ from every allowed result after row 2" in failure.detail
    assert "0.30000000000000004 > 0.3" in failure.detail
    ours, theirs = failure.differences
    assert ours == boxes((0.1, 0.1, 1), (0.4, 0.4, 1))
    assert theirs == boxes((0.1, 0.4, 1))


def test_a_failure_to_merge_names_the_merge():
    case = on_a_line([0, 0.125, 0.5], [1, 1, 1], theta=1, sigma=0, measure="shortest")
    early = boxes((0, 0.125, 1), (0.5, 0.5, 1))
    failure = failed("agglo-sm", lambda case: early, cases=[case]).failure
    assert "differ from every allowed result after merge 2" in failure.detail


def test_a_query_may_take_either_of_two_equally_near_classes_and_no_other():
    case = on_a_line([0, 0.5, 1], [1, 2, 3], theta=0) | {"queries": [[0.25]]}
    points = boxes((0, 0, 1), (0.5, 0.5, 2), (1, 1, 3))
    for label in 1, 2:
        answer = points | {"labels": [label]}
        assert check("gfmm-online", lambda c, a=answer: a, cases=[case]).passed
    report = failed("gfmm-online", lambda c: points | {"labels": [3]}, cases=[case])
    assert "Your boxes are right" in report.failure.detail
    report = failed(
        "gfmm-online", lambda c: points | {"labels": [2]}, cases=[case], strict=True
    )
    assert "A tied query has another label" in report.failure.detail


_rng = Random(2)
TIED = [[_rng.randint(0, 8) / 8 for _ in "xyz"] for _ in range(60)], [1, 1, 2] * 20


def learner_with(order_for_row, skipped=None):
    def learn(case):
        B, params = [], case["params"]
        for t, X in enumerate(map(point, case["X"], case["y"])):
            if t != skipped:
                gamma, order = [params["gamma"]] * 3, order_for_row(t)
                B = incremental.present(B, X, params["theta"], gamma, order)
        return {"boxes": B}

    return learn


def in_turn(t):
    return earlier_first if t % 2 else later_first


@pytest.mark.parametrize(
    ("order_for_row", "said"),
    [
        (lambda t: later_first, "the later box"),
        (lambda t: earlier_first, "the earlier box"),
        (in_turn, "now one box at a tie and now another"),
    ],
)
def test_any_tie_rule_is_decided_and_named_on_a_whole_set(
    order_for_row, said, monkeypatch
):
    monkeypatch.setattr(contract, "MAX_EFFORT", 10_000)
    candidate = learner_with(order_for_row)
    report = check("gfmm-online", candidate, data=TIED, params={"theta": 0.375})
    assert (report.undecided, report.covered["rows"]) == (0, 60)
    assert said in report.remarks[-1]


def test_a_wrong_row_after_other_ties_is_named_and_chance_is_no_fault(monkeypatch):
    monkeypatch.setattr(contract, "MAX_EFFORT", 10_000)
    case = {"X": TIED[0], "y": TIED[1], "params": {"theta": 0.375, "gamma": 1}}
    case["X"] = [*TIED[0][:50], [0.0625] * 3, *TIED[0][51:]]
    failure = failed("gfmm-online", learner_with(in_turn, 50), cases=[case]).failure
    assert "after row 50," in failure.detail
    rng, one_row = Random(0), case | {"X": [[0, 0, 0]], "y": [1]}
    by_chance = learner_with(lambda t: in_turn(rng.randrange(2)))
    assert check("gfmm-online", by_chance, cases=[case, one_row]).passed
