"""A table of scores: a row for each data set, a column for each method."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import cast

from reference.common.errors import InputError
from reference.datasets.cells import is_missing_number, is_number, is_text
from reference.datasets.files import UTF_8, FilePath, opened_table
from reference.datasets.table import Column, Table

_ROW_HEADING = re.compile(r"|data[ _-]?sets?|data|set|name|id|fold|problem", re.I)
_SUMMARY = re.compile(r"(total|sum|mean|median|average|avg\.?)( ranks?)?:?", re.I)


@dataclass(frozen=True)
class Scores:
    """`table[i][j]` is the score of `methods[j]` on data set i.

    `left_out` describes the summary rows and columns of words that were passed over.
    """

    methods: list[str]
    table: list[list[int | float]]
    left_out: list[str]


def read_scores(
    path: FilePath,
    *,
    drop: Iterable[Column] = (),
    header: bool | None = None,
    encoding: str = UTF_8,
) -> Scores:
    """Read the scores, without the data sets' names, remarks, or a row such as Mean."""
    with opened_table(path, header, encoding) as table:
        unasked = set(range(table.width)) - {table.find(column) for column in drop}
        words = [j for j in sorted(unasked) if _holds_no_scores(table, j)]
        columns = sorted(unasked.difference(words))
        left_out = [f"column {table.name(j)!r}, which is no score" for j in words[1:]]
        rows = dict(zip(table.lines, table.rows, strict=True))
        for line, row in list(rows.items()):
            if summary := next(filter(_SUMMARY.fullmatch, row), None):
                left_out.append(f"line {line}, since {summary!r} is no data set")
                del rows[line]
        if not rows:
            raise InputError("there are no rows")
        table = replace(table, rows=list(rows.values()), lines=list(rows))
        methods = [table.name(j) for j in columns]
        if len(set(methods)) < len(methods):
            raise InputError(f"two methods share a name: {', '.join(methods)}")
        _check_complete(table, columns)
        scores = cast(list[list[int | float]], table.values(columns))
        return Scores(methods, scores, left_out)


def _holds_no_scores(table: Table, j: int) -> bool:
    if j == 0 and table.names and _ROW_HEADING.fullmatch(table.names[0]):
        return True
    # 90% and 0.9±0.1 are scores, badly written, and must not vanish.
    cells = [row[j] for row in table.rows if row[j]]
    words = [cell for cell in cells if is_text(cell) and re.search(r"[^\W\d_]", cell)]
    return 2 * len(words) > len(cells)


def _check_complete(table: Table, columns: list[int]) -> None:
    for line, row in zip(table.lines, table.rows, strict=True):
        for j in columns:
            if not is_number(row[j]):
                missing = is_missing_number(row[j])
                fault = "the score is missing" if missing else f"{row[j]!r} is text"
                raise InputError(f"line {line}, column {table.name(j)!r}: {fault}")
