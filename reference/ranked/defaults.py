"""Beyond the paper: the fill, the minimiser and the vote that `RankedKNN` prefers."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import TypeVar

from reference.common.checks import check_integer, check_numbers
from reference.common.decimals import exact
from reference.ranked.classifier import Model, place
from reference.ranked.line import Vector
from reference.ranked.relations import Object

AnyModel = TypeVar("AnyModel", bound=Model)


def means(x: Sequence[Object]) -> Vector:
    """Beyond the paper: each feature's mean, to stand in for its missing values.

    The zero of (15) can lie far from every measured value, and then an object's gaps
    decide its place. The mean moves with the feature, so a shift changes no distance on
    the line. A feature that is never measured gets 0.

    >>> print(*means([[100, None, None], [103, 8, None]]))
    203/2 8 0
    """
    c = []
    for i in range(check_numbers(x, missing=True)):
        measured = [exact(x_ji) for x_j in x if (x_ji := x_j[i]) is not None]
        c.append(Fraction(sum(measured), len(measured) or 1))
    return c


def shared_evenly(w: Vector, x: Sequence[Object]) -> Vector:
    """Beyond the paper: the weights w, shared out among features that are twins.

    Twins are one measurement given twice, perhaps in other units. Φ does not change if
    weight moves between them, and basis exchange leaves it all on one. An object that
    lacks that one would then be placed as if it had neither.

    >>> print(*shared_evenly([1, 0, 3], [[0, 50, 1], [1, 60, 1], [2, 70, 0]]))
    1/2 1/20 3
    """
    twins: dict[tuple[Fraction | None, ...], dict[int, Fraction]] = {}
    for i, c_i in enumerate(means(x)):
        offsets = [None if (x_ji := x_j[i]) is None else exact(x_ji) - c_i for x_j in x]
        if unit := next(filter(None, offsets), None):  # a constant feature has none
            twins.setdefault(tuple(d and d / unit for d in offsets), {})[i] = unit
    shared = list(w)
    for units in twins.values():
        total = sum(w[i] * unit for i, unit in units.items())
        for i, unit in units.items():
            shared[i] = total / (len(units) * unit)
    return shared


def with_even_weights(model: AnyModel, x: Sequence[Object]) -> AnyModel:
    """Beyond the paper: the model of the objects x, with its weights `shared_evenly`.

    If the gaps are filled with the `means`, all the places move by the same amount.

    >>> from reference.ranked.classifier import learn
    >>> x = [[0, 5], [1, 6]]
    >>> print(*with_even_weights(learn(x, [(0, 1)]), x).y)
    5/2 7/2
    """
    w = shared_evenly(model.solution.w, x)
    if w == list(model.solution.w):  # no twins, so the places stand
        return model
    y = [place(w, x_j, model.c) for x_j in x]
    return replace(model, solution=replace(model.solution, w=w), y=y)


def voters(
    distances: Mapping[int, Fraction], K: int, ranks: Sequence[int]
) -> list[int]:
    """Beyond the paper: the K nearest objects, and all that are as near as the K-th.

    They are listed from the nearest on. At equal distances the earlier class comes
    first, by `ranks`, so the vote does not depend on the order of the objects.

    >>> voters({0: 1, 1: 1, 2: 0, 3: 5}, K=2, ranks=[1, 0, 1, 0])
    [2, 1, 0]
    """
    check_integer("K", K, 1)
    radius = sorted(distances.values())[:K][-1]
    near = [j for j in distances if distances[j] <= radius]
    return sorted(near, key=lambda j: (distances[j], ranks[j], j))
