from reference.ranked import exchange, steps
from reference.ranked.line import dot


def test_an_empty_sum_is_a_fraction_so_that_dividing_it_gives_no_float():
    basis = steps.start(n=1, P=0)
    sums = [dot([], []), *steps.vertex(basis), *exchange.pull(basis, [], [])]
    assert list(map(repr, sums)) == ["Fraction(0, 1)"] * 3
