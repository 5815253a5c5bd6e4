"""A table of scores: a row for each data set, a column for each method."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import cast

from reference.common.errors import InputError
from reference.datasets.cells import is_missing_number, is_number, is_text
from reference.datasets.files import UTF_8, FilePath, opened_table
from reference.datasets.table import Column, Table

_ROW_HEADING = re.compile(
    r"|data[ _-]?sets?|data|set|name|id|fold|problem|no\.?|#|run|seed", re.I
)
_SUMMARY = re.compile(
    r"(total|sum|mean|median|average|avg|std|sd|ranks?|wins)([ .:].*)?", re.I
)


@dataclass(frozen=True)
class Scores:
    """`table[i][j]` is the score of `methods[j]` on data set i.

    `remarks` says what was left out, and what looks as if it should have been.
    """

    methods: list[str]
    table: list[list[int | float]]
    remarks: list[str]


def read_scores(
    path: FilePath,
    *,
    drop: Iterable[Column] = (),
    header: bool | None = None,
    encoding: str = UTF_8,
) -> Scores:
    """Read the scores, without the data sets' names, notes, or a row such as Mean."""
    with opened_table(path, header, encoding) as table:
        unasked = set(range(table.width)) - {table.find(column) for column in drop}
        words = [j for j in sorted(unasked) if _holds_no_scores(table, j)]
        columns = sorted(unasked.difference(words))
        table = _without_summaries(table, names=0 in words)
        methods = [table.name(j) for j in columns]
        if len(set(methods)) < len(methods):
            raise InputError(f"two methods share a name: {', '.join(methods)}")
        _check_complete(table, columns)
        remarks = [
            *table.remarks,
            *(f"left out column {table.name(j)!r}, as no score" for j in words if j),
            *(
                f"took column {method!r} for a method; if it is none, `drop` it"
                for method in filter(_SUMMARY.fullmatch, methods)
            ),
        ]
        scores = cast(list[list[int | float]], table.values(columns))
        return Scores(methods, scores, remarks)


def _holds_no_scores(table: Table, j: int) -> bool:
    if j == 0 and table.names and _ROW_HEADING.fullmatch(table.names[0]):
        return True
    # 90% and 0.9±0.1 are scores, badly written, and must not vanish.
    cells = [row[j] for row in table.rows if row[j]]
    words = [cell for cell in cells if is_text(cell) and re.search(r"[^\W\d_]", cell)]
    if j > 0 and any(map(is_number, cells)):
        return False  # a method that failed on most of the sets
    return 2 * len(words) > len(cells)


def _without_summaries(table: Table, names: bool) -> Table:
    rows, remarks = dict(zip(table.lines, table.rows, strict=True)), []
    for line, row in list(rows.items()):
        if summary := next(filter(_SUMMARY.fullmatch, row), None):
            remarks.append(f"left out line {line}, since {summary!r} is no data set")
            del rows[line]
        elif names and not row[0]:
            remarks.append(f"took line {line} for a data set, though it has no name")
    if not rows:
        raise InputError("there are no rows")
    kept = list(rows.values())
    return replace(table, rows=kept, lines=list(rows), remarks=table.remarks + remarks)


def _check_complete(table: Table, columns: list[int]) -> None:
    for line, row in zip(table.lines, table.rows, strict=True):
        for j in columns:
            if not is_number(row[j]):
                missing = is_missing_number(row[j])
                fault = "the score is missing" if missing else f"{row[j]!r} is text"
                raise InputError(f"line {line}, column {table.name(j)!r}: {fault}")
