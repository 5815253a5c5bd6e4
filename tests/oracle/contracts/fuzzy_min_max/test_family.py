"""The contracts of IOL-GFMM, EIOL-GFMM and RFMNN, beyond their planted mistakes."""

import pytest

from reference import InputError, datasets
from reference.estimators import EIOLGFMM, IOLGFMM, OnlineGFMM
from reference.oracle import check
from reference.oracle.contracts import CONTRACTS
from tests.oracle.candidates import failed
from tests.oracle.contracts.fuzzy_min_max.test_learners import on_a_line
from tests.oracle.mistakes import Mistake, example


def answering(name, label):
    return lambda case: CONTRACTS[name].solve(case) | {"labels": [label]}


@pytest.mark.parametrize(
    ("name", "x", "y", "query", "allowed"),
    [
        ("iol-gfmm", [0, 0.25, 0.75], [1, 1, 2], 0.5, {1}),
        ("iol-gfmm", [0, 0.25, 0.75, 0.75], [1, 1, 2, 2], 0.5, {1, 2}),
        ("iol-gfmm", [0, 0.25, 0.25, 0.25], [1, 1, 2, 3], 0.25, {2, 3}),
        # Both memberships are 0.9 but for rounding, so the counts do not bind.
        ("iol-gfmm", [0.1, 0.1, 0.3], [1, 1, 2], 0.2, {1, 2}),
        ("rfmnn", [0, 0.25, 0.75], [1, 1, 2], 0.5, {2}),
        ("rfmnn", [0.25, 0.75], [1, 2], 0.5, {1, 2}),
    ],
)
def test_the_rule_for_ties_binds_a_query(name, x, y, query, allowed):
    case, contract = (
        on_a_line(x, y, theta=0.25) | {"queries": [[query]]},
        CONTRACTS[name],
    )
    verdicts = {c: contract.judge(case, answering(name, c)(case), 0) for c in (1, 2, 3)}
    assert {c for c in verdicts if verdicts[c] != "wrong"} == allowed
    assert set(contract.criterion(case)["winners"][0]) == allowed


@pytest.mark.needs("numpy")
@pytest.mark.parametrize(
    ("name", "also", "right", "wrong"),
    [
        ("iol-gfmm", "predict", "else by_counts", "else by_centres"),
        ("iol-gfmm", "predict", "lone[-1].label if lone else ", ""),
        ("iol-gfmm", "predict", "+= B.count", "+= 1"),
        ("iol-gfmm", "manhattan", "settle = by_centres if", "settle = by_counts if"),
        ("eiol-gfmm", "predict", "else by_counts", "else by_centres"),
        ("rfmnn", "predict", "simpson, by_corners", "simpson, by_centres"),
        ("rfmnn", "epsilon", 'params.get("epsilon", 0.001)', "0.001"),
    ],
)
def test_generated_cases_find_a_mistake_in_what_is_asked_for(name, also, right, wrong):
    planted = Mistake(name, "", right, wrong).planted()
    assert failed(name, planted, also=also, large=False).failure.kind == "wrong"


@pytest.mark.needs("numpy")
@pytest.mark.parametrize("name", ["iol-gfmm", "eiol-gfmm", "rfmnn"])
def test_a_program_with_other_tie_rules_passes_the_large_cases_and_the_queries(name):
    limits = {"max_rows": 16, "max_features": 5}
    report = check(name, example(name), examples=50, also="gammas", **limits)
    assert (report.large > 50, report.allowed > 0, report.undecided) == (True, True, 0)


@pytest.mark.parametrize("categories", [[[0], [1]], [[], []]])
def test_a_failure_of_eiol_gfmm_is_traced(categories):
    own = {"theta": 0.5, "delta": 0.5, "alpha": 0.5, "entropy_test": "every"}
    case = on_a_line([0, 0.25], [1, 1], **own) | {"categories": categories}

    def lenient_or_strict(case):
        params = case["params"] | ({"delta": 1} if categories[0] else {"theta": 0})
        return CONTRACTS["eiol-gfmm"].solve(case | {"params": params})

    detail = failed("eiol-gfmm", lenient_or_strict, cases=[case]).failure.detail
    assert "differ from every allowed result after row 1" in detail
    assert ("too mixed" if categories[0] else "Box 0 passes") in detail


def test_a_users_file_keeps_its_categories():
    patients = datasets.read("docs/examples/patients.csv", drop="id")
    report = check("eiol-gfmm", EIOLGFMM, data=patients, also="all")
    assert (report.covered["features"], report.covered["categorical features"]) == (
        2,
        1,
    )
    assert check("eiol-gfmm", EIOLGFMM, data=([["R"], ["G"]], "ab")).same > 0
    with pytest.raises(InputError, match="'no' is text"):
        check("iol-gfmm", IOLGFMM, data=patients)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"categories": [[0]]}, "`categories` must have a row for each of `X`"),
        ({"categories": [["red"], ["red"]]}, "must be whole numbers"),
        ({"queries": [[0]]}, "it lacks 'query_categories'"),
    ],
)
def test_a_case_that_is_none_of_eiol_gfmm(change, message):
    case = CONTRACTS["eiol-gfmm"].fixed[1].case | change
    with pytest.raises(InputError, match=message):
        check("eiol-gfmm", EIOLGFMM, cases=[case])


def test_boxes_without_counts_fail_and_the_ensemble_has_no_contract():
    assert "count" in failed("iol-gfmm", OnlineGFMM).failure.detail
    with pytest.raises(InputError, match="ensemble with iol-gfmm"):
        check("random-hyperboxes", IOLGFMM)


@pytest.mark.parametrize(("extra", "verdict"), [([7, 0], "allowed"), ([0, 9], "wrong")])
def test_every_pair_of_a_tally_counts(extra, verdict):
    contract = CONTRACTS["eiol-gfmm"]
    case = contract.fixed[1].case
    (B,) = contract.solve(case)["boxes"]
    answer = {"boxes": [B | {"tallies": [[extra, *B["tallies"][0]]]}]}
    assert contract.judge(case, answer, 0) == verdict


def test_the_limit_on_features_holds_for_the_categorical_ones():
    report = check("eiol-gfmm", EIOLGFMM, examples=60, large=False, max_features=1)
    assert report.covered["categorical features"] == 1
