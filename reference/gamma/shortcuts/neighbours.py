"""Beyond the paper: each instance's nearest neighbours, without the matrix D.

The neighbours of x depend only on row x of D. So a search works out one row, takes the
neighbours from it and drops it, and memory grows only as the number of instances.

`search(asked, among, k)` yields each instance x of `asked`, with its k nearest `among`
some instances, other than itself. As in `graphs.nearest_neighbours`, all that tie with
the k-th are included. Each comes with its dissimilarity from x.
"""

import heapq
import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from fractions import Fraction

from reference.common.aliases import Row
from reference.common.lanes import LARGEST
from reference.gamma.shortcuts.similarity import (
    GbsColumns,
    Integers,
    SquareColumns,
    squared_distance,
    whole_rows,
)
from reference.gamma.similarity import Instance, tolerances

# A finer grid would give shorter shortlists, but need wider lanes, which are slower.
_STEPS = 500

Neighbours = dict[int, float | Fraction]
Found = Iterator[tuple[int, Neighbours]]
Search = Callable[[Sequence[int], Sequence[int], int], Found]


def nearest(d: Mapping[int, float | Fraction], k: int) -> Neighbours:
    """The k nearest of some instances, with all that tie.

    >>> nearest({1: 4, 2: 9, 3: 4, 4: 0}, k=2)
    {1: 4, 3: 4, 4: 0}
    """
    radius = max(heapq.nsmallest(k, d.values()), default=0)
    return {y: d_y for y, d_y in d.items() if d_y <= radius}


def by_function(
    rows: Sequence[Instance], d: Callable[[Instance, Instance], float | Fraction]
) -> Search:
    """The search under any dissimilarity d.

    As in `dissimilarities`, d is always given the earlier of two instances first.

    >>> search = by_function([0, 1, 3], lambda a, b: b - a)
    >>> dict(search(asked=[0, 2], among=[0, 1, 2], k=1))
    {0: {1: 1}, 2: {1: 2}}
    """

    def search(asked: Sequence[int], among: Sequence[int], k: int) -> Found:
        for x in asked:
            before = {y: d(rows[y], rows[x]) for y in among if y < x}
            after = {y: d(rows[x], rows[y]) for y in among if y > x}
            yield x, nearest(before | after, k)

    return search


def by_gbs(e: Integers, ddof: int = 1) -> Search:
    """The search under GBS, with σ from all the coded instances e.

    >>> dict(by_gbs([[2], [3], [4]])(asked=[0, 1], among=[0, 1, 2], k=1))
    {0: {1: 0}, 1: {0: 0, 2: 0}}
    """
    sigma = tolerances(e, ddof)

    def search(asked: Sequence[int], among: Sequence[int], k: int) -> Found:
        columns = GbsColumns([e[y] for y in among], sigma)
        for x in asked:
            d = dict(zip(among, columns.dissimilarities(e[x]), strict=True))
            d.pop(x, None)
            yield x, nearest(d, k)

    return search


def by_euclidean(rows: Sequence[Row]) -> Search:
    """The search under Euclidean distance, exact for any digits.

    The instances are rounded down to a grid that fits the lanes. Their rough distances
    on it give a shortlist, and the exact squares of `whole_rows` choose from that.

    Proof: rounding changes each of the p differences by less than one step of the grid,
    and so a distance by less than √p. Suppose that k others lie within a rough distance
    r. They are truly within r + √p, so every neighbour is, and so roughly within
    r + 2√p.

    In floats, 0.3 would be nearer to 0.2 than 0.1 is:

    >>> dict(by_euclidean([[0.1], [0.2], [0.3]])(asked=[1], among=[0, 1, 2], k=1))
    {1: {0: 1, 2: 1}}
    """
    e = whole_rows(rows)
    rough, p = _on_a_grid(e), len(e[0])
    widest = max(map(max, rough))

    def search(asked: Sequence[int], among: Sequence[int], k: int) -> Found:
        columns = SquareColumns([rough[y] for y in among], widest)
        for x in asked:
            squares = columns.squares(rough[x])
            # One more than k, since x itself may be among them.
            r = _root_above(heapq.nsmallest(k + 1, columns.lanes.unpack(squares))[-1])
            limit = (r + 2 * _root_above(p)) ** 2
            shortlist = [among[i] for i in columns.lanes.up_to(squares, limit)]
            d = {y: squared_distance(e[x], e[y]) for y in shortlist if y != x}
            yield x, nearest(d, k)

    return search


def _on_a_grid(e: Integers) -> Integers:
    """The instances, moved to start at 0 and rounded down to whole steps.

    The middle half of the widest feature gets `_STEPS` steps, so that a few outliers do
    not make the grid coarse. It gets fewer only if the widest lanes would overflow.
    """
    columns = [sorted(column) for column in zip(*e, strict=True)]
    quarter = len(e) // 4
    middle = max(column[-1 - quarter] - column[quarter] for column in columns) or 1
    span = max(column[-1] - column[0] for column in columns) or 1
    steps = min(_STEPS * span // middle, math.isqrt(LARGEST // len(columns)))
    return [
        [(a - columns[j][0]) * steps // span for j, a in enumerate(e_k)] for e_k in e
    ]


def _root_above(square: int) -> int:
    return math.isqrt(square) + 1
