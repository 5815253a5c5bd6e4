"""Section 2.4: what a Lernmatrix recalls when each pattern has a row of its own.

Each result is a predicate: it computes both sides and says whether they agree. The
stored patterns are `x[0]`, `x[1]` and so on, and `x_omega` is the one presented. Their
output patterns are `y`, by default the unit vectors.

A result first names its hypotheses, and refuses a case that does not meet them. To see
why one is needed, list it in `without`. All three have the hypothesis
`distinct_outputs`: no two patterns share an output, and so a row of the matrix.
"""

from collections.abc import Sequence
from itertools import combinations

from reference.common.aliases import Bits
from reference.common.errors import InputError
from reference.common.hypotheses import Names, assume
from reference.lernmatrix.order import characteristic_set, less, less_or_equal
from reference.lernmatrix.original import Matrix, one_hot, product
from reference.lernmatrix.steinbuch import learn, recall, recalls_correctly

Patterns = Sequence[Bits]


def unit_vectors(m: int) -> list[list[int]]:
    """Section 2.4: the outputs y^μ that give each of m patterns a row of its own.

    By the convention of (8) and (9), row k of the matrix is then the row of x^k.

    >>> unit_vectors(2)
    [[1, 0], [0, 1]]
    """
    return [one_hot(mu, m) for mu in range(m)]


def are_distinct(y: Patterns) -> bool:
    """Section 2.4: the hypothesis that y^α = y^β only if α = β.

    >>> are_distinct([[1, 0], [0, 1]]), are_distinct([[1, 0], [1, 0]])
    (True, False)
    """
    return all(y_alpha != y_beta for y_alpha, y_beta in combinations(y, 2))


def store(x: Patterns, y: Patterns = ()) -> Matrix:
    """Section 2.4: the Lernmatrix that Lemmas 2 and 3 and Theorem 1 assume.

    >>> store([[1, 0], [1, 1]])
    [[1, -1], [1, 1]]
    """
    return learn(list(zip(x, y or unit_vectors(len(x)), strict=True)))


def outputs(x: Patterns, x_omega: Bits, alpha: int) -> bool:
    """Whether the Lernmatrix that stores x recalls y^α when given x^ω.

    >>> outputs([[1, 0], [0, 1]], [0, 1], alpha=1)
    True
    """
    return recalls_correctly(store(x), x_omega, one_hot(alpha, len(x)))


def others(x: Patterns, alpha: int) -> list[int]:
    """The indices β ≠ α of the stored patterns.

    >>> others([[0, 0], [0, 1], [1, 1]], alpha=1)
    [0, 2]
    """
    if not 0 <= alpha < len(x):
        raise InputError(f"there is no pattern {alpha} among {len(x)}, counted from 0")
    return [beta for beta in range(len(x)) if beta != alpha]


def sums_count_shared_ones(
    x: Patterns, x_omega: Bits, y: Patterns = (), without: Names = ()
) -> bool:
    r"""Lemma 2: each sum depends only on the ones that x^ω shares with that pattern.

    $$z_k^\omega = 2 |H^k \cap H^\omega| - |H^\omega|$$

    Example 15: x² presented to the matrix (13).

    >>> x1, x2, x3 = [1, 0, 1, 0, 1], [1, 1, 0, 0, 1], [1, 0, 1, 1, 0]
    >>> product(store([x1, x2, x3]), x2), sums_count_shared_ones([x1, x2, x3], x2)
    ([1, 3, -1], True)

    Example 16: x⁴ shares the row of x¹ in the matrix (16), which breaks the lemma's
    hypothesis. The lemma would give 2·1 - 3 = -1 for that row, but the sum is 2.

    >>> x4 = [0, 1, 0, 1, 1]
    >>> y1, y2, y3 = [1, 0, 0], [0, 1, 0], [0, 0, 1]
    >>> product(learn([(x1, y1), (x2, y2), (x3, y3), (x4, y1)]), x4)
    [2, 1, -1]

    Example 17: with a row of its own for x⁴, the lemma holds again.

    >>> M = store([x1, x2, x3, x4])
    >>> product(M, x4), sums_count_shared_ones([x1, x2, x3, x4], x4)
    ([-1, 1, -1, 3], True)

    Erratum: Example 17 (minor). The matrix that gains a row is that of (13), not (30).
    The last case is called k = 3, and is k = 4.

    >>> M[:3] == store([x1, x2, x3]), M[3]
    (True, [-1, 1, -1, 1, 1])
    """
    y = y or unit_vectors(len(x))
    assume(without, distinct_outputs=are_distinct(y))
    z = product(store(x, y), x_omega)
    H = [characteristic_set(x_mu) for x_mu in x]
    H_omega = characteristic_set(x_omega)
    sums = [z[y_k.index(1)] for y_k in y]  # the sum in the row of each pattern
    formula = [2 * len(H_k & H_omega) - len(H_omega) for H_k in H]
    return sums == formula


