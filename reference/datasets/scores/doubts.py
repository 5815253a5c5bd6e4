"""Finding the rows and columns that hold summaries, ids or deviations, not scores.

A certain case is left out. A doubtful one stops the reading, so that the user decides.
"""

import math
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import fmean, median

from reference.common.errors import InputError
from reference.datasets.cells import counts_rows
from reference.datasets.headers import words_of
from reference.datasets.scores.cells import numbers_in, numeral
from reference.datasets.table import Table

_SUMMARY = {"total", "sum", "mean", "median", "average", "avg", "overall", "wins"}
_SUMMARY |= {"rank", "ranks", "std", "stdev", "sd"}
_MAYBE_SUMMARY = _SUMMARY | {"all", "best", "worst", "min", "max", "win", "count"}
_DEVIATION = re.compile(r"stde?v?|stddev|stderr|sd|sem?|dev|deviation|var|ci|±")
_ID = re.compile(r"data( ?sets?)?|set|name|problem|fold|rep|run|seed|no|#|(.* )?id")
_STATISTICS: dict[str, Callable[[Sequence[float]], float]] = {
    "mean": fmean,
    "sum": math.fsum,
    "median": median,
}


@dataclass(frozen=True)
class Choice:
    """The `columns`, and the `lines` of the rows, that the user has named."""

    columns: set[int]
    lines: set[int]


def is_summary(name: str) -> bool:
    """Whether a row of this name is surely a summary, as "Mean rank" is."""
    return set(words_of(name) or [""]) <= _SUMMARY


def is_id(table: Table, j: int) -> bool:
    """Whether the heading of a column says that it names or numbers the rows."""
    is_like_id = _ID.fullmatch(" ".join(words_of(table.name(j))))
    return bool(is_like_id) or (j == 0 and table.has_no_name(j))


def is_named_as_deviation(table: Table, j: int) -> bool:
    """Whether the heading is like std, or is empty, or repeats the one on its left."""
    left, words = table.name(j - 1), words_of(table.name(j))
    repeats_left = j > 0 and table.name(j) in (left, f"{left}.1")
    is_like_std = any(map(_DEVIATION.fullmatch, words[:1] + words[-1:]))
    return is_like_std or repeats_left or table.has_no_name(j)


def deviations(table: Table, columns: Sequence[int]) -> list[int]:
    """The columns that both their name and their small values show to be deviations."""
    named = [j for j in columns if is_named_as_deviation(table, j)]
    sizes = {j: _typical_size(numbers_in(table.column(j))) for j in columns}
    usual = _typical_size([sizes[j] for j in columns if j not in named])
    return [j for j in named if sizes[j] < usual / 2]


def check_columns(table: Table, columns: Sequence[int], kept: Choice) -> None:
    """Stop at the columns that may not be methods."""
    # A row that the user had to keep is unlike the rest, and would mislead here.
    usual = [i for i, line in enumerate(table.lines) if line not in kept.lines]
    table = table.with_rows(usual) if usual else table
    cells, doubts = [table.column(j) for j in columns], {}
    by_value = _doubts_by_value(cells, are_rows=False)
    for k, j in enumerate(columns):
        name, doubt = table.name(j), by_value.get(k)
        is_summary_name = set(words_of(name) or [""]) <= _MAYBE_SUMMARY
        if is_summary_name or is_named_as_deviation(table, j):
            doubt = "its name suggests a summary or a deviation"
        elif len(table.rows) > 2 and counts_rows(cells[k]):
            doubt = "it goes up by 1 in every row"
        if doubt and j not in kept.columns:
            doubts[name if table.named(name) == [j] and "," not in name else j] = doubt
    _stop(doubts, "column", "method")


