"""Checks that stop bad input before it can give a wrong answer."""

import math
import reprlib
from collections.abc import Collection, Sequence, Sized
from decimal import Decimal
from fractions import Fraction
from typing import Any

from reference.common.aliases import Bits, Label
from reference.common.decimals import MAX_DECIMALS
from reference.common.errors import InputError


def check_width(rows: Sequence[Sized], width: int | None = None) -> int:
    """Check that all rows have one length, `width` if it is given, and return it."""
    if width is None:
        if len(rows) == 0:
            raise InputError("there are no rows")
        width = len(rows[0])
        cause = "ragged rows: its length is {}, but the first row's length is {}"
    else:
        cause = "wrong width: its length is {}, but the model learned from width {}"
    for i, row in enumerate(rows):
        if len(row) != width:
            raise InputError(cause.format(len(row), width), row=i)
    return width


def check_features(width: int) -> int:
    """Refuse a width of 0, which means rows with no features; else return it."""
    if width == 0:
        raise InputError("the rows have no features")
    return width


def check_bits(patterns: Sequence[Bits], width: int | None = None) -> int:
    """Check that the patterns have one length and only bits, and return the length."""
    width = check_width(patterns, width)
    for i, pattern in enumerate(patterns):
        for j, value in enumerate(pattern):
            if value not in (0, 1):
                cause = _fault(value) or f"{value} is not a bit (0 or 1)"
                raise InputError(cause, row=i, column=j)
    return width


def check_numbers(
    rows: Sequence[Sequence[object]], width: int | None = None, missing: bool = False
) -> int:
    """Check that the rows have one length and finite numbers, and return the length.

    With `missing`, None is allowed too.
    """
    width = check_width(rows, width)
    for i, row in enumerate(rows):
        for j, value in enumerate(row):
            if (cause := _fault(value)) and not (missing and value is None):
                raise InputError(cause, row=i, column=j)
    return width


def check_labels(labels: Sequence[Label], rows: int) -> None:
    """There must be one label for each row, and none missing."""
    if len(labels) != rows:
        raise InputError(f"there are {len(labels)} labels for {rows} rows")
    for i, label in enumerate(labels):
        if label is None:
            raise InputError("the label is missing, and this method needs it", row=i)


def check_integer(name: str, value: object, least: int, most: float = math.inf) -> None:
    """A parameter must be a whole number within its bounds."""
    if isinstance(value, bool) or not isinstance(value, int):
        raise InputError(f"`{name}` must be a whole number, not {value!r}")
    check_number(name, value, least, most)


def check_number(
    name: str, value: Any, least: float = -math.inf, most: float = math.inf
) -> None:
    """A parameter must be a finite number within its bounds."""
    if isinstance(value, bool) or _fault(value):
        raise InputError(f"`{name}` must be a finite number, not {value!r}")
    if value < least:
        raise InputError(f"`{name}` must be at least {least}, not {value}")
    if value > most:
        raise InputError(f"`{name}` must be at most {most}, not {value}")


def check_share(name: str, value: float) -> None:
    """A parameter must lie strictly between 0 and 1."""
    check_number(name, value)
    if not 0 < value < 1:
        raise InputError(f"`{name}` must be between 0 and 1, not {value}")


def check_choice(name: str, value: object, choices: Collection[str]) -> None:
    """A parameter must be one of its named choices."""
    if value not in list(choices):
        raise InputError(f"`{name}` must be one of {', '.join(choices)}, not {value!r}")


def check_limit(name: str, limit: int, size: int, things: str) -> None:
    """Refuse a job, before it starts, whose size exceeds the parameter `name`."""
    check_integer(name, limit, 0)
    if size > limit:
        raise InputError(
            f"there are {size:,} {things}, and the limit is {limit:,}. To go on "
            f"anyway, which may take much time or memory, raise `{name}`"
        )


def _fault(value: object) -> str | None:
    """Why the value is not a finite number, or None if it is one."""
    if isinstance(value, float):
        return None if math.isfinite(value) else f"{value} is not a finite number"
    if isinstance(value, int | Fraction):
        return None
    if isinstance(value, Decimal):
        if not value.is_finite():
            return f"{value} is not a finite number"
        if abs(value.adjusted()) > MAX_DECIMALS:
            return f"the exponent of {value} is beyond ±{MAX_DECIMALS}"
        return None
    if value is None:
        return "the value is missing, and this method has no rule for missing values"
    if isinstance(value, str):
        return f"{reprlib.repr(value)} is text, not a number"
    return f"{reprlib.repr(value)} is not an int, float, Fraction or Decimal"
