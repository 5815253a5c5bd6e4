"""Iman and Davenport's form of Friedman's test, which is less conservative."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from reference.common.aliases import Row
from reference.common.checks import check_share
from reference.common.errors import InputError
from reference.common.inputs import as_rows, plain_parameter
from reference.common.measure import Measure
from reference.evaluation.distributions import f_critical, f_tail
from reference.evaluation.rank_tests import friedman


@dataclass(frozen=True)
class ImanDavenport:
    """The result of Iman and Davenport's test.

    `statistic` is F_F, or None if it is infinite. `p` is its p-value under the F
    distribution with these `degrees` of freedom. If F_F is above the `critical_value`,
    the null hypothesis that the methods are alike is `rejected`.
    """

    statistic: Fraction | None
    degrees: tuple[int, int]
    p: float
    critical_value: float
    rejected: bool


def iman_davenport(table: Sequence[Row], *, alpha: float = 0.05) -> ImanDavenport:
    r"""Fuzzy Eq. (8): Iman and Davenport's test of k methods on N data sets.

    $$F_F = \frac{(N - 1) \chi_F^2}{N(k - 1) - \chi_F^2}$$

    If the methods are alike, F_F approximately follows the F distribution with k - 1
    and (k - 1)(N - 1) degrees of freedom. χ_F² is Friedman's statistic. The table has a
    row for each data set and a column for each method, and it does not matter whether
    high or low scores are better. `alpha` is the significance level.

    Reconstructed: our copy lacks the formula, and this is the standard one.

    >>> T = [[0.9, 0.8, 0.7], [0.9, 0.9, 0.6], [0.8, 0.7, 0.7], [0.7, 0.8, 0.6]]
    >>> result = iman_davenport(T)
    >>> float(result.statistic), result.degrees, round(result.p, 4)
    (4.68, (2, 6), 0.0596)

    The paper's two critical values, for five and for six methods on 16 data sets:

    >>> [round(iman_davenport([[0] * k] * 16).critical_value, 4) for k in (5, 6)]
    [2.5252, 2.3366]

    Decision: if every data set gives the same ranking, with no ties, the divisor is 0.
    Then the statistic is None, for infinite, and p is 0.

    >>> result = iman_davenport([[1, 2, 3], [4, 5, 6]])
    >>> result.statistic, result.p, result.rejected
    (None, 0.0, True)
    """
    table, alpha = as_rows(table), plain_parameter(alpha)
    check_share("alpha", alpha)
    test = friedman(table)
    chi2_F, N, k = test.statistic, len(table), len(test.mean_ranks)  # (7)
    if N < 2:
        raise InputError("Iman and Davenport's test needs at least 2 data sets")
    degrees = k - 1, (k - 1) * (N - 1)
    critical_value = f_critical(alpha, *degrees)
    if chi2_F == N * (k - 1):
        return ImanDavenport(None, degrees, 0.0, critical_value, rejected=True)
    F_F = (N - 1) * chi2_F / (N * (k - 1) - chi2_F)  # (8)
    p = f_tail(float(F_F), *degrees)
    return ImanDavenport(Measure(F_F), degrees, p, critical_value, F_F > critical_value)
