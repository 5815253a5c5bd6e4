"""Beyond the paper: the dissimilarities, from one instance to many at a time.

Both classes here pack each feature's column into one integer, with a lane for each
instance. The lesson in `lanes` explains that.
"""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from itertools import chain
from operator import mul

from reference.common.aliases import Row
from reference.common.checks import check_numbers
from reference.common.decimals import is_constant
from reference.common.lanes import Lanes
from reference.common.shortcuts import common_denominator, ratios
from reference.gamma.coding import feature_scales
from reference.gamma.shortcuts.coding import integers
from reference.gamma.similarity import Matrix, dissimilarities, tolerances

Integers = Sequence[Sequence[int]]


class GbsColumns:
    """p - GBS, from any instance to all the instances e at once.

    An integer may be too long for a lane, so its rank stands for it: the number of
    smaller integers in its column. Those within σ of b have a run of ranks, from
    `first` up to but not including `last`. So an instance matches on this feature if
    its rank is at least `first`, and is not at least `last`.

    The column 50, 20, 90, 30 has the ranks 2, 0, 3, 1. Within 15 of 40 are the ranks
    from 1 up to 3. So the matches are 1, 0, 1, 1 less 0, 0, 1, 0, which is 1, 0, 0, 1:

    >>> GbsColumns([[50], [20], [90], [30]], sigma=[15]).dissimilarities([40])
    (0, 1, 1, 0)
    """

    def __init__(self, e: Integers, sigma: Sequence[int]) -> None:
        self.sigma = sigma
        self.lanes = Lanes(len(e), largest=max(len(e), len(sigma)))
        self.ascending = [sorted(column) for column in zip(*e, strict=True)]
        self.ranks = [
            self.lanes.pack(bisect_left(values, e_k[j]) for e_k in e)
            for j, values in enumerate(self.ascending)
        ]

    def dissimilarities(self, b: Sequence[int]) -> Sequence[int]:
        """For each instance, the number of features on which it does not match b."""
        lanes, matches = self.lanes, 0
        for j, ranks in enumerate(self.ranks):
            first = bisect_left(self.ascending[j], b[j] - self.sigma[j])
            last = bisect_right(self.ascending[j], b[j] + self.sigma[j])
            matches += lanes.at_least(ranks, first) - lanes.at_least(ranks, last)
        return lanes.unpack(len(b) * lanes.ones - matches)


def gbs_dissimilarities(x: Sequence[Row], ddof: int = 1) -> Matrix:
    """The matrix D under GBS, a whole row at a time.

    >>> gbs_dissimilarities([[2], [3], [4]])
    [[0, 0, 1], [0, 0, 0], [1, 0, 0]]
    """
    scales = feature_scales(x)
    e = [integers(x_k, scales) for x_k in x]
    columns = GbsColumns(e, tolerances(e, ddof))
    return [list(columns.dissimilarities(e_k)) for e_k in e]


def whole_rows(x: Sequence[Row]) -> list[list[int]]:
    """The rows times the least number that makes every value whole.

    That multiplies all Euclidean distances alike, and so changes no selection.

    >>> whole_rows([[0.5, -1], [0.2, 3]])
    [[5, -10], [2, 30]]
    """
    p = check_numbers(x)
    values = ratios(chain.from_iterable(x))
    unit = common_denominator(values)
    whole = [n * unit // d for n, d in values]
    return [whole[k * p : (k + 1) * p] for k in range(len(x))]


def scaled_rows(x: Sequence[Row]) -> list[list[int]]:
    """The rows as whole numbers, with one range for every feature.

    That range is the least common multiple of the features' own. If this would be very
    long, a shorter one is taken, and the ranges then agree to 15 digits.

    >>> scaled_rows([[0.1, 500, 7], [0.3, 200, 7], [0.2, 400, 7]])
    [[0, 6, 0], [6, 0, 0], [3, 4, 0]]
    """
    columns = []
    for j, column in enumerate(zip(*whole_rows(x), strict=True)):
        if is_constant(min(x_k[j] for x_k in x), max(x_k[j] for x_k in x)):
            column = (0,) * len(x)
        least = min(column)
        step = math.gcd(*(a - least for a in column)) or 1
        columns.append([(a - least) // step for a in column])
    ranges = [max(column) or 1 for column in columns]
    common = min(math.lcm(*ranges), 10**15 * max(ranges))
    factors = [common // r for r in ranges]
    return [list(map(mul, row, factors)) for row in zip(*columns, strict=True)]


def squared_distance(a: Sequence[int], b: Sequence[int]) -> int:
    """The square of the Euclidean distance, which needs no root.

    Squares are in the same order as the distances, and they are exact.

    >>> squared_distance([1, 1], [4, 5])
    25
    """
    return sum((a_j - b_j) ** 2 for a_j, b_j in zip(a, b, strict=True))


def squared_distances(x: Sequence[Row]) -> Matrix:
    """The matrix of squared distances between the `whole_rows`.

    Proof: |a - b|² = a·a - 2 a·b + b·b, and only a·b is new for each pair.

    >>> squared_distances([[0, 0], [0.3, 0.4], [0.3, 0]])
    [[0, 25, 9], [25, 0, 16], [9, 16, 0]]
    """
    e = whole_rows(x)
    own = [_dot(a, a) for a in e]
    return dissimilarities(
        range(len(e)), lambda k, l: own[k] - 2 * _dot(e[k], e[l]) + own[l]
    )


class SquareColumns:
    r"""Squared distances, from any instance to all of e at once.

    $$|a - b|^2 = a \cdot a - 2 \sum_j b_j a_j + b \cdot b$$

    With the a_j of all the instances in one column, the sum is p multiplications. Every
    value must be from 0 to `widest`, so that every square fits its lane.

    >>> columns = SquareColumns([[0, 0], [3, 4], [3, 0]], widest=4)
    >>> columns.lanes.unpack(columns.squares([0, 1]))
    (1, 18, 10)
    """

    def __init__(self, e: Integers, widest: int) -> None:
        self.lanes = Lanes(len(e), largest=len(e[0]) * widest**2)
        self.columns = [self.lanes.pack(column) for column in zip(*e, strict=True)]
        self.own = self.lanes.pack(_dot(a, a) for a in e)

    def squares(self, b: Sequence[int]) -> int:
        """In each instance's lane, its squared distance from b."""
        return self.own - 2 * _dot(b, self.columns) + _dot(b, b) * self.lanes.ones


def _dot(a: Sequence[int], b: Sequence[int]) -> int:
    return sum(map(mul, a, b))
