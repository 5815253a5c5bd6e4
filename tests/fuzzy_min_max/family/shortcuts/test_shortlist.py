"""The short list has every best box, and few others."""

from random import Random

import pytest

from reference.fuzzy_min_max.boxes import interval, on_a_line, point
from reference.fuzzy_min_max.family.shortcuts.shortlist import Shortlist
from reference.fuzzy_min_max.membership import simpson_membership


@pytest.mark.parametrize("gammas", [[1], [0, 0.25], [0.5, 1, 16], [1e-300], [1, 1e300]])
@pytest.mark.parametrize("n", [1, 3, 40])
def test_it_has_every_best_box_and_none_that_is_far_behind(gammas, n):
    random = Random(n)
    gamma, boxes = random.choices(gammas, k=n), {}
    shortlist = Shortlist(gamma)

    def corner():
        return [random.choice([0, 1, random.random(), random.random()]) for _ in gamma]

    for _ in range(60):
        i, ends = (
            random.randrange(0, 200, 4),
            list(zip(corner(), corner(), strict=True)),
        )
        boxes[i] = interval(list(map(min, ends)), list(map(max, ends)))
        shortlist.put(i, boxes[i])
        X = point(corner())
        b = {i: simpson_membership(B, X, gamma) for i, B in boxes.items()}
        listed, best = shortlist.of(X), max(b.values())
        assert {i for i in b if b[i] == best} <= set(listed) <= set(b)
        # A listed box is within 4n units, and the membership divides them by 2n.
        assert len(b) < 3 or min(b[i] for i in listed) > best - 0.0021 * max(1, *gamma)


def test_rounding_may_put_the_best_box_behind_another():
    # On each axis the better box is 0.0102 away, which rounds to 11 units, and the
    # worse is 0.0108 away, which rounds to 10.
    shortlist, n = Shortlist([1] * 5), 5
    for i, x in enumerate([0.4899, 0.5109, 1]):
        shortlist.put(i, point([x] * n))
    assert shortlist.of(point([0.5001] * n)) == [0, 1]


def test_boxes_beyond_the_reach_of_the_ramp_tie():
    shortlist = Shortlist([4])
    for i, B in enumerate(on_a_line([0.5, 0.75, 1], "aaa")):
        shortlist.put(i, B)
    assert (shortlist.of(point([0])), shortlist.of(point([0.375]))) == ([0, 1, 2], [0])
