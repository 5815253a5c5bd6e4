"""Section 4: giving the two vectors of a relation the same features."""

from collections.abc import Sequence

from reference.common.aliases import Number, Row
from reference.common.checks import check_number
from reference.common.decimals import exact
from reference.common.errors import InputError
from reference.ranked.line import Vector
from reference.ranked.relations import Reduced

EQUALIZATIONS = ("intersection", "union")
Fill = Number | Row


def intersection(x_j: Reduced, x_k: Reduced) -> list[int]:
    r"""Eq. (12): type E⁻, the features that both vectors have.

    $$I_{jk} = I_j \cap I_k$$

    No value has to be filled in, but a value that only one vector has is lost. If the
    two have no feature in common, nothing is left.

    Reconstructed: (12) follows from the paper's text. The sign in the type's name is
    our inference, from the other type's plus.

    >>> intersection({0: 1, 1: 5}, {1: 2, 2: 7}), intersection({0: 1}, {1: 2})
    ([1], [])
    """
    return sorted(x_j.keys() & x_k.keys())


def union(x_j: Reduced, x_k: Reduced) -> list[int]:
    r"""Eq. (13): type E⁺, the features that either vector has.

    $$I_{jk} = I_j \cup I_k$$

    No value is lost, but a value that only one vector has must be filled in for the
    other.

    Reconstructed: (13) follows from the paper's text, which calls it the sum of the
    spaces.

    >>> union({0: 1, 1: 5}, {1: 2, 2: 7})
    [0, 1, 2]
    """
    return sorted(x_j.keys() | x_k.keys())


def equalized(x_k: Reduced, I_jk: Sequence[int], c: Vector) -> Reduced:
    r"""Eq. (14): the vector x_k on the features I_jk, with c_i for each missing value.

    $$\tilde{x}_{ki} = \begin{cases}
        x_{ki} & i \in I_k \\
        c_i & i \notin I_k
    \end{cases} \qquad i \in I_{jk}$$

    Reconstructed: (14) follows from the paper's text that describes c.

    >>> equalized({0: 1, 1: 5}, [1, 2], c=[7, 8, 9])
    {1: 5, 2: 9}
    """
    return {i: x_k[i] if i in x_k else c[i] for i in I_jk}


def fill_values(n: int, fill: Fill = 0) -> Vector:
    r"""Eq. (15): the values c that stand in for missing ones; the paper's are all 0.

    $$c_i = 0$$

    Reconstructed: (15) follows from the paper's text before it.

    Decision: (14) lets c differ from object to object, and gives no rule but (15). We
    take one number for all features, or one for each.

    >>> print(*fill_values(3), "and", *fill_values(2, [0.5, 7]))
    0 0 0 and 1/2 7
    """
    c = fill if isinstance(fill, Sequence) else [fill] * n
    for c_i in [fill] if isinstance(fill, str) else c:
        check_number("fill", c_i)
    if len(c) != n:
        raise InputError(f"`fill` has {len(c)} values for {n} features")
    return [exact(c_i) for c_i in c]
