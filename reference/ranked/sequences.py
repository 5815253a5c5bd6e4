"""Section 7: a causal sequence of classes, each examined more fully than the last."""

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

    $$\omega_1 \to \omega_2 \to \dots \to \omega_K, \qquad
      C_k = \{ x_j(k) \mid j \in J_k \}$$

    Reconstructed: (24) and (25) are fixed by the prose after each.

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
    r"""Eq. (26): an object follows all those of earlier classes, and none of its own.

    $$k < k' \implies x_j(k) \prec x_{j'}(k')$$

    Reconstructed: the prose fixes (26) but for one point. We infer from (3) that it
    joins all classes, and not only neighbours.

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
    r"""Eqs. (27), (28): whether each class has one feature space, within the next one.

    $$F_1 \subseteq F_2 \subseteq \dots \subseteq F_K, \qquad
      k < k' \implies I_k \subseteq I_{k'}$$

    Reconstructed: (27) is fixed by the prose. (28) is our best guess at how the paper
    writes the remark that comes before it.

    >>> x = [[1, None, None], [1, 1, None], [1, 1, 1]]
    >>> is_nested(x, "abc", order="abc"), is_nested(x, "abc", order="acb")
    (True, False)

    Nested spaces leak the class, since which features are there depends on it. These
    objects agree in every value, yet union ranks them without a fault:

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
    r"""Eq. (29): under (28), intersection cuts the later vector down to the earlier's.

    $$r_{jj'} = (x_{j'i}(k') - x_{ji}(k))_{i \in I_k}$$

    Reconstructed: (29) is fixed by the prose after it.

    >>> nested_difference({0: 1}, {0: 3, 1: 5})
    {0: 2}
    """
    if lacking := sorted(x_j.keys() - x_later.keys()):
        raise InputError(
            f"(29) assumes nested spaces, but the later vector lacks features {lacking}"
        )
    return {i: x_later[i] - x_j[i] for i in x_j}
