"""From a file to the scores, with a word on whatever is left out or assumed."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from reference.common.errors import InputError
from reference.common.wording import briefly
from reference.datasets.cells import is_number, is_whole, number
from reference.datasets.files import UTF_8, FilePath, opened_table
from reference.datasets.scores import columns, long_form, summaries
from reference.datasets.scores.cells import Score, has_deviation, holds_words, scores_in
from reference.datasets.table import Column, Table


@dataclass(frozen=True)
class Scores:
    """`table[i][j]` is the score of `methods[j]` on `data_sets[i]`.

    `remarks` says what was left out, and what looks as if it should have been.
    """

    methods: list[str]
    table: list[list[Score]]
    remarks: list[str]
    data_sets: list[str] = field(default_factory=list)


def read_scores(
    path: FilePath,
    *,
    drop: Iterable[Column] = (),
    header: bool | None = None,
    encoding: str = UTF_8,
    where: Iterable[str] = (),
    method_column: Column | None = None,
    data_set_column: Column | None = None,
    score_column: Column | None = None,
) -> Scores:
    """Read the scores, without row numbers, notes, deviations or a row such as Mean.

    Each of `where` is like "metric=f1", and keeps only the rows that have that value.
    The last three name the columns of a table in long form, where that is unclear.
    """
    with opened_table(path, header, encoding, is_no_name=has_deviation) as table:
        if header is None and not table.names:
            _doubt_first_row(table)
        left = set(range(table.width)) - {table.find(column) for column in drop}
        table = _filled_down(table)
        for condition in [where] if isinstance(where, str) else where:
            table = _rows_where(table, condition)
        given = method_column, data_set_column, score_column
        roles = [None if column is None else table.find(column) for column in given]
        if any(role is not None for role in roles) or _is_long(table, sorted(left)):
            return _long(table, sorted(left), *roles)
        return _wide(table, sorted(left))


def _doubt_first_row(table: Table) -> None:
    """Methods may be named by a parameter, such as 1, 3 and 5 neighbours."""
    first, *below = ([number(c) for c in row if is_number(c)] for row in table.rows)
    scores = [score for row in below for score in row]
    if len(below) > 2 and scores and first == sorted(set(first)):
        low, high = min(scores), max(scores)
        is_far = any(not 2 * low - high <= name <= 2 * high - low for name in first)
        if is_far and all(float(f"{name:.2g}") == name for name in first):
            raise InputError(
                f"line {table.lines[0]} could be a header or a row of scores; say "
                "which with `header=True` or `header=False`"
            )
    table.remarks.append(
        f"took line {table.lines[0]} for a data set; if it names the methods, say so "
        "with `header=True`"
    )


def _filled_down(table: Table) -> Table:
    """A spreadsheet's merged cells save a name on the first of its rows alone."""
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


def _rows_where(table: Table, condition: str) -> Table:
    column, equals, value = map(str.strip, condition.partition("="))
    if not equals:
        raise InputError(f"`where` takes COLUMN=VALUE, not {condition!r}")
    cells = table.column(table.find(column))
    if value not in cells:
        there = briefly(dict.fromkeys(cells))
        raise InputError(f"no row has {value!r} in {column!r}; there are: {there}")
    return table.keeping([i for i, cell in enumerate(cells) if cell == value])


def _kinds(table: Table, left: Sequence[int]) -> tuple[list[int], list[int], list[int]]:
    """The columns of words, of ids, and of scores."""
    words = [j for j in left if holds_words(table, j)]
    return words, *columns.split_off_ids(table, sorted(set(left).difference(words)))


def _is_long(table: Table, left: Sequence[int]) -> bool:
    """Whether methods are named in a column, and so recur there."""
    words, ids, scores = _kinds(table, left)
    keys = {j for j in left if _may_be_key(table, j, words)}
    if all(j in keys or all(map(is_whole, table.column(j))) for j in scores):
        keys -= set(scores)  # these are counts or ranks, or there would be no scores
    if not keys.intersection(long_form.headed_data_sets(table, words) or words[:1]):
        return False
    if long_form.headed_methods(table, sorted(keys.intersection(words + ids))):
        return len(keys) > 1 or len(scores) == 1
    return len(keys) > 1 and len(set(scores) - keys) == 1


def _may_be_key(table: Table, j: int, words: Sequence[int]) -> bool:
    is_discrete = j in words or all(map(is_whole, table.column(j)))
    return is_discrete and long_form.recurs(table, j)


