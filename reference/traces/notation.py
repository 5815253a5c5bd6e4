"""How a trace writes numbers, vectors and lists."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from decimal import ROUND_DOWN, Context, Decimal
from fractions import Fraction
from typing import Any

from reference.common.aliases import Label
from reference.common.decimals import exact
from reference.common.wording import one_line

_IN_DOUBLES = ContextVar("in_doubles", default=False)


@contextmanager
def in_doubles() -> Iterator[None]:
    """Within the block a float keeps all its digits, and its arithmetic rounds.

    >>> with in_doubles():
    ...     print(difference(0.3, 0.1))
    0.3 − 0.1 = 0.19999999999999998
    """
    before = _IN_DOUBLES.set(True)
    try:
        yield
    finally:
        _IN_DOUBLES.reset(before)


def _operand(value: Any) -> Any:
    return value if _IN_DOUBLES.get() else exact(value)


def number(value: Any) -> str:
    """Exactly, as a short decimal or a short fraction if it is one, and else cut.

    >>> print(*map(number, [0.1, Fraction(21, 8), Fraction(-1, 3), Fraction(22, 1007)]))
    0.1 2.625 −1/3 0.021847…
    """
    x = exact(value)
    decimal = Decimal(x.numerator) / x.denominator
    if x.denominator == 1:
        text = str(x)
    elif _IN_DOUBLES.get():
        text = str(value)
    elif Fraction(decimal) == x and len(decimal.as_tuple().digits) <= 10:
        text = f"{decimal:f}" if abs(x) > 1e-9 else f"{decimal:e}"
    elif x.denominator < 1000 and abs(x.numerator) < 100_000:
        text = str(x)
    else:
        cut = Context(prec=5, rounding=ROUND_DOWN).plus(decimal)
        text = re.sub(r"(?=e)|$", "…", f"{cut:g}", count=1)
    return text.replace("-", "−")


def term(value: Any) -> str:
    """A number within a formula, in parentheses if it is negative."""
    return f"({number(value)})" if value < 0 else number(value)


def cell(value: Any) -> str:
    """One of the user's values, which may be an interval, or be missing."""
    if value is None:
        return "?"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(cell, value))}]"
    is_number = isinstance(value, int | float | Fraction | Decimal)
    return number(value) if is_number else one_line(value)


def vector(values: Iterable[Any]) -> str:
    """Values in parentheses.

    >>> vector([1, None, (0.5, 2)])
    '(1, ?, [0.5, 2])'
    """
    return f"({', '.join(map(cell, values))})"


def total(values: Iterable[Any]) -> str:
    """A sum, written out.

    >>> total([1, -1, 0.5]), total([2]), total([])
    ('1 − 1 + 0.5 = 0.5', '2', '0')
    """
    terms = list(map(_operand, values))
    written = " + ".join(map(number, terms)).replace("+ −", "− ")
    result = number(sum(terms))
    return f"{written} = {result}" if len(terms) > 1 else result


def difference(a: Any, b: Any) -> str:
    """A subtraction, written out."""
    return f"{number(a)} − {term(b)} = {number(_operand(a) - _operand(b))}"


def word(bits: Iterable[int]) -> str:
    """Bits without spaces between them."""
    return "".join(str(int(bit)) for bit in bits) or "no bits"


def name(label: Label) -> str:
    """A class."""
    return "unlabelled" if label is None else one_line(label)


def listed(things: Iterable[object], noun: str = "", plural: str = "") -> str:
    """Things in a sentence, after the noun for one or for several of them.

    >>> listed([1, 2, 5], "row"), listed([3], "box", "boxes"), listed([], "row")
    ('rows 1, 2 and 5', 'box 3', 'no row')
    """
    words = list(map(str, things))
    if not words:
        return f"no {noun}" if noun else "none"
    *others, last = words
    if not others:
        return f"{noun} {last}".strip()
    nouns = plural or (noun and f"{noun}s")
    return f"{nouns} {', '.join(others)} and {last}".strip()


def grouped(value: Any) -> str:
    """A divisor, in parentheses if it is itself written as a fraction."""
    return f"({number(value)})" if "/" in number(value) else term(value)
