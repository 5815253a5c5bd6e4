"""Judging the boxes of the fuzzy min-max learners."""

from contextlib import suppress
from random import Random

import pytest

from reference.oracle import check, contract
from reference.oracle.candidates import as_json
from reference.oracle.contracts import CONTRACTS
from reference.oracle.tables import Sizes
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
    rng, learner, others = Random(0), CONTRACTS[name], 0
    for _ in range(150):
        case = learner.generators.small(rng)
        for extra in learner.generators.extras.values():
            case = extra.add(rng, case, Sizes()) if rng.random() < 0.2 else case
        if case := learner.generators.repair(case):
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
