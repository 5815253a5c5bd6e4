"""Beyond the paper: a certificate, which proves a minimum whatever solver found it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction

from reference.common.aliases import Row
from reference.common.decimals import exact
from reference.ranked.criterion import cpl, price_list
from reference.ranked.line import Vector, dot


@dataclass(frozen=True)
class Solution:
    """The best weights w*, the minimum Φ* of the criterion, and its certificate.

    The certificate `alpha` has one multiplier for each pair: see `is_certified`.
    """

    w: Vector
    minimum: Fraction
    alpha: Vector = field(repr=False)


def is_certified(
    solution: Solution, R: Sequence[Row], prices: Row | None = None
) -> bool:
    r"""Beyond the paper: whether α proves that no w has a smaller Φ than w*.

    $$0 \le \alpha_p \le \gamma_p, \qquad
      \sum_p \alpha_p r_p = 0, \qquad
      \sum_p \alpha_p = \Phi(w^*)$$

    Proof: for any v, the first condition gives Φ(v) ≥ Σ α_p (1 - v·r_p). By the second
    that is Σ α_p, and by the third it is Φ(w*).

    If Φ* > 0, then α also proves that no w separates R.

    >>> R = [[1], [-2]]
    >>> is_certified(Solution(w=[-0.5], minimum=1.5, alpha=[1, 0.5]), R)
    True
    >>> is_certified(Solution(w=[0], minimum=2, alpha=[1, 1]), R)
    False
    """
    gamma = price_list(prices, len(R))
    alpha = [exact(alpha_p) for alpha_p in solution.alpha]
    return (
        len(alpha) == len(R)
        and all(0 <= alpha[p] <= gamma[p] for p in range(len(R)))
        and sum(alpha) == exact(solution.minimum) == cpl(solution.w, R, prices)
        and all(dot(alpha, [r[i] for r in R]) == 0 for i in range(len(solution.w)))
    )
