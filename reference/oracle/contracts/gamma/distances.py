"""What the contracts of the selectors share: rows, and their dissimilarities."""

import math
from dataclasses import replace
from random import Random
from typing import Any

from reference.common.errors import InputError
from reference.gamma import coding, shortcuts
from reference.gamma.similarity import Matrix
from reference.oracle.contract import Answer, Case, Contract, Generators
from reference.oracle.contracts.gamma.classifier import gbs_matrix
from reference.oracle.sizes import Sizes
from reference.oracle.tables import (
    EUCLIDEAN_SPAN,
    Rows,
    few_distinct_rows,
    few_rows,
    grid,
    in_whole_numbers,
)

# The parameters that say how `d` comes from `X`.
_MATRIX_PARAMS = "dissimilarity", "decimals", "levels", "ddof"
# A Golomb ruler: no two pairs of these are equally far apart.
_RULER = [0, 1, 4, 9, 15, 22, 32, 34]


def selector_contract(name: str, generators: Generators, **parts: Any) -> Contract:
    """The contract of a selector. Each generated case is given its matrix."""
    return Contract(
        name,
        shape=lambda case: [int],
        other_params=[p for p in _MATRIX_PARAMS if p not in generators.parameters],
        complete=lambda case: case if "d" in case else _with_matrix(case),
        run_estimator=_kept_by,
        generators=replace(generators, update=_updated, case_from_rows=as_case),
        **parts,
    )


def as_case(rows: Rows) -> Case:
    """A selector's case, as yet without its parameters and its matrix."""
    return {"X": rows.X, "y": rows.y, "params": {}}


def euclidean_if_exact(rng: Random, case: Case, sizes: Sizes) -> str | None:
    """The dissimilarity "euclidean", if doubles can hold the squared distances."""
    features = zip(*in_whole_numbers(case["X"]), strict=True)
    is_short = all(max(x) - min(x) <= EUCLIDEAN_SPAN for x in features)
    return "euclidean" if is_short and sizes.digits < 6 else None


def is_euclidean(case: Case) -> bool:
    return bool(case["params"].get("dissimilarity") == "euclidean")


def few_points(rng: Random) -> Case:
    """A few labelled points, on a line or in up to four dimensions."""
    if rng.random() < 0.3:
        return as_case(Rows(*few_distinct_rows(rng, _RULER, width=1), []))
    width = rng.choice([1, 1, 2, 2, 3, 4])
    columns = [grid(0, rng.choice([6, 20]) if width == 1 else 6)] * width
    return as_case(Rows(*few_rows(rng, columns), []))


def _updated(case: Case) -> Case:
    """Decimals are made whole, so that equal distances are equal in every program."""
    if is_euclidean(case) and any(value * 4 % 1 for row in case["X"] for value in row):
        case = case | {"X": in_whole_numbers(case["X"])}
    return _with_matrix(case)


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
