import pytest

from reference.fuzzy_min_max import similarity
from reference.fuzzy_min_max.boxes import point


@pytest.mark.parametrize("measure", similarity.MEASURES)
def test_boxes_with_no_observed_axis_in_common_are_wholly_similar(measure):
    A, B = point([0, None]), point([None, 1])
    assert similarity.MEASURES[measure](A, B, [1, 1]) == 1
