"""Section V: the graphs that say which instances are neighbours.

A graph lists, for each instance, those that its arcs lead to, in ascending order. Most
examples are three points whose distances are 4, 5 and 6.
"""

from reference.common.checks import check_integer
from reference.common.decimals import exact
from reference.gamma.similarity import Matrix

Graph = list[list[int]]


def nearest_neighbours(D: Matrix, k: int) -> Graph:
    """Section V: an arc from each instance to the k others that are most like it.

    >>> nearest_neighbours([[0, 4, 5], [4, 0, 6], [5, 6, 0]], k=1)
    [[1], [0], [0]]

    Decision: all that tie with the k-th are neighbours too. GBS has only p + 1 values,
    so ties are common, and the paper says that ENN does not depend on the order of the
    instances. If there are fewer than k others, all are neighbours.

    >>> nearest_neighbours([[0, 4, 4], [4, 0, 6], [4, 6, 0]], k=1)
    [[1, 2], [0], [0]]
    """
    check_integer("k", k, 1)
    graph = []
    for x, d in enumerate(D):
        others = [y for y in range(len(D)) if y != x]
        radius = max(sorted(d[y] for y in others)[:k], default=0)
        graph.append([y for y in others if d[y] <= radius])
    return graph


def gabriel(D: Matrix) -> Graph:
    r"""Section V: the Gabriel graph, which joins x and y unless some z has

    $$d(x, z)^2 + d(y, z)^2 < d(x, y)^2$$

    Reconstructed: our copy lacks the condition. This is the usual one, as in KEEL. It
    is symmetric, although the paper calls the graph directed.

    >>> gabriel([[0, 4, 5], [4, 0, 6], [5, 6, 0]])
    [[1, 2], [0, 2], [0, 1]]

    Decision: a z for which the two sides are equal does not remove the edge between x
    and y, again as in KEEL. Under GBS the other choice leaves many instances without
    any neighbour.

    >>> gabriel([[0, 3, 4], [3, 0, 5], [4, 5, 0]])
    [[1, 2], [0, 2], [0, 1]]
    """
    return gabriel_of_squares([[exact(value) ** 2 for value in row] for row in D])


def gabriel_of_squares(d2: Matrix) -> Graph:
    """The Gabriel graph from squared distances, which avoids square roots.

    The diagonals of a square meet the condition with equality, so they are edges:

    >>> gabriel_of_squares([[0, 1, 2, 1], [1, 0, 1, 2], [2, 1, 0, 1], [1, 2, 1, 0]])[0]
    [1, 2, 3]
    """
    U = range(len(d2))

    def parted(x: int, y: int) -> bool:
        return any(d2[x][z] + d2[y][z] < d2[x][y] for z in U)

    return [[y for y in U if y != x and not parted(x, y)] for x in U]


def relative_neighbourhood(D: Matrix) -> Graph:
    r"""Section V: the relative neighbourhood graph, joining x and y unless some z has

    $$\max(d(x, z), d(y, z)) < d(x, y)$$

    Reconstructed: our copy lacks the condition. This is the usual one, as in KEEL and
    graph-tool. It too is symmetric, and equality does not remove an edge.

    >>> relative_neighbourhood([[0, 4, 5], [4, 0, 6], [5, 6, 0]])
    [[1, 2], [0], [0]]
    """
    U = range(len(D))

    def parted(x: int, y: int) -> bool:
        return any(max(D[x][z], D[y][z]) < D[x][y] for z in U)

    return [[y for y in U if y != x and not parted(x, y)] for x in U]


def maximum_similarity(D: Matrix) -> Graph:
    r"""Section V: the maximum similarity graph, with an arc from x to each y that has

    $$d(x, y) = \min_{z \ne x} d(x, z), \qquad y \ne x$$

    Reconstructed: our copy lacks the condition, but the prose states it in full.

    >>> maximum_similarity([[0, 4, 5], [4, 0, 6], [5, 6, 0]])
    [[1], [0], [0]]
    """
    return nearest_neighbours(D, k=1)


def both_ways(graph: Graph) -> Graph:
    """Section V: each instance's successors and predecessors.

    Decision: an instance that is both counts once.

    >>> both_ways([[1], [0], [0]])
    [[1, 2], [0], [0]]
    """
    predecessors: Graph = [[] for _ in graph]
    for x, successors in enumerate(graph):
        for y in successors:
            predecessors[y].append(x)
    return [sorted({*graph[x], *predecessors[x]}) for x in range(len(graph))]
