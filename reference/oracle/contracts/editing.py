"""The three graphs of the Gamma paper, and the six editors."""

from collections.abc import Callable, Iterator, Sequence
from itertools import permutations
from typing import Any

from reference.gamma import editing, graphs
from reference.gamma.graphs import Graph
from reference.gamma.similarity import Matrix
from reference.oracle.contract import Case, Contract

SELECTION = (
    "A case has rows `X`, their labels `y`, and their matrix of dissimilarities `d`. "
    "That is p - GBS, unless `params` has `dissimilarity`, which is then `euclidean`. "
    "The answer lists the rows kept, from 0, in any order."
)
_TIED_VOTE = "a tied vote keeps the instance"
_EQUALITY = "a third instance that gives equality parts no pair"


def kept_by(selector: Any, case: Case) -> Any:
    """A selector's answer."""
    selector.fit_resample(case["X"], case["y"])
    return selector.sample_indices_


def _edges(graph: Graph) -> list[list[int]]:
    return [[x, y] for x, near in enumerate(graph) for y in near if x < y]


def _triples(case: Case) -> Iterator[tuple[Any, Any, Any]]:
    d = case["d"]
    return ((d[x][z], d[y][z], d[x][y]) for x, y, z in permutations(range(len(d)), 3))


def _right_angle(case: Case) -> bool:
    return any(a**2 + b**2 == c**2 for a, b, c in _triples(case))


def _equal_sides(case: Case) -> bool:
    return any(max(a, b) == c for a, b, c in _triples(case))


def _k(case: Case) -> int:
    return int(case["params"].get("k", 3))


def _ties_with_kth(case: Case, k: int) -> bool:
    return any(len(near) > k for near in graphs.nearest_neighbours(case["d"], k))


def _is_tied(x: int, graph: Graph, y: Sequence[int], rule: str) -> bool:
    """Whether one friend fewer would condemn an instance that its neighbours keep."""
    votes = [y[z] for z in graph[x]]
    if y[x] not in votes:
        return True  # so it has no neighbours at all
    votes.remove(y[x])
    return editing.is_outvoted(y[x], votes, rule)


def _neighbour_editor(
    name: str,
    item: str,
    edit: Callable[[Matrix, Sequence[int], int], list[int]],
    ks: Callable[[int], Sequence[int]],
) -> Contract:
    """`ks` gives the numbers of neighbours that the editor looks at, for its k."""

    def tied_vote(case: Case) -> bool:
        used = [graphs.nearest_neighbours(case["d"], k) for k in ks(_k(case))]
        kept = edit(case["d"], case["y"], _k(case))
        return any(_is_tied(x, g, case["y"], "plurality") for x in kept for g in used)

    return Contract(
        name=name,
        item=item,
        asks=f"{SELECTION} `params` has `k`, unless it is 3.",
        shape=lambda case: [int],
        answers=lambda case: [edit(case["d"], case["y"], _k(case))],
        through=kept_by,
        decisions={
            "all that tie with the k-th are neighbours too": lambda case: any(
                _ties_with_kth(case, k) for k in ks(_k(case))
            ),
            _TIED_VOTE: tied_vote,
        },
    )


def _graph_editor(
    name: str,
    graph: Callable[[Matrix], Graph],
    edit: Callable[..., list[int]],
    decisions: dict[str, Callable[[Case], bool]],
) -> Contract:
    def tied_vote(case: Case) -> bool:
        used, kept = graph(case["d"]), edit(case["d"], case["y"])
        return any(_is_tied(x, used, case["y"], "majority") for x in kept)

    return Contract(
        name=name,
        item="Gamma Section V",
        asks=SELECTION,
        shape=lambda case: [int],
        answers=lambda case: [edit(case["d"], case["y"])],
        through=kept_by,
        decisions={**decisions, _TIED_VOTE: tied_vote},
    )


def _rule_matters(edit: Callable[..., list[int]]) -> dict[str, Callable[[Case], bool]]:
    def matters(case: Case) -> bool:
        return len({tuple(edit(case["d"], case["y"], r)) for r in editing.RULES}) > 1

    return {"an instance goes when its enemies outnumber its friends": matters}


def _mutual_arcs_matter(case: Case) -> bool:
    arcs = graphs.maximum_similarity(case["d"])
    twice = [
        [*near, *(y for y in range(len(arcs)) if x in arcs[y])]
        for x, near in enumerate(arcs)
    ]
    kept = editing.mseditb(case["d"], case["y"])
    return editing.edit(twice, case["y"], "majority") != kept


_GRAPH = "A case has a matrix of dissimilarities `d`. The answer lists, in any order,"
_EDGES = f"{_GRAPH} each edge once, as a pair of rows from 0."

CONTRACTS = [
    Contract(
        name="gabriel-graph",
        item="Gamma Section V, as reconstructed",
        asks=_EDGES,
        shape=lambda case: [[int]],
        answers=lambda case: [_edges(graphs.gabriel(case["d"]))],
        decisions={_EQUALITY: _right_angle},
    ),
    Contract(
        name="relative-neighbourhood-graph",
        item="Gamma Section V, as reconstructed",
        asks=_EDGES,
        shape=lambda case: [[int]],
        answers=lambda case: [_edges(graphs.relative_neighbourhood(case["d"]))],
        decisions={_EQUALITY: _equal_sides},
    ),
    Contract(
        name="maximum-similarity-graph",
        item="Gamma Section V",
        asks=f"{_GRAPH} each arc as [from, to], with rows from 0.",
        shape=lambda case: [(int, int)],
        answers=lambda case: [
            [
                [x, y]
                for x, near in enumerate(graphs.maximum_similarity(case["d"]))
                for y in near
            ]
        ],
    ),
    _neighbour_editor(
        "enn",
        "Gamma Section V",
        editing.enn,
        lambda k: [k],
    ),
    _graph_editor(
        "gge",
        graphs.gabriel,
        editing.gge,
        {_EQUALITY: _right_angle, **_rule_matters(editing.gge)},
    ),
    _graph_editor(
        "rnge",
        graphs.relative_neighbourhood,
        editing.rnge,
        {_EQUALITY: _equal_sides, **_rule_matters(editing.rnge)},
    ),
    _graph_editor(
        "mseditb",
        lambda D: graphs.both_ways(graphs.maximum_similarity(D)),
        editing.mseditb,
        {"a successor that is also a predecessor counts once": _mutual_arcs_matter},
    ),
    _neighbour_editor(
        "renn",
        "Gamma Section II-A",
        editing.renn,
        lambda k: [k],
    ),
    _neighbour_editor(
        "all-knn",
        "Gamma Section II-A",
        editing.all_knn,
        lambda k: range(1, k + 1),
    ),
]
