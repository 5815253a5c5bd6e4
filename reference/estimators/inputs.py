"""Users' lists, arrays and data frames, as plain lists of plain values."""

import numbers
import reprlib
from collections.abc import Iterable, Mapping
from decimal import Decimal
from fractions import Fraction
from typing import Any

from reference.common.aliases import Label
from reference.common.errors import InputError


def as_rows(X: Any) -> list[list[Any]]:
    """The rows of X, with None for NaN. Each method checks the values that it needs."""
    if hasattr(X, "columns"):
        # Column by column, or a float32 would be widened to the type of another.
        columns = [c for _, c in X.items()] if hasattr(X, "items") else X.get_columns()
        X = zip(*(column.to_numpy() for column in columns), strict=True)
    elif hasattr(X, "toarray"):  # a sparse matrix
        X = X.toarray()
    if not _is_sequence(X):
        raise InputError(f"X must be a sequence of rows, not {type(X).__name__}")
    rows = []
    for i, row in enumerate(X):
        if not _is_sequence(row):
            cause = f"{reprlib.repr(row)} is not a row; X must be like [[1, 2], [3, 4]]"
            raise InputError(cause, row=i)
        rows.append([plain(value) for value in row])
    return rows


def as_labels(y: Any) -> list[Label]:
    """The labels in y, with None for NaN."""
    if (
        hasattr(y, "columns")
        or getattr(y, "ndim", 1) != 1
        or not isinstance(y, Iterable)
    ):
        raise InputError("y must be one sequence of labels, with one for each row")
    labels = list(y.tolist() if hasattr(y, "tolist") else y)
    for i, label in enumerate(labels):
        try:
            hash(label)
        except TypeError:
            cause = f"{reprlib.repr(label)} cannot be a label, since it is not hashable"
            raise InputError(cause, row=i) from None
    return [None if _is_absent(label) else label for label in labels]


def column_names(X: Any) -> list[Any] | None:
    """The names of a data frame's columns."""
    return list(X.columns) if hasattr(X, "columns") else None


def feature_names_of(X: Any, width: int, given: Any = None) -> list[str]:
    """The names that were given, or else a data frame's, or else x0, x1 and so on."""
    names = column_names(X) if given is None else given
    if names is None:
        return [f"x{j}" for j in range(width)]
    if not _is_sequence(names) or len(names := list(names)) != width:
        raise InputError(
            f"`feature_names` must list a name for each of {width} features"
        )
    return list(map(str, names))


def _is_sequence(value: object) -> bool:
    unordered_or_text = isinstance(value, str | bytes | Mapping | set | frozenset)
    return isinstance(value, Iterable) and not unordered_or_text


def _is_absent(value: Any) -> bool:
    # pandas.NA is known by its name, since comparing it with itself is an error.
    return type(value).__name__ == "NAType" or bool(value != value)


def plain(value: Any) -> Any:
    """The value as a built-in type if it is one of NumPy, and None if it is NaN."""
    if type(value) is float:
        return None if value != value else value
    if isinstance(value, numbers.Integral):
        return int(value)
    if isinstance(value, Fraction | Decimal):
        return value
    if isinstance(value, numbers.Real):
        # Through its text, so that a float32 is still the decimal that it prints as.
        return plain(float(str(value)))
    if type(value).__name__ in ("NAType", "MaskedConstant"):
        return None
    return plain(value.item()) if getattr(value, "ndim", None) == 0 else value


def plain_parameter(value: Any) -> Any:
    """`plain`, also for a list or an array. NaN is left for the checks to refuse."""
    if isinstance(value, list | tuple) or len(getattr(value, "shape", ())) > 0:
        return [plain_parameter(entry) for entry in value]
    return value if plain(value) is None else plain(value)
