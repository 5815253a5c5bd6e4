"""Cases made of a user's own rows."""

import os
from collections.abc import Iterator, Sequence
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
from reference.oracle.sizes import Sizes
from reference.oracle.tables import Rows

# Our time in microseconds: for the whole set, and for a sample.
WHOLE_BUDGET, SAMPLE_BUDGET = 30_000_000, 2_000_000


class OwnData:
    """A file, a `Dataset` or a pair (X, y), as cases.

    `gaps` gains each reason why the check falls short of the whole set.
    """

    def __init__(
        self, data: Any, cases: Cases, remarks: list[str], gaps: list[str]
    ) -> None:
        if cases.generators.case_from_rows is None:
            name = cases.contract.name
            raise InputError(f"{name} is not about rows, so it takes no `data`")
        self.cases, self.gaps = cases, gaps
        self.case_from_rows = cases.generators.case_from_rows
        self.rows = _usable_rows(data, cases, remarks, gaps)
        self.count = len(self.rows.y)

    def samples(self) -> Iterator[tuple[Sizes, Case]]:
        """Growing samples with varied parameters, less any rows that meet a tie."""
        cases, most = self.cases, min(self.count, self.cases.settings.max_rows or 500)
        counts = [min(n, most) for n in (12, 17, 24, 24, 48, 48, 150, 150, 500, 500)]
        for turn, sizes in enumerate(map(self._sizes, counts)):
            if turn and cases.generators.cost(sizes) > SAMPLE_BUDGET:
                break
            rng = cases.seeded("data", turn)
            rows = _sample(rng, self.rows, sizes, holds_out=turn % 2 == 1)
            case = cases.with_parameters(rng, self.case_from_rows(rows), sizes)
            if cases.extras and turn % 3:
                case = cases.with_extras(rng, case, sizes)
            if repaired := cases.repaired(case):
                yield sizes, repaired

    def whole(self) -> Case | None:
        """The case of all the rows in their order, or None if it is past a limit."""
        cases, sizes = self.cases, self._sizes(self.count)
        if cases.generators.cost(sizes) > WHOLE_BUDGET:
            self.gaps.append(f"all {self.count:,} rows would take us too long to judge")
            return None
        rng = cases.seeded("whole")
        case = self.case_from_rows(_sample(rng, self.rows, sizes, holds_out=False))
        case = cases.with_parameters(rng, case, sizes, usual=True)
        if "predict" in cases.extras:
            case = cases.extras["predict"].add(rng, case, sizes)
        if not cases.is_within_limits(case):
            self.gaps.append("the whole set is beyond the declared limits")
            return None
        return case

    def _sizes(self, rows: int) -> Sizes:
        X, y, _ = self.rows
        return Sizes(rows, min(rows, 300), len(X[0]), len(set(y)), boxes=20)


def _usable_rows(data: Any, cases: Cases, remarks: list[str], gaps: list[str]) -> Rows:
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
            gaps.append(f"{reason}, and were left out")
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
