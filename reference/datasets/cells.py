"""What the text of one cell means."""

import math
import re
import reprlib
from collections.abc import Sequence
from itertools import pairwise, takewhile

from reference.common.errors import InputError

Value = int | float | str | None

# These must match exactly, since "Na" and "none" are names of real columns and classes.
MISSING_WORDS = frozenset(["NA", "na", "N/A", "n/a", "NaN", "nan", "NULL", "null"])
# KEEL's sign for a missing value. The ARFF reader puts it in place of a bare ?.
NULL = "<null>"
MISSING = MISSING_WORDS | {"", "?", "#N/A", NULL}

# In a column of numbers, more spellings can safely be taken for a missing value.
_MISSING_NUMBER = re.compile(
    r"n/?a|n\.a\.|nan|null|<na>|<null>|#n/a|missing|(?-i:None)|[-.–—]|--", re.I
)
_GROUPED = r"[1-9]\d{0,2}(?:(?:,\d{3})+(?:\.\d*)?|(?:\.\d{3})+(?:,\d+)?)"
_NUMBER = re.compile(
    rf"[-+−]?(?:(?:\d+(?:\.\d*|,\d+)?|[.,]\d+)(?:e[-+]?\d+)?|{_GROUPED}|inf|infinity)",
    re.ASCII | re.IGNORECASE,
)
_AMBIGUOUS = re.compile(r"[-+−]?[1-9]\d{0,2}[,.]\d{3}")

# Text in either of Weka's quotes, inside which a backslash escapes.
QUOTED = "|".join(rf"{quote}(?:\\.|[^{quote}\\])*{quote}" for quote in "'\"")
_ESCAPES = dict(zip("abfnrtv", "\a\b\f\n\r\t\v", strict=True))


def unquoted(word: str) -> str:
    r"""A word without Weka's quotes and escapes, if it has them.

    >>> unquoted(r"'it\'s'"), unquoted("it's")
    ("it's", "it's")
    """
    if not (word.startswith(("'", '"')) and re.fullmatch(f"(?:{QUOTED})+", word)):
        return word

    def unescaped(escape: re.Match[str]) -> str:
        octal, letter = escape.groups()
        return chr(int(octal, 8)) if octal else _ESCAPES.get(letter, letter or word[0])

    return re.sub(rf"\\([0-3]?[0-7]{{1,2}})|\\(.)|{word[0] * 2}", unescaped, word[1:-1])


def is_number(cell: str) -> bool:
    """Whether the cell spells a number, with a decimal point or a decimal comma."""
    return _NUMBER.fullmatch(cell) is not None


def is_text(cell: str) -> bool:
    """Whether the cell holds a value that is not a number."""
    return cell not in MISSING and not is_number(cell)


def is_missing_number(cell: str) -> bool:
    """Whether the cell, in a column of numbers, says that its number is missing."""
    return cell in MISSING or _MISSING_NUMBER.fullmatch(cell) is not None


def is_whole(cell: str) -> bool:
    """Whether the cell spells a whole number, such as 3, 3.0 or 3e2."""
    return is_number(cell) and float(_in_python_form(cell)).is_integer()


def counts_rows(cells: Sequence[str]) -> bool:
    """Whether these cells are whole numbers that go up by 1 from each to the next."""
    numbers = [number(cell) for cell in takewhile(is_whole, cells)]
    return len(numbers) == len(cells) and all(b - a == 1 for a, b in pairwise(numbers))


def decimal_marks(cell: str) -> str:
    """Which of the point and the comma could be this number's decimal mark.

    >>> [decimal_marks(cell) for cell in ("1,5", "1,210.5", "1.234.567", "1,234", "7")]
    [',', '.', ',', '.,', '.,']
    """
    marks = re.findall("[.,]", cell)
    if not marks or _AMBIGUOUS.fullmatch(cell):
        return ".,"
    only_groups = marks.count(marks[-1]) > 1
    return ".,".replace(marks[-1], "") if only_groups else marks[-1]


def number(cell: str, decimal: str | None = None) -> int | float:
    """The number that the cell spells. It is an int if it is written as one.

    An ambiguous mark is taken for the decimal mark, unless `decimal` is the other one.

    >>> number("1,234"), number("1,234", decimal="."), number("1.210,5")
    (1.234, 1234, 1210.5)
    >>> number("85"), number("85.0"), number(".400"), number("1,5e-3")
    (85, 85.0, 0.4, 0.0015)
    """
    spelling = _in_python_form(cell, decimal)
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


def _in_python_form(cell: str, decimal: str | None = None) -> str:
    """The number as Python writes it."""
    if "," in cell or decimal == "," or cell.count(".") > 1:
        grouping = "," if (decimal or decimal_marks(cell)[-1]) == "." else "."
        cell = cell.replace(grouping, "").replace(",", ".")
    return cell.replace("−", "-")


def escape_formula(cell: object) -> object:
    """Put a space before text that a spreadsheet would run. `read` takes it off."""
    if isinstance(cell, str) and cell.startswith(("=", "+", "-", "@")):
        is_numeral = is_number(cell) and cell[-1] in "0123456789."  # -inf is not
        return cell if is_numeral else f" {cell}"
    return cell
