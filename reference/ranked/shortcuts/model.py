"""Beyond the paper: the ranked model, by the quick solver."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from reference.common.aliases import Label, Row
from reference.common.checks import check_integer, check_labels
from reference.common.decimals import exact
from reference.ranked import classifier
from reference.ranked.certificate import Solution
from reference.ranked.classifier import Preserved, place
from reference.ranked.criterion import price_list
from reference.ranked.equalization import Fill, fill_values
from reference.ranked.line import Vector
from reference.ranked.relations import Object, Pair
from reference.ranked.shortcuts.differences import (
    Differences,
    from_objects,
    from_vectors,
    integers,
    products,
)
from reference.ranked.shortcuts.floats import Report, propose
from reference.ranked.shortcuts.proof import confirm


@dataclass(frozen=True)
class Model(classifier.Model):
    """The ranked model, with its objects listed `by_place` and what it `preserved`."""

    by_place: list[int]
    preserved: Preserved


def minimise(R: Sequence[Row], prices: Row | None = None) -> Solution:
    """The minimum (23), exact and certified.

    Proof: whatever the floats propose, `confirm` returns only what its α proves.

    >>> best = minimise([[2, 1], [1, -1], [-1, 2], [4, 0], [-1, 0]])
    >>> print(*best.w, "|", best.minimum, "|", *best.alpha)
    1/4 5/8 | 21/8 | 0 1 1/2 1/8 1
    """
    return _solve(from_vectors(R), prices)


def learn(
    x: Sequence[Object],
    J: Sequence[Pair],
    equalization: str = "intersection",
    fill: Fill = 0,
    prices: Row | None = None,
    report: Report = str,
) -> Model:
    """The ranked model (30) of the objects x and the relations J.

    >>> print(*learn([[0, None], [2, 5], [1, 3]], [(0, 1), (0, 2), (1, 2)]).y)
    0 -3 -2
    """
    R = from_objects(x, J, equalization, fill)
    solution, c = _solve(R, prices, report), fill_values(len(R.units), fill)
    whole, common = integers(solution.w)  # long fractions are slow to add
    y = [place(whole, x_j, c) / common for x_j in x]
    by_place = sorted(range(len(y)), key=y.__getitem__)
    return Model(solution, c, y, by_place, _count(R, solution.w, y, J))


def preserved(
    w: Row,
    x: Sequence[Object],
    J: Sequence[Pair],
    equalization: str = "intersection",
    fill: Fill = 0,
) -> Preserved:
    """The relations that w keeps; by (20), (19) is w·r̂ > 0.

    >>> preserved([1, -1], [[0, None], [2, 5], [1, 3]], [(0, 1), (0, 2), (1, 2)])
    Preserved(pairs=3, equalized=3, on_line=1)
    """
    R = from_objects(x, J, equalization, fill)
    y = [place(w, x_j, fill) for x_j in x]
    return _count(R, [exact(w_i) for w_i in w], y, J)


def within_reach(model: Model, y_0: Fraction, K: int) -> dict[int, Fraction]:
    """The objects no farther from y_0 than the K-th, with distances.

    Proof: along the line, the K-th least distance is found among the K objects on each
    side of y_0. So the way to the others need not be measured.

    >>> print(*within_reach(learn([[0], [4], [2], [9]], [(0, 2)]), Fraction(1), K=2))
    0 2 1
    """
    check_integer("K", K, 1)
    y, line = model.y, model.by_place
    middle = bisect_left(line, y_0, key=y.__getitem__)
    beside = line[max(middle - K, 0) : middle + K]
    radius = sorted(abs(y[j] - y_0) for j in beside)[:K][-1]
    first = bisect_left(line, y_0 - radius, key=y.__getitem__)
    last = bisect_right(line, y_0 + radius, key=y.__getitem__)
    return {j: abs(y[j] - y_0) for j in line[first:last]}


def nearest(model: Model, y_0: Fraction, K: int) -> list[int]:
    """The K nearest objects, chosen from those `within_reach`.

    >>> nearest(learn([[0], [4], [2], [9]], [(0, 2)]), y_0=Fraction(3, 2), K=3)
    [1, 2, 0]
    """
    distances = within_reach(model, y_0, K)
    return sorted(distances, key=lambda j: (distances[j], j))[:K]


def classify(model: Model, labels: Sequence[Label], x_0: Object, K: int = 5) -> Label:
    """The one class that the K-NN rule assigns to a new object.

    >>> model = learn([[0], [4], [2]], [(0, 2), (2, 1)])
    >>> classify(model, "acb", [3.5], K=2)
    'c'
    """
    check_labels(labels, len(model.y))
    neighbours = nearest(model, place(model.solution.w, x_0, model.c), K)
    return classifier.winners(classifier.votes(labels, neighbours))[0]


def _solve(R: Differences, prices: Row | None, report: Report = str) -> Solution:
    gamma = price_list(prices, len(R.ends))
    slots, penalised = propose(R, gamma, report)
    report("proving the minimum")
    return confirm(R, gamma, slots, penalised)


def _count(R: Differences, w: Vector, y: Vector, J: Sequence[Pair]) -> Preserved:
    places = integers(y)[0]
    return Preserved(
        pairs=len(J),
        equalized=sum(product > 0 for product in products(R, w)[0]),
        on_line=sum(places[j] < places[k] for j, k in J),
    )
