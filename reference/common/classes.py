"""Which rows belong to which class."""

from collections.abc import Iterable

from reference.common.aliases import Label


def class_indices(labels: Iterable[Label]) -> dict[Label, list[int]]:
    r"""Lernmatrix Eq. (55): the indices of each class's patterns in the learning set.

    $$I_i = \{ j \mid x^j \in K_i^L \}$$

    The classes come in the order in which they are first met.

    >>> class_indices(["b", "a", "b"])
    {'b': [0, 2], 'a': [1]}
    """
    I: dict[Label, list[int]] = {}
    for j, label in enumerate(labels):
        I.setdefault(label, []).append(j)
    return I
