"""Section 3: the τ[9] transform."""

from reference.common.aliases import Bits
from reference.common.errors import InputError
from reference.common.hypotheses import Names, assume
from reference.lernmatrix.order import less


def tau9(bit: int) -> list[int]:
    r"""Definition 8, Eq. (47): τ[9] turns one bit into two; 9 is 1001 in binary.

    $$\tau^{[9]}(1) = (1, 0)^T, \qquad \tau^{[9]}(0) = (0, 1)^T$$

    >>> tau9(1), tau9(0)
    ([1, 0], [0, 1])
    """
    if bit == 1:
        return [1, 0]
    if bit == 0:
        return [0, 1]
    raise InputError(f"{bit!r} is not a bit (0 or 1)")


def gamma9(x: Bits) -> list[int]:
    r"""Notation 1: Γ[9] applies τ[9] to every component of a pattern.

    $$\Gamma^{[9]}(x) = (\tau^{[9]}(x_1), \dots, \tau^{[9]}(x_n))$$

    >>> gamma9([1, 1, 0])
    [1, 0, 1, 0, 0, 1]

    Caveat: the paper says that after Γ the strong condition of Theorem 1 is met, and it
    is, since no transformed pattern is less than another (Definition 6). But then none
    is less than x^α either, so the theorem promises no recall. With 000 and 111 stored,
    001 recalls 111 before Γ and 000 after it. What Γ does is make the sums measure
    Hamming distance: see `alterations`.

    >>> from reference.lernmatrix.steinbuch import recall
    >>> from reference.lernmatrix.theorems import store
    >>> recall(store([[0, 0, 0], [1, 1, 1]]), [0, 0, 1])
    [0, 1]
    >>> recall(store([gamma9([0, 0, 0]), gamma9([1, 1, 1])]), gamma9([0, 0, 1]))
    [1, 0]
    """
    return [bit for x_j in x for bit in tau9(x_j)]


def removes_subtractive_alteration(
    x_alpha: Bits, x_beta: Bits, without: Names = ("subtractive",)
) -> bool:
    r"""Theorem 2: after Γ[9], neither pattern is a subtractive alteration of the other.

    $$\neg (\Gamma^{[9]}(x^\alpha) < \Gamma^{[9]}(x^\beta)) \quad \text{and} \quad
      \neg (\Gamma^{[9]}(x^\beta) < \Gamma^{[9]}(x^\alpha))$$

    Example 20: x⁷ < x² before the transform, but not after it.

    >>> x7, x2 = [1, 1, 0, 0, 0], [1, 1, 0, 0, 1]
    >>> gamma9(x7), gamma9(x2)
    ([1, 0, 1, 0, 0, 1, 0, 1, 0, 1], [1, 0, 1, 0, 0, 1, 0, 1, 1, 0])
    >>> less(x7, x2), removes_subtractive_alteration(x7, x2)
    (True, True)

    Erratum: Theorem 2 (minor). The last transform in the statement is printed T[9]. It
    should be Γ[9], like the other three.

    >>> less(gamma9(x2), gamma9(x7))
    False

    Its hypothesis `subtractive` is that x^α < x^β. The conclusion holds for any two
    patterns, so by default we do without it:

    >>> removes_subtractive_alteration([1, 0], [0, 1])
    True
    """
    assume(without, subtractive=less(x_alpha, x_beta))
    G_alpha, G_beta = gamma9(x_alpha), gamma9(x_beta)
    return not less(G_alpha, G_beta) and not less(G_beta, G_alpha)
