"""Sections 2.4, 3: the proofs, one numbered statement at a time.

Each function works a proof through on one case. It returns the truth of each numbered
statement, under its number, so that you can see which follows from which.
"""

from collections.abc import Sequence

from reference.common.aliases import Bits
from reference.common.checks import check_bits
from reference.lernmatrix.order import characteristic_set
from reference.lernmatrix.original import one_hot, product
from reference.lernmatrix.steinbuch import Function, bipolar, one_row_each
from reference.lernmatrix.theorems import others, store
from reference.lernmatrix.transform import tau9


def lemma_2_steps(
    x: Sequence[Bits], x_omega: Bits, k: int, f: Function = bipolar
) -> dict[int, bool]:
    r"""Eqs. (26)-(34): the proof of Lemma 2, for component k.

    Row k of M is F(x^k), so its sum has a term of 1 or -1 for each one of x^ω.

    $$z_k^\omega = \sum_{j \in H^\omega} f(x_j^k)
      = \mathit{ones} - (|H^\omega| - \mathit{ones})
      = 2 |H^k \cap H^\omega| - |H^\omega|$$

    Every step is an identity. The first case of Example 15:

    >>> x = [[1, 0, 1, 0, 1], [1, 1, 0, 0, 1], [1, 0, 1, 1, 0]]
    >>> [step for step, holds in lemma_2_steps(x, x[1], k=0).items() if holds]
    [26, 27, 28, 29, 30, 31, 32, 33, 34]
    """
    M = store(x)
    z = product(M, x_omega)
    m, n = len(x), len(x_omega)
    H_k, H_omega = characteristic_set(x[k]), characteristic_set(x_omega)
    y = [one_hot(mu, m) for mu in range(m)]
    summed_outer_products = [
        [sum(y[mu][i] * f(x[mu][j]) for mu in range(m)) for j in range(n)]
        for i in range(m)
    ]
    terms = [f(x[k][j]) for j in H_omega]
    ones, m_ones = terms.count(1), terms.count(-1)
    return {
        26: M == summed_outer_products,
        27: M == [[f(x[i][j]) for j in range(n)] for i in range(m)],
        28: z == [sum(f(x[i][j]) * x_omega[j] for j in range(n)) for i in range(m)],
        29: z[k] == sum(f(x[k][j]) * x_omega[j] for j in range(n)),
        30: z[k] == sum(terms),
        31: z[k] == ones + (-1) * m_ones,
        32: m_ones == len(H_omega) - ones,
        33: z[k] == 2 * ones - len(H_omega),
        34: ones == len(H_k & H_omega),
    }


def lemma_3_steps(x: Sequence[Bits], x_omega: Bits, alpha: int) -> dict[int, bool]:
    r"""Eqs. (35)-(38): the proof of Lemma 3.

    (35) and (38) always hold, and the output is y^α exactly when (37) does.

    $$z_\alpha^\omega > z_\beta^\omega \quad \forall \beta \ne \alpha$$

    >>> x = [[1, 0, 1, 0, 1], [1, 1, 0, 0, 1], [1, 0, 1, 1, 0]]
    >>> lemma_3_steps(x, [0, 1, 1, 1, 0], alpha=2)
    {35: True, 36: True, 37: True, 38: True}

    Erratum: Lemma 3 (minor). In (36) the proof asks that z_α be a maximum. It must be
    the only maximum, as (37) then says. The lemma stands.

    >>> lemma_3_steps([[0, 1], [1, 1]], [0, 1], alpha=1)
    {35: True, 36: True, 37: False, 38: True}
    """
    betas = others(x, alpha)
    _, y_alpha = one_row_each(x)[alpha]
    z = product(store(x), x_omega)
    H = [characteristic_set(x_mu) for x_mu in x]
    H_omega = characteristic_set(x_omega)
    return {
        35: y_alpha[alpha] == 1 and all(y_alpha[j] == 0 for j in betas),
        36: z[alpha] == max(z),
        37: all(z[alpha] > z[beta] for beta in betas),
        38: all(
            z[mu] == 2 * len(H[mu] & H_omega) - len(H_omega) for mu in [alpha, *betas]
        ),
    }


