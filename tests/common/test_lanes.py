"""Each lane gets the answer that its number would get alone."""

from itertools import product

import pytest

from reference.common.lanes import Lanes


@pytest.mark.parametrize("bits", [8, 16, 32, 64])
def test_no_lane_disturbs_its_neighbour(bits):
    largest = 2 ** (bits - 1) - 1
    extremes = [0, 1, 2, largest // 2, largest - 1, largest]
    values = [a for pair in product(extremes, repeat=2) for a in pair]
    lanes = Lanes(len(values), largest)
    packed = lanes.pack(values)
    assert lanes.unpack(2 * packed + lanes.ones) == tuple(2 * a + 1 for a in values)
    for b in extremes:
        assert lanes.unpack(lanes.at_least(packed, b)) == tuple(a >= b for a in values)
        excess = tuple(max(a - b, 0) for a in values)
        assert lanes.unpack(lanes.excess(packed, b)) == excess
    for b in *extremes, largest + 1, 10**30:
        assert lanes.up_to(packed, b) == [k for k, a in enumerate(values) if a <= b]
