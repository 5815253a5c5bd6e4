"""Putting the trial's programs to the oracle.

Their writer saw no case, and for four contracts gave the parts of a case other names.
"""

from reference.oracle import CheckFailed, check
from tests.oracle.trial.bugs import program

_RENAMED = {
    "cpl-minimum": lambda c: {"R": c["vectors"], "params": {"prices": c["prices"]}},
    "friedman": lambda case: case | {"params": case},
    "wilcoxon": lambda case: case | {"params": case},
    "gbs": lambda case: case | {"params": {}},
}


def adapted(contract, function):
    """The function, as one of a case of the contract."""
    rename = _RENAMED.get(contract, lambda case: case)
    return lambda case: function(rename(case))


def report_on(contract, function, seed=0):
    """The report of a default check with every opt-in input, passed or not."""
    try:
        return check(contract, adapted(contract, function), seed=seed, also="all")
    except CheckFailed as error:
        return error.report


def passes(contract, seed):
    return report_on(contract, program(contract), seed).passed


def caught(bug, seed):
    return not report_on(bug.contract, bug.planted(), seed).passed
