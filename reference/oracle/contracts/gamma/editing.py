"""The six editors of the Gamma paper."""

from collections.abc import Callable, Sequence
from functools import partial
from operator import add
from random import Random
from typing import Any

from reference.gamma import editing, graphs, shortcuts
from reference.gamma.graphs import Graph
from reference.gamma.similarity import Matrix, dissimilarities
from reference.oracle.classifiers import many_numbers
from reference.oracle.contract import Case, Contract, Generators
from reference.oracle.contracts.gamma import distances
from reference.oracle.contracts.gamma.graphs import (
    EQUALITY,
    GABRIEL,
    MOST_SIMILAR,
    RELATIVE,
    has_equal_sides,
    has_right_angle,
)
from reference.oracle.tables import (
    Rows,
    Sizes,
    euclidean_rows,
    few_rows,
    grid,
    in_whole_numbers,
    some_of,
)

_TIED_VOTE = "a tied vote keeps the row"
_POOLED = "a row goes when the other classes together outnumber its own"
_PLURALITY = (
    "A row's neighbours are the k other rows with the least dissimilarity to it, and "
    "all that tie with the k-th. If there are fewer than k others, they all are. The "
    "row is outvoted if some one other class has more of its neighbours than its own "
    "class has."
)
_MAJORITY = (
    "A row goes if more of its neighbours are of other classes, taken together, than "
    "of its own. All the rows are judged before any goes."
)


def _generators(has_k: bool, cost: Callable[[Sizes], float]) -> Generators:
    """Half of the cases are Euclidean, and the other half use GBS."""

    def small(rng: Random) -> Case:
        params = some_of(rng, k=[1, 2, 4]) if has_k else {}
        if rng.random() < 0.5:
            return distances.euclidean(*distances.few_points(rng), **params)
        X, y = few_rows(rng, [grid(0, 6)] * rng.randint(1, 4))
        return {"X": X, "y": y, "params": params}

    def large(rng: Random, sizes: Sizes) -> Case:
        params = {"k": sizes.k} if has_k else {}
        if rng.random() < 0.5:
            X, y, _ = euclidean_rows(rng, sizes)
            return distances.euclidean(X, y, **params)
        X, y, _ = many_numbers(rng, sizes)
        return {"X": X, "y": y, "params": params}

    def case_from_rows(rng: Random, rows: Rows, sizes: Sizes) -> Case:
        params = some_of(rng, k=[1, 2, 5]) if has_k else {}
        if rng.random() < 0.5:
            return distances.euclidean(in_whole_numbers(rows.X), rows.y, **params)
        return {"X": rows.X, "y": rows.y, "params": params}

    k = ["k"] if has_k else []
    return Generators(
        small,
        large,
        axes=["rows", "features", "classes", *k, "magnitude", "digits"],
        cost=lambda s: s.rows**2 * cost(s) + s.rows * s.features * (8 + s.rows / 100),
        case_from_rows=case_from_rows,
    )


def _is_tied(x: int, graph: Graph, y: Sequence[int], rule: str) -> bool:
    """Whether a row that its neighbours keep would go if it had one friend fewer."""
    votes = [y[z] for z in graph[x]]
    if y[x] not in votes:
        return True  # so it has no neighbours at all
    votes.remove(y[x])
    return editing.is_outvoted(y[x], votes, rule)


def _neighbour_editor(
    edit: Callable[[Matrix, Sequence[int], int], list[int]],
    cost: Callable[[Sizes], float],
    **described: Any,
) -> Contract:
    """An editor by the k nearest neighbours, whose `cost` is for each pair of rows."""

    def kept(case: Case) -> list[int]:
        return edit(case["d"], case["y"], int(case["params"].get("k", 3)))

    def graphs_used(case: Case) -> dict[int, Graph]:
        k = int(case["params"].get("k", 3))
        counts = range(1, k + 1) if edit is editing.all_knn else [k]
        return {k: graphs.nearest_neighbours(case["d"], k) for k in counts}

    def ties_with_kth(case: Case) -> bool:
        return any(len(near) > k for k, g in graphs_used(case).items() for near in g)

    def has_tied_vote(case: Case) -> bool:
        used = graphs_used(case).values()
        return any(
            _is_tied(x, g, case["y"], "plurality") for x in kept(case) for g in used
        )

    return distances.selector_contract(
        _generators(True, cost),
        {"k": 3},
        answers=lambda case: [kept(case)],
        decisions={
            "all that tie with the k-th are neighbours too": ties_with_kth,
            _TIED_VOTE: has_tied_vote,
        },
        **described,
    )


