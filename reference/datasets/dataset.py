"""Choosing a table's features and labels."""

import os
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from reference.common import tables
from reference.common.errors import InputError
from reference.common.wording import MOST_LISTED, by_name, one_line
from reference.datasets import doubts
from reference.datasets.cells import MISSING_WORDS, Value, is_text
from reference.datasets.files import UTF_8, FilePath, opened_table
from reference.datasets.table import Column, Layout, Spelling, Table


@dataclass(frozen=True, repr=False)
class Dataset:
    """A data set: its rows `X` and labels `y`, with None for whatever is missing.

    `feature_names` and `target_name` name the columns. `nominal` has the positions of
    the features that are categories: those that hold text, and those that the file
    declares to be categories. A declared one is read as numbers if its values are
    different numbers. `remarks` says what the reader left out or assumed.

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
            size += (
                f", with {missing:,} missing {'value' if missing == 1 else 'values'}"
            )
        sizes = Counter("no label" if c is None else c for c in self.y)
        header = [*_abridged(self.feature_names), self.target_name]
        first = zip(self.X[:3], self.y, strict=False)
        rows = [["?" if v is None else v for v in [*_abridged(x), c]] for x, c in first]
        lines = [f"{one_line(os.path.basename(self.path))}: {size}"]
        lines += [
            f"{one_line(self.target_name)}: {by_name(sizes)}",
            *tables.Table(header, rows, words=True).lines(),
        ]
        return "\n".join([*lines, "..."] if len(self.X) > len(rows) else lines)


def _abridged(cells: Sequence[Value]) -> Sequence[Value]:
    return [*cells[:MOST_LISTED], "..."] if len(cells) > MOST_LISTED else cells


def read(
    path: FilePath,
    *,
    target: Column | None = None,
    drop: Column | Iterable[Column] = (),
    keep: Column | Iterable[Column] = (),
    nominal: Column | Iterable[Column] = (),
    missing: str | Iterable[str] = (),
    header: bool | None = None,
    decimal: str | None = None,
    encoding: str = UTF_8,
) -> Dataset:
    """Read a data set from a KEEL, ARFF or CSV file, whose content tells its format.

    Columns are given by name, or by position from 0. If the file can be read in two
    ways, an error names the parameter that chooses between them.

    - `target`: the column of labels. By default it is KEEL's `@outputs`, or a column
      named "class", or else the last column that is not dropped.
    - `drop`: the columns to leave out.
    - `keep`: the columns that are features, although they look like ids, and the words
      such as "NA" that are values, although they look like missing ones.
    - `nominal`: the columns to read as text, even if they hold numerals.
    - `missing`: the words that stand for a missing value or label.
    - `header`: whether a CSV file's first row names the columns, where that is unclear.
    - `decimal`: the decimal mark, "." or ",", where that is unclear.
    - `encoding`: the file's text encoding.
    """
    kept = _listed(keep)
    words = MISSING_WORDS.intersection(kept)
    spelling = Spelling(decimal, frozenset(map(str, _listed(missing))), words)
    with opened_table(path, header, encoding) as table:
        table = replace(table, spelling=spelling)
        dropped, as_text = _positions(table, drop), _positions(table, nominal)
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
        settled = as_text | _positions(table, [k for k in kept if k not in words])
        doubts.check_features(table, features, settled)
        data = _dataset(table, path, features, label, as_text)
        doubts.check_labels(table, label, is_chosen=target is not None)
        return data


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
        table = replace(
            table, like=learning._layout, spelling=learning._layout.spelling
        )
        features, label = _matching_columns(table, learning)
        # A column of text stays so, even if this file happens to hold only numerals.
        texts = [
            features[j]
            for j in learning.nominal
            if any(isinstance(row[j], str) for row in learning.X)
        ]
        data = _dataset(table, path, features, label, set(texts))
    X = [list(row) for row in data.X]
    for j in (j for j in learning.nominal if features[j] in texts):
        column = _spelled_as([x[j] for x in X], [x[j] for x in learning.X])
        for row, value in zip(X, column, strict=True):
            row[j] = value
    return replace(data, X=X, y=_spelled_as(data.y, learning.y))


def _spelled_as(texts: Sequence[Any], examples: Sequence[Any]) -> list[Any]:
    """The texts, with each whole number spelled as it first is in `examples`.

    So 1.0 and 1 are one label. A program often saves 1 as 1.0 if a value is missing.

    >>> _spelled_as(["1.0", "2", "1.10", None], examples=["1", "2.0", "1.1"])
    ['1', '2.0', '1.10', None]
    """

    def without_point(text: Any) -> Any:
        return text and re.sub(r"^([-+]?\d+)[.,]0$", r"\1", text)

    known = {without_point(text): text for text in reversed(dict.fromkeys(examples))}
    spelled = {text: known.get(without_point(text), text) for text in set(texts)}
    return [spelled[text] for text in texts]


def _matching_columns(table: Table, learning: Dataset) -> tuple[list[int], int | None]:
    """The table's columns for the features of `learning`, and for its labels if any."""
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


def _listed(given: Column | Iterable[Column]) -> list[Column]:
    return [given] if isinstance(given, int | str) else list(given)


def _positions(table: Table, columns: Column | Iterable[Column]) -> set[int]:
    return {table.find(column) for column in _listed(columns)}


def _target(table: Table, target: Column | None, dropped: set[int]) -> int:
    if target is None and table.outputs:
        if len(table.outputs) > 1:
            raise InputError("@outputs names several columns; choose one with `target`")
        target = table.outputs[0]
    elif target is None and set(table.named("class")) - dropped:
        target = "class"
    elif target is None or target == -1:
        target = max(set(range(table.width)) - dropped, default=-1)
    label = table.find(target)
    if label in dropped:
        raise InputError(f"column {table.name(label)!r} is both the target and dropped")
    return label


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
    if label not in table.nominal:  # if a header declares 1 and 1.0, they differ
        y = _spelled_as(y, y)
    for line, row in zip(table.lines, X, strict=True):
        if len(row) > 1 and all(value is None for value in row):
            table.remarks.append(f"line {line} is kept, though it has no feature")
    names = [table.name(j) for j in features]
    cells = {row[j] for row in table.rows for j in features}
    layout = Layout(
        table.width,
        features,
        label,
        names=frozenset(map(str.lower, names) if table.names else ()),
        words=frozenset(c for c in cells.union(filter(None, y)) if is_text(c)),
        numerals=list(table.numerals([j for j in features if j not in as_text])),
        spelling=table.spelling,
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
