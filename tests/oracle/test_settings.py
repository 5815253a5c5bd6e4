"""A candidate is checked within the limits that it declares."""

import struct

import pytest

from reference.oracle import check
from reference.oracle.contracts import CONTRACTS
from tests.oracle.candidates import failed, tau9


def test_no_case_passes_a_declared_limit_and_some_reach_it():
    seen = []
    limits = {"max_rows": 10, "max_features": 5, "max_classes": 6, "max_magnitude": 99}
    check("lm-tau9", lambda c: seen.append(c) or tau9(c), examples=20, **limits)
    assert max(len(case["X"]) for case in seen) == 10
    assert max(len(case["queries"]) for case in seen) == 10
    assert max(len(case["X"][0]) for case in seen) == 5
    assert max(max(case["y"]) for case in seen) == 6
    assert max(abs(v) for c in seen for x in c["X"] + c["queries"] for v in x) == 99


def in_singles(case):
    def single(value):
        return struct.unpack("f", struct.pack("f", value))[0]

    rounded = {key: list(map(single, values)) for key, values in case.items()}
    return single(CONTRACTS["membership"].solve(rounded))


def test_single_precision_fails_until_it_is_declared():
    options = {"examples": 20, "max_features": 70}
    assert "would let it pass" in str(failed("membership", in_singles, **options))
    assert check("membership", in_singles, single_precision=True, **options).large > 20


@pytest.mark.parametrize("also", ["all", "Stop, levels", ["levels", "stop"], ["all"]])
def test_the_opt_in_inputs_may_be_named_in_several_ways(also):
    report = check("gamma", CONTRACTS["gamma"].solve, examples=0, also=also)
    assert report.also == ["levels", "stop"]
