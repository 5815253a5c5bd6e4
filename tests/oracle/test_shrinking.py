"""A failing case is made small, or the report says where the failure starts."""

import pytest

from reference.oracle import CheckFailed, check
from reference.oracle.contracts import CONTRACTS
from tests.oracle.candidates import failed, tau9


def wrong_if(is_too_large):
    return lambda case: [0] * len(case["queries"]) if is_too_large(case) else tau9(case)


def sizes(case):
    return len(case["X"]), len(case["X"][0]), len(case["queries"])


def test_all_but_the_rows_that_the_fault_needs_are_taken_out():
    report = failed("lm-tau9", wrong_if(lambda case: len(case["X"]) > 40), examples=1)
    assert sizes(report.failure.case) == (41, 1, 1)
    assert "You pass with 40 rows, and fail with 41." in report.failure.hints


def test_a_fault_among_many_features_keeps_them_and_loses_the_rows():
    narrow = wrong_if(lambda case: len(case["X"][0]) > 17)
    report = failed("lm-tau9", narrow, examples=1, max_rows=16)
    assert sizes(report.failure.case) == (1, 18, 1)


def test_a_crash_is_shrunk_as_a_crash():
    def crashing(case):
        assert len(case["p_values"]) <= 100
        return CONTRACTS["holm"].solve(case)

    failure = failed("holm", crashing, examples=1).failure
    assert (failure.kind, len(failure.case["p_values"])) == ("crashed", 101)


def caching(most):
    """LM(τ[9]), with a cache of answers whose key leaves out the labels."""
    answers = {}

    def candidate(case):
        if len(case["X"]) < 7:
            return tau9(case)
        key = str(case | {"y": None})
        if key not in answers and len(answers) == most:
            answers.clear()
        return answers.setdefault(key, tau9(case))

    return candidate


@pytest.mark.parametrize("most", [1, 10_000])
def test_a_leak_between_calls_is_shrunk_and_replayed_as_a_sequence(most):
    failure = failed("lm-tau9", caching(most), large=False).failure
    (before,) = failure.before
    assert before["X"] == failure.case["X"]
    assert 7 <= len(before["X"]) <= (7 if most == 1 else 8)  # a full cache hinders it
    assert check("lm-tau9", caching(most), cases=[failure.case]).passed
    with pytest.raises(CheckFailed):
        eval(failure.replay, {"check": check, "candidate": caching(most)})
