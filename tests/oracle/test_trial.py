"""A part of the blind trial. `python -m tests.oracle.trial` runs it all."""

import pytest

from reference.oracle import shrinking
from tests.oracle.trial.bugs import BUGS, passes, program

pytestmark = pytest.mark.needs("numpy", "scipy")

ONE_FOR_EACH_PAPER = "lm-tau9", "enn", "gfmm-online", "cpl-minimum"


@pytest.mark.parametrize("name", ONE_FOR_EACH_PAPER)
def test_an_optimised_program_raises_no_false_alarm(name):
    assert passes(name, program(name), seed=0)


def test_at_least_93_in_100_of_their_bugs_are_caught(monkeypatch):
    monkeypatch.setattr(shrinking, "BUDGET", 0)  # it changes no verdict
    bugs = [bug for bug in BUGS if bug.contract in ONE_FOR_EACH_PAPER]
    missed = [bug.name for bug in bugs if passes(bug.contract, bug.planted(), seed=0)]
    assert len(missed) <= 0.07 * len(bugs), missed
