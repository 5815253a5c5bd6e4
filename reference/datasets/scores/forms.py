"""Where the scores stand: in a column for each method, or in long form."""

import re
from collections.abc import Collection, Sequence

from reference.common.errors import InputError
from reference.common.wording import briefly
from reference.datasets.cells import is_whole
from reference.datasets.headers import words_of
from reference.datasets.scores import doubts
from reference.datasets.scores.cells import holds_words
from reference.datasets.table import Table

# For each data set and then each method: the rows of its folds, and their column.
Places = dict[str, dict[str, tuple[list[int], int]]]

_METHOD = re.compile(r"(method|classifier|clf|model|algo|algorithm|learner|scheme)s?")
_DATA_SET = re.compile(r"(data|dataset|set|problem|task|benchmark|file)s?")


def is_long(table: Table, columns: Sequence[int]) -> bool:
    """Whether the methods are named in a column, and so recur there."""
    words, keys = _words(table, columns), _keys(table, columns)
    has_one_score = len(columns) - len(words) == 1 and set(keys) <= set(words)
    return len(keys) > 1 and (bool(_headed(table, keys, _METHOD)) or has_one_score)


def long(
    table: Table,
    columns: Sequence[int],
    kept: doubts.Choice,
    method: int | None,
    data_set: int | None,
    score: int | None,
) -> Places:
    """The long form has a row for each method on each data set, or on each fold."""
    free = [j for j in columns if j not in (method, data_set, score)]
    words, keys = _words(table, free), _keys(table, free)
    if method is None:
        others = set(keys) & set(words) - set(_headed(table, keys, _DATA_SET))
        method = _only(table, _headed(table, keys, _METHOD) or others, "method_column")
    if data_set is None:
        found = _headed(table, keys, _DATA_SET) or set(keys) & set(words)
        data_set = _only(table, set(found) - {method}, "data_set_column")
    free = [j for j in free if j not in (method, data_set)]
    folds = [j for j in free if j in words + keys or doubts.is_id(table, j)]
    if score is None:
        spreads = [j for j in free if doubts.is_named_as_deviation(table, j)]
        score = _only(table, set(free) - {*folds, *spreads}, "score_column")
    if len({method, data_set, score}) < 3:
        raise InputError("the methods, data sets and scores must be in three columns")
    table.remarks.append(
        f"took the methods from {table.name(method)!r}, the data sets from "
        f"{table.name(data_set)!r} and the scores from {table.name(score)!r}"
    )
    doubts.check_rows(table, table.column(data_set), [], kept)
    places: Places = {}
    for i, row in enumerate(table.rows):
        by_method = places.setdefault(row[data_set], {})
        by_method.setdefault(row[method], ([], score))[0].append(i)
    _check_folds(table, places, folds)
    return places


def wide(table: Table, columns: Sequence[int], kept: doubts.Choice) -> Places:
    """The wide form has a column for each method. Rows of one name are its folds."""
    words = _words(table, columns)
    free = [j for j in columns if j not in words and j not in kept.columns]
    ids = [j for j in free if doubts.is_id(table, j)]
    taken = [j for j in columns if j not in words + ids]
    spreads = [j for j in doubts.deviations(table, taken) if j in free]
    taken = [j for j in taken if j not in spreads]
    for kind, left_out in ("no score", words), ("an id", ids), ("a deviation", spreads):
        table.remarks.extend(
            f"left out column {table.name(j)!r}, as {kind}" for j in left_out if j > 0
        )
    for j in set(_headed(table, words[:1], _METHOD)) - kept.columns:
        raise InputError(
            f"column {table.name(j)!r} seems to name methods, and each must have a "
            f"column. If it names data sets, say so with `keep={table.name(j)!r}`"
        )
    names = table.row_names or next(map(table.column, words + ids), [])
    doubts.check_rows(table, names, taken, kept)
    doubts.check_columns(table, taken, kept)
    if len(set(map(table.name, taken))) < len(taken):
        raise InputError(f"two methods share a name: {briefly(map(table.name, taken))}")
    rows: dict[str, list[int]] = {}
    for i, line in enumerate(table.lines):
        rows.setdefault((names and names[i]) or f"line {line}", []).append(i)
    places = {d: {table.name(j): (rows[d], j) for j in taken} for d in rows}
    _check_folds(table, places, words + ids)
    return places


def _words(table: Table, columns: Sequence[int]) -> list[int]:
    return [j for j in columns if holds_words(table, j)]


def _keys(table: Table, columns: Sequence[int]) -> list[int]:
    """The columns of names or whole numbers that on average each come twice or more."""
    return [
        j
        for j in columns
        if 2 <= len(set(table.column(j))) <= len(table.rows) / 2 + 0.5
        and (holds_words(table, j) or all(map(is_whole, table.column(j))))
    ]


def _headed(table: Table, columns: Sequence[int], role: re.Pattern[str]) -> list[int]:
    return [j for j in columns if any(map(role.fullmatch, words_of(table.name(j))))]


def _only(table: Table, columns: Collection[int], parameter: str) -> int:
    """The one column that can have the role that this parameter gives."""
    if len(columns) == 1:
        return next(iter(columns))
    names = briefly(repr(table.name(j)) for j in sorted(columns))
    raise InputError(
        "the table seems to have a row for each method on each data set, but the "
        f"{parameter.replace('_', ' ')} is unclear, and could be any of: {names}. Name "
        f"it with `{parameter}`"
    )


def _check_folds(table: Table, places: Places, others: Sequence[int]) -> None:
    """Say what a mean is taken over, and refuse one over unlike things.

    Folds and runs are numbered. Rows that differ in a word may hold other measures.
    """
    groups = [rows for by_method in places.values() for rows, _ in by_method.values()]
    for j in others:
        values = max(
            ({table.rows[i][j] for i in g} for g in groups), key=len, default=()
        )
        stems = {"" if is_whole(v) else re.sub(r"\d+", "", v) for v in values}
        if len(stems) > 1:
            name = table.name(j)
            raise InputError(
                f"one method has several scores on a data set, for {name!r} = "
                f"{briefly(sorted(values))}. Choose one with "
                f"`where={f'{name}={min(values)}'!r}`, or take their mean with "
                f"`drop={name!r}`. If these are methods, give `method_column={name!r}`"
            )
    if (sizes := sorted(set(map(len, groups)))) > [1]:
        count = " or ".join(map(str, sizes))
        table.remarks.append(f"took each score as the mean of {count} rows")
