"""From a path to a table, with the path in every error."""

import csv
import os
from collections.abc import Iterator
from contextlib import contextmanager

from reference.common.errors import InputError
from reference.datasets import declared, delimited
from reference.datasets.table import Layout, Table

FilePath = str | os.PathLike[str]
UTF_8 = "utf-8"


@contextmanager
def opened_table(
    path: FilePath, header: bool | None, encoding: str, like: Layout | None = None
) -> Iterator[Table]:
    """The file's table. An `InputError` raised while it is in use names the file."""
    try:
        lines = _lines(path, encoding)
        if declared.declares_columns(lines):
            yield declared.parse(lines)
        else:
            yield delimited.parse(lines, header, like)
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
