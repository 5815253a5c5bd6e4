"""The three graphs of the Gamma paper."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import combinations, permutations
from operator import sub
from random import Random
from typing import Any

from reference.gamma import graphs, shortcuts
from reference.gamma.graphs import Graph
from reference.gamma.similarity import Matrix, dissimilarities
from reference.oracle.contract import Case, Contract, Generators
from reference.oracle.layout import Layout
from reference.oracle.tables import Rows, Sizes, in_whole_numbers, whole_rows

EQUALITY = "the inequality is strict, so a third row that gives equality cuts no edge"
GABRIEL = "joins rows x and y unless some row z has d(x, z)² + d(y, z)² < d(x, y)²"
RELATIVE = (
    "joins rows x and y unless some row z has both d(x, z) and d(y, z) below d(x, y)"
)
MOST_SIMILAR = "has an arc from each row to every other row at its least dissimilarity"
_GRAPH = "A case has a matrix of dissimilarities `d`. The answer lists, in any order,"
_EDGES = f"{_GRAPH} each edge once, as a pair of rows from 0."
# Up to here doubles hold the sum of two squares exactly.
_FARTHEST = 2**26


def has_right_angle(case: Case) -> bool:
    return any(a**2 + b**2 == c**2 for a, b, c in _triples(case))


def has_equal_sides(case: Case) -> bool:
    return any(max(a, b) == c for a, b, c in _triples(case))


def _triples(case: Case) -> Iterator[tuple[Any, Any, Any]]:
    d = case["d"]
    return ((d[x][z], d[y][z], d[x][y]) for x, y, z in permutations(range(len(d)), 3))


def _small(rng: Random) -> Case:
    size = rng.randint(1, 5)
    d = [[0] * size for _ in range(size)]
    for x, y in combinations(range(size), 2):
        d[x][y] = d[y][x] = rng.randint(0, 6)
    return {"d": d}


def _large(rng: Random, sizes: Sizes) -> Case:
    span = min(sizes.magnitude, _FARTHEST) // sizes.features + 1
    return _case_from_rows(rng, whole_rows(rng, replace(sizes, magnitude=span)), sizes)


def _case_from_rows(rng: Random, rows: Rows, sizes: Sizes) -> Case:
    """The Manhattan distances, which are whole and often tie."""
    X = in_whole_numbers(rows.X)
    return {"d": dissimilarities(X, lambda a, b: sum(map(abs, map(sub, a, b))))}


def _contract(
    literal: Callable[[Matrix], Graph],
    quick: Callable[[Matrix], Graph],
    is_directed: bool = False,
    **described: Any,
) -> Contract:
    def answers(case: Case) -> list[list[list[int]]]:
        graph = (literal if len(case["d"]) <= 8 else quick)(case["d"])
        arcs = ([x, y] for x, near in enumerate(graph) for y in near)
        return [[[x, y] for x, y in arcs if is_directed or x < y]]

    return Contract(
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
        **described,
    )


CONTRACTS = [
    _contract(
        graphs.gabriel,
        shortcuts.graphs.gabriel,
        name="gabriel-graph",
        item="Gamma Section V, as reconstructed",
        asks=_EDGES,
        rule=f"The graph {GABRIEL}.",
        decisions={EQUALITY: has_right_angle},
    ),
    _contract(
        graphs.relative_neighbourhood,
        shortcuts.graphs.relative_neighbourhood,
        name="relative-neighbourhood-graph",
        item="Gamma Section V, as reconstructed",
        asks=_EDGES,
        rule=f"The graph {RELATIVE}.",
        decisions={EQUALITY: has_equal_sides},
    ),
    _contract(
        graphs.maximum_similarity,
        graphs.maximum_similarity,
        is_directed=True,
        name="maximum-similarity-graph",
        item="Gamma Section V",
        asks=f"{_GRAPH} each arc as [from, to], with rows from 0.",
        rule=f"The graph {MOST_SIMILAR}.",
    ),
]
