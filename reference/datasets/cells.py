"""What the text of one cell means."""

import math
import re
import reprlib

from reference.common.errors import InputError

Value = int | float | str | None

# By exact spelling, since "Na" and "none" are names of real columns and classes.
MISSING = frozenset(
    ["", "?", "<null>", "NA", "na", "N/A", "n/a", "#N/A", "NaN", "nan", "NULL", "null"]
)

# Among numbers, there is no such doubt.
_MISSING_NUMBER = re.compile(
    r"n/?a|n\.a\.|nan|null|<na>|<null>|#n/a|missing|(?-i:None)|[-.–—]|--", re.I
)
_NUMBER = re.compile(
    r"[-+−]?(?:(?:\d+(?:\.\d*|,\d+)?|[.,]\d+)(?:e[-+]?\d+)?|inf|infinity)",
    re.ASCII | re.IGNORECASE,
)
_THOUSANDS = re.compile(r"[-+−]?[1-9]\d{0,2},\d{3}")


def is_number(cell: str) -> bool:
    """Whether the cell spells a number, with a decimal point or a decimal comma."""
    return _NUMBER.fullmatch(cell) is not None


def is_text(cell: str) -> bool:
    """Whether the cell holds something, and that is no number."""
    return cell not in MISSING and not is_number(cell)


def is_missing_number(cell: str) -> bool:
    """Whether the cell, in a column of numbers, says that its number is missing."""
    return cell in MISSING or _MISSING_NUMBER.fullmatch(cell) is not None


def may_group_thousands(cell: str) -> bool:
    """Whether the comma has two readings, as it has in 1,234 but not in 0,123."""
    return _THOUSANDS.fullmatch(cell) is not None


def number(cell: str) -> int | float:
    """The number in a cell that `is_number`; an int if it is written as one.

    >>> number("85"), number("85.0"), number(".400"), number("1,5e-3")
    (85, 85.0, 0.4, 0.0015)
    """
    spelling = cell.replace(",", ".").replace("−", "-")
    value = float(spelling)
    if math.isinf(value):
        raise InputError(f"{reprlib.repr(cell)} is infinite, or too large for a float")
    if value == 0 and re.search("^[^eE]*[1-9]", spelling):
        raise InputError(f"{reprlib.repr(cell)} is too small for a float")
    digits = spelling.lstrip("+-")
    if digits.isdigit():
        # Through its digits, since a float would round a long integer.
        return int(digits.lstrip("0") or "0") * (-1 if value < 0 else 1)
    return value
