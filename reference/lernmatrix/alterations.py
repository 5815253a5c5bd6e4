"""Beyond the paper: additive and mixed alterations, which Section 6 leaves open.

Theorem 1 covers a pattern that has only lost ones. These results cover any pattern,
and say what Γ[9] changes: without it a lost one is free, and with it every changed bit
costs the same. The statements and proofs are ours.
"""

import math
from collections.abc import Sequence

from reference.common.aliases import Bits
from reference.common.checks import check_bits
from reference.common.errors import InputError
from reference.lernmatrix.order import characteristic_set, equal, less_or_equal
from reference.lernmatrix.original import product
from reference.lernmatrix.theorems import others, outputs, store
from reference.lernmatrix.transform import gamma9


def added(x_k: Bits, x_omega: Bits) -> int:
    r"""Beyond the paper: a_k, the number of ones that x^ω has and x^k has not.

    $$a_k = |H^\omega \setminus H^k|$$

    >>> added([1, 1, 0, 0], [0, 1, 1, 1])
    2
    """
    check_bits([x_k, x_omega])
    return len(characteristic_set(x_omega) - characteristic_set(x_k))


def hamming(x_k: Bits, x_omega: Bits) -> int:
    r"""Beyond the paper: d_k, the number of bits changed: a_k added and s_k subtracted.

    $$d_k = a_k + s_k, \qquad s_k = |H^k \setminus H^\omega|$$

    >>> hamming([1, 1, 0, 0], [0, 1, 1, 1])
    3
    """
    return added(x_k, x_omega) + added(x_omega, x_k)


def sums_count_added_ones(x: Sequence[Bits], x_omega: Bits) -> bool:
    r"""Beyond the paper: without Γ, a row is charged for added ones alone.

    $$z_k^\omega = |H^\omega| - 2 a_k$$

    So the output is y^α just when a_α is less than every other a_β. All patterns above
    x^ω have a_k = 0, which is where the ties come from.

    Proof: x^ω shares all its ones with x^k but the a_k added. Put that in Lemma 2.

    >>> sums_count_added_ones([[0, 1], [1, 1], [1, 0]], [0, 1])
    True
    """
    z = product(store(x), x_omega)
    ones = len(characteristic_set(x_omega))
    return all(z[k] == ones - 2 * added(x[k], x_omega) for k in range(len(x)))


def transformed_sums_count_changed_bits(x: Sequence[Bits], x_omega: Bits) -> bool:
    r"""Beyond the paper: with Γ, a row is charged for every changed bit.

    $$z_k^\omega = n - 2 d_k$$

    So the output is y^α just when x^α alone is nearest to x^ω, be the alteration
    additive, subtractive or mixed.

    Proof: Γ(x^ω) has n ones, and Γ(x^k) lacks one of them for each bit in which x^ω
    and x^k differ. Put that in `sums_count_added_ones`.

    >>> transformed_sums_count_changed_bits([[0, 1], [1, 1], [1, 0]], [0, 1])
    True
    """
    z = product(store([gamma9(x_mu) for x_mu in x]), gamma9(x_omega))
    n = len(x_omega)
    return all(z[k] == n - 2 * hamming(x[k], x_omega) for k in range(len(x)))


def transformed_order_is_equality(x_alpha: Bits, x_beta: Bits) -> bool:
    r"""Beyond the paper: Γ leaves no order at all, which contains Theorem 2.

    $$\Gamma^{[9]}(x^\alpha) \le \Gamma^{[9]}(x^\beta) \iff x^\alpha = x^\beta$$

    Proof: both transforms have n ones, so neither can hold the other's and more.

    >>> transformed_order_is_equality([0, 1], [1, 1])
    True
    """
    return less_or_equal(gamma9(x_alpha), gamma9(x_beta)) == equal(x_alpha, x_beta)


def separation(x: Sequence[Bits], alpha: int) -> int:
    r"""Beyond the paper: δ, the fewest bits that turn x^α into another stored pattern.

    $$\delta = \min_{\beta \ne \alpha} d(x^\alpha, x^\beta)$$

    >>> separation([[0, 0, 0, 0], [1, 1, 1, 0], [1, 1, 1, 1]], alpha=0)
    3
    """
    if len(x) < 2:
        raise InputError("δ needs at least two stored patterns")
    return min(hamming(x[alpha], x[beta]) for beta in others(x, alpha))


def corrects_below_half_separation(
    x: Sequence[Bits], x_omega: Bits, alpha: int
) -> bool:
    r"""Beyond the paper: with Γ, any alteration of fewer than δ/2 bits is corrected.

    $$d_\alpha < \delta / 2 \implies \tilde{y}^\omega = y^\alpha$$

    Proof: by the triangle inequality d_β ≥ δ - d_α > d_α, so x^α alone is nearest.

    A mixed alteration, one bit lost and one added, with δ = 5:

    >>> x = [[1, 1, 0, 0, 0], [0, 0, 1, 1, 1]]
    >>> corrects_below_half_separation(x, [1, 0, 1, 0, 0], alpha=0)
    True
    """
    delta = separation(x, alpha)
    if not 2 * hamming(x[alpha], x_omega) < delta:
        raise InputError(f"the bound assumes fewer than δ/2 = {delta}/2 changed bits")
    return outputs([gamma9(x_mu) for x_mu in x], gamma9(x_omega), alpha)


def uncorrected_alteration(x: Sequence[Bits], alpha: int) -> list[int]:
    r"""Beyond the paper: the bound is tight, for this alteration of ⌈δ/2⌉ bits fails.

    Proof: change that many of the bits in which x^α and its closest x^β differ. Then
    d_β = ⌊δ/2⌋ ≤ d_α, so x^α is not alone in being nearest.

    >>> x = [[1, 1, 0, 0, 0], [0, 0, 1, 1, 1]]
    >>> x_omega = uncorrected_alteration(x, alpha=0)
    >>> x_omega, outputs([gamma9(x_mu) for x_mu in x], gamma9(x_omega), alpha=0)
    ([0, 0, 1, 0, 0], False)
    """
    delta = separation(x, alpha)
    beta = next(b for b in others(x, alpha) if hamming(x[alpha], x[b]) == delta)
    x_omega = list(x[alpha])
    differing = [j for j in range(len(x_omega)) if x[alpha][j] != x[beta][j]]
    for j in differing[: math.ceil(delta / 2)]:
        x_omega[j] = x[beta][j]
    return x_omega
