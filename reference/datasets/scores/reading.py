"""Reading the scores from a file, with a remark on whatever is left out or assumed."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from statistics import mean

from reference.common.decimals import exact
from reference.common.errors import InputError
from reference.common.wording import briefly
from reference.datasets.files import UTF_8, FilePath, opened_table
from reference.datasets.scores import doubts, forms
from reference.datasets.scores.cells import (
    Score,
    as_score,
    has_deviation,
    holds_words,
    numbers_in,
    scores_in,
)
from reference.datasets.table import Column, Spelling, Table


@dataclass(frozen=True)
class Scores:
    """`table[i][j]` is the score of `methods[j]` on `data_sets[i]`.

    `written[i, j]` is that score as the file spells it, unless it is a mean of folds.
    `remarks` says what was left out.
    """

    methods: list[str]
    table: list[list[Score]]
    remarks: list[str]
    data_sets: list[str]
    written: dict[tuple[int, int], str] = field(default_factory=dict)


def read_scores(
    path: FilePath,
    *,
    drop: Iterable[Column] = (),
    keep: Iterable[Column] = (),
    header: bool | None = None,
    decimal: str | None = None,
    encoding: str = UTF_8,
    where: Iterable[str] = (),
    method_column: Column | None = None,
    data_set_column: Column | None = None,
    score_column: Column | None = None,
) -> Scores:
    """Read the scores, without row numbers, notes, deviations or a row such as Mean.

    `drop` and `keep` settle the columns and the rows that are in doubt. A row is given
    by its name, or as "line 7". Each of `where` is like "metric=f1", and keeps only the
    rows that have that value. The last three name the columns of a table in long form.
    """
    with opened_table(path, header, encoding, is_data=has_deviation) as table:
        if header is None and not table.names:
            _check_first_row(table)
        table = _filled_down(replace(table, spelling=Spelling(decimal)))
        dropped, kept = _choice(table, drop), _choice(table, keep)
        for condition in [where] if isinstance(where, str) else where:
            table = _rows_where(table, condition)
        table = _without_summaries(table, dropped.lines, kept.lines)
        columns = [j for j in range(table.width) if j not in dropped.columns]
        given = method_column, data_set_column, score_column
        roles = [None if column is None else table.find(column) for column in given]
        if any(role is not None for role in roles) or forms.is_long(table, columns):
            return _scores(table, forms.long(table, columns, kept, *roles))
        return _scores(table, forms.wide(table, columns, kept))


def _check_first_row(table: Table) -> None:
    """Stop if a first row of numbers could name methods, such as k = 1, 3 and 5."""
    first, line = numbers_in(table.rows[0]), table.lines[0]
    if first == sorted(set(first)) and not any(map(has_deviation, table.rows[0])):
        raise InputError(
            f"line {line} could be a header or a row of scores; say which with "
            "`header=True` or `header=False`"
        )
    table.remarks.append(
        f"took line {line} for a data set; if it names the methods, say so with "
        "`header=True`"
    )


def _filled_down(table: Table) -> Table:
    """Copy each name downwards, since a merged cell is saved in its first row only."""
    names = table.column(0)
    starts = [i for i, name in enumerate(names) if name]
    step = len(names) // max(len(starts), 1)
    if len(starts) < 2 or step < 2 or starts[0] or not holds_words(table, 0):
        return table
    table.remarks.append(
        f"took each empty cell of {table.name(0)!r} for the name above it"
    )
    rows = table.rows[:1]
    for name, *cells in table.rows[1:]:
        rows.append([name or rows[-1][0], *cells])
    return replace(table, rows=rows)


def _names_of_row(table: Table, i: int) -> list[str]:
    """The names by which a user may refer to a row: any word in it, and its line."""
    words = [cell for cell in table.rows[i] if cell and not numbers_in([cell])]
    return [*(table.row_names or [])[i : i + 1], *words, f"line {table.lines[i]}"]


def _choice(table: Table, names: Iterable[Column]) -> doubts.Choice:
    """The columns of these names, and the rows of any names that no column has."""
    choice = doubts.Choice(set(), set())
    for name in names:
        lines = [
            line
            for i, line in enumerate(table.lines)
            if str(name).lower() in map(str.lower, _names_of_row(table, i))
        ]
        if lines and not table.named(str(name)):
            choice.lines.update(lines)
        else:
            choice.columns.add(table.find(name))
    return choice


def _rows_where(table: Table, condition: str) -> Table:
    column, equals, value = map(str.strip, condition.partition("="))
    if not equals:
        raise InputError(f"`where` takes COLUMN=VALUE, not {condition!r}")
    cells = table.column(table.find(column))
    if value not in cells:
        there = briefly(dict.fromkeys(cells))
        raise InputError(f"no row has {value!r} in {column!r}; there are: {there}")
    return table.with_rows([i for i, cell in enumerate(cells) if cell == value])


def _without_summaries(table: Table, dropped: set[int], kept: set[int]) -> Table:
    """The table without the `dropped` lines, and without rows such as Mean."""
    rows = []
    for i, line in enumerate(table.lines):
        name = next(filter(doubts.is_summary, _names_of_row(table, i)), None)
        if name and line not in kept:
            table.remarks.append(
                f"left out line {line}, since {name!r} is not a data set"
            )
        elif line not in dropped:
            rows.append(i)
    if not rows:
        raise InputError("there are no rows")
    return table.with_rows(rows)


def _scores(table: Table, places: forms.Places) -> Scores:
    """Each method's score on each data set, which is the mean over any folds."""
    methods = list(dict.fromkeys(m for by_method in places.values() for m in by_method))
    columns = sorted({j for row in places.values() for _, j in row.values()})
    found = [dict(zip(columns, row, strict=True)) for row in scores_in(table, columns)]
    scores = Scores(methods, [[] for _ in places], table.remarks, list(places))
    for d, data_set in enumerate(places):
        for m, method in enumerate(methods):
            if method not in places[data_set]:
                raise InputError(f"method {method!r} has no score on {data_set!r}")
            rows, j = places[data_set][method]
            scores.table[d].append(as_score(mean(exact(found[i][j]) for i in rows)))
            if len(rows) == 1:
                scores.written[d, m] = table.rows[rows[0]][j]
    return scores
