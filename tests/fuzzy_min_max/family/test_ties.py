"""The count rule and the corner rule. Expected values are derived by hand."""

from fractions import Fraction

import pytest

from reference.fuzzy_min_max import classifier, shortcuts
from reference.fuzzy_min_max.boxes import Box, point
from reference.fuzzy_min_max.family.counts import CountedBox
from reference.fuzzy_min_max.family.ties import corner_distance, corner_rule, count_rule


@pytest.mark.parametrize("form", [classifier, shortcuts.classifier])
@pytest.mark.parametrize(
    ("boxes", "order"),
    [
        # Two boxes of class b outweigh the largest one.
        ([(0, 0.25, "a", 4), (0.75, 1, "b", 3), (0.25, 0.25, "b", 2)], [2, 1, 0]),
        # Count 1 has no privilege below membership 1.
        ([(0.25, 0.25, "a", 1), (0.75, 1, "b", 2)], [1, 0]),
        # At membership 1 it has, and the earlier of two such boxes wins.
        ([(0, 1, "a", 9), (0.5, 1, "b", 1), (0.5, 0.5, "c", 1)], [1, 2, 0]),
        # A box that is not among the best adds nothing to its class.
        ([(0.25, 0.25, "a", 1), (0.75, 1, "b", 2), (0, 0, "a", 9)], [1, 0]),
    ],
)
def test_the_count_rule_at_one_half(form, boxes, order):
    counted = [CountedBox((v,), (w,), c, n) for v, w, c, n in boxes]
    model = form.Model(counted, [1], tie_rule=count_rule)
    assert form.winning_boxes(model, point([0.5])) == order


def test_the_corner_distance_on_either_side_of_a_box():
    B = Box((Fraction(1, 4),) * 3, (Fraction(1, 2),) * 3)
    # The sums on the three axes are 1/4 + 1/2, 1/12 + 1/6 and 3/4 + 1/2.
    assert corner_distance(B, point([0, Fraction(1, 3), 1])) == Fraction(9, 4) / 6


def test_of_equally_near_corners_the_earlier_box_wins():
    model = classifier.Model([Box((0.75,), (1,), "a"), Box((0,), (0.25,), "b")], [1])
    assert corner_rule(model, [1, 0], point([0.5])) == [0, 1]
