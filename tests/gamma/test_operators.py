from itertools import product

import pytest

from reference import InputError
from reference.gamma.coding import word_pair
from reference.gamma.operators import alpha, beta, gamma_g


def test_beta_undoes_alpha():
    assert all(beta(alpha(x, y), y) == x for x, y in product((0, 1), repeat=2))


def test_gamma_g_counts_the_extra_bits_and_the_hamming_distance():
    words = [word for n in range(5) for word in product((0, 1), repeat=n)]
    for x, y in product(words, repeat=2):
        if (extra := len(y) - len(x)) >= 0:
            distance = extra + sum(a != b for a, b in zip(x, y[extra:], strict=True))
            found = [gamma_g(x, y, theta) for theta in range(5)]
            assert found == [0] * distance + [1] * (5 - distance)


@pytest.mark.parametrize("e_m", range(7))
def test_on_code_words_gamma_g_is_a_bound_on_the_difference(e_m):
    for a, b, theta in product(range(e_m + 1), range(-4, e_m + 5), range(12)):
        assert gamma_g(*word_pair(a, b, e_m), theta) == (abs(a - b) <= theta)


@pytest.mark.parametrize(
    ("function", "arguments", "message"),
    [
        (alpha, (2, 0), "two bits, not 2 and 0"),
        (beta, (0, 2), "a bit, not 0 and 2"),
        (gamma_g, ([0, 1], [1], 0), "x has 2 bits and y only 1"),
        (gamma_g, ([1], [1], -1), "`theta` must be at least 0"),
    ],
)
def test_refusals(function, arguments, message):
    with pytest.raises(InputError, match=message):
        function(*arguments)
