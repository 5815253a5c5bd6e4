"""The six editors of the Gamma paper."""

from collections.abc import Callable, Sequence
from operator import add
from random import Random
from typing import Any

from reference.gamma import editing, graphs, shortcuts
from reference.gamma.graphs import Graph
from reference.gamma.similarity import Matrix, dissimilarities
from reference.oracle.classifiers import many_numbers
from reference.oracle.contract import Case, Contract, Generators
from reference.oracle.contracts.gamma import distances
from reference.oracle.contracts.gamma.distances import SELECTION, euclidean, with_matrix
from reference.oracle.contracts.gamma.graphs import (
    EQUALITY,
    GABRIEL,
    MOST_SIMILAR,
    RELATIVE,
    gabriel,
    has_equal_sides,
    has_right_angle,
    relative_neighbourhood,
)
from reference.oracle.layout import TABLE
from reference.oracle.tables import Rows, Sizes, few_rows, grid, some_of

_TIED_VOTE = "a tied vote keeps the instance"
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


def _generators(
    has_k: bool,
    cost: Callable[[Sizes], float],
    mend: Callable[[Case], Case] = with_matrix,
) -> Generators:
    def small(rng: Random) -> Case:
        params = some_of(rng, k=[1, 2, 4]) if has_k else {}
        if rng.random() < 0.5:
            return mend(euclidean(*distances.few_points(rng), **params))
        X, y = few_rows(rng, [grid(0, 6)] * rng.randint(1, 4))
        return mend({"X": X, "y": y, "params": params})

    def k_of(sizes: Sizes) -> dict[str, int]:
        return {"k": sizes.k} if has_k else {}

    def large(rng: Random, sizes: Sizes) -> Case:
        if rng.random() < 0.5:
            X, y, _ = distances.many_points(rng, sizes)
            return euclidean(X, y, **k_of(sizes))
        X, y, _ = many_numbers(rng, sizes)
        return {"X": X, "y": y, "params": k_of(sizes)}

    def case_from_rows(rng: Random, rows: Rows, sizes: Sizes) -> Case:
        params = some_of(rng, k=[1, 2, 5]) if has_k else {}
        if rng.random() < 0.5:
            return euclidean(distances.in_whole_numbers(rows.X), rows.y, **params)
        return {"X": rows.X, "y": rows.y, "params": params}

    return Generators(
        TABLE,
        small,
        large,
        axes=["rows", "features", "classes", *["k"] * has_k, "magnitude", "digits"],
        cost=lambda s: cost(s) + s.rows * s.features * (8 + s.rows / 100),
        case_from_rows=case_from_rows,
        mend=mend,
    )


def _selector(has_k: bool, **described: Any) -> Contract:
    return Contract(
        asks=SELECTION + " `params` has `k`, unless it is 3." * has_k,
        shape=lambda case: [int],
        params=[*["k"] * has_k, *distances.OF_THE_MATRIX],
        completed=distances.completed,
        through=distances.kept_by,
        **described,
    )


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
    edit: Callable[[Matrix, Sequence[int], int], list[int]],
    ks: Callable[[int], Sequence[int]],
    rounds: Callable[[Sizes], float],
    **described: Any,
) -> Contract:
    """`ks` gives the numbers of neighbours that the editor looks at, for its k."""

    def tied_vote(case: Case) -> bool:
        used = [graphs.nearest_neighbours(case["d"], k) for k in ks(_k(case))]
        kept = edit(case["d"], case["y"], _k(case))
        return any(_is_tied(x, g, case["y"], "plurality") for x in kept for g in used)

    return _selector(
        has_k=True,
        answers=lambda case: [edit(case["d"], case["y"], _k(case))],
        decisions={
            "all that tie with the k-th are neighbours too": lambda case: any(
                _ties_with_kth(case, k) for k in ks(_k(case))
            ),
            _TIED_VOTE: tied_vote,
        },
        generators=_generators(True, lambda s: s.rows**2 * (0.9 + 0.3 * rounds(s))),
        **described,
    )


