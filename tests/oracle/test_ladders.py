"""The sizes of the large cases."""

from itertools import combinations
from random import Random

from reference.oracle.ladders import FOR_ROWS, Ladders

AXES = ["rows", "features", "classes"]


def climbed(cost=lambda sizes: sizes.rows * sizes.features, **options):
    ladders = Ladders(Random(0), AXES, cost, options.pop("most", {}), **options)
    return [(tuple(axes), list(ladder)) for axes, ladder in ladders]


def test_each_axis_is_stretched_alone_and_then_each_pair():
    stretched = list(dict.fromkeys(axes for axes, _ in climbed()))
    assert stretched == [axes for n in (1, 2, 3) for axes in combinations(AXES, n)]


def test_a_ladder_steps_just_past_each_power_of_two():
    rows = [sizes.rows for sizes in climbed()[0][1]]
    for power in (2**exponent for exponent in range(3, 17)):
        assert any(power < count <= power * 1.2 for count in rows)


def test_a_ladder_ends_when_its_time_is_spent():
    assert len(climbed(lambda sizes: FOR_ROWS / 4)[0][1]) == 4


def test_an_axis_that_was_slow_is_stretched_no_further():
    ladders = climbed(slow={"features": 9})
    assert max(sizes.features for _, ladder in ladders for sizes in ladder) == 9