def check_rows(
    table: Table, names: Sequence[str], columns: Sequence[int], kept: Choice
) -> None:
    """Stop at the rows that may not be data sets, judging by names and scores."""
    cells = [[row[j] for j in columns] for row in table.rows]
    by_value = _doubts_by_value(cells, are_rows=True)
    doubts: dict[int | str, str] = {}
    for i, line in enumerate(table.lines):
        name, doubt = names[i] if names else "", by_value.get(i)
        if _MAYBE_SUMMARY.intersection(words_of(name)):
            doubt = "its name suggests a summary"
        elif any(names) and not name:
            doubt = "it has no name"
        is_usable = name and not (
            "," in name or numbers_in([name]) or table.named(name)
        )
        if doubt and line not in kept.lines:
            doubts[name if is_usable else f"line {line}"] = doubt
    _stop(doubts, "row", "data set")


def _stop(doubts: Mapping[int | str, str], thing: str, role: str) -> None:
    if doubts:
        reasons = (
            f"{thing} {n!r} may not be a {role}, since {doubts[n]}" for n in doubts
        )
        raise InputError(
            f"{'; '.join(reasons)}. Leave it out with `drop={tuple(doubts)}`, "
            f"or take it with `keep={tuple(doubts)}`"
        )


def _doubts_by_value(cells: Sequence[Sequence[str]], are_rows: bool) -> dict[int, str]:
    """The rows, or the columns, whose scores are unlike the others' or sum them up."""
    lines = list(map(numbers_in, cells))
    doubts = dict.fromkeys(_on_another_scale(lines), "it is on another scale")
    whole = [k for k, line in enumerate(lines) if _are_counts(line)]
    if 2 * sum(map(_are_fractions, lines)) >= len(lines):
        # A data set may have whole percentages, so of the rows only the last counts.
        for k in {len(lines) - 1}.intersection(whole) if are_rows else whole:
            doubts[k] = "it has only whole numbers, unlike the rest"
    if len(lines) > 2 and (name := _statistic(cells[-1], lines[:-1], are_rows)):
        doubts[len(lines) - 1] = f"it could be the {name} of those before it"
    return doubts


def _typical_size(line: Sequence[float]) -> float:
    return median(map(abs, line)) if line else 0


def _are_counts(line: Sequence[float]) -> bool:
    return len(set(line)) > 1 and not any(score % 1 for score in line)


def _are_fractions(line: Sequence[float]) -> bool:
    return 2 * sum(score % 1 != 0 for score in line) > len(line)


def _on_another_scale(lines: Sequence[Sequence[float]]) -> list[int]:
    """The few lines that exceed 1 when the rest do not, or that differ tenfold."""
    above_1 = [k for k, line in enumerate(lines) if max(line, default=0) > 1]
    if 0 < len(above_1) <= len(lines) / 3:
        return above_1
    sizes = {k: size for k, line in enumerate(lines) if (size := _typical_size(line))}
    order = sorted(sizes, key=sizes.__getitem__)
    for cut, (a, b) in enumerate(pairwise(order), start=1):
        if sizes[b] >= 10 * sizes[a]:
            return min(order[cut:], order[:cut], key=len)
    return []


def _statistic(
    cells: Sequence[str], others: Sequence[Sequence[float]], is_row: bool
) -> str | None:
    """The name of a statistic of the other lines that equals these cells, if any."""
    line, k = numbers_in(cells), len(cells)
    if k < 2 or line in others or any(len(each) != k for each in [line, *others]):
        return None
    places = max(len(re.sub(r"^[^.,]*.?", "", numeral(cell))) for cell in cells)
    tolerance = max(0.6 * 10.0**-places, 1e-9)
    for name, statistic in _STATISTICS.items():
        values = map(statistic, zip(*others, strict=True))
        if all(abs(a - b) <= tolerance for a, b in zip(line, values, strict=True)):
            return name
    could_be_ranks = [
        abs(fmean(s) - (k + 1) / 2) <= tolerance for s in (others[0], line)
    ]
    is_ranks = is_row and could_be_ranks == [False, True] and min(line) >= 1
    return "mean rank" if is_ranks else None
