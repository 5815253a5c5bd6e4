"""The results file: a table with a row for each finished test of a fitted model.

A row is added as soon as its job ends, so a run that is stopped can go on from there.
"""

import csv
import hashlib
import io
import os
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from reference.common.errors import InputError
from reference.datasets.cells import escape_formula, is_number, number
from reference.datasets.delimited import records_in
from reference.datasets.files import UTF_8, FilePath, content_of, lines_of, naming

# Format 2 adds the columns `code` and `warnings` to format 1.
FORMAT = 2
Row = Mapping[str, Any]

_CHECKSUM = re.compile(r"sha256:[0-9a-f]{16}")
# A last line that starts as a row does, but was cut off before the end of its checksum.
_UNFINISHED_ROW = re.compile(
    rb"(?<=[\r\n])(?!.*sha256:[0-9a-f]{16})[12](?:([,;\t|])[a-z]*(?:\1[^\r\n]*)?)?\Z"
)


class Key(NamedTuple):
    """The columns that identify a job. A saved row is reused only if all of them match.

    `split` says which rows were learned, and `fold` which were tested. `stage` tells a
    final test from a step on the way, such as a search. `code` stands for the code that
    ran, and `checksum` for the data.
    """

    experiment: str
    dataset: str
    method: str
    params: str
    split: str
    fold: str
    stage: str
    code: str
    checksum: str


def checksum(data: object) -> str:
    """A short fingerprint of plain values, such as rows and labels.

    >>> checksum([[0.5, 1]]) == checksum([[0.5, 1]]) != checksum([[0.5, 2]])
    True
    """
    return f"sha256:{hashlib.sha256(repr(data).encode()).hexdigest()[:16]}"


def rows_of_latest_code(rows: Mapping[Key, Row]) -> dict[Key, Row]:
    """Each method's rows from the code that it was last run with."""
    latest = {(key.experiment, key.method): key.code for key in rows}
    return {
        k: row for k, row in rows.items() if latest[k.experiment, k.method] == k.code
    }


def is_results_file(path: FilePath, encoding: str = UTF_8) -> bool:
    """Whether a file has the header of a results file, after any title."""
    if not os.path.isfile(path):  # a pipe can be read only once
        return False
    with naming(path):
        lines = lines_of(_UNFINISHED_ROW.sub(b"", content_of(path)), encoding)
    return any(_is_header(re.findall(r"\w+", line)) for line in lines[:100])


class ResultsFile:
    """A results file, whose `rows` hold a number for each of the `measures`.

    A row's other cells are text. Lines that are not rows, such as notes, are skipped.
    """

    def __init__(
        self, path: FilePath, measures: Sequence[str], encoding: str = UTF_8
    ) -> None:
        self.rows: dict[Key, Row] = {}
        self._path, self._measures = path, measures
        self._separator, self._columns = ",", list[str]()
        with naming(path):
            if os.path.exists(path) and not os.path.isfile(path):
                raise InputError("a results file must be an ordinary file")
            content = content_of(path) if os.path.exists(path) else b""
            self._content = _UNFINISHED_ROW.sub(b"", content)
            self._read(lines_of(self._content, encoding))

    def open_for(self, notes: Sequence[str]) -> None:
        """Make the file ready for rows with these `notes` beside their measures.

        A missing file is created. Only an unfinished last row is ever removed. A file
        of format 1 gets a new header below its rows, which stay as they are.
        """
        # The checksum comes last, so a row that has all of it was written to its end.
        columns = ["format", *Key._fields[:-1], *self._measures, *notes, "checksum"]
        absent = [name for name in columns if name not in self._columns]
        ends_line = self._content[-1:] in b"\r\n"
        self._append(b"" if ends_line else b"\n", at=len(self._content))
        if absent:
            self._columns = columns
            self._append(self._line(columns))

    def add(self, rows: Mapping[Key, Row]) -> None:
        """Write these rows at the end of the file."""
        cells = ({"format": FORMAT, **key._asdict(), **rows[key]} for key in rows)
        lines = (
            self._line(row.get(name, "") for name in self._columns) for row in cells
        )
        self._append(b"".join(lines))

    def _read(self, lines: list[str]) -> None:
        if not "".join(lines).strip():
            return
        self._separator, records = records_in(lines)
        for line, cells, _ in records:
            row = dict(zip(self._columns, cells, strict=False))
            if _is_header(cells):  # files may have been joined, so there can be several
                self._columns = [name.lower() for name in cells]
                for name in self._measures:
                    if name not in self._columns:
                        raise InputError(
                            f"it has no column {name!r}, so it does not hold results "
                            "of this kind; name another file"
                        )
            elif row.get("checksum") or (row.get("dataset") and is_number(cells[0])):
                try:
                    self._read_row(row)
                except InputError as error:
                    raise InputError(f"line {line}: {error}") from None
        if not self._columns:
            raise InputError(
                "it is not a results file, whose header has the columns 'format' and "
                "'checksum'; name another file"
            )

    def _read_row(self, row: dict[str, str]) -> None:
        version = row.get("format", "")
        if not is_number(version) or number(version) not in (1, FORMAT):
            raise InputError(
                f"its format is {version!r}, and this release reads formats 1 and 2"
            )
        if not _CHECKSUM.fullmatch(row.get("checksum", "")):
            raise InputError("the row has no whole checksum; delete it to run it again")
        for name in self._measures:
            if not is_number(cell := row.get(name, "")):
                raise InputError(f"{name} must be a number, not {cell!r}")
        key = Key(*(row.get(name, "") for name in Key._fields))
        self.rows.pop(key, None)  # so that the rows stay in the order of their writing
        self.rows[key] = row | {name: number(row[name]) for name in self._measures}

    def _line(self, cells: Iterable[object]) -> bytes:
        text = io.StringIO()
        writer = csv.writer(text, delimiter=self._separator, lineterminator="\n")
        writer.writerow(map(escape_formula, cells))
        return text.getvalue().encode()

    def _append(self, content: bytes, at: int | None = None) -> None:
        try:
            with open(self._path, "ab") as file:
                if at is not None:
                    file.truncate(at)
                file.write(content)
        except OSError as error:
            name = os.fspath(self._path)
            raise InputError(f"{name}: cannot be written: {error.strerror}") from None


def _is_header(cells: Sequence[str]) -> bool:
    return {"format", "checksum"} <= {cell.lower() for cell in cells}
