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
    """The rows of X, with None for NaN. Each method checks the values that it needs.

    >>> as_rows([(1, float("nan"))])
    [[1, None]]
    """
    if hasattr(X, "items") and hasattr(X, "columns"):  # pandas
        # Column by column, or a float32 would be widened to the type of another.
        X = zip(*(column.to_numpy() for _, column in X.items()), strict=True)
    elif hasattr(X, "get_columns"):  # polars
        X = zip(*(column.to_numpy() for column in X.get_columns()), strict=True)
    elif hasattr(X, "toarray"):  # a sparse matrix
        X = X.toarray()
    elif hasattr(type(X), "columns"):
        raise InputError(
            f"a {type(X).__name__} is not read; make it a data frame of pandas or "
            "polars first, as `collect` does for a lazy one"
        )
    if not _is_sequence(X):
        raise InputError(f"X must be a sequence of rows, not {type(X).__name__}")
    rows = []
    for i, row in enumerate(X):
        if not _is_sequence(row):
            cause = f"{reprlib.repr(row)} is not a row; X must be like [[1, 2], [3, 4]]"
            raise InputError(cause, row=i)
        rows.append(as_values(row, "a row"))
    return rows


def as_values(values: Any, name: str) -> list[Any]:
    """One sequence of values, by position, with None for NaN.

    >>> as_values({"a": 1}, "the scores")
    Traceback (most recent call last):
    reference.common.errors.InputError: the scores must be one sequence, not a dict
    """
    if not _is_sequence(values) or hasattr(type(values), "columns"):
        raise InputError(f"{name} must be one sequence, not a {type(values).__name__}")
    # A series would widen each float32 as it gave it out.
    is_series = hasattr(values, "to_numpy")
    return list(map(plain, values.to_numpy() if is_series else values))


def as_answers(y: Any) -> list[Any]:
    """The labels in y as a list, with None for NaN. They need not be hashable."""
    is_ordered = isinstance(y, str | bytes) or _is_sequence(y)
    if not is_ordered or hasattr(type(y), "columns") or getattr(y, "ndim", 1) == 0:
        raise InputError(
            "y must be one sequence of labels, with one for each row, and not a "
            f"data frame, a mapping or a set; it is a {type(y).__name__}"
        )
    labels = y.tolist() if hasattr(y, "tolist") else y
    return [None if _is_absent(label) else label for label in labels]


def as_labels(y: Any) -> list[Label]:
    """The labels in y as a list, with None for NaN. Each must be hashable.

    >>> as_labels(["a", float("nan")])
    ['a', None]
    """
    labels = as_answers(y)
    for i, label in enumerate(labels):
        try:
            hash(label)
        except TypeError:
            raise InputError(
                f"{reprlib.repr(label)} cannot be a label, since it is not hashable; y "
                "must be one sequence of labels",
                row=i,
            ) from None
    return labels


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
    if type(value).__name__ == "NAType":
        return True
    return not getattr(value, "ndim", 0) and bool(value != value)


def plain(value: Any) -> Any:
    """The value as a built-in type if it is one of NumPy, and None if it is NaN."""
    if type(value) is float or type(value) is int:
        return None if value != value else value
    # NumPy counts a span of time as an integer.
    if isinstance(value, numbers.Integral) and type(value).__name__ != "timedelta64":
        return int(value)
    if isinstance(value, Fraction | Decimal):
        return value
    if isinstance(value, numbers.Real) and not isinstance(value, numbers.Integral):
        # Through its text, so that a float32 is still the decimal that it prints as.
        return plain(float(str(value)))
    if type(value).__name__ in ("NAType", "MaskedConstant"):
        return None
    return plain(value.item()) if getattr(value, "ndim", None) == 0 else value


def plain_parameter(value: Any) -> Any:
    """`plain`, also for a list or an array. NaN is left for the checks to refuse."""
    if isinstance(value, list | tuple) or len(getattr(value, "shape", ())) > 0:
        entries = value.to_numpy() if hasattr(value, "to_numpy") else value
        return [plain_parameter(entry) for entry in entries]
    return value if plain(value) is None else plain(value)


def take(container: Any, kept: list[int]) -> Any:
    """The rows or labels at the positions `kept`, in the same kind of container."""
    if hasattr(container, "iloc"):  # pandas
        return container.iloc[kept]
    if hasattr(container, "tocsr"):  # not every sparse format can give out its rows
        return container.tocsr()[kept].asformat(container.format)
    if hasattr(container, "shape"):  # NumPy, polars
        return container[kept] if kept else container[:0]
    entries = list(container)
    taken = [entries[k] for k in kept]
    return tuple(taken) if isinstance(container, tuple) else taken
