"""The quick coding gives the literal integers."""

from fractions import Fraction

from hypothesis import given
from hypothesis import strategies as st

from reference.common import johnson_mobius as jm
from reference.common import shortcuts
from reference.common.decimals import decimals_needed

floats = st.floats(allow_nan=False, allow_infinity=False)
decimals = floats | st.integers() | st.decimals(-99, 99, places=4)
numbers = decimals | st.fractions()


@given(numbers, numbers, st.integers(0, 20))
def test_the_quick_integer_is_the_literal_one(value, minimum, places):
    scale = jm.scale_of([minimum], places)
    literal = jm.to_integer(value, minimum, places)
    assert shortcuts.quick_integer(value, scale) == literal
    assert shortcuts.quick_integers(shortcuts.ratios([value]), scale) == [literal]


@given(st.lists(decimals, max_size=3))
def test_the_quick_decimals_are_the_literal_ones(values):
    assert shortcuts.quick_decimals(shortcuts.ratios(values)) == decimals_needed(values)


def test_values_that_python_calls_equal_are_read_each_as_it_is_written():
    values = [0.1, Fraction(0.1), 1e23, int(1e23)]
    assert [Fraction(*pair) for pair in shortcuts.ratios(values)] == [
        Fraction(1, 10),
        Fraction(3602879701896397, 2**55),
        10**23,
        99999999999999991611392,
    ]


@given(st.integers(-(10**17), 10**17), st.integers(0, 9))
def test_a_float_is_the_decimal_that_it_prints_as(digits, places):
    value = digits / 10**places
    assert Fraction(*shortcuts.quick_ratio(value)) == Fraction(repr(value))
