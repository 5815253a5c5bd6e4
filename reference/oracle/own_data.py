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
from reference.oracle.generation import Climb, Generator
from reference.oracle.tables import Rows, Sizes

# Our time for all the cases of one size, in microseconds, and how many there may be.
ALLOWED, MOST_CASES = 6_000_000, 12
_LEFT_OUT = (
    "Some rows were left out of some cases, since they meet a tie, pass a declared "
    "limit, or make a case that the reference cannot judge."
)


def own_rows(data: Any, generator: Generator, remarks: list[str]) -> Rows:
    """The rows of a file, a `Dataset` or a pair (X, y), as far as the contract can."""
    contract, extras = generator.contract, generator.extras
    if contract.generators.case_from_rows is None:
        raise InputError(f"{contract.name} is not about rows, so it takes no `data`")
    X, y = _loaded(data, remarks, contract.generators.takes_categories)
    gaps = {
        "a missing value": [] if "missing" in extras else _with_gaps(X),
        "no label": [] if "unlabelled" in extras else _with_gaps([[c] for c in y]),
    }
    if contract.generators.takes_missing:
        del gaps["a missing value"]
    left_out = {i for rows in gaps.values() for i in rows}
    for lack, rows in gaps.items():
        if rows:
            said = f"{len(rows):,} of the {len(X):,} rows have {lack}"
            if len(left_out) == len(X):
                raise InputError(f"no row is left to check with, since {said}")
            remarks.append(f"{said}, and were left out.")
    kept = [i for i in range(len(X)) if i not in left_out]
    return Rows([X[i] for i in kept], _numbered([y[i] for i in kept], remarks), [])


def own_cases(rows: Rows, generator: Generator, remarks: list[str]) -> Iterator[Climb]:
    """Growing samples of the rows, and then several of as many as we can judge."""
    made, settings = generator.contract.generators, generator.settings
    whole = Sizes(features=len(rows.X[0]), classes=len(set(rows.y)), boxes=20)

    def sizes_of(count: int) -> Sizes:
        return replace(whole, rows=count, queries=min(count, 300))

    most = min(len(rows.X), settings.most.get("rows", len(rows.X)))
    while most > 8 and made.cost(sizes_of(most)) > ALLOWED / 2:
        most = most * 9 // 10
    if most < len(rows.X):
        remarks.append(f"A case has at most {most:,} of the {len(rows.X):,} rows.")
    samples = [count for count in (12, 17, 24, 48, 150, 500, 2000) if count < most]
    repeats = min(MOST_CASES, math.ceil(ALLOWED / made.cost(sizes_of(most))))

    def cases() -> Iterator[tuple[Sizes, Case]]:
        assert made.case_from_rows
        for turn, count in enumerate(samples + [most] * repeats):
            rng, sizes = generator.seeded("data", turn), sizes_of(count)
            case = made.case_from_rows(
                rng, _sample(rng, rows, sizes, turn % 2 == 1), sizes
            )
            if generator.extras and turn % 3:
                case = generator.with_extras(rng, case, sizes)
            fair = generator.finished(case)
            if not fair or made.layout.size(fair, "rows") < made.layout.size(
                case, "rows"
            ):
                remarks.extend({_LEFT_OUT} - set(remarks))
            if fair:
                yield sizes, fair

    yield ["rows"], cases()


def _sample(rng: Random, rows: Rows, sizes: Sizes, holds_out: bool) -> Rows:
    """So many rows, in their own order. The queries are among them, or are held out."""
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
        remarks += [f"In {data.path}: {said}." for said in data.remarks]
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
        if j in nominal:  # a missing category is one more word
            return repr(value)
        return value if value is None or type(value) is int else float(value)

    return [list(starmap(as_json, enumerate(x))) for x in X], y


def _with_gaps(X: Sequence[Sequence[Any]]) -> list[int]:
    return [i for i, row in enumerate(X) if None in row]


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
