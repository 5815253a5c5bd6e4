"""The six editors of the Gamma paper."""

from collections.abc import Callable
from operator import add
from random import Random
from typing import Any

from reference.gamma import editing, shortcuts
from reference.gamma.graphs import Graph
from reference.gamma.similarity import Matrix, dissimilarities
from reference.oracle.contract import Case, Contract, Generators
from reference.oracle.contracts.gamma import distances
from reference.oracle.parameters import Parameter, neighbours
from reference.oracle.sizes import Sizes
from reference.oracle.tables import decimal_rows, euclidean_rows


def _large(rng: Random, sizes: Sizes) -> Case:
    return distances.as_case(rng.choice([euclidean_rows, decimal_rows])(rng, sizes))


def _editor(
    name: str,
    kept: Callable[[Case], list[int]],
    cost: Callable[[Sizes], float],
    has_k: bool = False,
    **parts: Any,
) -> Contract:
    """An editor, whose `cost` is for each pair of rows."""
    k = {"k": Parameter(neighbours, share=0.8)} if has_k else {}
    dissimilarity = Parameter(distances.euclidean_if_exact, share=0.55)
    generators = Generators(
        distances.few_points,
        _large,
        axes=["rows", "features", "classes", *k, "magnitude", "digits"],
        cost=lambda s: s.rows**2 * cost(s) + s.rows * s.features * (8 + s.rows / 100),
        parameters={"dissimilarity": dissimilarity, **k},
        **parts,
    )
    return distances.selector_contract(name, generators, answers=lambda c: [kept(c)])


def _by_neighbours(edit: Callable[..., list[int]]) -> Callable[[Case], list[int]]:
    return lambda case: edit(case["d"], case["y"], int(case["params"].get("k", 3)))


def _by_graph(
    edit: Callable[..., list[int]], quick_graph: Callable[[Matrix], Graph]
) -> Callable[[Case], list[int]]:
    def kept(case: Case) -> list[int]:
        D, y = case["d"], case["y"]
        if len(D) <= 8:
            return edit(D, y)
        return editing.edit(quick_graph(D), y, "majority")

    return kept


def _right_angles(case: Case) -> set[int]:
    """The rows at a right angle over an edge, where rounding would decide the edge."""
    X = case["X"]
    if not distances.is_euclidean(case) or len(X[0]) == 1:
        return set()
    points = list(dict.fromkeys(map(tuple, X)))
    d2 = dissimilarities(
        points, lambda a, b: sum((p - q) ** 2 for p, q in zip(a, b, strict=True))
    )
    corners = []
    for x, near in enumerate(shortcuts.graphs.gabriel_of_squares(d2)):
        for y in (y for y in near if x < y):
            sums = list(map(add, d2[x], d2[y]))
            sums[x] = sums[y] = -1
            if d2[x][y] in sums:
                corners.append(points[sums.index(d2[x][y])])
    dropped = corners[: (len(points) + 1) // 2]  # at most half in one round
    return {i for i, row in enumerate(X) if tuple(row) in dropped}


CONTRACTS = [
    _editor("enn", _by_neighbours(editing.enn), lambda s: 1.2, has_k=True),
    _editor(
        "gge",
        _by_graph(editing.gge, shortcuts.graphs.gabriel),
        lambda s: 5 + s.features / 8 + s.rows / 50,
        unfair_rows=_right_angles,
    ),
    _editor(
        "rnge",
        _by_graph(editing.rnge, shortcuts.graphs.relative_neighbourhood),
        lambda s: 2 + s.rows / 250,
    ),
    _editor("mseditb", lambda c: editing.mseditb(c["d"], c["y"]), lambda s: 1.4),
    _editor("renn", _by_neighbours(editing.renn), lambda s: 2.1, has_k=True),
    _editor(
        "all-knn",
        _by_neighbours(editing.all_knn),
        lambda s: 0.9 + s.k * (0.3 + 9 / s.rows),
        has_k=True,
    ),
]