def _graph_editor(
    graph: Callable[[Matrix], Graph],
    decisions: dict[str, Callable[[Case], bool]],
    **described: Any,
) -> Contract:
    def kept(case: Case) -> list[int]:
        return editing.edit(graph(case["d"]), case["y"], "majority")

    def tied_vote(case: Case) -> bool:
        used = graph(case["d"])
        return any(_is_tied(x, used, case["y"], "majority") for x in kept(case))

    return _selector(
        has_k=False,
        item="Gamma Section V",
        answers=lambda case: [kept(case)],
        decisions={**decisions, _TIED_VOTE: tied_vote},
        **described,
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


def _without_right_angles(case: Case) -> Case:
    """Drop each row at a right angle over an edge, where rounding would decide."""
    case = with_matrix(case)
    while distances.is_euclidean(case) and len(case["X"][0]) > 1:
        d2 = dissimilarities(
            case["X"], lambda a, b: sum((p - q) ** 2 for p, q in zip(a, b, strict=True))
        )
        distinct = [x for x, row in enumerate(d2) if row.index(0) == x]
        d2 = [[d2[x][y] for y in distinct] for x in distinct]
        corners = []
        for x, near in enumerate(shortcuts.graphs.gabriel_of_squares(d2)):
            for y in filter(x.__lt__, near):
                sums = list(map(add, d2[x], d2[y]))
                sums[x] = sums[y] = -1
                if d2[x][y] in sums:
                    corners.append(case["X"][distinct[sums.index(d2[x][y])]])
        if not corners:
            break
        dropped = corners[: (len(distinct) + 1) // 2]
        rows = {i for i, row in enumerate(case["X"]) if row in dropped}
        case = distances.without_rows(case, rows)
    return case


CONTRACTS = [
    _neighbour_editor(
        editing.enn,
        ks=lambda k: [k],
        rounds=lambda s: 1,
        name="enn",
        item="Gamma Section V",
        rule=f"{_PLURALITY} All the outvoted rows go at once.",
    ),
    _graph_editor(
        gabriel,
        {EQUALITY: has_right_angle, **_rule_matters(editing.gge)},
        name="gge",
        rule=f"The neighbours are those in the graph that {GABRIEL}. {_MAJORITY}",
        generators=_generators(
            False,
            lambda s: s.rows**2 * (5 + s.features / 8 + s.rows / 50),
            _without_right_angles,
        ),
    ),
    _graph_editor(
        relative_neighbourhood,
        {EQUALITY: has_equal_sides, **_rule_matters(editing.rnge)},
        name="rnge",
        rule=f"The neighbours are those in the graph that {RELATIVE}. {_MAJORITY}",
        generators=_generators(False, lambda s: s.rows**2 * (2 + s.rows / 250)),
    ),
    _graph_editor(
        lambda D: graphs.both_ways(graphs.maximum_similarity(D)),
        {"a successor that is also a predecessor counts once": _mutual_arcs_matter},
        name="mseditb",
        rule=f"The graph {MOST_SIMILAR}. Two rows are neighbours if an arc joins them, "
        f"either way. {_MAJORITY}",
        generators=_generators(False, lambda s: s.rows**2 * 1.4),
    ),
    _neighbour_editor(
        editing.renn,
        ks=lambda k: [k],
        rounds=lambda s: 4,
        name="renn",
        item="Gamma Section II-A",
        rule=f"{_PLURALITY} All the outvoted rows go at once, and that is repeated on "
        "the rows that are left, with the same `d`, until none goes.",
    ),
    _neighbour_editor(
        editing.all_knn,
        ks=lambda k: range(1, k + 1),
        rounds=lambda s: s.k * (1 + 30 / s.rows),
        name="all-knn",
        item="Gamma Section II-A",
        rule=f"{_PLURALITY} A row goes if it is outvoted with any number of neighbours "
        "from 1 to k. Every vote is taken on the whole set.",
    ),
]
