r"""Beyond the paper: LM(τ[9]) is the nearest-neighbour rule under Manhattan distance.

Write e_f for the integer that codes feature f, and p for the bits in JM(x). Then (62)
needs no bits at all:

$$z_k^\omega = p - 2 \sum_f |e_f^k - e_f^\omega|$$

Proof: after Γ[9], z_k is p less twice the Hamming distance (see `alterations`), and the
Hamming distance between the Johnson-Möbius words of a and b is |a - b|.

So the maxima of z are the nearest learning patterns, and (65) settles ties among them.
`learn`, `sums`, `recall` and `classify` stand in for their namesakes in `classifier`.
"""

import math
from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from operator import sub

from reference.common.aliases import Label, Row
from reference.common.checks import check_labels, check_numbers
from reference.common.johnson_mobius import Scale
from reference.common.shortcuts import quick_integer
from reference.lernmatrix.classifier import winners
from reference.lernmatrix.coding import clamp, feature_scales


@dataclass(frozen=True)
class Model:
    """What learning leaves: each pattern's integers `e`, in place of its row of bits.

    `by_total` holds (the total of `e[k]`, k) for every k, in ascending order.
    """

    scales: list[Scale]
    e: list[list[int]]
    by_total: list[tuple[int, int]]
    labels: list[Label]
    class_sizes: dict[Label, int]


def learn(
    x: Sequence[Row], labels: Sequence[Label], decimals: int | None = None
) -> Model:
    """Beyond the paper: the learning phase (58)-(61), stopping at the integers.

    >>> learn([[0.5, 1], [0.123456789012, 0]], ["a", "b"]).e
    [[376543210988, 1000000000000], [0, 0]]
    """
    check_labels(labels, len(x))
    scales = feature_scales(x, decimals)
    e = [_integers(x_mu, scales) for x_mu in x]
    by_total = sorted((sum(e[k]), k) for k in range(len(e)))
    return Model(scales, e, by_total, list(labels), dict(Counter(labels)))


def distances(model: Model, x_omega: Row) -> list[int]:
    """Beyond the paper: the Manhattan distance to each learning pattern, in integers.

    >>> distances(learn([[0], [2], [4]], ["a", "a", "b"]), [3])
    [3, 1, 1]
    """
    check_numbers([x_omega], width=len(model.scales))
    e_omega = _integers(x_omega, model.scales)
    return [_manhattan(e_k, e_omega) for e_k in model.e]


def sums(model: Model, x_omega: Row) -> list[int]:
    """Beyond the paper: z of (62), from the Manhattan distances.

    >>> sums(learn([[0], [2], [4]], ["a", "a", "b"]), [3])
    [-2, 2, 2]
    """
    p = sum(scale.e_m for scale in model.scales)
    return [p - 2 * distance for distance in distances(model, x_omega)]


def nearest(model: Model, x_omega: Row) -> list[int]:
    r"""Beyond the paper: the positions of the maxima of z, without computing all of z.

    Two patterns are at least as far apart as their totals, by the triangle inequality:

    $$\sum_f |e_f^k - e_f^\omega| \ge \left| \sum_f e_f^k - \sum_f e_f^\omega \right|$$

    So walk away from the total of x^ω, upwards and then downwards, and stop each walk
    when the totals alone differ by more than the least distance found.

    >>> nearest(learn([[0], [2], [4]], ["a", "a", "b"]), [3])
    [1, 2]
    """
    check_numbers([x_omega], width=len(model.scales))
    e_omega = _integers(x_omega, model.scales)
    total = sum(e_omega)
    start = bisect_left(model.by_total, (total,))
    least, found = math.inf, []
    for walk in range(start, len(model.e)), reversed(range(start)):
        for place in walk:
            total_k, k = model.by_total[place]
            if abs(total_k - total) > least:
                break
            distance = _manhattan(model.e[k], e_omega)
            if distance < least:
                least, found = distance, [k]
            elif distance == least:
                found.append(k)
    return sorted(found)


def recall(model: Model, x_omega: Row) -> dict[Label, Fraction]:
    """Beyond the paper: E_i of (65), the nearest patterns of a class over its size.

    >>> recall(learn([[0], [2], [4]], ["a", "a", "b"]), [3])
    {'a': Fraction(1, 2), 'b': Fraction(1, 1)}
    """
    marked = Counter(model.labels[k] for k in nearest(model, x_omega))
    return {i: Fraction(marked[i], size) for i, size in model.class_sizes.items()}


def classify(model: Model, x_omega: Row) -> Label:
    """Beyond the paper: the class that LM(τ[9]) assigns, the first learned if some tie.

    >>> classify(learn([[0], [2], [4]], ["a", "a", "b"]), [3])
    'b'
    """
    return winners(recall(model, x_omega))[0]


def _integers(x: Row, scales: Sequence[Scale]) -> list[int]:
    e = map(quick_integer, x, scales)
    return list(map(clamp, e, scales))


def _manhattan(a: Sequence[int], b: Sequence[int]) -> int:
    return sum(map(abs, map(sub, a, b)))
