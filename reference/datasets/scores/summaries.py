"""Telling a data set from a row that sums up the others."""

import math
import re
import statistics
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence

from reference.common.errors import InputError
from reference.datasets.cells import counts_rows, is_number, number
from reference.datasets.scores.cells import numeral
from reference.datasets.table import Table

_WORDS = "total|sum|mean|median|average|avg|std|sd|ranks?|wins"
SUMMARY = re.compile(rf"({_WORDS})([ .:].*)?", re.I)
SUMMARY_WORD = re.compile(rf"{_WORDS}|overall|all|min|max|best|stdev")
_MOST_FOOTERS = 8
# The chance that a data set would match a statistic so well: to drop it, to name it.
_SURE, _DOUBTFUL = 1e-3, 0.05


def words_of(name: str) -> list[str]:
    """The words of a name, however they are joined.

    >>> words_of("AvgRank"), words_of("C4.5_std")
    (['avg', 'rank'], ['c4', '5', 'std'])
    """
    return re.findall(r"[^\W_]+|±", re.sub("(?<=[a-z])(?=[A-Z])", " ", name).lower())


def without_named_summaries(table: Table, columns: Sequence[int]) -> Table:
    """The table without the rows that one of these columns calls a summary.

    At the foot of the table any name made of such words will do, as Mean_rank is.
    """
    found, in_footer = {}, True
    for i, row in reversed(list(enumerate(table.rows))):
        for cell in [*(row[j] for j in columns), *(table.row_names or [])[i : i + 1]]:
            words = words_of(cell) or [""]
            is_loose = in_footer and all(map(SUMMARY_WORD.fullmatch, words))
            if SUMMARY.fullmatch(cell) or is_loose:
                found[i] = f"{cell!r} is no data set"
        in_footer &= i in found
    return _without(table, found)


def without_computed_summaries(table: Table, numeric: Sequence[int]) -> Table:
    """The table without any last rows that hold a statistic of the rows above."""
    columns = [j for j in numeric if not counts_rows(table.column(j))]
    cells = [[numeral(row[j]) for j in columns] for row in table.rows]
    end = next((i for i, r in enumerate(cells) if not all(map(is_number, r))), None)
    cells = cells[:end] if len(columns) > 1 else []
    values = [[float(number(cell)) for cell in row] for row in cells]
    found: dict[int, str] = {}
    for i in range(max(3, len(table.rows) - _MOST_FOOTERS), len(cells)):
        above = [row for h, row in enumerate(values[:i]) if h not in found]
        if values[i] in above:
            continue
        chance, name = min(
            (_chance(cells[i], computed, above), name)
            for name, computed in _statistics(above, follows_another=bool(found))
        )
        if chance < (_DOUBTFUL if found or not table.rows[i][0] else _SURE):
            found[i] = f"it is the {name} of the rows above"
        elif chance < _DOUBTFUL or found:
            why = (
                "it follows a summary" if found else f"it is the {name} of those above"
            )
            table.remarks.append(
                f"took line {table.lines[i]} for a data set, though {why}"
            )
    return _without(table, found)


def _statistics(
    rows: list[list[float]], follows_another: bool
) -> Iterator[tuple[str, list[float]]]:
    columns = list(zip(*rows, strict=True))
    yield "mean", list(map(statistics.mean, columns))
    yield "sum", list(map(sum, columns))
    yield "median", list(map(statistics.median, columns))
    ranks = [_ranks(row) for row in rows]
    mean_ranks = list(map(statistics.fmean, zip(*ranks, strict=True)))
    yield "mean rank", mean_ranks
    yield "mean rank", [len(columns) + 1 - rank for rank in mean_ranks]
    if follows_another:  # these are like a data set's scores, and seldom stand alone
        yield from (("extreme", list(map(end, columns))) for end in (min, max))
        for deviation in statistics.stdev, statistics.pstdev:
            yield "deviation", list(map(deviation, columns))


def _ranks(row: list[float]) -> list[float]:
    order = sorted(row)
    return [(bisect_left(order, s) + bisect_right(order, s) + 1) / 2 for s in row]


def _chance(cells: list[str], computed: list[float], above: list[list[float]]) -> float:
    """How likely a data set is to match so closely by accident; 1 if it does not match.

    The methods' scores rise and fall together, so only the best column counts in full.
    """
    # A last 0 may have been dropped, so the longest cell tells the precision.
    places = max(len(re.sub(r"^[^.,]*.?|[eE].*", "", cell)) for cell in cells)
    chances = []
    for cell, value, column in zip(
        cells, computed, zip(*above, strict=True), strict=True
    ):
        unit = max(10.0**-places, 1e-9 * abs(value))
        if abs(number(cell) - value) > unit * 0.75:
            return 1
        spread = max(*column, value) - min(*column, value)
        chances.append(min(1, 1.5 * unit / spread) if spread else 1)
    return math.sqrt(min(chances) * math.prod(chances))


def _without(table: Table, found: dict[int, str]) -> Table:
    table.remarks.extend(
        f"left out line {table.lines[i]}, since {found[i]}" for i in sorted(found)
    )
    if len(found) == len(table.rows):
        raise InputError("there are no rows")
    return table.keeping([i for i in range(len(table.rows)) if i not in found])
