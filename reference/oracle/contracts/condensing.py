"""CNN and SNN, which are judged by their properties, and GCNN."""

from collections.abc import Callable, Iterator
from itertools import combinations

from reference.common.classes import class_indices
from reference.gamma import condensing
from reference.gamma.condensing import nearest_friend_and_enemy, related_friends
from reference.oracle.contract import Answer, Case, Contract, every_ending
from reference.oracle.contracts.editing import SELECTION, kept_by

Kept = list[int]


def _own_cnn(case: Case) -> Kept:
    first_of_each = [K_i[0] for K_i in class_indices(case["y"]).values()]
    return condensing.cnn(case["d"], case["y"], first_of_each)


def _is_consistent(case: Case, S: Kept) -> bool:
    """Whether 1-NN on S can get every row right, under some rule for its ties."""
    rows = range(len(case["y"]))
    nearest = (nearest_friend_and_enemy(case["d"], case["y"], x, S) for x in rows)
    return bool(S) and all(friend <= enemy for friend, enemy in nearest)


def _own_snn(case: Case) -> Kept:
    return condensing.snn(case["d"], case["y"])


def _is_smallest_selective(case: Case, S: Kept) -> bool:
    needs = (related_friends(case["d"], case["y"], x) for x in range(len(case["y"])))
    return all(set(S) & set(need) for need in needs) and len(S) == len(_own_snn(case))


def _by_property(
    name: str,
    ties: str,
    ours: Callable[[Case], Kept],
    holds: Callable[[Case, Kept], bool],
    decisions: dict[str, Callable[[Case], bool]],
) -> Contract:
    def answers(case: Case) -> Iterator[Kept]:
        yield (first := ours(case))
        rows = range(len(case["y"]))
        if len(rows) <= 10:  # past that they are too many to list, and `accepts` judges
            subsets = (list(S) for size in rows for S in combinations(rows, size + 1))
            yield from (S for S in subsets if S != first and holds(case, S))

    def accepts(case: Case, answer: Answer, tolerance: float, strict: bool) -> bool:
        S = [x for x in range(len(case["y"])) if x in answer]
        return len(S) == len(answer) and holds(case, S)

    return Contract(
        name=name,
        item="Gamma Section II-A",
        asks=SELECTION,
        ties=ties,
        shape=lambda case: [int],
        answers=answers,
        accepts=accepts,
        through=kept_by,
        decisions=decisions,
    )


def _one_pass_is_not_enough(case: Case) -> bool:
    S = [K_i[0] for K_i in class_indices(case["y"]).values()]
    for visit in condensing.cnn_steps(case["d"], case["y"], S):
        if visit.pass_number == 1:
            S = sorted(visit.S)
    return not _is_consistent(case, S)


def _gcnn(case: Case) -> Iterator[Kept]:
    D, y = case["d"], case["y"]
    margin = condensing.absorption_margin(D, y, case["params"].get("r", 0.5))

    def one_round(S: frozenset[int]) -> list[frozenset[int]]:
        choices = condensing.gcnn_choices(D, y, S, margin)
        return [condensing.gcnn_step(D, y, S, added, margin).S for added in choices]

    return map(sorted, every_ending(frozenset[int](), one_round))


CONTRACTS = [
    _by_property(
        "cnn",
        "any set on which 1-NN gets every row right",
        _own_cnn,
        _is_consistent,
        {"the passes go on until one adds nothing": _one_pass_is_not_enough},
    ),
    _by_property(
        "snn",
        "any smallest set that gives each row a friend nearer than its nearest enemy",
        _own_snn,
        _is_smallest_selective,
        {},
    ),
    Contract(
        name="gcnn",
        item="Gamma Section II-A, as reconstructed",
        asks=f"{SELECTION} `params` has `r`, unless it is 0.5.",
        ties="any of the most voted rows of a class, in each round",
        shape=lambda case: [int],
        answers=_gcnn,
        through=kept_by,
    ),
]
