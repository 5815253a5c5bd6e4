"""Beyond the paper: the two proximity graphs, without trying every third instance.

In both graphs, an instance z that parts x and y is nearer to x than y is. So from each
x we try the z in turn, the nearest first, and strike out every y that z parts from x.
A y is joined to x if it is still there when z has come as far from x as y is. The first
few z strike out most y, and so little is left to try.

Take the points 0, 1, 3 and 7 on a line, and x = 0. Trying z = 1 strikes out 3 and 7.
Only 1 is left, and it is joined to 0.
"""

import math
from collections.abc import Callable, Sequence
from fractions import Fraction

from reference.common.aliases import Label
from reference.common.decimals import exact, ratio
from reference.gamma.editing import edit
from reference.gamma.graphs import Graph
from reference.gamma.similarity import Matrix


def gabriel(D: Matrix) -> Graph:
    """The Gabriel graph, with each distinct value squared once.

    D is first scaled until its floats are whole. That changes no comparison, and
    integers add sooner than fractions.

    >>> gabriel([[0, 0.1, 0.3], [0.1, 0, 0.2], [0.3, 0.2, 0]])
    [[1], [0, 2], [1]]
    """
    values = {value for row in D for value in row}
    unit = math.lcm(*{ratio(v)[1] for v in values if isinstance(v, float)})
    square = {value: _simplest(exact(value) * unit) ** 2 for value in values}
    return gabriel_of_squares([[square[value] for value in row] for row in D])


def gabriel_of_squares(d2: Matrix) -> Graph:
    """The Gabriel graph, from distances that are squared already.

    >>> gabriel_of_squares([[0, 1, 9], [1, 0, 4], [9, 4, 0]])
    [[1], [0, 2], [1]]
    """

    def unparted(x: int, z: int, others: list[int]) -> list[int]:
        from_x, from_z = d2[x], d2[z]
        return [y for y in others if from_x[z] + from_z[y] >= from_x[y]]

    return _graph(d2, unparted)


def relative_neighbourhood(D: Matrix) -> Graph:
    """The relative neighbourhood graph.

    Proof: while z is nearer to x than y is, it parts them just if d(y, z) < d(x, y).

    >>> relative_neighbourhood([[0, 4, 5], [4, 0, 6], [5, 6, 0]])
    [[1, 2], [0], [0]]
    """

    def unparted(x: int, z: int, others: list[int]) -> list[int]:
        from_x, from_z = D[x], D[z]
        return [y for y in others if from_z[y] >= from_x[y]]

    return _graph(D, unparted)


def gge(D: Matrix, labels: Sequence[Label], rule: str = "majority") -> list[int]:
    """GGE, on the quicker graph.

    >>> gge([[0, 4, 5], [4, 0, 6], [5, 6, 0]], "aab")
    [0, 1]
    """
    return edit(gabriel(D), labels, rule)


def rnge(D: Matrix, labels: Sequence[Label], rule: str = "majority") -> list[int]:
    """RNGE, on the quicker graph.

    >>> rnge([[0, 4, 5], [4, 0, 6], [5, 6, 0]], "aab", rule="any")
    [1]
    """
    return edit(relative_neighbourhood(D), labels, rule)


def _graph(D: Matrix, unparted: Callable[[int, int, list[int]], list[int]]) -> Graph:
    """`unparted(x, z, others)` gives those of the others that z does not strike out."""
    U = list(range(len(D)))
    graph: Graph = [[] for _ in U]
    for x, d in enumerate(D):
        by_distance = sorted(U, key=d.__getitem__)
        # Each pair is settled once, from its earlier instance. The nearest y is last.
        undecided = [y for y in reversed(by_distance) if y > x]
        nearest_first = iter(by_distance)
        while undecided:
            z = next(nearest_first)
            while undecided and d[undecided[-1]] <= d[z]:
                y = undecided.pop()
                graph[x].append(y)
                graph[y].append(x)
            undecided = unparted(x, z, undecided)
    return [sorted(neighbours) for neighbours in graph]


def _simplest(value: Fraction) -> int | Fraction:
    return value.numerator if value.denominator == 1 else value