def most_shared_ones_wins(
    x: Patterns, x_omega: Bits, alpha: int, y: Patterns = (), without: Names = ()
) -> bool:
    r"""Lemma 3: the output is y^α exactly when x^α shares the most ones with x^ω.

    It must share strictly more than every other stored pattern does.

    $$\tilde{y}^\omega = y^\alpha \iff
      |H^\alpha \cap H^\omega| > |H^\beta \cap H^\omega|
      \quad \forall \beta \ne \alpha$$

    Example 18: a pattern that was never learned shares 1, 1 and 2 ones with the three
    stored patterns.

    >>> x = [[1, 0, 1, 0, 1], [1, 1, 0, 0, 1], [1, 0, 1, 1, 0]]
    >>> x_omega = [0, 1, 1, 1, 0]
    >>> [len(characteristic_set(x_mu) & characteristic_set(x_omega)) for x_mu in x]
    [1, 1, 2]
    >>> outputs(x, x_omega, alpha=2), most_shared_ones_wins(x, x_omega, alpha=2)
    (True, True)

    Erratum: Example 18 (could mislead). The product is printed as z = (-1, -1, 2). Its
    third entry is 2·2 - 3 = 1, by Lemma 2 or by multiplying out. The output, class 3,
    stands. The example also says that it checks the inequality of Lemma 2, and means
    Lemma 3.

    >>> product(store(x), x_omega)
    [-1, -1, 1]
    """
    y, betas = y or unit_vectors(len(x)), others(x, alpha)
    assume(without, distinct_outputs=are_distinct(y))
    output = recall(store(x, y), x_omega)
    H_omega = characteristic_set(x_omega)
    shared = [len(characteristic_set(x_mu) & H_omega) for x_mu in x]
    is_recalled = output == list(y[alpha])
    shares_most = all(shared[alpha] > shared[beta] for beta in betas)
    return is_recalled == shares_most


def subtractive_recall_as_printed(
    x: Patterns,
    x_omega: Bits,
    alpha: int,
    y: Patterns = (),
    without: Names = ("unseen",),
) -> bool:
    r"""Theorem 1: as printed, the condition for recalling x^α from some x^ω < x^α.

    $$\tilde{y}^\omega = y^\alpha \iff
      \neg (x^\omega < x^\beta) \quad \forall \beta \ne \alpha$$

    Its hypothesis `subtractive` is that x^ω < x^α. It is true of every x^ω that is also
    `unseen`, or not itself stored. The printed statement does without that.

    >>> subtractive_recall_as_printed([[1, 0, 0], [0, 1, 1]], [0, 0, 1], alpha=1)
    True

    Caveat: the statement of Theorem 1 omits a hypothesis, which the paragraph after its
    proof supplies: x^ω is not in the learning set. With that the theorem is true. It
    does not apply to a stored pattern. If 01 and 11 are stored, then 01 < 11, and 01 is
    less than no other stored pattern, yet the two rows tie. `subtractive_recall` covers
    that case too.

    >>> product(store([[0, 1], [1, 1]]), [0, 1])
    [1, 1]
    >>> subtractive_recall_as_printed([[0, 1], [1, 1]], [0, 1], alpha=1)
    False
    """
    y, betas = y or unit_vectors(len(x)), others(x, alpha)
    assume(
        without,
        distinct_outputs=are_distinct(y),
        subtractive=less(x_omega, x[alpha]),
        unseen=list(x_omega) not in map(list, x),
    )
    output = recall(store(x, y), x_omega)
    is_recalled = output == list(y[alpha])
    below_no_other = all(not less(x_omega, x[beta]) for beta in betas)
    return is_recalled == below_no_other


def subtractive_recall(
    x: Patterns, x_omega: Bits, alpha: int, y: Patterns = (), without: Names = ()
) -> bool:
    r"""Theorem 1: our wider form of it, which also holds if x^ω is itself stored.

    $$\tilde{y}^\omega = y^\alpha \iff
      \neg (x^\omega \le x^\beta) \quad \forall \beta \ne \alpha$$

    It has ≤ where the paper has <, and the paper's proof goes through with ⊆ for ⊂ in
    (43). For a pattern that is not stored, the two forms say the same.

    >>> subtractive_recall([[0, 1], [1, 1]], [0, 1], alpha=1)
    True
    """
    y, betas = y or unit_vectors(len(x)), others(x, alpha)
    assume(
        without, distinct_outputs=are_distinct(y), subtractive=less(x_omega, x[alpha])
    )
    output = recall(store(x, y), x_omega)
    is_recalled = output == list(y[alpha])
    within_no_other = all(not less_or_equal(x_omega, x[beta]) for beta in betas)
    return is_recalled == within_no_other
