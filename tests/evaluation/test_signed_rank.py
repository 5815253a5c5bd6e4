import math
import random
from decimal import Decimal
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from reference import InputError
from reference.evaluation.signed_rank import ALTERNATIVES, wilcoxon


def against_zero(differences, *arguments, **settings):
    return wilcoxon(differences, [0] * len(differences), *arguments, **settings)


def test_tied_ranks():
    assert against_zero([1] * 6 + [-1]).p == 1 / 8
    result = against_zero([1, -1, 2, 3], "greater")
    assert (result.w_plus, result.w_minus, result.p) == (8.5, 1.5, 3 / 16)


@pytest.mark.parametrize("alternative", ALTERNATIVES)
@pytest.mark.parametrize("n", [3, 20])
def test_identical_samples(n, alternative):
    result = wilcoxon([0.5] * n, [0.5] * n, alternative)
    assert (result.n, result.p) == (0, 1)


def test_decimals_tie_as_they_are_written():
    a, b = [0.3, 0.1, Decimal("0.7"), 0.9], [0.2, 0.2, 0.6, 0.7]
    assert wilcoxon(a, b) == against_zero([1, -1, 1, 2])


@given(st.lists(st.integers(-4, 4), min_size=1, max_size=9))
def test_counting_agrees_with_listing_every_sign_pattern(differences):
    sizes = sorted(abs(d) for d in differences if d)
    rank = {s: sizes.index(s) + (sizes.count(s) + 1) / 2 for s in sizes}
    observed = sum(rank[d] for d in differences if d > 0)
    sums = [sum(signed) for signed in product(*((0, rank[s]) for s in sizes))]
    greater = sum(w >= observed for w in sums) / len(sums)
    less = sum(w <= observed for w in sums) / len(sums)
    found = [against_zero(differences, side).p for side in ALTERNATIVES]
    assert found == [min(1, 2 * min(greater, less)), greater, less]


def test_a_hundred_equal_sizes_give_the_sign_test():
    tail = sum(math.comb(100, k) for k in range(60, 101)) / 2**100
    assert against_zero([1] * 60 + [-1] * 40, "greater").p == tail


@pytest.mark.needs("scipy")
@pytest.mark.parametrize("alternative", ALTERNATIVES)
def test_against_scipy(alternative):
    import numpy as np
    from scipy import stats

    generator = random.Random(0)
    # SciPy lists the sign patterns of few pairs, ties and all; many must be untied.
    tied = [[generator.randint(-3, 4) for _ in range(8)] for _ in range(5)]
    untied = [generator.choice([-k, k]) for k in range(1, 46)]
    for d in np.array(untied), *np.array(tied):
        theirs = stats.wilcoxon(d, alternative=alternative).pvalue
        assert wilcoxon(d, 0 * d, alternative).p == pytest.approx(theirs, rel=1e-12)


@pytest.mark.parametrize(
    ("a", "b", "settings", "message"),
    [
        ([1, 2], [1], {}, "must be paired, but `a` has 2 and `b` has 1"),
        ([], [], {}, "no rows"),
        ([1, math.nan], [1, 2], {}, "row 1, column 0: the value is missing"),
        ([1], [2], {"alternative": "more"}, "one of two-sided, greater, less"),
        ([1, 2, 0], [0, 0, 0], {"max_pairs": 1}, "2 pairs that differ"),
    ],
)
def test_refusals(a, b, settings, message):
    with pytest.raises(InputError, match=message):
        wilcoxon(a, b, **settings)
