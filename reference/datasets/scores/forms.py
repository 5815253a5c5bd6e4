"""Finding the scores in a table, which may be in wide form or in long form."""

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
    """Whether the table is in long form, with the methods' names in one column."""
    words, recurring = _words(table, columns), _recurring(table, columns)
    has_one_score = len(columns) - len(words) == 1 and set(recurring) <= set(words)
    return len(recurring) > 1 and (
        bool(_with_heading(table, recurring, _METHOD)) or has_one_score
    )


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
    words, recurring = _words(table, free), _recurring(table, free)
    if method is None:
        others = set(recurring) & set(words) - set(
            _with_heading(table, recurring, _DATA_SET)
        )
        method = _only(
            table, _with_heading(table, recurring, _METHOD) or others, "method_column"
        )
    if data_set is None:
        found = _with_heading(table, recurring, _DATA_SET) or set(recurring) & set(
            words
        )
        data_set = _only(table, set(found) - {method}, "data_set_column")
    free = [j for j in free if j not in (method, data_set)]
    folds = [j for j in free if j in words + recurring or doubts.is_id(table, j)]
    if score is None:
        deviations = [j for j in free if doubts.is_named_as_deviation(table, j)]
        score = _only(table, set(free) - {*folds, *deviations}, "score_column")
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
    deviations = [j for j in doubts.deviations(table, taken) if j in free]
    taken = [j for j in taken if j not in deviations]
    for kind, left_out in ("text", words), ("an id", ids), ("a deviation", deviations):
        table.remarks.extend(
            f"left out column {table.name(j)!r}, as {kind}" for j in left_out if j > 0
        )
    if _with_heading(table, words[:1], _METHOD) and words[0] not in kept.columns:
        name = table.name(words[0])
        raise InputError(
            f"column {name!r} seems to name methods, but each method must have its own "
            f"column. If it names data sets, say so with `keep={name!r}`"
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


def _recurring(table: Table, columns: Sequence[int]) -> list[int]:
    """The columns of names or whole numbers whose values average two rows or more."""
    return [
        j
        for j in columns
        if 2 <= len(set(table.column(j))) <= len(table.rows) / 2 + 0.5
        and (holds_words(table, j) or all(map(is_whole, table.column(j))))
    ]


def _with_heading(
    table: Table, columns: Sequence[int], role: re.Pattern[str]
) -> list[int]:
    return [j for j in columns if any(map(role.fullmatch, words_of(table.name(j))))]


def _only(table: Table, columns: Collection[int], parameter: str) -> int:
    """The only column that could be meant. If there is none, or several, stop."""
    if len(columns) == 1:
        return next(iter(columns))
    names = briefly(repr(table.name(j)) for j in sorted(columns))
    raise InputError(
        "the table seems to have a row for each method on each data set, but the "
        f"{parameter.replace('_', ' ')} is unclear, and could be any of: {names}. Name "
        f"it with `{parameter}`"
    )


def _check_folds(table: Table, places: Places, others: Sequence[int]) -> None:
    """Remark on a mean over folds, and refuse a mean over rows that are not folds.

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
