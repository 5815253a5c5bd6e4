"""Equal ends, axes that say nothing, and lengths that do not match."""

import pytest

from reference.fuzzy_min_max import overlap, properties, pruning, similarity
from reference.fuzzy_min_max.boxes import Box, check_patterns, on_a_line, point
from reference.fuzzy_min_max.shortcuts import formulas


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


@pytest.mark.parametrize("measure", similarity.MEASURES)
def test_boxes_with_no_observed_axis_in_common_are_wholly_similar(measure):
    A, B = point([0, None]), point([None, 1])
    assert similarity.MEASURES[measure](A, B, [1, 1]) == 1


def test_whether_boxes_are_settled_depends_on_the_measure():
    # They touch, and their far ends are 1 apart.
    boxes = [Box((0,), (0.5,), "a"), Box((0.5,), (1,), "a")]
    assert properties.is_settled(boxes, 1, 0.5, "longest")
    assert not properties.is_settled(boxes, 1, 0.5, "shortest")


NARROW, WIDE, LOPSIDED = point([0]), point([0, 0]), Box((0,), (0, 0))


@pytest.mark.parametrize(
    ("function", "arguments"),
    [
        (str, [LOPSIDED]),
        (check_patterns, [[LOPSIDED]]),
        (on_a_line, [[0], "ab"]),
        (pruning.records, [[NARROW], [NARROW], [0, 0]]),
        (formulas.fits, [NARROW, WIDE, 1]),
        (formulas.simpson_membership, [NARROW, NARROW, [1, 1]]),
    ],
)
def test_the_longer_argument_is_never_cut_to_fit(function, arguments):
    with pytest.raises(ValueError, match="longer"):
        function(*arguments)
