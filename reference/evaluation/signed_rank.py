"""Whether two methods differ over many data sets: Wilcoxon's signed-rank test."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from operator import add

from reference.common.aliases import Number
from reference.common.checks import check_choice, check_limit, check_numbers
from reference.common.decimals import exact
from reference.common.errors import InputError
from reference.common.inputs import as_values, plain_parameter
from reference.common.measure import Measure
from reference.evaluation.rank_tests import ranks

ALTERNATIVES = ("two-sided", "greater", "less")
# This many take a few seconds, and the time grows as the cube of their number.
MAX_PAIRS = 500


@dataclass(frozen=True)
class Wilcoxon:
    """The result of Wilcoxon's signed-rank test.

    `n` counts the pairs of scores that differ, and `p` is the p-value. `w_plus` adds up
    the ranks of the pairs in which a is above b, and `w_minus` those of the others.
    """

    n: int
    w_plus: Fraction
    w_minus: Fraction
    p: float


def wilcoxon(
    a: Iterable[Number],
    b: Iterable[Number],
    alternative: str = "two-sided",
    *,
    max_pairs: int = MAX_PAIRS,
) -> Wilcoxon:
    r"""Gamma Section V: Wilcoxon's exact test on paired scores.

    `a` and `b` hold two methods' scores on the same data sets. The time grows quickly
    with the number of pairs that differ, so more than `max_pairs` are refused.

    Rank the differences a - b by their absolute size. W⁺ adds up the ranks of those
    that are above 0. If the methods are alike, all 2ⁿ ways to sign the ranks are
    equally likely. For the `alternative` "greater", that a tends to be above b,

    $$p = P(W \ge W^+)$$

    For "less" it is the other tail, and for "two-sided" twice the smaller, up to 1.

    Reconstructed: the paper names the test, one-sided at 0.05, and no more. The rest is
    the textbook's: zero differences are dropped, and ties share their mean rank.

    >>> result = wilcoxon([1, -2, 3, 4, 5, 0], [0] * 6, "greater")
    >>> result.n, result.w_plus, result.p == 3 / 32
    (5, Fraction(13, 1), True)

    Decision: p is computed exactly from the actual ranks, even if some are tied, and
    the differences are exact. So 0.3 - 0.2 ties with 0.1 - 0.2, although in floats it
    is the smaller.

    >>> wilcoxon([0.3, 0.1], [0.2, 0.2]).w_plus
    Fraction(3, 2)
    """
    check_choice("alternative", alternative, ALTERNATIVES)
    differences = [d for d in _differences(a, b) if d != 0]
    n = len(differences)
    check_limit("max_pairs", plain_parameter(max_pairs), n, "pairs that differ")
    R = ranks([abs(d) for d in differences], higher_is_better=False)
    w_plus = Fraction(sum(r for r, d in zip(R, differences, strict=True) if d > 0))
    w_minus = sum(R) - w_plus
    # W is symmetric, so the sums up to the smaller of the two give both tails.
    counts = _sum_counts([int(2 * r) for r in R], int(2 * min(w_plus, w_minus)))
    small = Fraction(sum(counts), 2**n)
    large = 1 - small + Fraction(counts[-1], 2**n)
    less, greater = (small, large) if w_plus < w_minus else (large, small)
    tails = {"less": less, "greater": greater, "two-sided": min(Fraction(1), 2 * small)}
    return Wilcoxon(n, Measure(w_plus), Measure(w_minus), float(tails[alternative]))


def _differences(a: Iterable[Number], b: Iterable[Number]) -> list[Fraction]:
    a, b = as_values(a, "the scores"), as_values(b, "the scores")
    if len(a) != len(b):
        raise InputError(
            f"the scores must be paired, but `a` has {len(a)} and `b` has {len(b)}"
        )
    pairs = list(zip(a, b, strict=True))
    check_numbers(pairs)
    return [exact(a_i) - exact(b_i) for a_i, b_i in pairs]


def _sum_counts(terms: Sequence[int], most: int) -> list[int]:
    """For each sum from 0 to `most`, how many subsets of the terms have it."""
    counts = [1] + [0] * most
    for term in terms:
        counts[term:] = map(add, counts[term:], counts)
    return counts
