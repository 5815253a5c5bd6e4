"""The sizes of the large cases."""

from reference.oracle import check
from reference.oracle.contracts import CONTRACTS


def test_some_case_is_just_larger_than_each_power_of_two_that_matters():
    lengths = set()

    def recording(case):
        lengths.add(len(case["y"]))
        return CONTRACTS["gamma-g"].solve(case)

    check("gamma-g", recording, examples=1)
    for power in (2**exponent for exponent in [*range(3, 13), 16]):
        assert any(power < length <= power * 1.2 for length in lengths)
