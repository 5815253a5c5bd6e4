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


def test_the_seed_alone_decides_the_cases():
    assert first_large_cases("gamma") == first_large_cases("gamma")
    assert first_large_cases("gamma") != first_large_cases("gamma", seed=1)
