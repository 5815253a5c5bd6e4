"""Cases made of a user's own rows."""

import math
import os
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import starmap
from random import Random
from typing import Any

from reference.common.checks import check_labels, check_numbers, check_width
from reference.common.errors import InputError
from reference.common.inputs import as_labels, as_rows
from reference.common.wording import briefly
from reference.datasets import Dataset, read
from reference.estimators.categories import nominal_features
from reference.oracle.contract import Case
from reference.oracle.generation import Cases
from reference.oracle.tables import Rows, Sizes

# For the cases of the largest size: our time in microseconds, and how many to try.
BUDGET, MOST_CASES = 6_000_000, 12
_LEFT_OUT = (
    "Some rows were left out of some cases, since they meet a tie, exceed a declared "
    "limit, or make a case that the reference cannot judge."
)


def own_cases(
    data: Any, cases: Cases, remarks: list[str]
) -> Iterator[tuple[Sizes, Case]]:
    """Growing samples of a file, a `Dataset` or a pair (X, y).

    The largest size that we can judge in time is tried several times.
    """
    generators, size = cases.generators, cases.generators.layout.size
    if generators.case_from_rows is None:
        name = cases.contract.name
        raise InputError(f"{name} is not about rows, so it takes no `data`")
    rows = _usable_rows(data, cases, remarks)
    whole = Sizes(features=len(rows.X[0]), classes=len(set(rows.y)), boxes=20)

    def sizes_of(count: int) -> Sizes:
        return replace(whole, rows=count, queries=min(count, 300))

    most = min(len(rows.X), cases.settings.max_rows or len(rows.X))
    while most > 8 and generators.cost(sizes_of(most)) > BUDGET / 2:
        most = most * 9 // 10
    if most < len(rows.X):
        remarks.append(f"A case has at most {most:,} of the {len(rows.X):,} rows.")
    counts = [count for count in (12, 17, 24, 48, 150, 500, 2000) if count < most]
    repeats = min(MOST_CASES, math.ceil(BUDGET / generators.cost(sizes_of(most))))
    for turn, count in enumerate(counts + [most] * repeats):
        rng, sizes = cases.seeded("data", turn), sizes_of(count)
        sample = _sample(rng, rows, sizes, holds_out=turn % 2 == 1)
        case = generators.case_from_rows(rng, sample, sizes)
        if cases.extras and turn % 3:
            case = cases.with_extras(rng, case, sizes)
        repaired = cases.repaired(case)
        lost_rows = not repaired or size(repaired, "rows") < size(case, "rows")
        if lost_rows and _LEFT_OUT not in remarks:
            remarks.append(_LEFT_OUT)
        if repaired:
            yield sizes, repaired


def _usable_rows(data: Any, cases: Cases, remarks: list[str]) -> Rows:
    """The rows, less those that lack a value or a label which the contract needs."""
    X, y = _loaded(data, remarks, cases.generators.takes_categories)
    unusable = {}
    if "missing" not in cases.extras and not cases.generators.takes_missing:
        unusable["a missing value"] = {i for i, x in enumerate(X) if None in x}
    if "unlabelled" not in cases.extras:
        unusable["no label"] = {i for i, label in enumerate(y) if label is None}
    kept = sorted(set(range(len(X))).difference(*unusable.values()))
    for lack, rows in unusable.items():
        if rows:
            reason = f"{len(rows):,} of the {len(X):,} rows have {lack}"
            if not kept:
                raise InputError(f"no row is left to check with, since {reason}")
            remarks.append(f"{reason}, and were left out.")
    return Rows([X[i] for i in kept], _numbered([y[i] for i in kept], remarks), [])


def _sample(rng: Random, rows: Rows, sizes: Sizes, holds_out: bool) -> Rows:
    """Random rows in their own order, with queries that are among them or held out."""
    chosen = rng.sample(range(len(rows.X)), sizes.rows)
    asked = chosen[: min(sizes.queries, sizes.rows // 3 if holds_out else sizes.rows)]
    learned = sorted(chosen[len(asked) :] if holds_out else chosen)
    return Rows(
        [rows.X[i][:] for i in learned],
        [rows.y[i] for i in learned],
        [rows.X[i][:] for i in sorted(asked or chosen)],
    )


def _loaded(
    data: Any, remarks: list[str], takes_categories: bool
) -> tuple[list[list[Any]], list[Any]]:
    if isinstance(data, str | os.PathLike):
        data = read(data)
        remarks += [f"In {data.path}: {remark}." for remark in data.remarks]
    declared = data.nominal if isinstance(data, Dataset) else []
    if isinstance(data, Dataset):
        data = data.X, data.y
    if not (isinstance(data, tuple | list) and len(data) == 2):
        raise InputError("`data` must be a path, a Dataset or a pair (X, y)")
    X, y = as_rows(data[0]), as_labels(data[1])
    check_width(X)
    nominal = nominal_features(X, declared) if takes_categories else []
    check_numbers(
        [[0 if j in nominal else v for j, v in enumerate(x)] for x in X], missing=True
    )
    if len(y) != len(X):
        check_labels(y, len(X))

    def as_json(j: int, value: Any) -> Any:
        if j in nominal:  # a missing category is a category too
            return repr(value)
        return value if value is None or type(value) is int else float(value)

    return [list(starmap(as_json, enumerate(x))) for x in X], y


def _numbered(y: Sequence[Any], remarks: list[str]) -> list[int | None]:
    """Labels as a case has them: 1, 2 and so on, in the order of their names."""
    names = list(dict.fromkeys(label for label in y if label is not None))
    try:
        names.sort(key=float)
    except (TypeError, ValueError):
        names.sort(key=str)
    numbers = {name: number for number, name in enumerate(names, start=1)}
    if any(str(name) != str(number) for name, number in numbers.items()):
        pairs = (f"{number} for {name}" for name, number in numbers.items())
        remarks.append(f"The labels are {briefly(pairs)}.")
    return [numbers.get(label) for label in y]
