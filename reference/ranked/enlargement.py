"""Section 5: from equalized pairs back to vectors of all n features."""

from collections.abc import Sequence
from fractions import Fraction

from reference.common.aliases import Row
from reference.common.checks import check_choice, check_numbers
from reference.ranked.equalization import (
    EQUALIZATIONS,
    Fill,
    equalized,
    fill_values,
    intersection,
    union,
)
from reference.ranked.line import Vector, dot
from reference.ranked.relations import Object, Pair, Reduced, related


def equalized_pairs(
    x: Sequence[Object],
    J: Sequence[Pair],
    equalization: str = "intersection",
    fill: Fill = 0,
) -> list[tuple[Reduced, Reduced]]:
    """Section 5: each relation's two vectors, equalized by (12), or by (13) and (14).

    Returns one pair of vectors for each relation in J. The two vectors of a pair have
    the same features, so that one can be subtracted from the other.

    An object is equalized afresh for each relation that it is in:

    >>> x = [[1, 2], [3, None], [None, 4]]
    >>> [list(x_j) for x_j, x_k in equalized_pairs(x, [(0, 1), (0, 2)])]
    [[0], [1]]
    """
    check_choice("equalization", equalization, EQUALIZATIONS)
    c = fill_values(check_numbers(x, missing=True), fill)
    pairs = []
    for x_j, x_k in related(x, J):
        I_jk = union(x_j, x_k) if equalization == "union" else intersection(x_j, x_k)
        pairs.append((equalized(x_j, I_jk, c), equalized(x_k, I_jk, c)))
    return pairs


def difference(x_j: Reduced, x_k: Reduced) -> Reduced:
    r"""Eq. (16): the differential vector of two equalized vectors.

    $$\tilde{r}_{jk} = \tilde{x}_k - \tilde{x}_j$$

    Reconstructed: the prose quotes (16) in full.

    Erratum: Sections 4, 5, 7, 8 (minor). Some equations are cited by the wrong number.
    The two types of equalization are (12) and (13), but Section 4 omits (12) and
    Section 5 has (10) and (11). Sections 7 and 8 cite a differential vector (16) as
    (14), (18), (19) or (31), and Section 8 cites the set (17) as (15).

    >>> difference({0: 1, 2: 5}, {0: 3, 2: 4})
    {0: 2, 2: -1}
    """
    return {i: x_k[i] - x_j[i] for i in x_j}


def enlarged(v: Reduced, n: int) -> Vector:
    """Section 5: zero-enlargement, which puts 0 for each feature that a vector lacks.

    >>> print(*enlarged({0: 2, 2: -1}, n=4))
    2 0 -1 0
    """
    return [v[i] if i in v else Fraction(0) for i in range(n)]


def enlarged_vectors(
    x: Sequence[Object],
    J: Sequence[Pair],
    equalization: str = "intersection",
    fill: Fill = 0,
) -> list[Vector]:
    r"""Eq. (17): the set R̂, with an enlarged differential vector for each relation.

    $$\hat{R} = \{ \hat{r}_{jk} \mid (j, k) \in J_p \}, \qquad
      \hat{r}_{jki} = \begin{cases}
        \tilde{r}_{jki} & i \in I_{jk} \\
        0 & i \notin I_{jk}
    \end{cases}$$

    Reconstructed: (17) follows from the paper's text on zero-enlargement.

    >>> x = [[1, 2, None], [3, None, 4]]
    >>> print(*enlarged_vectors(x, [(0, 1)], "intersection")[0])
    2 0 0
    >>> print(*enlarged_vectors(x, [(0, 1)], "union")[0])
    2 -2 4

    Zero is not neutral. Union with (15) is plain zero imputation, so it matters where a
    feature's scale starts. Add 10 to the last feature, and only the vector under union
    changes:

    >>> x = [[1, 2, None], [3, None, 14]]
    >>> print(*enlarged_vectors(x, [(0, 1)], "intersection")[0])
    2 0 0
    >>> print(*enlarged_vectors(x, [(0, 1)], "union")[0])
    2 -2 14
    """
    pairs = equalized_pairs(x, J, equalization, fill)
    return [enlarged(difference(x_j, x_k), len(x[0])) for x_j, x_k in pairs]


def restricted_dot(w: Row, v: Reduced) -> Fraction:
    """Section 5: w_jk · v, where w_jk has only the weights of the features in v.

    >>> print(restricted_dot([1, 10, 100], {0: 2, 2: 3}))
    302
    """
    w_jk = [w[i] for i in v]
    return dot(w_jk, list(v.values()))


def preserves_enlarged(w: Row, x_j: Reduced, x_k: Reduced) -> bool:
    r"""Eq. (18): whether w keeps a relation between equalized vectors, once enlarged.

    $$x_j \prec x_k \implies w^T \hat{x}_j < w^T \hat{x}_k$$

    Reconstructed: (18) follows from the proofs of Lemmas 2 and 3. Here x̂ is enlarged
    from this pair's equalized vector, and so is not the x̂ of (30).

    >>> [preserves_enlarged([1, -1], {0: 0}, {0: value}) for value in (2, 0)]
    [True, False]
    """
    return dot(w, enlarged(x_j, len(w))) < dot(w, enlarged(x_k, len(w)))


def preserves_equalized(w: Row, x_j: Reduced, x_k: Reduced) -> bool:
    r"""Eq. (19): whether w keeps a relation between equalized vectors.

    $$x_j \prec x_k \implies w_{jk}^T \tilde{x}_j < w_{jk}^T \tilde{x}_k$$

    Reconstructed: (19) follows from the statement of Lemma 2.

    >>> preserves_equalized([1, -1], {1: 5}, {1: 3})
    True
    """
    return restricted_dot(w, x_j) < restricted_dot(w, x_k)


def enlarging_changes_nothing(w: Row, x_j: Reduced) -> bool:
    r"""Eq. (20): whether enlarging an equalized vector leaves its place unchanged.

    $$w^T \hat{x}_j = w_{jk}^T \tilde{x}_j$$

    Reconstructed: (20) follows from the proof of Lemma 2, which has it for x_k too.

    >>> enlarging_changes_nothing([1, 10, 100], {0: 2, 2: 3})
    True
    """
    return dot(w, enlarged(x_j, len(w))) == restricted_dot(w, x_j)
