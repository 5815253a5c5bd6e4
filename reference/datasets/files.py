"""Reading and writing files, with the file's path in every error."""

import csv
import io
import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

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
    is_data: Callable[[str], bool] = lambda cell: False,
) -> Iterator[Table]:
    """The file's table. An `InputError` raised while it is in use names the file.

    The first row is not taken for a header if `is_data` is true of one of its cells.
    """
    with naming(path):
        lines = lines_of(content_of(path), encoding)
        if declared.declares_columns(lines):
            yield declared.parse(lines)
        else:
            table = delimited.parse(lines, header, like)
            if header is None and any(map(is_data, table.names or [])):
                table = delimited.parse(lines, False, like)
            yield table


@contextmanager
def naming(path: FilePath) -> Iterator[None]:
    """Put the file's path before the message of any `InputError`."""
    try:
        yield
    except (InputError, csv.Error) as error:
        raise InputError(f"{os.fspath(path)}: {error}") from None


def content_of(path: FilePath) -> bytes:
    try:
        return Path(path).read_bytes()
    except OSError as error:
        raise InputError(f"cannot be read: {error.strerror}") from None


def lines_of(content: bytes, encoding: str) -> list[str]:
    """The lines of a text, each with a plain line feed at its end."""
    try:
        text = io.TextIOWrapper(io.BytesIO(content), encoding).read()
    except (UnicodeError, LookupError) as error:
        raise InputError(
            f"cannot be read as {encoding} text ({error}); save it as CSV in UTF-8, or "
            "give its encoding. Excel often needs `encoding='cp1252'` or "
            "`encoding='utf-16'`"
        ) from None
    return [
        line + "\n" for line in text.removeprefix("\N{BYTE ORDER MARK}").split("\n")
    ]


def write_whole(path: FilePath, content: bytes) -> None:
    """Replace the file in one step, so that a failure leaves it as it was."""
    if os.path.exists(path) and not os.path.isfile(path):  # such as a pipe
        Path(path).write_bytes(content)
        return
    target = Path(path).resolve()
    partial = target.with_name(f".{os.getpid()}.part")
    try:
        partial.write_bytes(content)
        if target.exists():
            shutil.copymode(target, partial)
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)
