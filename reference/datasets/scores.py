"""A table of scores: a row for each data set, a column for each method."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from reference.common.errors import InputError
from reference.datasets.cells import is_text
from reference.datasets.files import UTF_8, FilePath, opened_table
from reference.datasets.table import Column, Table

ROW_HEADINGS = {
    "",
    "dataset",
    "datasets",
    "data",
    "set",
    "name",
    "id",
    "fold",
    "problem",
}


@dataclass(frozen=True)
class Scores:
    """`table[i][j]` is the score of `methods[j]` on data set i."""

    methods: list[str]
    table: list[list[int | float]]


def read_scores(
    path: FilePath,
    *,
    drop: Iterable[Column] = (),
    header: bool | None = None,
    encoding: str = UTF_8,
) -> Scores:
    """Read the scores, leaving out a first column that names the data sets."""
    with opened_table(path, header, encoding) as table:
        dropped = {table.find(column) for column in drop}
        if _first_column_names_rows(table):
            dropped.add(0)
        columns = [j for j in range(table.width) if j not in dropped]
        methods = [table.name(j) for j in columns]
        if len(set(methods)) < len(methods):
            raise InputError(f"two methods share a name: {', '.join(methods)}")
        scores: list[list[int | float]] = []
        for line, row in zip(table.lines, table.values(columns), strict=True):
            scores.append([])
            for method, score in zip(methods, row, strict=True):
                if score is None or isinstance(score, str):
                    fault = (
                        "the score is missing"
                        if score is None
                        else f"{score!r} is text"
                    )
                    raise InputError(f"line {line}, column {method!r}: {fault}")
                scores[-1].append(score)
        return Scores(methods, scores)


def _first_column_names_rows(table: Table) -> bool:
    if table.names and re.sub("[ _-]", "", table.names[0].lower()) in ROW_HEADINGS:
        return True
    return 2 * sum(is_text(row[0]) for row in table.rows) > len(table.rows)
