"""Section 2: objects with missing values, and ranked relations between them."""

import reprlib
from collections.abc import Sequence
from fractions import Fraction

from reference.common.aliases import Number
from reference.common.checks import check_numbers
from reference.common.decimals import exact
from reference.common.errors import InputError

Object = Sequence[Number | None]
Reduced = dict[int, Fraction]
Pair = tuple[int, int]


def reduced(x_j: Object) -> Reduced:
    r"""Eq. (1): the reduced vector, which has only the features that were measured.

    $$x_j[n_j] = (x_{ji})_{i \in I_j}, \qquad n_j = |I_j|$$

    Reconstructed: (1) follows from the paper's text that describes I_j.

    Decision: None is a missing value. NaN and infinity are refused, since they would
    make comparisons wrong without any error. The result is keyed by feature, so its
    keys are I_j.

    >>> reduced([0.5, None, 3])
    {0: Fraction(1, 2), 2: Fraction(3, 1)}
    """
    check_numbers([x_j], missing=True)
    return {i: exact(x_ji) for i, x_ji in enumerate(x_j) if x_ji is not None}


def check_pairs(J: Sequence[Pair], m: int) -> None:
    """Refuse a pair that does not name two of the m objects.

    >>> check_pairs([(0, 1), (1, 3)], m=3)
    Traceback (most recent call last):
    reference.common.errors.InputError: pair 1 is (1, 3), not two rows from 0 to 2
    """
    for p, pair in enumerate(J):
        if len(pair) != 2 or not all(type(j) is int and 0 <= j < m for j in pair):
            raise InputError(
                f"pair {p} is {reprlib.repr(pair)}, not two rows from 0 to {m - 1}"
            )


def closure(J: Sequence[Pair]) -> list[Pair]:
    r"""Eq. (3): the pairs of J, with all the pairs that they imply by transitivity.

    $$O_j \prec O_k \ \land\ O_k \prec O_l \implies O_j \prec O_l$$

    Reconstructed: the paper's text determines the content of (3). Its number is our
    inference, since the paper cites the relation itself as (2), (3) and (4).

    Erratum: Section 2 (minor). The ranked relation is twice called "transient". The
    word meant is transitive.

    >>> closure([(0, 1), (1, 2)])
    [(0, 1), (0, 2), (1, 2)]

    In a cycle, each object comes to follow itself:

    >>> closure([(0, 1), (1, 0)])
    [(0, 0), (0, 1), (1, 0), (1, 1)]
    """
    pairs = {(j, k) for j, k in J}
    while True:
        implied = {(j, l) for j, k in pairs for middle, l in pairs if middle == k}
        if implied <= pairs:
            return sorted(pairs)
        pairs |= implied


def related(x: Sequence[Object], J: Sequence[Pair]) -> list[tuple[Reduced, Reduced]]:
    r"""Eq. (4): the reduced vectors of each pair, ranked just as their objects are.

    $$x_j[n_j] \prec x_k[n_k] \iff O_j \prec O_k$$

    Reconstructed: (4) follows from the paper's text before it. The example with five
    objects that follows has lost its indices in our copy, and cannot be restored.

    >>> related([[1, None], [None, 2]], [(1, 0)])
    [({1: Fraction(2, 1)}, {0: Fraction(1, 1)})]

    Eq. (2): the ranked relations are pairs among the m objects.

    $$O_j \prec O_k \qquad (j, k) \in J_p$$

    Reconstructed: (2) follows from the paper's text that introduces J_p.

    Decision: the pairs are used as given. We add no implied pair, and take out no
    repeat or cycle, because each of these would change the criterion (22).
    """
    check_numbers(x, missing=True)
    check_pairs(J, len(x))
    vectors = [reduced(x_j) for x_j in x]
    return [(vectors[j], vectors[k]) for j, k in J]
