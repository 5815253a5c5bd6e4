"""What the contracts of the selectors share: rows, and their dissimilarities."""

import math
from collections.abc import Callable, Mapping
from dataclasses import replace
from random import Random
from typing import Any

from reference.common.errors import InputError
from reference.gamma import coding, shortcuts
from reference.gamma.similarity import Matrix
from reference.oracle.contract import (
    Answer,
    Case,
    Contract,
    Generators,
    without_unfair_rows,
)
from reference.oracle.contracts.gamma.classifier import gbs_matrix
from reference.oracle.tables import few_distinct_rows, few_rows, grid

_ASKS = (
    "A case has rows `X`, their labels `y`, and their matrix of dissimilarities `d`. "
    "That is the number of features less the similarity of `gbs`, unless `params` has "
    "`dissimilarity`, which is then `euclidean`. Those distances are rounded to "
    "doubles, and no generated case depends on the rounding. The answer lists the rows "
    "kept, from 0, in any order."
)
# The parameters that say how `d` comes from `X`.
_MATRIX_PARAMS = "dissimilarity", "decimals", "levels", "ddof"
# A Golomb ruler: no two pairs of these are equally far apart.
_RULER = [0, 1, 4, 9, 15, 22, 32, 34]


def selector_contract(
    generators: Generators,
    defaults: Mapping[str, float],
    unfair_rows: Callable[[Case], set[int]] = lambda case: set(),
    **described: Any,
) -> Contract:
    """The contract of a selector that has parameters with these `defaults`.

    Each generated case is given its matrix, and loses its `unfair_rows`.
    """

    def repair(case: Case) -> Case | None:
        return without_unfair_rows(case, unfair_rows, _with_matrix)

    def small(rng: Random) -> Case:
        return repair(generators.small(rng)) or small(rng)

    own = (f"`params` has `{p}`, unless it is {defaults[p]}." for p in defaults)
    return Contract(
        asks=" ".join([_ASKS, *own]),
        shape=lambda case: [int],
        params=[*defaults, *_MATRIX_PARAMS],
        complete=lambda case: case if "d" in case else _with_matrix(case),
        run_estimator=_kept_by,
        generators=replace(generators, small=small, repair=repair),
        **described,
    )


def euclidean(X: list[list[Any]], y: list[int], **params: Any) -> Case:
    """A Euclidean case, as yet without its matrix."""
    return {"X": X, "y": y, "params": {"dissimilarity": "euclidean", **params}}


def is_euclidean(case: Case) -> bool:
    return bool(case["params"].get("dissimilarity") == "euclidean")


def few_points(rng: Random) -> tuple[list[list[int]], list[int]]:
    """A few labelled points, on a line or in two or three dimensions."""
    if rng.random() < 0.35:
        return few_distinct_rows(rng, _RULER, width=1)
    width = rng.choice([1, 1, 2, 3])
    return few_rows(rng, [grid(0, 20 if width == 1 else 6)] * width)


def _kept_by(selector: Any, case: Case) -> Answer:
    selector.fit_resample(case["X"], case["y"])
    return selector.sample_indices_


def _with_matrix(case: Case) -> Case:
    X, params = case["X"], case["params"]
    d: Matrix
    if is_euclidean(case):
        rows = ((math.dist(a, b) for b in X) for a in X)
        d = [[value if value % 1 else int(value) for value in row] for row in rows]
    elif params.get("dissimilarity") not in (None, "gbs"):
        raise InputError("`dissimilarity` must be euclidean, or be left out")
    elif params.keys() & _MATRIX_PARAMS:
        e = coding.coded(X, params.get("decimals"), params.get("levels"))
        d = shortcuts.similarity.gbs_dissimilarities(e, params.get("ddof", 1))
    else:
        d = gbs_matrix(X)
    return case | {"d": d}
