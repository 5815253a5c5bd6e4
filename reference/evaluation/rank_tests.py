"""Whether methods differ over many data sets: Friedman's test, and Holm's after it.

A table of scores has a row for each data set and a column for each method.
"""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from reference.common.aliases import Row
from reference.common.checks import check_integer, check_numbers, check_share
from reference.common.decimals import exact
from reference.common.errors import InputError
from reference.common.inputs import as_rows, as_values, plain_parameter
from reference.common.measure import Measure
from reference.evaluation.distributions import chi_square_tail, normal_two_sided


@dataclass(frozen=True)
class Friedman:
    """The result of Friedman's test.

    `mean_ranks` has each method's mean rank, where 1 is the best. `statistic` is S, and
    `p` is its p-value under the χ² distribution.
    """

    mean_ranks: list[Fraction]
    statistic: Fraction
    p: float


@dataclass(frozen=True)
class Holm:
    """The result of Holm's procedure for one null hypothesis.

    `p` is its p-value, and `threshold` the level with which `p` is compared.
    `adjusted_p` is the smallest significance level α at which it would be rejected, and
    `rejected` says whether it is at the α that was given.
    """

    p: float
    threshold: float
    adjusted_p: float
    rejected: bool


@dataclass(frozen=True)
class Comparison(Holm):
    """The comparison of one method, the column `method`, with the control method.

    The statistic `z` is positive if the method ranks worse than the control. The other
    fields are those of `Holm`.
    """

    method: int
    z: float


def ranks(scores: Row, higher_is_better: bool = True) -> list[Fraction]:
    """Lernmatrix Section 5.3: ranks from 1 for the best; ties share their mean rank.

    >>> [float(rank) for rank in ranks([0.9, 0.6, 0.9])]
    [1.5, 3.0, 1.5]
    """
    values = [exact(score) for score in scores]
    best_first = sorted(values, reverse=bool(higher_is_better))
    return [best_first.index(v) + Fraction(1 + values.count(v), 2) for v in values]


def friedman(
    table: Sequence[Row], higher_is_better: bool = True, *, tie_correction: bool = False
) -> Friedman:
    r"""Lernmatrix Eq. (67): Friedman's test of k methods on n data sets.

    $$S = \frac{12}{nk(k+1)} \sum_{j=1}^k R_j^2 - 3n(k+1)$$

    `table` has a row of scores for each data set, and a column for each method. R_j is
    the rank sum of method j. If the methods are alike, S approximately follows the χ²
    distribution with k - 1 degrees of freedom; the paper asks for n ≥ 2k.

    >>> T = [[0.9, 0.8, 0.7], [0.9, 0.9, 0.6], [0.8, 0.7, 0.7], [0.7, 0.8, 0.6]]
    >>> result = friedman(T)
    >>> [float(rank) for rank in result.mean_ranks], float(result.statistic)
    ([1.375, 1.75, 2.875], 4.875)

    Decision: (67) makes no allowance for ties, and the paper's p-value makes none, so
    that is the default. `tie_correction` divides S by 1 - Σ(t³ - t) / (nk(k² - 1)),
    summed over each group of t tied scores, as SciPy always does.

    >>> round(result.p, 5), round(friedman(T, tie_correction=True).p, 5)
    (0.08738, 0.06169)

    Caveat: the paper's hypothesis H2 is that LM(τ[9]) does better than the other seven.
    Friedman's test shows only that some methods differ, since S does not depend on
    which one is best. The paper concludes no more than that from it, and turns to
    Holm's test for the rest.

    >>> friedman(T, higher_is_better=False).statistic == result.statistic
    True

    Fuzzy Eq. (7): the same statistic, written with the mean ranks on N data sets.

    $$\chi_F^2 = \frac{12N}{k(k+1)}
        \left( \sum_{j=1}^k \bar{R}_j^2 - \frac{k(k+1)^2}{4} \right)$$

    Reconstructed: our copy of the fuzzy min-max paper lacks (7). This is the standard
    form, with no correction for ties; that it bears this number is our inference.
    """
    table = as_rows(table)
    k = check_numbers(table)
    n = len(table)
    if k < 2:
        raise InputError(f"a comparison needs at least 2 methods, and there is {k}")
    blocks = [ranks(row, higher_is_better) for row in table]
    R = [sum(block[j] for block in blocks) for j in range(k)]
    S = Fraction(12, n * k * (k + 1)) * sum(R_j**2 for R_j in R) - 3 * n * (k + 1)
    if tie_correction and S > 0:  # if all scores tie, both S and the divisor are 0
        ties = sum(t**3 - t for block in blocks for t in Counter(block).values())
        S /= 1 - Fraction(ties, n * k * (k**2 - 1))
    return Friedman(
        [Measure(R_j, n) for R_j in R], Measure(S), chi_square_tail(float(S), k - 1)
    )