def _graph_editor(
    edit: Callable[[Matrix, Sequence[int]], list[int]],
    graph: Callable[[Matrix], Graph],
    cost: Callable[[Sizes], float],
    decisions: dict[str, Callable[[Case], bool]],
    **described: Any,
) -> Contract:
    """An editor by a graph. On a large case it runs on the `graph` of a shortcut."""

    def kept(case: Case) -> list[int]:
        D, y = case["d"], case["y"]
        return edit(D, y) if len(D) <= 8 else editing.edit(graph(D), y, "majority")

    def has_tied_vote(case: Case) -> bool:
        used = graph(case["d"])
        return any(_is_tied(x, used, case["y"], "majority") for x in kept(case))

    return distances.selector_contract(
        _generators(False, cost),
        {},
        item="Gamma Section V",
        answers=lambda case: [kept(case)],
        decisions={**decisions, _TIED_VOTE: has_tied_vote},
        **described,
    )


def _pooling_matters(edit: Callable[..., list[int]], case: Case) -> bool:
    return len({tuple(edit(case["d"], case["y"], rule)) for rule in editing.RULES}) > 1


def _mutual_arcs_matter(case: Case) -> bool:
    arcs = graphs.maximum_similarity(case["d"])
    twice = [
        [*near, *(y for y in range(len(arcs)) if x in arcs[y])]
        for x, near in enumerate(arcs)
    ]
    kept = editing.mseditb(case["d"], case["y"])
    return editing.edit(twice, case["y"], "majority") != kept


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
    _neighbour_editor(
        editing.enn,
        cost=lambda s: 1.2,
        name="enn",
        item="Gamma Section V",
        rule=f"{_PLURALITY} All the outvoted rows go at once.",
    ),
    _graph_editor(
        editing.gge,
        shortcuts.graphs.gabriel,
        cost=lambda s: 5 + s.features / 8 + s.rows / 50,
        unfair_rows=_right_angles,
        name="gge",
        rule=f"The neighbours are those in the graph that {GABRIEL}. {_MAJORITY}",
        decisions={
            EQUALITY: has_right_angle,
            _POOLED: partial(_pooling_matters, editing.gge),
        },
    ),
    _graph_editor(
        editing.rnge,
        shortcuts.graphs.relative_neighbourhood,
        cost=lambda s: 2 + s.rows / 250,
        name="rnge",
        rule=f"The neighbours are those in the graph that {RELATIVE}. {_MAJORITY}",
        decisions={
            EQUALITY: has_equal_sides,
            _POOLED: partial(_pooling_matters, editing.rnge),
        },
    ),
    _graph_editor(
        editing.mseditb,
        lambda D: graphs.both_ways(graphs.maximum_similarity(D)),
        cost=lambda s: 1.4,
        name="mseditb",
        rule=f"The graph {MOST_SIMILAR}. Two rows are neighbours if an arc joins them, "
        f"either way. {_MAJORITY}",
        decisions={"a neighbour with arcs both ways counts once": _mutual_arcs_matter},
    ),
    _neighbour_editor(
        editing.renn,
        cost=lambda s: 2.1,
        name="renn",
        item="Gamma Section II-A",
        rule=f"{_PLURALITY} All the outvoted rows go at once, and that is repeated on "
        "the rows that are left, with the same `d`, until none goes.",
    ),
    _neighbour_editor(
        editing.all_knn,
        cost=lambda s: 0.9 + s.k * (0.3 + 9 / s.rows),
        name="all-knn",
        item="Gamma Section II-A",
        rule=f"{_PLURALITY} A row goes if it is outvoted with any number of neighbours "
        "from 1 to k. Every vote is taken on the whole set.",
    ),
]
