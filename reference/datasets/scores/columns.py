"""Telling a method from a row's number, an id or a deviation."""

import math
import re
from collections.abc import Iterator, Sequence
from statistics import fmean, median
from typing import Any

from reference.datasets.cells import counts_rows, is_whole, number
from reference.datasets.scores.cells import numerals
from reference.datasets.scores.long_form import grouped, recurs
from reference.datasets.scores.summaries import SUMMARY, SUMMARY_WORD, words_of
from reference.datasets.table import Table

_ID = re.compile(
    r"data[ _-]?sets?|data|set|name|id|fold|problem|no\.?|#|run|seed|.*[ _.-]id", re.I
)
_DEVIATION = re.compile(
    r"stde?v?|stddev|stderr|sd|sem?|dev|deviation|var|variance|ci|±"
)
# A column is suspect if its scores are this many times the usual ones, or as far below.
_FAR = 5


def heads_names(table: Table, j: int) -> bool:
    """Whether the heading says that column j names or numbers the rows."""
    return bool(table.names and (table.has_no_name(j) or _ID.fullmatch(table.names[j])))


def split_off_ids(table: Table, numeric: Sequence[int]) -> tuple[list[int], list[int]]:
    """The columns that number or identify the rows, and the others."""
    cells = {j: numerals(table, j) for j in numeric}
    whole = {j for j in numeric if cells[j] and all(map(is_whole, cells[j]))}
    fractional = [number(c) for j in numeric if j not in whole for c in cells[j]]
    are_shares = len(numeric) - len(whole) > 1 and all(0 <= s <= 1 for s in fractional)
    are_percentages = len(numeric) - len(whole) > 1 and all(
        0 <= s <= 100 for s in fractional
    )
    first_fractional = min(set(numeric) - whole, default=0)

    def is_id(j: int) -> bool:
        if heads_names(table, j) and (j == 0 or j in whole):
            return True
        if j not in whole or len(cells[j]) < 3:
            return False
        if counts_rows(cells[j]) and (len(cells[j]) > 4 or (j == 0 and fractional)):
            return True
        if _numbers_repeats(table, j):
            return True
        # Shares end at 1 and percentages at 100, so a count beyond that is neither.
        top = (
            1
            if are_shares
            else 100
            if are_percentages and j < first_fractional
            else math.inf
        )
        return bool(fractional) and max(map(number, cells[j])) > top

    ids = set(filter(is_id, numeric))
    return sorted(ids), [j for j in numeric if j not in ids]


def _numbers_repeats(table: Table, j: int) -> bool:
    """Whether column j counts 0, 1, ... or 1, 2, ... within each name to its left."""
    if j == 0 or not recurs(table, 0):
        return False
    runs = [[table.rows[i][j] for i in rows] for rows in grouped(table, [0]).values()]
    counts = ([str(k + start) for k in range(len(runs[0]))] for start in (0, 1))
    return any(all(run == count for run in runs) for count in counts)


def deviations(table: Table, numeric: Sequence[int]) -> list[int]:
    """The columns whose name and whose small values both say that they are deviations.

    A column with no name, or with that of its left neighbour, counts as so named.
    """
    sizes = _sizes(table, numeric)
    named = [j for j in numeric if is_named_as_deviation(table, j)]
    means = [j for j in numeric if j not in set(named)] if named else []
    usual = median(sizes[j] for j in means) if means else 0
    return [j for j in named if sizes[j] < usual / 2]


def row_summaries(table: Table, numeric: Sequence[int]) -> list[int]:
    """The last columns, where each only sums up the methods to its left.

    A method can be the best in every row, so that takes a name such as Best as well.
    """
    found: list[int] = []
    while len(others := numeric[: -len(found) - 1]) > 1 and len(table.rows) > 2:
        j = numeric[len(others)]
        cells = [numerals(table, k) for k in [*others, j]]
        if any(len(column) < len(table.rows) for column in cells):
            break
        *columns, last = ([number(cell) for cell in column] for column in cells)
        places = max(len(re.sub(r"^[^.,]*.?", "", cell)) for cell in cells[-1])
        rows, slack = list(zip(*columns, strict=True)), max(10.0**-places, 1e-9)
        # Scores that are as close as their rounding would match by chance.
        is_telling = sum(max(row) - min(row) > 10 * slack for row in rows) > 4
        is_named = SUMMARY_WORD.fullmatch(" ".join(words_of(table.name(j))))
        statistics: list[Any] = [fmean, sum, max, min] if is_named else [fmean, sum]
        is_computed = any(
            all(
                abs(statistic(row) - v) <= slack
                for row, v in zip(rows, last, strict=True)
            )
            for statistic in statistics
        )
        if not (is_computed and (is_named or (is_telling and len(others) > 2))):
            break
        found.append(j)
    return found


def suspects(table: Table, methods: Sequence[int]) -> Iterator[str]:
    """A remark on each column that is taken for a method, and may be none."""
    sizes = _sizes(table, methods)
    usual = sorted(sizes.values())[len(sizes) // 2] if sizes else 0
    for j in methods:
        words = words_of(table.name(j))
        if SUMMARY.fullmatch(table.name(j)) or any(map(_DEVIATION.fullmatch, words)):
            why = ""
        elif usual and not usual / _FAR <= sizes[j] <= usual * _FAR:
            why = ", though the scores are not all of one size"
        else:
            continue
        name = table.name(j)
        yield f"took column {name!r} for a method{why}; if it is none, `drop` it"


def is_named_as_deviation(table: Table, j: int) -> bool:
    """Whether the heading says so, or is empty, or repeats that on its left."""
    if not table.names:
        return False
    left, words = table.name(max(j - 1, 0)), words_of(table.name(j))
    repeats_left = j > 0 and table.names[j] in (left, f"{left}.1")
    ends = words[:1] + words[-1:]
    return table.has_no_name(j) or repeats_left or any(map(_DEVIATION.fullmatch, ends))


def _sizes(table: Table, columns: Sequence[int]) -> dict[int, float]:
    return {
        j: median([abs(number(cell)) for cell in numerals(table, j)] or [0])
        for j in columns
    }
