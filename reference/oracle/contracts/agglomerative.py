"""AGGLO-SM and AGGLO-2."""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain, combinations

from reference.fuzzy_min_max import agglomerative
from reference.fuzzy_min_max.agglomerative import Conditions, Sweep
from reference.fuzzy_min_max.boxes import Box
from reference.fuzzy_min_max.expansion import expand, fits
from reference.fuzzy_min_max.overlap import depth
from reference.oracle.contract import (
    Answer,
    Case,
    Contract,
    every_ending,
)
from reference.oracle.contracts import boxes

Boxes = tuple[Box, ...]


def _start(case: Case) -> tuple[Boxes, Conditions]:
    patterns, gamma = boxes.patterns_and_gamma(case)
    return tuple(patterns), Conditions(**{**case["params"], "gamma": gamma})


def _endings_of_sm(case: Case) -> Iterator[Boxes]:
    start, conditions = _start(case)

    def successors(B: Boxes) -> list[Boxes]:
        pairs = agglomerative.choices_sm(B, conditions)
        return [tuple(agglomerative.step_sm(B, *p, conditions).boxes) for p in pairs]

    return every_ending(start, successors)


def _endings_of_2(case: Case) -> Iterator[Boxes]:
    return chain(_swept(case, as_printed=False), _swept(case, as_printed=True))


def _swept(case: Case, as_printed: bool) -> Iterator[Boxes]:
    start, conditions = _start(case)

    def successors(now: Sweep) -> list[Sweep]:
        return [
            agglomerative.step_2(now, h, conditions, as_printed).after
            for h in agglomerative.choices_2(now, conditions)
        ]

    return (end.boxes for end in every_ending(Sweep(start), successors))


def _order_matters(case: Case) -> bool:
    backwards = {**case, "X": case["X"][::-1], "y": case["y"][::-1]}
    B = next(_endings_of_2(case))
    merges = len(case["X"]) - len(B)
    return merges > 1 and all(set(B) != set(A) for A in _endings_of_2(backwards))


def _touching_stops_a_merge(B: Sequence[Box], conditions: Conditions) -> bool:
    for B_i, B_h in combinations(B, 2):
        similar = conditions.similarity(B_i, B_h) >= conditions.sigma
        if B_i.label == B_h.label and similar and fits(B_i, B_h, conditions.theta):
            hull, axes = expand(B_i, B_h), range(len(B_i.v))
            rivals = (B_k for B_k in B if B_k.label != hull.label)
            if max(min(depth(hull, B_k, j) for j in axes) for B_k in rivals) == 0:
                return True
    return False


def _learner(
    name: str,
    endings: Callable[[Case], Iterator[Boxes]],
    ties: str,
    decisions: dict[str, Callable[[Case], bool]],
) -> Contract:
    def answers(case: Case) -> Iterator[Answer]:
        return map(boxes.as_answer, endings(case))

    def touches(case: Case) -> bool:
        return _touching_stops_a_merge(next(endings(case)), _start(case)[1])

    return Contract(
        name=name,
        item="Fuzzy Section II",
        asks=boxes.BOXES.format("`theta`, `gamma`, `sigma` and `measure`"),
        ties=ties,
        shape=boxes.shape,
        answers=answers,
        through=boxes.learned_by,
        decisions={"a merge may not even touch a rival": touches, **decisions},
    )


CONTRACTS = [
    _learner(
        "agglo-sm",
        _endings_of_sm,
        "any of the pairs of equal similarity, at each merge",
        {},
    ),
    _learner(
        "agglo-2",
        _endings_of_2,
        "any order among partners of equal similarity, with each merged box in "
        "the earlier place or, as printed, in that of the box whose turn it is",
        {"after a merge, the sweep goes on with the next box": _order_matters},
    ),
]
