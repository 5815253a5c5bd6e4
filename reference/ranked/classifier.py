"""Section 7: the ranked model, and the K-NN rule on its line."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction

from reference.common.aliases import Label, Row
from reference.common.checks import check_integer, check_labels, check_numbers
from reference.ranked.certificate import Solution
from reference.ranked.enlargement import (
    enlarged_vectors,
    equalized_pairs,
    preserves_equalized,
)
from reference.ranked.equalization import Fill, equalized, fill_values
from reference.ranked.exchange import minimise
from reference.ranked.line import Vector, dot
from reference.ranked.relations import Object, Pair, reduced


@dataclass(frozen=True)
class Model:
    """The result of learning: all that is needed to classify a new object.

    `solution` holds the weights w* of (23), `c` the values that replace missing ones,
    and `y` each learning object's place on the line, by (30).
    """

    solution: Solution
    c: Vector
    y: Vector


@dataclass(frozen=True)
class Preserved:
    """Counts of pairs, which say how well a model keeps the ranked relations.

    `pairs` counts all of them, `equalized` those in the right order after equalization,
    and `on_line` those in the right order on the line. A tie is not the right order.
    """

    pairs: int
    equalized: int
    on_line: int


def place(w: Row, x_j: Object, fill: Fill = 0) -> Fraction:
    r"""Eqs. (30), (31): the place y on the line of a learning object or a new one.

    $$y_j(k) = (w^*)^T \hat{x}_j(k) \quad (30), \qquad
      y_0 = (w^*)^T \hat{x}_0 \quad (31)$$

    Reconstructed: (30) and (31) follow from the paper's text. Here x̂ has all of the
    object's measured values, and zeros for the rest.

    >>> print(place([1, -1], [2, 5]), place([1, -1], [2, None]))
    -3 2

    Decision: a `fill` other than 0 replaces missing values here just as in (14).
    Otherwise the line would not keep the order that was learned under union. An object
    whose values are all missing lies at w·c.

    >>> print(place([1, -1], [None, None]), place([1, -1], [None, None], fill=[7, 3]))
    0 4
    """
    n = check_numbers([x_j], width=len(w), missing=True)
    x_hat = equalized(reduced(x_j), range(n), fill_values(n, fill))
    return dot(w, list(x_hat.values()))


def learn(
    x: Sequence[Object],
    J: Sequence[Pair],
    equalization: str = "intersection",
    fill: Fill = 0,
    prices: Row | None = None,
) -> Model:
    """Section 7: the ranked model (30) of the objects x and the relations J.

    `equalization` is "intersection" (12) or "union" (13). `fill` replaces missing
    values, as in (14), and `prices` weights the pairs in the criterion (22).

    Decision: nothing is centred, scaled or regularised, since the paper has none of it.

    >>> print(*learn([[0], [4], [2]], [(0, 2), (2, 1)]).y)
    0 2 1

    Decision: a feature that is 0 in every vector of R̂ does not affect Φ, although it
    does affect the places (30). Its weight stays 0. Under intersection, this happens to
    any feature that is measured only in the last class. With no pairs it happens to
    every feature, and every object lies at 0.

    >>> print(*learn([[0, None], [1, 9]], [(0, 1)]).solution.w)
    1 0
    >>> print(*learn([[0, None], [1, 9]], []).solution.w)
    0 0
    """
    R = enlarged_vectors(x, J, equalization, fill)  # (17)
    c = fill_values(len(x[0]), fill)
    solution = minimise(R, prices)  # (23)
    if not J:
        solution = Solution(fill_values(len(c)), solution.minimum, solution.alpha)
    return Model(solution, c, [place(solution.w, x_j, c) for x_j in x])  # (30)


def preserved(
    w: Row,
    x: Sequence[Object],
    J: Sequence[Pair],
    equalization: str = "intersection",
    fill: Fill = 0,
) -> Preserved:
    """Section 8: count the relations that w keeps after equalization, and on the line.

    The first count is by (19), and the second by (30).

    Caveat: Lemma 3 and Section 8 speak of the relations between equalized vectors.
    Under intersection the places (30) can still be out of order, because equalizing
    drops the features that the other object lacks, and (30) uses them. Under union the
    two counts agree.

    In this example Φ* = 0, and the line reverses two relations of three. So would any
    minimiser, since w₀ > 0 and w₁ < -w₀/2.

    >>> x, J = [[0, None], [2, 5], [1, 3]], [(0, 1), (0, 2), (1, 2)]
    >>> model = learn(x, J)
    >>> print(model.solution.minimum, "at", *model.solution.w, "| y =", *model.y)
    0 at 1 -1 | y = 0 -3 -2
    >>> preserved(model.solution.w, x, J)
    Preserved(pairs=3, equalized=3, on_line=1)
    >>> preserved([0, 0], x, J)  # equal places keep no relation
    Preserved(pairs=3, equalized=0, on_line=0)
    """
    pairs = equalized_pairs(x, J, equalization, fill)
    y = [place(w, x_j, fill) for x_j in x]
    return Preserved(
        pairs=len(J),
        equalized=sum(preserves_equalized(w, x_j, x_k) for x_j, x_k in pairs),
        on_line=sum(y[j] < y[k] for j, k in J),
    )


def nearest(y: Vector, y_0: Fraction, K: int) -> list[int]:
    """Section 7: the indices of the K places in y nearest to y_0, the nearest first.

    Decision: at equal distances the object learned first is the nearer. If there are
    fewer than K objects, all are taken.

    >>> nearest([0, 4, 2, 9], y_0=3, K=3)
    [1, 2, 0]
    """
    check_integer("K", K, 1)
    return sorted(range(len(y)), key=lambda j: (abs(y[j] - y_0), j))[:K]


def votes(labels: Sequence[Label], neighbours: Sequence[int]) -> dict[Label, int]:
    """Section 7: the number of neighbours in each class.

    The classes are listed in the order of their nearest neighbours.

    >>> votes("abcb", neighbours=[2, 1, 3])
    {'c': 1, 'b': 2}
    """
    return dict(Counter(labels[j] for j in neighbours))


def winners(counts: Mapping[Label, int]) -> list[Label]:
    """Section 7: every class that has the most votes among the neighbours.

    >>> winners({"c": 2, "a": 1, "b": 2})
    ['c', 'b']
    """
    most = max(counts.values())
    return [omega for omega in counts if counts[omega] == most]


def classify(model: Model, labels: Sequence[Label], x_0: Object, K: int = 5) -> Label:
    """Section 7 (K-NN rule): the one class that is assigned to a new object.

    Decision: the paper leaves equal votes open. We take the tied class with the nearest
    member; `winners` gives them all.

    >>> model = learn([[0], [4], [2]], [(0, 2), (2, 1)])
    >>> [classify(model, "acb", [value], K=2) for value in (0.5, 1.5, 3.5)]
    ['a', 'b', 'c']
    """
    check_labels(labels, len(model.y))
    y_0 = place(model.solution.w, x_0, model.c)  # (31)
    return winners(votes(labels, nearest(model.y, y_0, K)))[0]
