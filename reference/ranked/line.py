"""Section 3: ranked linear transformations, for data with no missing values."""

from collections.abc import Sequence
from fractions import Fraction

from reference.common.aliases import Row
from reference.common.checks import check_numbers
from reference.common.decimals import exact
from reference.ranked.relations import Pair, check_pairs

Vector = list[Fraction]


def dot(w: Row, x: Row) -> Fraction:
    r"""Eq. (5): the linear transformation, which maps a vector x to a point on a line.

    $$y = w^T x$$

    Reconstructed: the prose quotes (5) in full. It has no threshold.

    >>> print(dot([2, -1], [0.1, 3]))
    -14/5
    """
    check_numbers([w, x])
    products = (exact(w_i) * exact(x_i) for w_i, x_i in zip(w, x, strict=True))
    return sum(products, Fraction(0))


def preserves(w: Row, x: Sequence[Row], J: Sequence[Pair]) -> bool:
    r"""Eq. (6): whether w puts every pair of J in the right order, with no tie.

    $$x_j \prec x_k \implies w^T x_j < w^T x_k \qquad \forall (j, k) \in J_p$$

    Reconstructed: (6) follows from Definition 1 and the proof of Lemma 1.

    >>> x = [[0, 0], [1, 0], [1, 2]]
    >>> preserves([1, 1], x, [(0, 1), (1, 2)]), preserves([1, 0], x, [(0, 1), (1, 2)])
    (True, False)
    """
    check_pairs(J, len(x))
    return all(dot(w, x[j]) < dot(w, x[k]) for j, k in J)


def differential_vectors(x: Sequence[Row], J: Sequence[Pair]) -> list[Vector]:
    r"""Eq. (7): the set R, with a differential vector for each relation.

    $$R = \{ r_{jk} = x_k - x_j \mid (j, k) \in J_p \}$$

    Reconstructed: the prose quotes r_jk in full. R is a list here, so repeats stay.

    >>> for r in differential_vectors([[0, 0], [1, 0], [1, 2]], [(0, 1), (2, 0)]):
    ...     print(*r)
    1 0
    -1 -2
    """
    n = check_numbers(x)
    check_pairs(J, len(x))
    return [[exact(x[k][i]) - exact(x[j][i]) for i in range(n)] for j, k in J]


def separates(w: Row, R: Sequence[Row]) -> bool:
    r"""Eq. (8): whether all of R lies on the positive side of the hyperplane of w.

    $$w^T r_{jk} > 0 \qquad \forall r_{jk} \in R$$

    Reconstructed: (8) follows from the paper's text on the positive side.

    >>> separates([1, 1], [[1, 0], [0, 2]]), separates([1, 0], [[1, 0], [0, 2]])
    (True, False)
    """
    return all(dot(w, r) > 0 for r in R)


def on_hyperplane(w: Row, x: Row) -> bool:
    r"""Eq. (9): whether x lies on the hyperplane H(w), which passes through 0.

    $$H(w) = \{ x \mid w^T x = 0 \}$$

    Reconstructed: (9) follows from the paper's text after it.

    >>> on_hyperplane([1, 2], [2, -1]), on_hyperplane([1, 2], [1, 0])
    (True, False)
    """
    return dot(w, x) == 0
