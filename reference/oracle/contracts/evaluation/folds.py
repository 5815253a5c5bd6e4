"""Density-preserving folds."""

from dataclasses import replace
from random import Random

from reference.evaluation import density_preserving_folds
from reference.oracle.contract import Answer, Case, Contract, Generators
from reference.oracle.tables import (
    Rows,
    Sizes,
    euclidean_rows,
    few_rows,
    grid,
    in_whole_numbers,
)


def _folds(case: Case) -> list[Answer]:
    splits = density_preserving_folds(case["X"], case["y"], case["params"]["folds"])
    return [[split.testing for split in splits]]


def _case(rng: Random, X: list[list[float]], y: list[int]) -> Case:
    possible = [folds for folds in (2, 2, 4, 4, 8, 16) if folds <= len(X)]
    return {"X": X, "y": y, "params": {"folds": rng.choice(possible)}}


def _small(rng: Random) -> Case:
    """There are two to seven rows, so that no mean is a third, which would round."""
    columns = [grid(0, 8)] * rng.randint(1, 3)
    (X, y), (last, labels) = few_rows(rng, columns, 6), few_rows(rng, columns, 1)
    return _case(rng, X + last, y + labels)


def _large(rng: Random, sizes: Sizes) -> Case:
    """The values are spread wide, so that two sums of means are not equal by chance."""
    wide = replace(sizes, magnitude=min(2**20, sizes.bound))
    return _case(rng, *euclidean_rows(rng, wide)[:2])


def _case_from_rows(rng: Random, rows: Rows, sizes: Sizes) -> Case:
    return _case(rng, in_whole_numbers(rows.X), rows.y)


CONTRACTS = [
    Contract(
        name="density-preserving-folds",
        item="Fuzzy Section IV, as reconstructed",
        asks="A case has rows `X`, their labels `y`, and `params` with `folds`, a "
        "power of two. The answer has a list of rows, from 0, for each fold. Both the "
        "folds and their rows may come in any order.",
        rule="Halve the rows, then each half, and so on until there are `folds` parts. "
        "To halve, take the classes by rising label, and split each into groups A and "
        "B, which then join the first half and the second. A distance is the squared "
        "Euclidean one, and m(x, G) is the mean distance from row x to the group G so "
        "far, or 0 if that is empty. Take the class's closest pair of rows, then the "
        "closest pair of the rest, and so on; equal distances go by the earlier row, "
        "and then by the later. Of each pair the later row x joins A and the earlier y "
        "joins B, unless m(x, A) + m(y, B) < m(x, B) + m(y, A), when they swap. A row "
        "that is left over joins the group of the half that the earlier classes left "
        "smaller. If they are equal it joins A, unless m(x, A) < m(x, B). The "
        "arithmetic is in doubles.",
        shape=lambda case: [[int]],
        answers=_folds,
        params=["folds"],
        generators=Generators(
            _small,
            _large,
            axes=["rows", "features", "classes"],
            cost=lambda s: s.rows**2 * (7 + s.features) / 3 + s.rows * s.features,
            case_from_rows=_case_from_rows,
        ),
    )
]
