"""The first two steps of learning, initialisation and expansion.

Reconstructed: only the study's numbers for the two lines of an expansion. We take (5)
to be that for V and (6) that for W, the order in which the articles have them.
"""

from collections.abc import Sequence

from reference.fuzzy_min_max.boxes import Box, Real, compatible
from reference.fuzzy_min_max.classifier import Score
from reference.fuzzy_min_max.membership import membership
from reference.fuzzy_min_max.parameters import Gamma
from reference.fuzzy_min_max.ties import Order, Tier, later_first, tiers


def initial_box(n: int) -> Box:
    """Section II-A: a new box has V = 1 and W = 0, so its first expansion makes it X.

    Gabrys and Bargiela Eqs. (4), (5): their (4) prints V = 0, but (5) follows only from
    V = 1, as the study has it.

    >>> initial_box(2)
    Box(v=(1, 1), w=(0, 0), label=None)
    >>> print(expand(initial_box(2), Box((0.1, 0.5), (0.2, 0.5), "a")))
    [0.1, 0.2]×[0.5, 0.5]:a
    """
    return Box((1,) * n, (0,) * n)


def fits(B: Box, X: Box, theta: Real) -> bool:
    r"""Eq. (4): whether B can expand to contain X with no side longer than θ.

    $$\max(w_j, x_j^u) - \min(v_j, x_j^l) \le \theta \quad \forall j \in [1, n]$$

    Gabrys and Bargiela Eq. (6): the same test.

    >>> B, X = Box((0.25,), (0.375,)), Box((0.5,), (0.5,))
    >>> fits(B, X, theta=0.25), fits(B, X, theta=0.2)
    (True, False)
    """
    n = len(B.v)
    return all(max(B.w[j], X.w[j]) - min(B.v[j], X.v[j]) <= theta for j in range(n))


def expand(B: Box, X: Box) -> Box:
    r"""Gabrys and Bargiela Eq. (7): the smallest box that contains both B and X.

    Eqs. (5), (6): it has the label of B, or that of X if B is unlabelled.

    $$v_j \leftarrow \min(v_j, x_j^l), \qquad w_j \leftarrow \max(w_j, x_j^u)$$

    Simpson Eqs. (4), (5): the same two lines, for a point.

    >>> print(expand(Box((0.25,), (0.375,)), Box((0.5,), (0.5,), "a")))
    [0.25, 0.5]:a
    """
    n = len(B.v)
    v = tuple(min(B.v[j], X.v[j]) for j in range(n))  # (5)
    w = tuple(max(B.w[j], X.w[j]) for j in range(n))  # (6)
    return Box(v, w, X.label if B.label is None else B.label)


def ranking(
    boxes: Sequence[Box], X: Box, gamma: Gamma, b: Score = membership
) -> list[Tier]:
    """The boxes whose labels suit X, from the highest membership down.

    Each entry is a membership, by the function `b`, with the indices of all the
    `compatible` boxes that have it.

    >>> from reference.fuzzy_min_max.boxes import on_a_line, point
    >>> ranking(on_a_line([0, 0.5, 0.25, 1], "aaba"), point([0.25], "a"), gamma=[1])
    [(0.75, [0, 1]), (0.25, [3])]
    """
    return tiers(
        {i: b(B, X, gamma) for i, B in enumerate(boxes) if compatible(B.label, X.label)}
    )


def is_covered(
    boxes: Sequence[Box], ranked: Sequence[Tier], X: Box, order: Order = later_first
) -> bool:
    """Gabrys and Bargiela Section III-B: whether the best box already contains X.

    A box is expanded only if that is needed, and only an expanded box is tested for
    overlap. So nothing changes then, unless the box is unlabelled and X has a label to
    give it.

    >>> boxes = [Box((0,), (0.5,), "a"), Box((0,), (0.5,))]
    >>> [is_covered(boxes, [(1, [i])], Box((0.25,), (0.25,), "a")) for i in (0, 1)]
    [True, False]
    """
    if not ranked:
        return False
    b, i = next(order(ranked))
    return b == 1 and (X.label is None or X.label == boxes[i].label)
