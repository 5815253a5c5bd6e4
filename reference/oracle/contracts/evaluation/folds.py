"""Density-preserving folds."""

from dataclasses import replace
from random import Random

from reference.evaluation import density_preserving_folds
from reference.oracle.contract import Answer, Case, Contract, Generators
from reference.oracle.parameters import Parameter
from reference.oracle.sizes import Sizes
from reference.oracle.tables import euclidean_rows, few_rows, grid, in_whole_numbers


def _folds(case: Case) -> list[Answer]:
    splits = density_preserving_folds(case["X"], case["y"], case["params"]["folds"])
    return [[split.testing for split in splits]]


def _case(X: list[list[float]], y: list[int]) -> Case:
    return {"X": X, "y": y, "params": {}}


def _power_of_two(rng: Random, case: Case, sizes: Sizes) -> int:
    return rng.choice([2, *(n for n in (2, 4, 4, 8, 16) if n <= len(case["X"]))])


def _small(rng: Random) -> Case:
    """There are two to seven rows, so that no mean is a third, which would round."""
    columns = [grid(0, 8)] * rng.randint(1, 3)
    (X, y), (last, labels) = few_rows(rng, columns, 6), few_rows(rng, columns, 1)
    return _case(X + last, y + labels)


def _large(rng: Random, sizes: Sizes) -> Case:
    """The values are spread wide, so that two sums of means are not equal by chance."""
    wide = replace(sizes, magnitude=min(2**20, sizes.bound))
    return _case(*euclidean_rows(rng, wide)[:2])


CONTRACTS = [
    Contract(
        name="density-preserving-folds",
        shape=lambda case: [[int]],
        answers=_folds,
        generators=Generators(
            _small,
            _large,
            parameters={"folds": Parameter(_power_of_two, usual=4)},
            axes=["rows", "features", "classes"],
            cost=lambda s: s.rows**2 * (7 + s.features) / 3 + s.rows * s.features,
            case_from_rows=lambda rows: _case(in_whole_numbers(rows.X), rows.y),
        ),
    )
]
