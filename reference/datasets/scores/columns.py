"""Telling a method from a row's number, an id or a deviation."""

import re
from collections.abc import Iterator, Sequence
from statistics import median

from reference.datasets.cells import counts_rows, is_whole, number
from reference.datasets.scores.cells import numerals
from reference.datasets.scores.summaries import SUMMARY, words_of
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

    def is_id(j: int) -> bool:
        if heads_names(table, j) and (j == 0 or j in whole):
            return True
        if j not in whole or len(cells[j]) < 3:
            return False
        if counts_rows(cells[j]) and (len(cells[j]) > 4 or (j == 0 and fractional)):
            return True
        return are_shares and bool(fractional) and max(map(number, cells[j])) > 1

    ids = set(filter(is_id, numeric))
    return sorted(ids), [j for j in numeric if j not in ids]


def deviations(table: Table, numeric: Sequence[int]) -> list[int]:
    """The columns whose name and whose small values both say that they are deviations.

    A column with no name, or with that of its left neighbour, counts as so named.
    """
    sizes = _sizes(table, numeric)
    words = {j: words_of(table.name(j)) for j in numeric}
    named = [j for j in numeric if _is_named_as_deviation(table, j)]
    means = [j for j in numeric if j not in set(named)] if named else []
    stems = {tuple(stem) for j in means for stem in (words[j], words[j][:-1]) if stem}
    usual = median(sizes[j] for j in means) if means else 0
    return [
        j
        for j in named
        if sizes[j] < usual / 2
        or (tuple(words[j][:-1]) in stems and _DEVIATION.fullmatch(words[j][-1]))
    ]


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


def _is_named_as_deviation(table: Table, j: int) -> bool:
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
