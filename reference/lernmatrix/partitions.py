"""Section 4: how a data set divides into classes, and into learning and testing sets.

A set of patterns is given by their indices, so that repeated patterns stay distinct.
"""

from collections.abc import Collection, Sequence
from itertools import combinations

from reference.common.aliases import Label
from reference.common.classes import class_indices


def is_partition(parts: Sequence[Collection[int]], D: Collection[int]) -> bool:
    r"""Eqs. (52), (53): whether the parts are disjoint and together make up D.

    $$\bigcup_{i=1}^c K_i = D, \qquad K_i \cap K_j = \emptyset \quad (i \ne j)$$

    The parts are the classes in (52), and the sets L and T in (53).

    >>> D = range(4)
    >>> is_partition(list(class_indices("abba").values()), D)
    True
    >>> L, T = [0, 1, 2], [2, 3]
    >>> is_partition([L, T], D)
    False
    """
    K = [set(part) for part in parts]
    cover = set().union(*K) == set(D)
    disjoint = all(K_i & K_j == set() for K_i, K_j in combinations(K, 2))
    return cover and disjoint


def class_sizes_add_up(labels: Sequence[Label]) -> bool:
    r"""Eqs. (54), (56), (57): whether the sizes of the classes in L add up to m.

    $$\sum_{i=1}^c |K_i^L| = |L| = m$$

    Each index set of (55) gives the size of one class, and (56) gives the size m of L:

    >>> labels = ["b", "a", "b"]
    >>> len(class_indices(labels)["b"]), len(labels), class_sizes_add_up(labels)
    (2, 3, True)
    """
    m = len(labels)  # (56)
    I = class_indices(labels)  # (55)
    return sum(len(I[i]) for i in I) == m  # (54), (57)
