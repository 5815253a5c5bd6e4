"""Helpers for the printed text that several packages share."""

from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal
from fractions import Fraction
from typing import Any

from reference.common.decimals import ratio

MOST_LISTED = 6


def one_line(value: object) -> str:
    """A user's name or label, with each unprintable character replaced by a space.

    >>> one_line("two\\nlines")
    'two lines'
    """
    return "".join(c if c.isprintable() else " " for c in str(value))


def briefly(things: Iterable[object]) -> str:
    """The first few things, and a count of the rest.

    >>> briefly("ab"), briefly(range(10)), briefly([])
    ('a, b', '0, 1, 2, 3, 4, 5 and 4 more', 'none')
    """
    words = list(map(one_line, things))
    more = f" and {len(words) - MOST_LISTED} more" if words[MOST_LISTED:] else ""
    return ", ".join(words[:MOST_LISTED]) + more or "none"


def short(value: float | Fraction) -> str:
    """A number to four digits, even one beyond the range of floats.

    >>> short(Fraction(2, 3)), short(12345), short(0.5), short(Fraction(10**400, 3))
    ('0.6667', '12345', '0.5', '3.333e+399')
    """
    top, bottom = ratio(value)
    if bottom == 1 and abs(top) < 10**9:
        return str(top)
    return f"{Decimal(top) / bottom:.4g}"


def by_name(values: Mapping[Any, float | Fraction]) -> str:
    """The first few names, each with its number.

    >>> by_name({"a": Fraction(1, 3), "b": 2})
    'a 0.3333, b 2'
    """
    return briefly(f"{name} {short(value)}" for name, value in values.items())


def aligned(header: Sequence[object], rows: Iterable[Sequence[object]]) -> list[str]:
    """Lines of columns, each of which starts at the same place in every line.

    >>> aligned(["x", "class"], [[10.5, "a"]])
    ['x     class', '10.5  a']
    """
    cells = [list(map(one_line, row)) for row in [header, *rows]]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return ["  ".join(map(str.ljust, row, widths)).rstrip() for row in cells]
