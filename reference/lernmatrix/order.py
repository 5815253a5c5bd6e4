"""Section 2.4: the order on binary patterns, and their characteristic sets."""

from reference.common.aliases import Bits
from reference.common.checks import check_bits


def equal(x_alpha: Bits, x_beta: Bits) -> bool:
    r"""Definition 4, Eq. (24): equal patterns agree in every component.

    $$x_j^\alpha = x_j^\beta \quad \forall j$$

    Example 9: the two outputs of Example 8 are equal, and x⁶ and x⁷ are not.

    >>> equal([1, 0, 0], [1, 0, 0])
    True
    >>> equal([0, 0, 0, 1, 1], [1, 1, 0, 0, 0])
    False
    """
    n = check_bits([x_alpha, x_beta])
    return all(x_alpha[j] == x_beta[j] for j in range(n))


def less_or_equal(x_alpha: Bits, x_beta: Bits) -> bool:
    r"""Definition 5, Eq. (25): x^α ≤ x^β if every 1 of x^α is also a 1 in x^β.

    $$(x_j^\alpha = 1) \to (x_j^\beta = 1) \quad \forall j$$

    Example 10: x⁷ ≤ x².

    >>> x7, x2, x3 = [1, 1, 0, 0, 0], [1, 1, 0, 0, 1], [1, 0, 1, 1, 0]
    >>> less_or_equal(x7, x2)
    True

    Example 11: x⁷ ≤ x³ fails at the second component.

    >>> less_or_equal(x7, x3)
    False
    """
    n = check_bits([x_alpha, x_beta])
    return all(x_beta[j] == 1 for j in range(n) if x_alpha[j] == 1)


def less(x_alpha: Bits, x_beta: Bits) -> bool:
    r"""Definition 6: x^α < x^β if x^α is x^β with some of its ones turned to zeros.

    The paper then calls x^α a subtractive alteration of x^β.

    $$x^\alpha \le x^\beta \quad \text{and} \quad \exists j : x_j^\alpha < x_j^\beta$$

    Example 12: x⁷ < x², because of the fifth component.

    >>> x7, x2 = [1, 1, 0, 0, 0], [1, 1, 0, 0, 1]
    >>> less(x7, x2), less(x2, x2)
    (True, False)
    """
    n = check_bits([x_alpha, x_beta])
    some_one_lost = any(x_alpha[j] < x_beta[j] for j in range(n))
    return less_or_equal(x_alpha, x_beta) and some_one_lost


def characteristic_set(x: Bits) -> set[int]:
    r"""Definition 7: the characteristic set H, the positions of a pattern's ones.

    $$H^\alpha = \{ j \mid x_j^\alpha = 1 \}$$

    Example 13: we add 1 to each position, since the paper counts from 1.

    >>> x = {1: [1, 0, 1, 0, 1], 2: [1, 1, 0, 0, 1], 3: [1, 0, 1, 1, 0],
    ...      6: [0, 0, 0, 1, 1], 7: [1, 1, 0, 0, 0], 8: [0, 1, 0, 0, 1]}
    >>> for mu in x:
    ...     H = characteristic_set(x[mu])
    ...     print(mu, sorted(j + 1 for j in H), len(H))
    1 [1, 3, 5] 3
    2 [1, 2, 5] 3
    3 [1, 3, 4] 3
    6 [4, 5] 2
    7 [1, 2] 2
    8 [2, 5] 2
    """
    n = check_bits([x])
    return {j for j in range(n) if x[j] == 1}


def order_is_inclusion(x_alpha: Bits, x_beta: Bits) -> bool:
    r"""Lemma 1: x^α < x^β exactly when H^α is a proper subset of H^β.

    $$x^\alpha < x^\beta \iff H^\alpha \subset H^\beta$$

    Example 14: x⁷ ≤ x² by Example 10, and H⁷ ⊆ H² by Example 13. We add 1 to each
    position, as there.

    >>> x7, x2 = [1, 1, 0, 0, 0], [1, 1, 0, 0, 1]
    >>> H7, H2 = ({j + 1 for j in characteristic_set(x)} for x in (x7, x2))
    >>> H7, H2
    ({1, 2}, {1, 2, 5})
    >>> less_or_equal(x7, x2), H7 <= H2, order_is_inclusion(x7, x2)
    (True, True, True)

    Erratum: Examples 14, 15, 17, 18 (minor). Some sets are printed between bars, which
    denote a set's size, where the sets themselves are meant.

    >>> characteristic_set(x7) < characteristic_set(x2)
    True

    Remark 2: from the proof of this lemma on, the paper ends each proof with the sign
    □.
    """
    H_alpha, H_beta = characteristic_set(x_alpha), characteristic_set(x_beta)
    return less(x_alpha, x_beta) == (H_alpha < H_beta)
