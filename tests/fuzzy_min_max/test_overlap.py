import pytest

from reference.fuzzy_min_max import overlap
from reference.fuzzy_min_max.boxes import Box


@pytest.mark.parametrize(
    ("v", "w", "case"), [(1, 4, 1), (2, 3, 1), (1, 3, 1), (1, 2, 2), (0, 3, 2)]
)
def test_a_side_that_shares_an_end_is_case_1_or_2_and_never_nested(v, w, case):
    assert overlap.case(Box((1 / 4,), (3 / 4,)), Box((v / 4,), (w / 4,)), j=0) == case


@pytest.mark.parametrize("constant", [0, 1, 2])
def test_the_overlap_test_looks_past_a_constant_axis(constant):
    def box(v, w):
        sides = [(0.5, 0.5) if j == constant else (v, w) for j in range(3)]
        return Box(*zip(*sides, strict=True))

    axes = overlap.shallowest_axes(box(0, 0.5), box(0.25, 1))
    assert axes == [j for j in range(3) if j != constant]
