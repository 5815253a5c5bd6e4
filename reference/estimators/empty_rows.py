"""Learning rows with nothing measured, which teach nothing and are left out."""

from collections.abc import Sequence
from typing import Any

from reference.common.inputs import plain_parameter


def measured_rows(rows: Sequence[Sequence[Any]], features: Sequence[int]) -> list[int]:
    """The positions of the rows that have a value on at least one of these features.

    >>> measured_rows([[1, None], [None, None], [None, 2]], features=[0, 1])
    [0, 2]
    """
    return [
        k for k, row in enumerate(rows) if any(_has_value(row[j]) for j in features)
    ]


def telling_rows(rows: Sequence[Sequence[Any]]) -> list[int]:
    """The same, but a constant feature counts only if every feature is constant.

    >>> telling_rows([[7, 1], [7, None], [7, 2]]), telling_rows([[7], [None], [7]])
    ([0, 2], [0, 2])
    """
    columns = enumerate(zip(*rows, strict=True))
    varying = [j for j, column in columns if _varies(column)]
    return measured_rows(rows, varying or range(len(rows[0])))


def _has_value(cell: Any) -> bool:
    """False for None, and for an interval whose ends are both None."""
    return plain_parameter(cell) not in (None, [None, None])


def _varies(column: Sequence[Any]) -> bool:
    values = map(plain_parameter, filter(_has_value, column))
    first = next(values, None)
    return any(value != first for value in values)