def _long(
    table: Table,
    left: Sequence[int],
    method: int | None,
    data_set: int | None,
    score: int | None,
) -> Scores:
    free = [j for j in left if j not in (method, data_set, score)]
    words = [j for j in free if holds_words(table, j)]
    keys = [j for j in free if _may_be_key(table, j, words)]
    if method is None:
        sets = long_form.headed_data_sets(table, keys)
        others = [j for j in keys if j not in sets]
        named = long_form.headed_methods(table, keys)
        found = named or [j for j in others if j in words] or others
        method = long_form.only(table, found, "the methods", "method_column")
    if data_set is None:
        others = [j for j in keys if j != method]
        named = long_form.headed_data_sets(table, others)
        found = named or [j for j in others if j in words] or others
        data_set = long_form.only(table, found, "the data sets", "data_set_column")
    free = [j for j in free if j not in (method, data_set)]
    table = summaries.without_named_summaries(table, [data_set, *free])
    words, ids, numeric = _kinds(table, free)
    repeats = sorted({*words, *ids, *(j for j in numeric if j in keys and numeric[1:])})
    if score is None:
        spreads = (j for j in numeric if columns.is_named_as_deviation(table, j))
        unlikely = {*repeats, *spreads}
        found = [j for j in numeric if j not in unlikely] or numeric
        score = long_form.only(table, found, "the scores", "score_column")
    if len({method, data_set, score}) < 3:
        raise InputError("the methods, data sets and scores must be in three columns")
    table.remarks.append(
        f"took the methods from {table.name(method)!r}, the data sets from "
        f"{table.name(data_set)!r} and the scores from {table.name(score)!r}"
    )
    groups = long_form.grouped(table, [data_set, method])
    long_form.check_repeats(
        table, list(groups.values()), [j for j in repeats if j != score]
    )
    scores = scores_in(table, [score])
    data_sets, methods = (
        list(dict.fromkeys(table.column(j))) for j in (data_set, method)
    )
    for key in ((d, m) for d in data_sets for m in methods):
        if key not in groups:
            raise InputError(f"method {key[1]!r} has no score on {key[0]!r}")
    means = {
        key: long_form.mean_of([scores[i][0] for i in groups[key]]) for key in groups
    }
    rows = [[means[d, m] for m in methods] for d in data_sets]
    return Scores(methods, rows, table.remarks, data_sets)


def _wide(table: Table, left: Sequence[int]) -> Scores:
    table = summaries.without_named_summaries(table, range(table.width))
    table = summaries.without_computed_summaries(table, _kinds(table, left)[2])
    words, ids, numeric = _kinds(table, left)
    spreads = columns.deviations(table, numeric)
    taken = [j for j in numeric if j not in set(spreads)] if spreads else numeric
    sums = columns.row_summaries(table, taken)
    taken = taken[: len(taken) - len(sums)]
    methods = [table.name(j) for j in taken]
    if len(set(methods)) < len(methods):
        raise InputError(f"two methods share a name: {briefly(methods)}")
    scores = scores_in(table, taken)
    kinds = {
        "no score": words,
        "an id": ids,
        "a deviation": spreads,
        "a summary of each row": sums,
    }
    for kind, left_out in kinds.items():
        table.remarks.extend(
            f"left out column {table.name(j)!r}, as {kind}"
            for j in left_out
            if j or not (j in words or columns.heads_names(table, j))
        )
    data_sets, groups = _data_sets(table, words, ids)
    table.remarks.extend(columns.suspects(table, taken))
    rows = [
        [long_form.mean_of([scores[i][j] for i in group]) for j in range(len(taken))]
        for group in groups
    ]
    return Scores(methods, rows, table.remarks, data_sets)


def _data_sets(
    table: Table, words: list[int], ids: list[int]
) -> tuple[list[str], list[list[int]]]:
    """The name of each data set, and its row or the rows of its folds."""
    names = table.row_names or next(map(table.column, words + ids), None)
    each_alone = [[i] for i in range(len(table.rows))]
    for j in long_form.headed_methods(table, words[:1]):
        table.remarks.append(
            f"took each row for a data set, though column {table.name(j)!r} seems to "
            "name methods; each method must have a column"
        )
    if names is None:
        return [f"line {line}" for line in table.lines], each_alone
    if words and not table.row_names and long_form.recurs(table, words[0]):
        groups = long_form.grouped(table, words[:1])
        # Names such as Fold1 and Fold2 number the folds as well as 1 and 2 do.
        numbered = [
            j
            for j in words[1:]
            if len({re.sub(r"\d+", "", c) for c in table.column(j)}) == 1
        ]
        folds = [j for j in ids + numbered if long_form.recurs(table, j)]
        names_alone = [j for j in words if j not in folds]
        if folds and len(long_form.grouped(table, names_alone)) < len(table.rows):
            long_form.check_repeats(
                table, list(groups.values()), names_alone[1:] + folds
            )
            return [name for (name,) in groups], list(groups.values())
        table.remarks.append(
            "took each row for a data set, though names recur in "
            f"{table.name(words[0])!r}. If a column names the methods, give it as "
            "`method_column`"
        )
    named = dict(zip(table.lines, names, strict=True))
    table.remarks.extend(
        f"took line {line} for a data set, though it has no name"
        for line, name in named.items()
        if not name and 0 in words + ids
    )
    return [name or f"line {line}" for line, name in named.items()], each_alone
