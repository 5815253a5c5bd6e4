"""A score as researchers write it, such as 0.95 ± 0.02, 93.3(0.5) or 95%."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from typing import cast

from reference.common.decimals import exact
from reference.common.errors import InputError
from reference.datasets.cells import is_missing_number, is_number, number
from reference.datasets.table import Table

Score = int | float | Fraction

_DIGITS = r"[\d.,]+(?:[eE][-+]?\d+)?"
_PLUS_MINUS = r"(?:±|\+/?-|\$?\\pm\$?) *"
_SCORE = re.compile(
    rf"(?P<number>[-+−]?{_DIGITS}) *(?P<percent>%)? *(?P<deviation>"
    rf"{_PLUS_MINUS}{_DIGITS} *%?|\( *(?:{_PLUS_MINUS})?{_DIGITS} *%? *\))?"
    r" *(?P<mark>\D{0,4})"
)


def numeral(cell: str) -> str:
    """The number that the cell starts with, if the cell is a score; else the cell.

    >>> numeral("93.3(0.5)"), numeral("95 %"), numeral("0.91 v"), numeral("iris")
    ('93.3', '95', '0.91', 'iris')
    """
    match = _SCORE.fullmatch(cell)
    if not (match and is_number(match["number"])):
        return cell
    # A name may start with a digit, as 3sources does.
    is_name = re.fullmatch(r"\d+(?:[-_]?| (?=\w\w))[^\W\d_]+", cell)
    return cell if is_name else match["number"]


def has_deviation(cell: str) -> bool:
    """Whether the cell is a score with its deviation."""
    match = _SCORE.fullmatch(cell)
    return bool(match and match["deviation"])


def numbers_in(cells: Iterable[str]) -> list[float]:
    """The number of each cell that is a score."""
    numbers: list[float] = []
    for cell in filter(is_number, map(numeral, cells)):
        with suppress(InputError):  # `scores_in` refuses it later, and names its line
            numbers.append(number(cell))
    return numbers


def holds_words(table: Table, j: int) -> bool:
    """Whether a column holds words. A method's failures, such as OOM, do not count."""
    cells = [numeral(cell) for cell in table.column(j) if cell]
    words = [
        cell for cell in cells if re.search(r"[^\W\d_]", cell) and not is_number(cell)
    ]
    if j > 0 and any(map(is_number, cells)):
        return False
    return 2 * sum(not is_missing_number(cell) for cell in words) > len(cells)


def scores_in(table: Table, columns: Sequence[int]) -> list[list[Score]]:
    """The scores in these columns. A missing or unclear score is an error."""
    percent: dict[bool, tuple[int, int]] = {}
    for i, row in enumerate(table.rows):
        for j in columns:
            match = _SCORE.fullmatch(row[j])
            if is_missing_number(row[j]):
                raise InputError(f"{table.place(i, j)}: the score is missing")
            if not is_number(numeral(row[j])):
                raise table.error(i, j, "is text")
            if match and match["mark"]:
                fault = f"has {match['mark']!r} after its number; take such marks out"
                raise table.error(i, j, fault)
            percent.setdefault(bool(match) and "%" in row[j], (i, j))
    if len(percent) > 1:
        fault = "is a percentage, and other scores are not; write all in one way"
        raise table.error(*percent[True], fault)
    if any(has_deviation(row[j]) for row in table.rows for j in columns):
        table.remarks.append("took the first number of a cell, without its deviation")
    bare = replace(table, rows=[list(map(numeral, row)) for row in table.rows])
    scores = cast(list[list[Score]], replace(bare, nominal={}).values(columns))
    if True in percent:
        return [[as_score(exact(score) / 100) for score in row] for row in scores]
    return scores


def as_score(value: Fraction) -> Score:
    """A float, unless that would round the value and so might break a tie."""
    return float(value) if exact(float(value)) == value else value
