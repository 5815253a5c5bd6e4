"""Choosing a table's features and labels."""

import os
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from reference.common.errors import InputError
from reference.common.wording import MOST_LISTED, aligned, by_name, one_line
from reference.datasets.cells import (
    Value,
    counts_rows,
    is_number,
    is_text,
    may_group_thousands,
)
from reference.datasets.files import UTF_8, FilePath, opened_table
from reference.datasets.headers import HEADINGS
from reference.datasets.table import Column, Layout, Table

# In fewer rows than this, a true feature may well be 1, 2, 3 and so on.
_FEWEST_NUMBERED = 10


@dataclass(frozen=True, repr=False)
class Dataset:
    """A data set: its rows `X` and labels `y`, with None for whatever is missing.

    `feature_names` and `target_name` name the columns. `nominal` has the positions of
    the features that are categories: those that hold text, and those that the file
    declares to be categories. A declared one is read as numbers if all its values are
    numerals. `remarks` says what the reader left out or had to guess.

    Row i starts on line `lines[i]` of the file at `path`. Two data sets are equal if
    their rows, labels and names are, wherever they came from.
    """

    X: list[list[Value]]
    y: list[str | None]
    feature_names: list[str]
    target_name: str
    nominal: list[int] = field(compare=False)
    remarks: list[str] = field(compare=False)
    path: str = field(compare=False)
    lines: list[int] = field(compare=False)
    _layout: Layout = field(compare=False)

    def __repr__(self) -> str:
        """Its size, its classes and its first few rows."""
        missing = sum(row.count(None) for row in self.X)
        size = f"{len(self.X):,} rows of {len(self.feature_names):,} features"
        if missing:
            size += f", with {missing:,} missing value{'s' * (missing > 1)}"
        sizes = Counter("no label" if c is None else c for c in self.y)
        header = [*_first(self.feature_names), self.target_name]
        first = zip(self.X[:3], self.y, strict=False)
        rows = [["?" if v is None else v for v in [*_first(x), c]] for x, c in first]
        lines = [f"{one_line(os.path.basename(self.path))}: {size}"]
        lines += [
            f"{one_line(self.target_name)}: {by_name(sizes)}",
            *aligned(header, rows),
        ]
        return "\n".join(lines + ["..."] * (len(self.X) > len(rows)))


def _first(cells: Sequence[Value]) -> list[Value]:
    return [*cells[:MOST_LISTED], *["..."] * (len(cells) > MOST_LISTED)]


def read(
    path: FilePath,
    *,
    target: Column = -1,
    drop: Column | Iterable[Column] = (),
    nominal: Column | Iterable[Column] = (),
    header: bool | None = None,
    encoding: str = UTF_8,
) -> Dataset:
    """Read a data set from a KEEL, ARFF or CSV file, whose content tells its format.

    Columns are given by name, or by position from 0.

    - `target`: the column of labels. By default it is KEEL's `@outputs`, or else the
      last column that is not dropped.
    - `drop`: the columns to leave out.
    - `nominal`: the columns to read as text, even if they hold numerals.
    - `header`: whether a CSV file's first row names the columns, where that is unclear.
    - `encoding`: the file's text encoding.
    """
    with opened_table(path, header, encoding) as table:
        dropped = _positions(table, drop)
        label = _target(table, target, dropped)
        inputs = set(map(table.find, table.inputs or range(table.width)))
        features = sorted(inputs - dropped - {label})
        for j in sorted(set(range(table.width)) - inputs - dropped - {label}):
            table.remarks.append(f"left out {table.name(j)!r}, which @inputs omits")
        if not features:
            raise InputError(
                "there is no column of features beside the labels; columns are split "
                "at commas, semicolons, tabs, bars or spaces"
            )
        for j in features:
            if table.has_no_name(j):
                raise InputError(
                    f"column {j} has no name. If it only numbers the rows, leave it "
                    f"out with `drop={j}`; if not, name it"
                )
        is_chosen = target != -1 or bool(table.outputs)
        table.remarks[:0] = _doubts_on_target(table, label, features, is_chosen)
        table.remarks.extend(
            f"column {table.name(j)!r} seems to number the rows; if so, leave it out "
            f"with `drop={table.name(j)!r}`"
            for j in features
            if len(table.rows) >= _FEWEST_NUMBERED and counts_rows(table.column(j))
        )
        return _dataset(table, path, features, label, _positions(table, nominal))


