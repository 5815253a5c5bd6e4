"""The rows and matrices of the selectors' cases.

A Euclidean case has values that doubles hold exactly, and squared distances too. So
two distances that are equal are equal in every program, however it adds.
"""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain
from random import Random
from typing import Any

from reference.common.decimals import decimals_needed
from reference.common.errors import InputError
from reference.gamma import coding, shortcuts
from reference.gamma.similarity import Matrix
from reference.oracle.contract import Case
from reference.oracle.contracts.gamma.classifier import gbs_matrix
from reference.oracle.tables import (
    Rows,
    Sizes,
    decimal_rows,
    few_distinct_rows,
    few_rows,
    grid,
)

SELECTION = (
    "A case has rows `X`, their labels `y`, and their matrix of dissimilarities `d`. "
    "That is the number of features less the similarity of `gbs`, unless `params` has "
    "`dissimilarity`, which is then `euclidean`. Those distances are rounded to "
    "doubles, and no generated case turns on the rounding. The answer lists the rows "
    "kept, from 0, in any order."
)
# The parameters that say how `d` comes from `X`.
OF_THE_MATRIX = "dissimilarity", "decimals", "levels", "ddof"
# No two pairs of these are equally far apart.
_RULER = [0, 1, 4, 9, 15, 22, 32, 34]
_WIDEST = 2**20


def kept_by(selector: Any, case: Case) -> Any:
    """A selector's answer."""
    selector.fit_resample(case["X"], case["y"])
    return selector.sample_indices_


def is_euclidean(case: Case) -> bool:
    return bool(case["params"].get("dissimilarity") == "euclidean")


def completed(case: Case) -> Case:
    """A given case with its matrix, if it has none."""
    return case if "d" in case else with_matrix(case)


def with_matrix(case: Case) -> Case:
    """The case, with the matrix that its rows and parameters call for."""
    X, params = case["X"], case["params"]
    d: Matrix
    if is_euclidean(case):
        rows = ((math.dist(a, b) for b in X) for a in X)
        d = [[value if value % 1 else int(value) for value in row] for row in rows]
    elif params.get("dissimilarity") not in (None, "gbs"):
        raise InputError("`dissimilarity` must be euclidean, or be left out")
    elif params.keys() & OF_THE_MATRIX:
        e = coding.coded(X, params.get("decimals"), params.get("levels"))
        d = shortcuts.similarity.gbs_dissimilarities(e, params.get("ddof", 1))
    else:
        d = gbs_matrix(X)
    return case | {"d": d}


def in_whole_numbers(X: list[list[Any]]) -> list[list[Any]]:
    """Decimals times the power of ten that makes them whole, unless they are too long.

    >>> in_whole_numbers([[0.1, 2], [0.25, 3]])
    [[10, 200], [25, 300]]
    """
    unit = 10 ** decimals_needed(value for value in set(chain(*X)) if value % 1)
    if unit > _WIDEST:
        return X
    return [[round(value * unit) for value in row] for row in X]


def euclidean(X: list[list[Any]], y: list[int], **params: Any) -> Case:
    """A Euclidean case, as yet without its matrix."""
    return {"X": X, "y": y, "params": {"dissimilarity": "euclidean", **params}}


def few_points(rng: Random) -> tuple[list[list[int]], list[int]]:
    """Points on a line, or at times in a plane or a space."""
    if rng.random() < 0.35:
        return few_distinct_rows(rng, _RULER, width=1)
    width = rng.choice([1, 1, 2, 3])
    return few_rows(rng, [grid(0, 20 if width == 1 else 6)] * width)


def many_points(rng: Random, sizes: Sizes) -> Rows:
    """Whole numbers or quarters, which may lie far from 0."""
    span = min(sizes.magnitude, _WIDEST)
    X, y, _ = decimal_rows(rng, replace(sizes, magnitude=span, digits=0, queries=1))
    if sizes.digits and sizes.bound == Sizes().bound:
        X = [[value / 4 for value in row] for row in X]
    return Rows(X, y, [])


def without_rows(case: Case, dropped: Sequence[int] | set[int]) -> Case:
    """The case without these rows, and with its matrix made afresh."""
    kept = [i for i in range(len(case["y"])) if i not in dropped]
    return with_matrix(case | {key: [case[key][i] for i in kept] for key in "Xy"})