def theorem_1_steps(x: Sequence[Bits], x_omega: Bits, alpha: int) -> dict[int, bool]:
    r"""Eqs. (39)-(45): the proof of Theorem 1.

    Given x^ω < x^α, (40) and (41) hold. The proof needs (39), (42) and (43) to agree,
    and (44) to be their negation. (45) is the contradiction, so it is never true.

    >>> theorem_1_steps([[1, 0, 0], [0, 1, 1]], [0, 0, 1], alpha=1)
    {39: True, 40: True, 41: True, 42: True, 43: True, 44: False, 45: False}

    Caveat: the steps from (40) to (41), and from (42) to (43) and (44), are
    equivalences only for an x^ω that is not stored, as the paragraph after the proof
    assumes. They treat ⊂ and ⊆ alike, and the two differ exactly when x^ω equals a
    stored pattern.

    $$|H^\omega| > |H^\beta \cap H^\omega| \iff \neg (H^\omega \subseteq H^\beta)$$

    >>> theorem_1_steps([[0, 1], [1, 1]], [0, 1], alpha=1)
    {39: False, 40: True, 41: True, 42: False, 43: True, 44: True, 45: False}
    >>> steps = theorem_1_steps([[0, 1], [1, 1]], [1, 1], alpha=1)
    >>> steps[40], steps[41]
    (False, True)

    Erratum: Theorem 1 (could mislead). The last line of the proof says that x^α < x^β
    is false. It means x^ω < x^β, as the theorem and (43) have it. The theorem also
    needs a hypothesis that only the paragraph after its proof states: x^ω is not in the
    learning set. The caveat on `subtractive_recall_as_printed` shows why.

    >>> from reference.lernmatrix.order import less
    >>> x, x_omega = [[1, 1, 0], [1, 0, 1]], [1, 0, 0]
    >>> theorem_1_steps(x, x_omega, alpha=0)[43]
    False
    >>> not less(x[0], x[1]), not less(x_omega, x[1])
    (True, False)
    """
    check_bits([*x, x_omega])
    betas = others(x, alpha)
    H = [characteristic_set(x_mu) for x_mu in x]
    H_omega = characteristic_set(x_omega)
    covering = [beta for beta in betas if H[beta] & H_omega == H_omega]
    return {
        39: all(len(H[alpha] & H_omega) > len(H[beta] & H_omega) for beta in betas),
        40: H_omega < H[alpha],
        41: H[alpha] & H_omega == H_omega,
        42: all(len(H_omega) > len(H[beta] & H_omega) for beta in betas),
        43: all(not H_omega < H[beta] for beta in betas),
        44: len(covering) > 0,
        # (39) at a β of (44), where both of its sides come to |H^ω|.
        45: any(len(H[alpha] & H_omega) > len(H[beta] & H_omega) for beta in covering),
    }


def theorem_2_steps(x_alpha: Bits, x_beta: Bits) -> dict[int, bool]:
    r"""Eqs. (48)-(51): the proof of Theorem 2.

    (48) and (49) together say x^α < x^β. At each index j that satisfies (48), the two
    transforms have their 1 in different places, so (49) fails for them in both
    directions.

    $$\tau^{[9]}(x_j^\alpha) = (0, 1)^T, \qquad \tau^{[9]}(x_j^\beta) = (1, 0)^T$$

    >>> theorem_2_steps([1, 1, 0, 0, 0], [1, 1, 0, 0, 1])
    {48: True, 49: True, 50: True, 51: True}

    Erratum: Theorem 2 (minor). The proof speaks of the indices that meet "condition
    50". It means (48).

    >>> theorem_2_steps([1, 1], [1, 1])
    {48: False, 49: True, 50: True, 51: True}
    """
    n = check_bits([x_alpha, x_beta])
    lost = [j for j in range(n) if x_alpha[j] < x_beta[j]]
    return {
        48: len(lost) > 0,
        49: all(x_beta[j] == 1 for j in range(n) if x_alpha[j] == 1),
        50: all(tau9(x_alpha[j]) == [0, 1] for j in lost),
        51: all(tau9(x_beta[j]) == [1, 0] for j in lost),
    }
