"""From a path to a table, with the path in every error."""

import csv
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from reference.common.errors import InputError
from reference.datasets import declared, delimited
from reference.datasets.table import Layout, Table

FilePath = str | os.PathLike[str]
UTF_8 = "utf-8"


@contextmanager
def opened_table(
    path: FilePath,
    header: bool | None,
    encoding: str,
    like: Layout | None = None,
    is_no_name: Callable[[str], bool] = lambda cell: False,
) -> Iterator[Table]:
    """The file's table. An `InputError` raised while it is in use names the file.

    A first row is not taken for a header if it has a cell that `is_no_name`.
    """
    try:
        lines = _lines(path, encoding)
        if declared.declares_columns(lines):
            yield declared.parse(lines)
        else:
            table = delimited.parse(lines, header, like)
            is_data = header is None and any(map(is_no_name, table.names or []))
            yield delimited.parse(lines, False, like) if is_data else table
    except (InputError, csv.Error) as error:
        raise InputError(f"{os.fspath(path)}: {error}") from None


def _lines(path: FilePath, encoding: str) -> list[str]:
    try:
        with open(path, encoding=encoding) as file:
            text = file.read().removeprefix("\N{BYTE ORDER MARK}")
    except OSError as error:
        raise InputError(f"cannot be read: {error.strerror}") from None
    except (UnicodeError, LookupError) as error:
        raise InputError(
            f"cannot be read as {encoding} text ({error}); save it as CSV in UTF-8, or "
            "give its `encoding`"
        ) from None
    return [line + "\n" for line in text.split("\n")]
