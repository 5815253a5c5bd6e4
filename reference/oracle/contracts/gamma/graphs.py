"""The three graphs of the Gamma paper."""

from collections.abc import Callable
from dataclasses import replace
from itertools import combinations
from operator import sub
from random import Random

from reference.gamma import graphs, shortcuts
from reference.gamma.graphs import Graph
from reference.gamma.similarity import Matrix, dissimilarities
from reference.oracle.contract import Case, Contract, Generators
from reference.oracle.layout import Layout
from reference.oracle.sizes import Sizes
from reference.oracle.tables import Rows, in_whole_numbers, whole_rows

# Up to here doubles hold the sum of two squares exactly.
_FARTHEST = 2**26


def _small(rng: Random) -> Case:
    size = rng.randint(1, 5)
    d = [[0] * size for _ in range(size)]
    for x, y in combinations(range(size), 2):
        d[x][y] = d[y][x] = rng.randint(0, 6)
    return {"d": d}


def _large(rng: Random, sizes: Sizes) -> Case:
    span = min(sizes.magnitude, _FARTHEST) // sizes.features + 1
    return _case_from_rows(whole_rows(rng, replace(sizes, magnitude=span)))


def _case_from_rows(rows: Rows) -> Case:
    """The Manhattan distances, which are whole and often tie."""
    X = in_whole_numbers(rows.X)
    return {"d": dissimilarities(X, lambda a, b: sum(map(abs, map(sub, a, b))))}


def _contract(
    name: str,
    literal: Callable[[Matrix], Graph],
    quick: Callable[[Matrix], Graph],
    is_directed: bool = False,
) -> Contract:
    def answers(case: Case) -> list[list[list[int]]]:
        graph = (literal if len(case["d"]) <= 8 else quick)(case["d"])
        arcs = ([x, y] for x, near in enumerate(graph) for y in near)
        return [[[x, y] for x, y in arcs if is_directed or x < y]]

    return Contract(
        name,
        shape=lambda case: [(int, int)] if is_directed else [[int]],
        answers=answers,
        generators=Generators(
            _small,
            _large,
            layout=Layout({"rows": ["d", "d.*"]}, values=["d"]),
            axes=["rows", "magnitude"],
            # Equal rows are all joined, so the answer grows as the square.
            cost=lambda s: s.rows**2 * (6 + s.rows / 60 if s.duplicates else 1.2),
            case_from_rows=_case_from_rows,
        ),
    )


_RELATIVE = graphs.relative_neighbourhood, shortcuts.graphs.relative_neighbourhood
_MOST_SIMILAR = graphs.maximum_similarity, graphs.maximum_similarity
CONTRACTS = [
    _contract("gabriel-graph", graphs.gabriel, shortcuts.graphs.gabriel),
    _contract("relative-neighbourhood-graph", *_RELATIVE),
    _contract("maximum-similarity-graph", *_MOST_SIMILAR, is_directed=True),
]
