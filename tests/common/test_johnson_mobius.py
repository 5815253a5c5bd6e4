from decimal import Decimal
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from reference import InputError
from reference.common import johnson_mobius as jm
from reference.common.decimals import decimals_needed, exact
from tests.errors import message_of

floats = st.floats(allow_nan=False, allow_infinity=False)


@given(st.lists(st.integers(-20, 20), min_size=2, max_size=5))
def test_words_differ_in_as_many_bits_as_their_integers(values):
    a, b, *_ = jm.encode(values)
    assert sum(i != j for i, j in zip(a, b, strict=True)) == abs(values[0] - values[1])
    assert a == sorted(a)


@given(floats)
def test_a_float_needs_the_decimals_that_it_prints(value):
    assert exact(value) == Fraction(repr(value))
    assert decimals_needed([value]) == max(
        0, -Decimal(repr(value)).normalize().as_tuple().exponent
    )


def test_a_fraction_may_need_a_thousand_decimals_but_not_more():
    # 1/2^k is 5^k/10^k, and 5^k does not end in 0.
    assert decimals_needed([Fraction(1, 2**1000)]) == 1000
    for value in Fraction(1, 2**1001), Fraction(1, 3):
        assert message_of(decimals_needed, [value]) == (
            "a value such as 1/3 has no last decimal place; set `decimals` to say "
            "where to cut it"
        )


def test_a_code_may_reach_the_limit_and_past_it_is_shown_two_ways_out():
    jm.check_size(50_000_000)
    # Each of the two words would fit alone.
    assert message_of(jm.encode, [0, 25_000_001]) == (
        "the literal Johnson-Möbius code would take 50,000,002 bits, and the limit is "
        "50,000,000. Keep fewer digits with `decimals`, or use the shortcut (the "
        "paper's `shortcuts` module, or its estimator), which gives the same answers "
        "without building the bits"
    )


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: jm.encode([]), "no rows"),
        (lambda: jm.encode([1, float("nan")]), "row 1.*not a finite number"),
        (lambda: jm.encode([Decimal("Infinity")]), "not a finite number"),
        (lambda: jm.encode([Decimal("1e-999999")]), "exponent"),
        (lambda: jm.encode([1j]), "not an int, float"),
        (lambda: jm.encode([1], decimals=-1), "`decimals` must be at least 0"),
        (lambda: jm.encode([1], decimals=1001), "`decimals` must be at most 1000"),
        (lambda: jm.encode([1], decimals=1.5), "`decimals` must be a whole number"),
        (lambda: jm.code_word(6, e_m=5), "no code word"),
        (lambda: jm.code_word(-1, e_m=5), "no code word"),
        (lambda: jm.code_word(1, e_m=jm.MAX_BITS + 1), "`decimals`.*shortcut"),
    ],
)
def test_bad_input_is_named(call, message):
    with pytest.raises(InputError, match=message):
        call()