def holm(p_values: Sequence[float], alpha: float = 0.05) -> list[Holm]:
    r"""Lernmatrix Section 5.3: Holm's procedure for testing several hypotheses at once.

    Returns a result for each p-value, in the order given. At the significance level α,
    take the k p-values from the smallest up, and reject each hypothesis until you reach
    the first with

    $$p_{(j)} > \frac{\alpha}{k - j + 1}$$

    >>> [(verdict.adjusted_p, verdict.rejected) for verdict in holm([0.04, 0.01, 0.03])]
    [(0.06, False), (0.03, True), (0.06, False)]
    """
    p_values, alpha = as_values(p_values, "the p-values"), plain_parameter(alpha)
    check_share("alpha", alpha)
    check_numbers([[p] for p in p_values], width=1)
    for i, p in enumerate(p_values):
        if not 0 <= p <= 1:
            raise InputError(f"{p} is not a probability", row=i)
    k = len(p_values)
    verdicts = {}
    adjusted = Fraction(0)
    for j, i in enumerate(sorted(range(k), key=lambda i: p_values[i])):
        # The adjusted p never falls, so the rejections end at the first failure.
        adjusted = max(adjusted, min(Fraction(1), (k - j) * exact(p_values[i])))
        rejected = adjusted <= exact(alpha)
        verdicts[i] = Holm(p_values[i], alpha / (k - j), float(adjusted), rejected)
    return [verdicts[i] for i in range(k)]


def holm_against_control(
    table: Sequence[Row],
    control: int,
    higher_is_better: bool = True,
    *,
    alpha: float = 0.05,
) -> list[Comparison]:
    r"""Lernmatrix Section 5.3: compare each method with a control, as in Table 6.

    `table` is as for `friedman`, and `control` is the index of a column. Returns a
    `Comparison` for each other column, with Holm's correction at the level `alpha`.

    Reconstructed: the paper prints Z and p but no formula. This usual one, on the mean
    ranks and with two-sided normal p-values, gives every digit of Table 6.

    $$z_j = \frac{\bar{R}_j - \bar{R}_{\text{control}}}{\sqrt{k(k+1) / (6n)}}$$

    >>> T = [[0.9, 0.8, 0.7], [0.9, 0.9, 0.6], [0.8, 0.7, 0.7], [0.7, 0.8, 0.6]]
    >>> for c in holm_against_control(T, control=0):
    ...     print(c.method, round(c.z, 4), round(c.adjusted_p, 5), c.rejected)
    1 0.5303 0.59588 False
    2 2.1213 0.06779 False

    Fuzzy Eq. (9): the same z, by which that paper compares GFMM with each other method.

    Reconstructed: our copy of the fuzzy min-max paper lacks (9). This is the standard
    form. The two-sided p is our inference, and it does not depend on the sign of z.
    """
    table, control = as_rows(table), plain_parameter(control)
    R = friedman(table, higher_is_better).mean_ranks
    n, k = len(table), len(R)
    check_integer("control", control, 0, k - 1)
    methods = [j for j in range(k) if j != control]
    z = [(R[j] - R[control]) / math.sqrt(k * (k + 1) / (6 * n)) for j in methods]
    verdicts = holm([normal_two_sided(z_j) for z_j in z], alpha)
    return [
        Comparison(**vars(verdict), method=j, z=z_j)
        for verdict, j, z_j in zip(verdicts, methods, z, strict=True)
    ]
