"""Section 7: a causal sequence of classes, such as the stages of a disease.

In the paper's example, each class has all the features of the one before it, and
perhaps more.
"""

from collections.abc import Sequence
from itertools import combinations, pairwise

from reference.common.aliases import Label
from reference.common.checks import check_labels, check_numbers
from reference.common.classes import class_indices
from reference.common.errors import InputError
from reference.ranked.relations import Object, Pair, Reduced, reduced

# The sizes m_k of the paper's seven learning sets, from the Hepar database.
HEPAR_SIZES = (16, 8, 44, 95, 38, 60, 11)


def learning_sets(labels: Sequence[Label], order: Sequence[Label]) -> list[list[int]]:
    r"""Eqs. (24), (25): the objects J_k of each class, in the order of the sequence.

    $$\omega_1 \to \omega_2 \to \dots \to \omega_K \quad (24), \qquad
      C_k = \{ x_j(k) \mid j \in J_k \} \quad (25)$$

    Reconstructed: (24) and (25) follow from the paper's text after each.

    Decision: a class of the sequence may have no objects, as in a small fold.

    >>> learning_sets(["ill", "well", "ill"], order=["well", "poorly", "ill"])
    [[1], [], [0, 2]]
    """
    J_k = class_indices(labels)
    for omega, places in class_indices(order).items():
        if len(places) > 1:
            raise InputError(f"`order` lists the class {omega!r} more than once")
    for omega in J_k:
        if omega not in order:
            raise InputError(f"the class {omega!r} is not in `order`, {list(order)}")
    return [J_k.get(omega, []) for omega in order]


def ranked_pairs(labels: Sequence[Label], order: Sequence[Label]) -> list[Pair]:
    r"""Eq. (26): the pairs that rank each object after all those of earlier classes.

    Two objects of the same class form no pair.

    $$k < k' \implies x_j(k) \prec x_{j'}(k')$$

    Reconstructed: the paper's text determines (26) except on one point. We infer from
    (3) that it relates every two classes, and not only those that are next to each
    other.

    >>> ranked_pairs("abca", order="abc")
    [(0, 1), (3, 1), (0, 2), (3, 2), (1, 2)]
    """
    return [
        (j, j_later)
        for J_k, J_later in combinations(learning_sets(labels, order), 2)
        for j in J_k
        for j_later in J_later
    ]


def count_pairs(sizes: Sequence[int]) -> int:
    """Section 7: how many pairs (26) makes of classes of these sizes.

    Caveat: about 800 feature vectors were taken from the database, the paper says, and
    the seven learning sets that it lists hold 272. It does not say what became of the
    others. We use the listed sizes.

    >>> sum(HEPAR_SIZES), count_pairs(HEPAR_SIZES)
    (272, 28769)
    """
    return (sum(sizes) ** 2 - sum(m_k**2 for m_k in sizes)) // 2


def is_nested(
    x: Sequence[Object], labels: Sequence[Label], order: Sequence[Label]
) -> bool:
    r"""Eqs. (27), (28): whether the feature spaces of the classes are nested.

    They are if all the objects of a class have the same features, and each later class
    has those features too.

    $$F_1 \subseteq F_2 \subseteq \dots \subseteq F_K \quad (27), \qquad
      k < k' \implies I_k \subseteq I_{k'} \quad (28)$$

    Reconstructed: (27) follows from the paper's text. (28) is our best guess at how the
    paper writes the remark that comes before it.

    >>> x = [[1, None, None], [1, 1, None], [1, 1, 1]]
    >>> is_nested(x, "abc", order="abc"), is_nested(x, "abc", order="acb")
    (True, False)
    >>> is_nested(x[:2], "aa", order="a"), is_nested([x[0], x[0]], "ab", order="ab")
    (False, True)

    Nested spaces give away an object's class, since the class decides which features
    are present. The objects above agree in every value that they share, yet under union
    they are ranked perfectly, with Φ* = 0:

    >>> from reference.ranked.enlargement import enlarged_vectors
    >>> from reference.ranked.exchange import minimise
    >>> J = ranked_pairs("abc", order="abc")
    >>> for equalization in "intersection", "union":
    ...     print(minimise(enlarged_vectors(x, J, equalization)).minimum)
    3
    0
    """
    check_numbers(x, missing=True)
    check_labels(labels, len(x))
    spaces = []
    for J_k in learning_sets(labels, order):
        found = {frozenset(reduced(x[j])) for j in J_k}
        if len(found) > 1:
            return False
        spaces += list(found)
    return all(I_k <= I_next for I_k, I_next in pairwise(spaces))


def nested_difference(x_j: Reduced, x_later: Reduced) -> Reduced:
    r"""Eq. (29): the differential vector of a pair whose feature spaces are nested.

    Under (28), the intersection is just the set of the earlier vector's features.

    $$r_{jj'} = (x_{j'i}(k') - x_{ji}(k))_{i \in I_k}$$

    Reconstructed: (29) follows from the paper's text after it.

    >>> nested_difference({0: 1}, {0: 3, 1: 5})
    {0: 2}
    """
    if lacking := sorted(x_j.keys() - x_later.keys()):
        raise InputError(
            f"(29) assumes nested spaces, but the later vector lacks features {lacking}"
        )
    return {i: x_later[i] - x_j[i] for i in x_j}
