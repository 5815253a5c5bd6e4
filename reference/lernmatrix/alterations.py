"""Beyond the paper: additive and mixed alterations, which Section 6 leaves open.

An alteration is additive if it turns zeros of a stored pattern into ones, subtractive
if it turns ones into zeros, and mixed if it does both. Theorem 1 covers only the
subtractive kind. These results cover all three, and show what Γ[9] changes. Without it,
the sums do not count a lost one as a difference; with it, every changed bit counts the
same. The statements and proofs are ours.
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
    r"""Beyond the paper: a_k, the number of positions where x^ω has 1 and x^k has 0.

    $$a_k = |H^\omega \setminus H^k|$$

    >>> added([1, 1, 0, 0], [0, 1, 1, 1])
    2
    """
    check_bits([x_k, x_omega])
    return len(characteristic_set(x_omega) - characteristic_set(x_k))


def hamming(x_k: Bits, x_omega: Bits) -> int:
    r"""Beyond the paper: the Hamming distance d_k, the number of bits that differ.

    Of these bits, a_k are ones added to x^k, and s_k are ones subtracted from it.

    $$d_k = a_k + s_k, \qquad s_k = |H^k \setminus H^\omega|$$

    >>> hamming([1, 1, 0, 0], [0, 1, 1, 1])
    3
    """
    return added(x_k, x_omega) + added(x_omega, x_k)


def sums_count_added_ones(x: Sequence[Bits], x_omega: Bits) -> bool:
    r"""Beyond the paper: without Γ, a row's sum counts only added ones as differences.

    $$z_k^\omega = |H^\omega| - 2 a_k$$

    So the output is y^α exactly when a_α is less than every other a_β. Every stored
    pattern that contains all the ones of x^ω has a_k = 0, so such patterns tie.

    Proof: x^ω shares all its ones with x^k, except for the a_k added ones. Substitute
    that in Lemma 2.

    >>> sums_count_added_ones([[0, 1], [1, 1], [1, 0]], [0, 1])
    True
    """
    z = product(store(x), x_omega)
    ones = len(characteristic_set(x_omega))
    return all(z[k] == ones - 2 * added(x[k], x_omega) for k in range(len(x)))


def transformed_sums_count_changed_bits(x: Sequence[Bits], x_omega: Bits) -> bool:
    r"""Beyond the paper: with Γ, every changed bit lowers a row's sum equally.

    $$z_k^\omega = n - 2 d_k$$

    So the output is y^α exactly when x^α is nearer to x^ω than any other stored pattern
    is, whether the alteration is additive, subtractive or mixed.

    Proof: Γ(x^ω) has n ones, and Γ(x^k) lacks one of them for each bit in which x^ω and
    x^k differ. Substitute that in `sums_count_added_ones`.

    >>> transformed_sums_count_changed_bits([[0, 1], [1, 1], [1, 0]], [0, 1])
    True
    """
    z = product(store([gamma9(x_mu) for x_mu in x]), gamma9(x_omega))
    n = len(x_omega)
    return all(z[k] == n - 2 * hamming(x[k], x_omega) for k in range(len(x)))


def transformed_order_is_equality(x_alpha: Bits, x_beta: Bits) -> bool:
    r"""Beyond the paper: after Γ, one pattern is ≤ another only if the two are equal.

    $$\Gamma^{[9]}(x^\alpha) \le \Gamma^{[9]}(x^\beta) \iff x^\alpha = x^\beta$$

    Proof: both transformed patterns have n ones, so neither can have all the ones of
    the other and more. Theorem 2 follows from this.

    >>> transformed_order_is_equality([0, 1], [1, 1])
    True
    """
    return less_or_equal(gamma9(x_alpha), gamma9(x_beta)) == equal(x_alpha, x_beta)


def separation(x: Sequence[Bits], alpha: int) -> int:
    r"""Beyond the paper: δ, the distance from x^α to the nearest other stored pattern.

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

    Proof: by the triangle inequality d_β ≥ δ - d_α > d_α, so x^α is the only nearest
    pattern.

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
    r"""Beyond the paper: x^α with ⌈δ/2⌉ bits changed, so that recall fails to give y^α.

    This shows that the bound of `corrects_below_half_separation` cannot be raised.

    Proof: change that many of the bits in which x^α and its closest x^β differ. Then
    d_β = ⌊δ/2⌋ ≤ d_α, so x^α is not the only nearest pattern.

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