def read_queries(
    path: FilePath,
    learning: Dataset,
    *,
    header: bool | None = None,
    encoding: str = UTF_8,
) -> Dataset:
    """Read rows to classify, which must have the features of the data set `learning`.

    The file may have labels too. Columns are matched by name if both files have names,
    and otherwise by position.
    """
    with opened_table(path, header, encoding, learning._layout) as table:
        table = replace(table, like=learning._layout)
        features, label = _matched(table, learning)
        # A column of text stays so, even if this file happens to hold only numerals.
        texts = [
            features[j]
            for j in learning.nominal
            if any(isinstance(row[j], str) for row in learning.X)
        ]
        return _dataset(table, path, features, label, set(texts))


def _matched(table: Table, learning: Dataset) -> tuple[list[int], int | None]:
    """Where the table keeps the features of `learning`, and its labels if anywhere."""
    layout, names = learning._layout, learning.feature_names
    if table.names and layout.names and len(set(names)) == len(names):
        for name in names:
            if not table.named(name):
                raise InputError(f"there is no column {name!r}, as in {learning.path}")
        features = [table.find(name) for name in names]
        labelled = set(table.named(learning.target_name)) - set(features)
        return features, min(labelled, default=None)
    if table.width == layout.width:
        return layout.features, layout.target
    if table.width == layout.width - 1 and layout.target is not None:
        if table.width == len(names) + 1:
            place = sum(j < layout.target for j in layout.features)
            if set(table.labels(place)) <= set(learning.y):
                raise InputError(
                    f"it has one column fewer than {learning.path}, which could be the "
                    "labels or the one left out; give both files a header"
                )
        return [j - (j > layout.target) for j in layout.features], None
    if table.width == len(names):
        return list(range(table.width)), None
    raise InputError(
        f"line {table.lines[0]}: wrong width: its length is {table.width}, but "
        f"{learning.path} has {layout.width} columns, {len(names)} of them features"
    )


def _positions(table: Table, columns: Column | Iterable[Column]) -> set[int]:
    listed = [columns] if isinstance(columns, int | str) else columns
    return {table.find(column) for column in listed}


def _target(table: Table, target: Column, dropped: set[int]) -> int:
    if target == -1 and table.outputs:
        if len(table.outputs) > 1:
            raise InputError("@outputs names several columns; choose one with `target`")
        target = table.outputs[0]
    elif target == -1:
        target = max(set(range(table.width)) - dropped, default=-1)
    label = table.find(target)
    if label in dropped:
        raise InputError(f"column {table.name(label)!r} is both the target and dropped")
    return label


def _doubts_on_target(
    table: Table, label: int, features: list[int], is_chosen: bool
) -> Iterator[str]:
    name, rows = table.name(label), len(table.rows)
    classes = len(set(table.labels(label)) - {None})
    rivals = [] if is_chosen or name.lower() in HEADINGS else table.named("class")
    if classes > max(10, rows / 2):
        yield (
            f"column {name!r} has {classes} labels in {rows} rows; if it is not the "
            "class, choose another with `target`"
        )
    for rival in map(table.name, set(rivals).intersection(features)):
        yield (
            f"took the last column, {name!r}, for the class and {rival!r} for a "
            f"feature; `target={rival!r}` takes that one instead"
        )


def _dataset(
    table: Table,
    path: FilePath,
    features: list[int],
    label: int | None,
    as_text: set[int],
) -> Dataset:
    X = table.values(features, as_text)
    unlabelled: list[str | None] = [None] * len(table.rows)
    y = unlabelled if label is None else table.labels(label)
    for line, row in zip(table.lines, X, strict=True):
        if len(row) > 1 and all(value is None for value in row):
            table.remarks.append(f"line {line} is kept, though it has no feature")
    names = [table.name(j) for j in features]
    cells = {row[j] for row in table.rows for j in features}
    points = sorted(cell for cell in cells if "." in cell and is_number(cell))
    layout = Layout(
        table.width,
        features,
        label,
        names=frozenset(map(str.lower, names) if table.names else ()),
        words=frozenset(c for c in cells.union(filter(None, y)) if is_text(c)),
        commas=any("," in cell and is_number(cell) for cell in cells),
        grouped=points[0] if points and all(map(may_group_thousands, points)) else None,
    )
    return Dataset(
        X=X,
        y=y,
        feature_names=names,
        target_name="" if label is None else table.name(label),
        nominal=[
            i
            for i, j in enumerate(features)
            if j in table.nominal or any(isinstance(row[i], str) for row in X)
        ],
        remarks=table.remarks,
        path=os.fspath(path),
        lines=table.lines,
        _layout=layout,
    )
