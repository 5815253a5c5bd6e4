"""Every contract's generators make cases that it can judge."""

from itertools import islice

import pytest

from reference import InputError
from reference.estimators import LernmatrixTau9, forms
from reference.oracle import check, vectors
from reference.oracle.contracts import CONTRACTS
from reference.oracle.generation import Cases
from reference.oracle.given import validated
from reference.oracle.settings import Settings


def first_large_cases(name, seed=0, each=2):
    contract = CONTRACTS[name]
    every_series = Cases(contract, Settings(seed=seed, also="all")).large()
    alone = (series for axes, series in every_series if len(axes) == 1)
    return [case for series in alone for _, case in islice(series, each)]


@pytest.mark.parametrize("name", CONTRACTS)
def test_a_large_case_could_be_given_back_for_a_replay(name):
    cases, remarks = first_large_cases(name, each=1), []
    assert [validated(CONTRACTS[name], case, remarks) for case in cases] == cases != []
    assert remarks == []


@pytest.mark.parametrize(
    ("name", "limits"),
    [
        ("johnson-mobius", {"max_rows": 50, "max_magnitude": 5}),
        ("ranked", {"max_rows": 16, "max_features": 2}),
        ("efmnn", {"max_rows": 1, "max_features": 2}),
        ("density-preserving-folds", {"max_rows": 1, "max_features": 2}),
    ],
)
def test_limits_below_the_usual_sizes_are_kept(name, limits):
    contract, settings = CONTRACTS[name], Settings(**limits)
    every_series = Cases(contract, settings).large()
    cases = [case for _, series in every_series for _, case in series]
    counts = [contract.generators.layout.counts(case)["rows"] for case in cases]
    assert max(counts, default=1) == limits["max_rows"]


def test_an_edit_to_a_papers_code_stops_its_checks_and_vectors(monkeypatch):
    monkeypatch.setattr(forms, "is_edited", lambda kind: kind is LernmatrixTau9)
    with pytest.raises(InputError, match="the paper's code has been edited"):
        check("lm-tau9", LernmatrixTau9)
    with pytest.raises(InputError, match="the paper's code has been edited"):
        vectors("lm-tau9")
    assert vectors("gamma-g")["cases"]


def test_the_seed_alone_decides_the_cases():
    assert first_large_cases("gamma") == first_large_cases("gamma")
    assert first_large_cases("gamma") != first_large_cases("gamma", seed=1)
