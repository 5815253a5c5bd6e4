import operator
import pickle
from fractions import Fraction

import pytest

from reference.common.measure import Measure


@pytest.mark.parametrize(
    ("spec", "text"),
    [("", "1/8"), (".2f", "0.12"), ("7.1%", "  12.5%"), (".1e", "1.2e-01")],
)
def test_it_takes_the_formats_of_a_float(spec, text):
    assert format(Measure(1, 8), spec) == text


@pytest.mark.parametrize(
    "operation", [operator.add, operator.sub, operator.mul, operator.truediv]
)
def test_arithmetic_stays_exact_and_printable(operation):
    for result, exact in [
        (operation(Measure(1, 3), 2), operation(Fraction(1, 3), 2)),
        (operation(2, Measure(1, 3)), operation(2, Fraction(1, 3))),
    ]:
        assert (result, f"{result:.3f}") == (exact, f"{float(exact):.3f}")


def test_it_is_the_fraction_that_it_stands_for():
    copy = pickle.loads(pickle.dumps(Measure(2, 6)))
    assert {Fraction(1, 3): "found"}[copy] == "found"
    assert f"{copy!r} {copy:.2f}" == "Fraction(1, 3) 0.33"


@pytest.mark.parametrize("spec", "eEfFgG%")
def test_every_format_of_a_float_is_known(spec):
    assert format(Measure(1, 8), f".1{spec}") == format(0.125, f".1{spec}")
