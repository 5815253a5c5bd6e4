"""Candidates in plain Python, which several of the oracle's tests use."""

import pytest

from reference.estimators import LernmatrixTau9
from reference.oracle import CheckFailed, check

TIE = {"X": [[0], [2]], "y": [1, 2], "queries": [[1]], "params": {}}


def tau9(case):
    model = LernmatrixTau9(
        **{"decimals": "learned"} | case["params"], tie_rule="first"
    ).fit(case["X"], case["y"])
    return model.predict(case["queries"])


def first_rows_only(most):
    """LM(τ[9]) with a buffer that holds only so many rows."""
    return lambda case: tau9(case | {key: case[key][:most] for key in "Xy"})


def failed(*arguments, **options):
    """The report of a check that must fail."""
    with pytest.raises(CheckFailed) as raised:
        check(*arguments, **options)
    return raised.value.report
