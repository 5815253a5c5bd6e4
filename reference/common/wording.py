"""Helpers for the printed text that several packages share."""

import re
from collections.abc import Iterable, Mapping
from decimal import Decimal
from fractions import Fraction
from typing import Any

from reference.common.decimals import ratio

MOST_LISTED = 6
# Line breaks, what a terminal would obey, and what turns the text's direction.
_CONTROL = re.compile("[\0-\x08\n-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def escaped(value: object) -> str:
    r"""A user's label or name as one harmless line, and still unlike any other.

    >>> print(escaped("two\nlines \x1b[2J"))
    two\nlines \x1b[2J
    """
    return _CONTROL.sub(lambda match: ascii(match[0])[1:-1], str(value))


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


def fixed(value: float | Fraction | None, places: int = 4) -> str:
    """A number to so many decimal places, or a dash for none.

    >>> fixed(Fraction(2, 3), 2), fixed(None)
    ('0.67', '-')
    """
    return "-" if value is None else f"{float(value):.{places}f}"


def probability(p: float) -> str:
    """A p-value, in powers of ten where six places would show 0.

    >>> probability(0.05), probability(2e-9)
    ('0.050000', '2.0e-09')
    """
    return f"{p:.6f}" if p >= 1e-6 or p == 0 else f"{p:.1e}"
