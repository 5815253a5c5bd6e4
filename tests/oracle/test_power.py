"""Planted mistakes are caught, and correct programs with other tie rules are not."""

import pytest

from reference.oracle import check
from reference.oracle.contracts import CONTRACTS
from tests.oracle.candidates import failed
from tests.oracle.mistakes import EXAMPLES, MISTAKES, Mistake, example

pytestmark = pytest.mark.needs("numpy", "scipy")

OTHER_TIE_RULE = "another tie rule than ours, which only strict refuses"
each_mistake = pytest.mark.parametrize(
    "mistake", MISTAKES, ids=lambda m: f"{m.contract}: {m.name}"
)


def failure_of(*arguments, **options):
    return failed(*arguments, **options).failure


def rows(case):
    return max(len(part) for part in case.values() if isinstance(part, list))


def aimed_at(contract, mistake):
    (aim,) = [aim for aim in CONTRACTS[contract].fixed if aim.mistake == mistake]
    return aim.case


@pytest.mark.parametrize("name", CONTRACTS)
def test_a_correct_program_passes(name):
    report = check(name, example(name), examples=60, large=False)
    assert (report.fixed, report.undecided) == (len(CONTRACTS[name].fixed), 0)
    assert report.generated > 30
    assert (report.allowed > 0) == (CONTRACTS[name].statement.ties is not None)


@each_mistake
def test_a_mistake_is_caught_by_default_on_six_rows_or_fewer(mistake):
    failure = failure_of(mistake.contract, mistake.planted())
    assert failure.kind == "wrong"
    assert rows(failure.case) <= 6


@each_mistake
def test_the_case_aimed_at_a_mistake_catches_and_names_it(mistake):
    case = aimed_at(mistake.contract, mistake.name)
    failure = failure_of(mistake.contract, mistake.planted(), cases=[case])
    assert (failure.kind, bool(failure.decisions)) == ("wrong", mistake.ours)
    assert failure.mistake is not None


def test_every_fixed_case_is_aimed_at_a_planted_mistake():
    aims = {(name, aim.mistake) for name in EXAMPLES for aim in CONTRACTS[name].fixed}
    planted = {(mistake.contract, mistake.name) for mistake in MISTAKES}
    assert {mistake for _, mistake in aims ^ planted} == {OTHER_TIE_RULE}


@pytest.mark.parametrize(
    "name",
    [
        n
        for n, c in CONTRACTS.items()
        if c.statement.ties and n not in ("cnn", "snn", "cpl-minimum")
    ],
)
def test_strict_refuses_another_tie_rule(name):
    case = aimed_at(name, OTHER_TIE_RULE)
    assert check(name, example(name), cases=[case]).allowed == 1
    failure = failure_of(name, example(name), cases=[case], strict=True)
    assert failure.kind == "other tie rule"


@pytest.mark.parametrize("name", ["gfmm-online", "fmnn"])
def test_either_move_is_allowed_where_two_parts_are_equal(name):
    case = {"X": [[0.5], [0], [1]], "y": [2, 1, 1], "params": {"theta": 1, "gamma": 1}}
    # The article prints the second move. The example makes the first.
    assert {"v": [0], "w": [0.5], "label": 1} in CONTRACTS[name].solve(case)["boxes"]
    assert check(name, example(name), cases=[case]).allowed == 1


@pytest.mark.parametrize(
    ("contract", "name"),
    [
        ("lm-tau9", "Euclidean distance"),
        ("enn", "deleting while scanning"),
        ("gfmm-online", "missing overlap case 4"),
        ("cpl-minimum", "a solver that stops early"),
    ],
)
def test_generated_cases_alone_find_a_mistake_and_shrink_it(
    contract, name, monkeypatch
):
    monkeypatch.setitem(vars(CONTRACTS[contract]), "fixed", [])
    (mistake,) = [m for m in MISTAKES if m[:2] == (contract, name)]
    failure = failure_of(contract, mistake.planted())
    assert (failure.kind, failure.mistake) == ("wrong", None)
    assert rows(failure.case) <= 4


@pytest.mark.parametrize("name", ["gamma", "gcnn", "knefmnn", "agglo-2", "ranked"])
def test_another_tie_rule_passes_the_large_cases_too(name):
    report = check(name, example(name), examples=1, max_rows=10, max_features=3)
    assert report.large > 50
    assert (report.allowed > 0, report.undecided) == (True, 0)


def broken_rules(right, wrong):
    planted = Mistake("gfmm-online", "", right, wrong).planted()
    report = failed("gfmm-online", planted, keep_going=True, examples=5, large=False)
    assert report.generated >= 5
    assert str(report).count("BROKEN") == sum(not r.is_kept for r in report.rules)
    return [rule for rule in report.rules if not rule.is_kept]


def test_going_on_after_a_failure_lists_the_rules_that_are_broken():
    (strictly,) = [m for m in MISTAKES if m.name == "reading the four cases strictly"]
    assert [rule.is_ours for rule in broken_rules(*strictly[2:4])] == [True]
    no_contraction = broken_rules("contract(B_i[j], B_k[j], x[j])", "pass")
    assert sum(not rule.is_ours for rule in no_contraction) > 5


def test_strict_refuses_a_cnn_that_keeps_every_row():
    def keep_all(case):
        return range(len(case["y"]))

    assert check("cnn", keep_all, large=False).passed
    assert failure_of("cnn", keep_all, strict=True).kind == "other tie rule"
