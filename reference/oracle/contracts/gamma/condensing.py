"""CNN and SNN, which are judged by their properties, and GCNN."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import combinations
from random import Random
from typing import Any

from reference.common.classes import class_indices
from reference.gamma import condensing, shortcuts
from reference.gamma.condensing import nearest_friend_and_enemy, related_friends
from reference.oracle.contract import (
    Answer,
    Case,
    Generators,
    Undecided,
    cache_last,
    final_states,
)
from reference.oracle.contracts.gamma import distances
from reference.oracle.parameters import Parameter, one_of
from reference.oracle.sizes import Sizes
from reference.oracle.tables import euclidean_rows, grid

Kept = list[int]
# The rows that GCNN has kept, and the choices left for each class in this round.
_Round = tuple[frozenset[int], tuple[tuple[int, ...], ...]]

# A generated case is given up if our search for a smallest set takes more steps.
_SNN_STEPS = 1_000_000


def _repeated_rows(case: Case) -> set[int]:
    """The rows that equal an earlier one. No selection could tell them apart."""
    first: dict[tuple[Any, ...], int] = {}
    return {i for i, x in enumerate(case["X"]) if first.setdefault(tuple(x), i) != i}


def _large(rng: Random, sizes: Sizes) -> Case:
    span = min(max(sizes.magnitude, 8 * sizes.rows), sizes.bound)
    rows = euclidean_rows(rng, replace(sizes, magnitude=span, duplicates=False))
    taken: set[tuple[Any, ...]] = set()
    for row in rows.X:  # to drop the equal rows would lose classes, and change the size
        while tuple(row) in taken:
            row[0] += 1
        taken.add(tuple(row))
    return distances.as_case(rows)


def _generators(
    cost: Callable[[Sizes], float],
    unfair_rows: Callable[[Case], set[int]],
    **parameters: Parameter,
) -> Generators:
    """Euclidean cases. The `cost` is for each pair of rows."""
    return Generators(
        distances.few_points,
        _large,
        axes=["rows", "features", "classes", "magnitude"],
        cost=lambda s: s.rows**2 * cost(s) + s.rows * s.features * (2 + s.rows / 100),
        parameters={"dissimilarity": Parameter(one_of("euclidean")), **parameters},
        unfair_rows=unfair_rows,
    )


def _is_a_set_of_rows(case: Case, answer: Answer) -> bool:
    return len(set(answer) & set(range(len(case["y"])))) == len(answer)


def _by_property(
    ours: Callable[[Case], Kept], holds: Callable[[Case, Kept], bool]
) -> dict[str, Any]:
    """The parts of a contract that allows every set of which a property `holds`."""

    def answers(case: Case) -> Iterator[Kept]:
        yield (first := ours(case))
        rows = range(len(case["y"]))
        if len(rows) > 10:
            raise Undecided("the sets are too many to list")
        subsets = (list(S) for size in rows for S in combinations(rows, size + 1))
        yield from (S for S in subsets if S != first and holds(case, S))

    def accepts(case: Case, answer: Answer, *_: object) -> bool:
        return _is_a_set_of_rows(case, answer) and holds(case, list(map(int, answer)))

    return {"answers": answers, "accepts": accepts}


def _own_cnn(case: Case) -> Kept:
    first_of_each_class = [K_i[0] for K_i in class_indices(case["y"]).values()]
    return condensing.cnn(case["d"], case["y"], first_of_each_class)


def _is_consistent(case: Case, S: Kept) -> bool:
    """Whether 1-NN on S can get every row right, under some rule for its ties."""
    rows = range(len(case["y"]))
    nearest = (nearest_friend_and_enemy(case["d"], case["y"], x, S) for x in rows)
    return bool(S) and all(friend <= enemy for friend, enemy in nearest)


def _could_be_condensed(case: Case, answer: Answer, *_: object) -> bool:
    """Whether S has no two friends that are nearer to each other than to any enemy.

    In any order of the rows, CNN would classify the later of two such rows correctly by
    the earlier, and so would not keep it.
    """
    D, y, S = case["d"], case["y"], list(map(int, answer))
    enemy = {x: nearest_friend_and_enemy(D, y, x, S)[1] for x in S}
    return not any(D[a][b] < min(enemy[a], enemy[b]) for a, b in combinations(S, 2))


@cache_last
def _own_snn(case: Case) -> Kept:
    return condensing.snn(case["d"], case["y"])


def _is_smallest_selective(case: Case, S: Kept) -> bool:
    needs = (related_friends(case["d"], case["y"], x) for x in range(len(case["y"])))
    return all(set(S) & set(need) for need in needs) and len(S) == len(_own_snn(case))


def _unfair_to_snn(case: Case) -> set[int]:
    """The repeated rows. With none left, a long search raises `InputError`."""
    if not (repeated := _repeated_rows(case)):
        condensing.snn(case["d"], case["y"], _SNN_STEPS)
    return repeated


def _r(case: Case) -> Any:
    return case["params"].get("r", 0.5)


def _gcnn_results(case: Case, among: set[int], order: int = 1) -> Iterator[Kept]:
    """The result of each run of GCNN that keeps only rows `among` these.

    The search tries tied rows from the first, or with an `order` of -1 from the last.
    """
    D, y = case["d"], case["y"]
    margin = condensing.absorption_margin(D, y, _r(case))

    def successors(state: _Round) -> list[_Round]:
        # A round chooses for one class at a time, which keeps its branches few.
        S, choices = state
        if not choices:
            waiting = condensing.unabsorbed(D, y, S, margin)
            voted = (among.intersection(condensing.most_voted(D, K)) for K in waiting)
            choices = tuple(tuple(sorted(rows)[::order]) for rows in voted)
        return [(S | {x}, choices[1:]) for rows in choices[:1] for x in rows]

    def effort(state: _Round) -> float:
        return 5 if state[1] else len(D) * (len(state[0]) + 20) / 20

    start: _Round = frozenset(), ()
    return (
        sorted(S) for S, left in final_states(start, successors, effort) if not left
    )


def _gcnn_answers(case: Case) -> Iterator[Kept]:
    D, y = case["d"], case["y"]
    if len(D) > 8:
        yield shortcuts.condensing.gcnn(D, y, _r(case))
        raise Undecided("the sets are too many to list")
    yield (ours := condensing.gcnn(D, y, _r(case)))
    yield from (S for S in _gcnn_results(case, set(range(len(y)))) if S != ours)


def _gcnn_can_end_with(case: Case, answer: Answer, *_: object) -> bool:
    """Follow only the runs that add rows of the answer, since S never loses a row."""
    D, y, kept = case["d"], case["y"], set(map(int, answer))
    margin = condensing.absorption_margin(D, y, _r(case))
    if not _is_a_set_of_rows(case, answer) or condensing.unabsorbed(D, y, kept, margin):
        return False
    try:
        return sorted(kept) in _gcnn_results(case, kept, order=-1)
    except Undecided:
        return sorted(kept) in _gcnn_results(case, kept)


def _rounded_margins(case: Case) -> set[int]:
    """The rows whose friend and enemy are a margin apart, but for rounding."""
    y, unfair = case["y"], []
    if margin := float(condensing.absorption_margin(case["d"], y, _r(case))):
        for x, d in enumerate(case["d"]):
            friends = {round(d[z] + margin, 6) for z in range(len(y)) if y[z] == y[x]}
            inexact = (d[z] for z in range(len(y)) if y[z] != y[x] and d[z] * 16 % 1)
            if any(round(enemy, 6) in friends for enemy in inexact):
                unfair.append(x)
    return set(unfair[: len(y) // 2])  # at most half in one round


CONTRACTS = [
    distances.selector_contract(
        "cnn",
        _generators(lambda s: 1.6, _repeated_rows),
        **_by_property(_own_cnn, _is_consistent),
        accepts_strictly=_could_be_condensed,
    ),
    distances.selector_contract(
        "snn",
        _generators(lambda s: 3 + s.rows / 20, _unfair_to_snn),
        **_by_property(_own_snn, _is_smallest_selective),
        accepts_strictly=lambda *_: True,
    ),
    distances.selector_contract(
        "gcnn",
        _generators(
            lambda s: 4 + s.rows / 20,
            lambda case: _repeated_rows(case) or _rounded_margins(case),
            # Floats hold these exactly, so no rounding of the margin decides a row.
            r=Parameter(one_of(*grid(0, 1, 8)[:-1]), share=0.7),
        ),
        answers=_gcnn_answers,
        accepts=_gcnn_can_end_with,
    ),
]
