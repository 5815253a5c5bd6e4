"""Reading the user's file, and speaking of its rows by their lines."""

import argparse
import re
from collections.abc import Iterator
from contextlib import contextmanager

from reference.cli.output import remark
from reference.common.errors import InputError
from reference.datasets import Dataset, read


def read_dataset(path: str, options: argparse.Namespace) -> Dataset:
    """Read labelled rows, with a warning if the labels look mistaken."""
    data = read(
        path,
        target=options.target,
        drop=options.drop,
        header=options.header,
        encoding=options.encoding,
    )
    classes = [label for label in dict.fromkeys(data.y) if label is not None]
    if len(classes) > max(10, len(data.y) / 2):
        remark(
            f"warning: column {data.target_name!r} has {len(classes)} labels in "
            f"{len(data.y)} rows; if it is not the class, choose another with --target"
        )
    spellings: dict[str, str] = {}
    for label in classes:
        meaning = re.sub(r"(?<=\d)\.0*$", "", label.lower())
        if spellings.setdefault(meaning, label) != label:
            remark(f"warning: {spellings[meaning]!r} and {label!r} are two classes")
    return data


@contextmanager
def placed_in(data: Dataset) -> Iterator[None]:
    """Restate the row and column of an error as a line and a name in the file."""
    try:
        yield
    except InputError as error:
        if error.row is None:
            raise
        place = f"{data.path}: line {data.lines[error.row]}"
        if error.column is None:
            raise InputError(f"{place}: {error.cause}") from None
        name = data.feature_names[error.column]
        raise InputError(
            f"{place}, column {name!r}: {error.cause} (--drop leaves a column out)"
        ) from None
