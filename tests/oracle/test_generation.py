"""Every contract's generators make cases that it can judge."""

from itertools import islice

import pytest

from reference.oracle.contracts import CONTRACTS
from reference.oracle.generation import Generator
from reference.oracle.given import validated
from reference.oracle.settings import Settings


def first_large_cases(name, seed=0, each=2):
    contract = CONTRACTS[name]
    extras = list(contract.generators.extras)
    climbs = Generator(contract, Settings(seed=seed), extras).large()
    alone = (climb for axes, climb in climbs if len(axes) == 1)
    return [case for climb in alone for _, case in islice(climb, each)]


@pytest.mark.parametrize("name", CONTRACTS)
def test_a_large_case_could_be_given_back_for_a_replay(name):
    cases, remarks = first_large_cases(name, each=1), []
    assert [validated(CONTRACTS[name], case, remarks) for case in cases] == cases != []
    assert remarks == []


@pytest.mark.parametrize(
    ("name", "limits"),
    [
        ("johnson-mobius", {"rows": 50, "magnitude": 5}),
        ("ranked", {"rows": 16, "features": 2}),
        ("efmnn", {"rows": 1, "features": 2}),
        ("density-preserving-folds", {"rows": 1, "features": 2}),
    ],
)
def test_limits_below_the_usual_sizes_are_kept(name, limits):
    contract, settings = CONTRACTS[name], Settings(limits=limits)
    climbs = Generator(contract, settings, []).large()
    cases = [case for _, climb in climbs for _, case in climb]
    counts = [contract.generators.layout.counts(case)["rows"] for case in cases]
    assert max(counts, default=1) == limits["rows"]


def test_the_seed_alone_decides_the_cases():
    assert first_large_cases("gamma") == first_large_cases("gamma")
    assert first_large_cases("gamma") != first_large_cases("gamma", seed=1)
