import pytest

from reference import InputError
from reference.gamma.coding import Levels, coded, feature_scales, integers

X = [[0, 1.25], [0.29, 3.5]]


@pytest.mark.parametrize(
    ("options", "last"),
    [
        ({}, [29, 225]),
        ({"decimals": 1}, [2, 22]),
        ({"decimals": [3, 0]}, [290, 2]),
        ({"levels": 2}, [1, 1]),
    ],
)
def test_each_coding(options, last):
    assert coded(X, **options) == [[0, 0], last]


def test_a_value_takes_the_nearest_level_and_a_half_rises():
    scales = feature_scales([[10], [14]], levels=3)
    values = [8.9, 9, 10.9, 11, 13, 14.9, 15]
    assert [integers([v], scales)[0] for v in values] == [-1, 0, 0, 1, 2, 2, 3]


def test_a_constant_feature_has_one_level():
    assert feature_scales([[7], [7]], levels=5) == [Levels(7, 1, 0)]


@pytest.mark.parametrize(
    ("x", "options", "message"),
    [
        ([[], []], {}, "^the rows have no features$"),
        ([[1], [None]], {}, "row 1, column 0: the value is missing"),
        (X, {"decimals": 1, "levels": 3}, "two codings; set only one$"),
        (X, {"decimals": [1]}, "1 entries for 2 features"),
        (X, {"decimals": "two"}, "`decimals` must be a whole number, not 'two'"),
        (X, {"levels": 1}, "`levels` must be at least 2"),
    ],
)
def test_refusals(x, options, message):
    with pytest.raises(InputError, match=message):
        coded(x, **options)


def test_a_query_must_have_the_width_learned():
    with pytest.raises(InputError, match="wrong width"):
        integers([1], feature_scales(X))


@pytest.mark.parametrize(
    ("values", "step", "e_m"),
    [([*range(10), 40], 1, 40), ([*range(11), 40], 4, 10), ([0.5], 1, 0)],
)
def test_auto_keeps_at_most_eleven_whole_values(values, step, e_m):
    (scale,) = feature_scales([[value] for value in values], levels="auto")
    assert (scale.step, scale.e_m) == (step, e_m)


def test_levels_take_no_other_word():
    with pytest.raises(InputError, match="`levels` must be auto or a whole number"):
        feature_scales([[0]], levels="few")
