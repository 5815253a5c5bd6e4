"""The ranked modelling lesson's demonstration, and its checks of functions."""

from random import Random
from typing import Any

from reference.ranked import criterion, enlargement
from reference.site.lessons.parts import Demo, Writing
from reference.traces.practice import RECIPES

DEMOS = {
    "ranked": Demo(
        ["fever", "pain"],
        [[1, 1], [3, None], [4, 1], [4, 2]],
        ["mild", "mild", "moderate", "severe"],
        [[2, 3], [2, None]],
        RECIPES["ranked"].settings,
        "Write ? for a missing value. order lists the classes from first to last, "
        "equalization is intersection or union, and k neighbours vote. fill stands in "
        "for a missing value: the paper has 0, and the estimator's default is mean.",
    ),
}


def _vector(generator: Random, n: int) -> list[int]:
    return [generator.randint(-3, 3) for _ in range(n)]


def _weights_and_vectors(generator: Random) -> tuple[Any, ...]:
    n = generator.randint(1, 3)
    w = [value / 2 for value in _vector(generator, n)]
    return w, [_vector(generator, n) for _ in range(generator.randint(1, 4))]


def _rows_with_gaps(generator: Random) -> tuple[Any, ...]:
    n = generator.randint(1, 4)
    return tuple(
        [generator.choice([None, None, 0, 1, 2, 5]) for _ in range(n)] for _ in "jk"
    )


def _differential(earlier: Any, later: Any) -> Any:
    return enlargement.enlarged_vectors([earlier, later], [(0, 1)], "intersection")[0]


WRITINGS = {
    "differential": Writing(_differential, ([3, None], [4, 2]), _rows_with_gaps),
    "criterion": Writing(
        criterion.cpl, ([1, 0], [[3, 0], [0, 1]]), _weights_and_vectors
    ),
}
