"""CNN and SNN, which are judged by their properties, and GCNN."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import combinations, product
from random import Random
from typing import Any

from reference.common.classes import class_indices
from reference.gamma import condensing, shortcuts
from reference.gamma.condensing import nearest_friend_and_enemy, related_friends
from reference.oracle.contract import (
    Answer,
    Case,
    Contract,
    Generators,
    Undecided,
    every_ending,
    remembered,
)
from reference.oracle.contracts.gamma import distances
from reference.oracle.contracts.gamma.distances import SELECTION, euclidean
from reference.oracle.layout import TABLE
from reference.oracle.tables import Rows, Sizes, some_of

Kept = list[int]
# The rows that GCNN has kept, and the choices left for each class in this round.
_Round = tuple[frozenset[int], tuple[tuple[int, ...], ...]]

# Our search for a smallest set gets this far before a large case is given up.
_SNN_STEPS = 1_000_000


def _with_distinct_rows(case: Case) -> Case:
    """No selection can tell equal rows apart, so each is kept only the first time."""
    first = {tuple(row): i for i, row in reversed(list(enumerate(case["X"])))}
    return distances.without_rows(
        case, set(range(len(case["X"]))) - set(first.values())
    )


def _set_classes_apart(X: list[list[Any]], y: list[int]) -> None:
    """Make GCNN's margin wide enough to matter, and let the last row set it."""
    low, high = min(x[0] for x in X), max(x[0] for x in X)
    for x, label in zip(X, y, strict=True):
        x[0] = (x[0] - low) // 16 + label * ((high - low) // 4 + 8)
    if enemy := next((x for x, c in zip(X, y, strict=True) if c != y[-1]), None):
        X[-1] = [enemy[0] + (high - low) // 32 + 2, *enemy[1:]]


def _selector(
    cost: Callable[[Sizes], float],
    mend: Callable[[Case], Case] = _with_distinct_rows,
    r: list[float] | None = None,
    **described: Any,
) -> Contract:
    def case_from_points(rng: Random, X: list[list[Any]], y: list[int]) -> Case:
        return euclidean(X, y, **(some_of(rng, r=r) if r else {}))

    def large(rng: Random, sizes: Sizes) -> Case:
        span = min(max(sizes.magnitude, 8 * sizes.rows), sizes.bound)
        X, y, _ = distances.many_points(
            rng, replace(sizes, magnitude=span, duplicates=False)
        )
        if r and sizes.bound == Sizes().bound and rng.random() < 0.5:
            _set_classes_apart(X, y)
        taken: set[tuple[Any, ...]] = set()
        for row in X:  # to drop the equal rows would lose classes, and change the size
            while tuple(row) in taken:
                row[0] += 1
            taken.add(tuple(row))
        return case_from_points(rng, X, y)

    def case_from_rows(rng: Random, rows: Rows, sizes: Sizes) -> Case:
        return case_from_points(rng, distances.in_whole_numbers(rows.X), rows.y)

    return Contract(
        asks=SELECTION + " `params` has `r`, unless it is 0.5." * bool(r),
        shape=lambda case: [int],
        params=[*["r"] * bool(r), *distances.OF_THE_MATRIX],
        completed=distances.completed,
        through=distances.kept_by,
        generators=Generators(
            TABLE,
            lambda rng: mend(case_from_points(rng, *distances.few_points(rng))),
            large,
            axes=["rows", "features", "classes", "magnitude"],
            cost=lambda s: cost(s) + s.rows * s.features * (2 + s.rows / 100),
            case_from_rows=case_from_rows,
            mend=mend,
        ),
        **described,
    )


def _is_a_set_of_rows(case: Case, answer: Answer) -> bool:
    return len(set(answer) & set(range(len(case["y"])))) == len(answer)


def _by_property(
    ours: Callable[[Case], Kept], holds: Callable[[Case, Kept], bool]
) -> dict[str, Any]:
    def answers(case: Case) -> Iterator[Kept]:
        yield (first := ours(case))
        rows = range(len(case["y"]))
        if len(rows) > 10:
            raise Undecided("the sets are too many to list")
        subsets = (list(S) for size in rows for S in combinations(rows, size + 1))
        yield from (S for S in subsets if S != first and holds(case, S))

    def accepts(case: Case, answer: Answer, tolerance: float) -> bool:
        return _is_a_set_of_rows(case, answer) and holds(case, list(map(int, answer)))

    return {"answers": answers, "accepts": accepts}


def _first_of_each_class(case: Case) -> Kept:
    return [K_i[0] for K_i in class_indices(case["y"]).values()]


def _own_cnn(case: Case) -> Kept:
    return condensing.cnn(case["d"], case["y"], _first_of_each_class(case))


def _is_consistent(case: Case, S: Kept) -> bool:
    """Whether 1-NN on S can get every row right, under some rule for its ties."""
    rows = range(len(case["y"]))
    nearest = (nearest_friend_and_enemy(case["d"], case["y"], x, S) for x in rows)
    return bool(S) and all(friend <= enemy for friend, enemy in nearest)


def _could_be_condensed(case: Case, answer: Answer, tolerance: float) -> bool:
    """Whether S has no two friends that are nearer to each other than to any enemy.

    In any order of the rows, the earlier of two such would get the later one right.
    """
    D, y, S = case["d"], case["y"], list(map(int, answer))
    enemy = {x: nearest_friend_and_enemy(D, y, x, S)[1] for x in S}
    return not any(D[a][b] < min(enemy[a], enemy[b]) for a, b in combinations(S, 2))


def _one_pass_is_not_enough(case: Case) -> bool:
    S = _first_of_each_class(case)
    for visit in condensing.cnn_steps(case["d"], case["y"], S):
        if visit.pass_number == 1:
            S = sorted(visit.S)
    return not _is_consistent(case, S)


@remembered
def _own_snn(case: Case) -> Kept:
    return condensing.snn(case["d"], case["y"])


def _is_smallest_selective(case: Case, S: Kept) -> bool:
    needs = (related_friends(case["d"], case["y"], x) for x in range(len(case["y"])))
    return all(set(S) & set(need) for need in needs) and len(S) == len(_own_snn(case))


def _quick_for_snn(case: Case) -> Case:
    """The case, or an error if our search would take long over it."""
    case = _with_distinct_rows(case)
    condensing.snn(case["d"], case["y"], _SNN_STEPS)
    return case


def _r(case: Case) -> Any:
    return case["params"].get("r", 0.5)


def _gcnn_answers(case: Case) -> Iterator[Kept]:
    D, y = case["d"], case["y"]
    if len(D) > 8:
        yield shortcuts.condensing.gcnn(D, y, _r(case))
        raise Undecided("the sets are too many to list")
    margin = condensing.absorption_margin(D, y, _r(case))

    def one_round(S: frozenset[int]) -> list[frozenset[int]]:
        classes = condensing.unabsorbed(D, y, S, margin)
        tied = [condensing.most_voted(D, friends) for friends in classes]
        return [S.union(added) for added in product(*tied)] if tied else []

    yield from map(sorted, every_ending(frozenset[int](), one_round, lambda S: 1))


def _gcnn_can_end_with(case: Case, answer: Answer, tolerance: float) -> bool:
    """Follow only the runs that add rows of the answer, since S never loses a row."""
    D, y, kept = case["d"], case["y"], frozenset(map(int, answer))
    margin = condensing.absorption_margin(D, y, _r(case))
    if not _is_a_set_of_rows(case, answer) or condensing.unabsorbed(D, y, kept, margin):
        return False

    def successors(state: _Round, order: int) -> list[_Round]:
        # A round chooses for one class at a time, which keeps its branches few.
        S, choices = state
        if not choices:
            waiting = condensing.unabsorbed(D, y, S, margin)
            voted = (
                kept.intersection(condensing.most_voted(D, rows)) for rows in waiting
            )
            choices = tuple(tuple(sorted(rows)[::order]) for rows in voted)
        return [(S | {x}, choices[1:]) for rows in choices[:1] for x in rows]

    def effort(state: _Round) -> float:
        return 5 if state[1] else len(D) * (len(state[0]) + 20) / 20

    def search(order: int) -> bool:
        start: _Round = frozenset(), ()
        endings = every_ending(start, partial(successors, order=order), effort)
        return (kept, ()) in endings

    try:
        return search(order=-1)
    except Undecided:
        return search(order=1)


def _without_rounded_margins(case: Case) -> Case:
    """Drop each row that has a friend and an enemy a margin apart, but for rounding."""
    case = _with_distinct_rows(case)
    while margin := float(condensing.absorption_margin(case["d"], case["y"], _r(case))):
        y, dropped = case["y"], set()
        for x, d in enumerate(case["d"]):
            friends = {round(d[z] + margin, 6) for z in range(len(y)) if y[z] == y[x]}
            roots = (d[z] for z in range(len(y)) if y[z] != y[x] and d[z] * 16 % 1)
            if any(round(enemy, 6) in friends for enemy in roots):
                dropped.add(x)
        if not dropped:
            break
        case = distances.without_rows(case, sorted(dropped)[: len(y) // 2])
    return case


CONTRACTS = [
    _selector(
        name="cnn",
        item="Gamma Section II-A",
        rule="Start with one row of each class. Go through the other rows, and add "
        "each one whose nearest kept friend is no nearer than its nearest kept enemy. "
        "Repeat until a pass adds nothing. A friend has the row's label, and an enemy "
        "another. The start and the order are open, so `strict` only adds what holds "
        "for them all: no two kept friends are nearer to each other than both are to "
        "every kept enemy.",
        ties="any set on which 1-NN gets every row right",
        **_by_property(_own_cnn, _is_consistent),
        strictly=_could_be_condensed,
        decisions={"the passes go on until one adds nothing": _one_pass_is_not_enough},
        cost=lambda s: s.rows**2 * 1.6,
    ),
    _selector(
        name="snn",
        item="Gamma Section II-A",
        rule="A row's related friends are the rows that are nearer to it than its "
        "nearest row of another class, itself included. Keep as few rows as possible, "
        "so that every row has a related friend among them.",
        ties="any smallest set that gives each row a friend nearer than its nearest "
        "enemy",
        **_by_property(_own_snn, _is_smallest_selective),
        strictly=lambda case, answer, tolerance: True,
        cost=lambda s: s.rows**2 * (3 + s.rows / 20),
        mend=_quick_for_snn,
    ),
    _selector(
        name="gcnn",
        item="Gamma Section II-A, as reconstructed",
        rule="The margin is `r` times the least dissimilarity between two rows of "
        "different classes, or 0 if there is one class. A row is absorbed if a row of "
        "its class is kept, and every kept row of another class is more than the "
        "margin further from it than the nearest of its own. That is judged afresh in "
        "each round, which takes the rows of each class that are neither kept nor "
        "absorbed. Each votes for all its nearest among the others, and the most voted "
        "row of each class is kept, as is a row with no others. The rounds start with "
        "no rows kept, and end when every row is kept or absorbed.",
        ties="any of the most voted rows of a class, in each round",
        answers=_gcnn_answers,
        accepts=_gcnn_can_end_with,
        cost=lambda s: s.rows**2 * (4 + s.rows / 20),
        mend=_without_rounded_margins,
        r=[0, 0.25, 0.75],
    ),
]
