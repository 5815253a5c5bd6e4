"""Sections 3, 5, 6: the conditions under which a line can keep every relation.

Each lemma is a predicate: it computes both sides and says whether they agree.
"""

from collections.abc import Sequence

from reference.common.aliases import Row
from reference.common.hypotheses import Names, assume
from reference.ranked.enlargement import (
    enlarged_vectors,
    equalized_pairs,
    preserves_enlarged,
    preserves_equalized,
)
from reference.ranked.equalization import Fill
from reference.ranked.exchange import minimise
from reference.ranked.line import differential_vectors, preserves, separates
from reference.ranked.relations import Object, Pair


def is_sequential_pattern(x: Sequence[Row], J: Sequence[Pair]) -> bool:
    """Definition 1: whether the relations J form a sequential pattern.

    They do if some line keeps all of them.

    By Lemma 3, if any w satisfies (6) then w* does, so only w* is tried.

    >>> is_sequential_pattern([[0], [2], [1]], [(0, 2), (2, 1)])
    True
    >>> is_sequential_pattern([[0], [2], [1]], [(0, 1), (1, 2)])
    False
    """
    return preserves(minimise(differential_vectors(x, J)).w, x, J)


def is_separable(R: Sequence[Row]) -> bool:
    """Definition 2: the set R is linearly separable if some w satisfies (8).

    >>> is_separable([[1, 0], [-1, 1]]), is_separable([[1, 0], [-1, 0]])
    (True, False)
    """
    return separates(minimise(R).w, R)


def preserving_is_separating(w: Row, x: Sequence[Row], J: Sequence[Pair]) -> bool:
    r"""Lemma 1, Eqs. (10), (11): a sequential pattern exists exactly if R is separable.

    The proof shows more: the same w serves for both.

    $$w^T (x_k - x_j) > 0 \iff w^T x_j < w^T x_k \qquad \forall (j, k) \in J_p$$

    Reconstructed: (10) and (11) are the proof's two directions. That is our best guess,
    since only the words between them survive.

    >>> preserving_is_separating([1, 1], [[0, 0], [1, 0], [1, 2]], [(0, 1), (1, 2)])
    True
    """
    return preserves(w, x, J) == separates(w, differential_vectors(x, J))


def separating_preserves_equalized(
    w: Row,
    x: Sequence[Object],
    J: Sequence[Pair],
    equalization: str = "intersection",
    fill: Fill = 0,
    without: Names = (),
) -> bool:
    """Lemma 2: a w that separates R̂ satisfies (18) and (19), under either equalization.

    Its hypothesis is named `separated`. To see why it is needed, list it in `without`.

    >>> separating_preserves_equalized([1, -1], [[0, None], [2, 5]], [(0, 1)])
    True
    """
    R = enlarged_vectors(x, J, equalization, fill)
    assume(without, separated=separates(w, R))
    pairs = equalized_pairs(x, J, equalization, fill)
    holds_18 = all(preserves_enlarged(w, x_j, x_k) for x_j, x_k in pairs)
    holds_19 = all(preserves_equalized(w, x_j, x_k) for x_j, x_k in pairs)
    return holds_18 and holds_19


def zero_minimum_preserves_equalized(
    x: Sequence[Object],
    J: Sequence[Pair],
    equalization: str = "intersection",
    fill: Fill = 0,
    prices: Row | None = None,
) -> bool:
    """Lemma 3: Φ* = 0 exactly when w* keeps every relation between equalized vectors.

    >>> zero_minimum_preserves_equalized([[0, None], [2, 5], [1, 3]], [(0, 1), (1, 2)])
    True

    Under union, the differential vectors of a cycle of relations sum to zero, so Φ* >
    0. Under intersection a cycle can be satisfied, since each pair is compared on
    different features:

    >>> x, J = [[0, None, 1], [1, 0, None], [None, 1, 0]], [(0, 1), (1, 2), (2, 0)]
    >>> for equalization in "intersection", "union":
    ...     best = minimise(enlarged_vectors(x, J, equalization))
    ...     print(best.minimum, "at", *best.w)
    0 at 1 1 1
    3 at 0 0 0

    Equal objects give r̂ = 0, which adds the pair's price to Φ whatever w is. Under
    intersection, so do objects with no feature in common:

    >>> x = [[1, None], [None, 2]]
    >>> for equalization in "intersection", "union":
    ...     print(minimise(enlarged_vectors(x, [(0, 1)], equalization)).minimum)
    1
    0
    """
    best = minimise(enlarged_vectors(x, J, equalization, fill), prices)
    all_kept = all(
        preserves_equalized(best.w, x_j, x_k)
        for x_j, x_k in equalized_pairs(x, J, equalization, fill)
    )
    return (best.minimum == 0) == all_kept
