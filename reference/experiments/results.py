"""The results file: a table with a row for each finished test of a fitted model.

A row is added as soon as its job ends, so a run that is stopped can go on from there.
"""

import csv
import hashlib
import io
import os
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import islice
from typing import Any, NamedTuple

from reference.common.errors import InputError
from reference.datasets.cells import inert, is_number, number
from reference.datasets.files import FilePath

FORMAT = 1
Measures = Mapping[str, Any]

# The header is known by its column "format", and the separator stands beside that.
_HEADER = re.compile(r'^ *"?format"? *([,;\t|])|([,;\t|]) *"?format\b', re.IGNORECASE)
_CHECKSUM = re.compile(r"sha256:[0-9a-f]{16}")


class Key(NamedTuple):
    """What a row is the result of. It is used again only if all of these agree.

    `split` says which rows were learned, and `fold` which were tested. `stage` tells a
    final test from a step on the way, such as a search. `checksum` stands for the data.
    """

    experiment: str
    dataset: str
    method: str
    params: str
    split: str
    fold: str
    stage: str
    checksum: str


def checksum(data: object) -> str:
    """A short fingerprint of plain values, such as rows and labels.

    >>> checksum([[0.5, 1]]) == checksum([[0.5, 1]]) != checksum([[0.5, 2]])
    True
    """
    return f"sha256:{hashlib.sha256(repr(data).encode()).hexdigest()[:16]}"


def is_results_file(path: FilePath) -> bool:
    """Whether a file has the header of a results file, after any title."""
    if not os.path.isfile(path):  # a pipe can be read only once
        return False
    try:
        with open(path, encoding="utf-8-sig", errors="replace") as file:
            lines = (line.lower() for line in islice(file, 100))
            return any(_HEADER.search(s) and "checksum" in s for s in lines)
    except OSError:  # for its reader to name
        return False


class ResultsFile:
    """The rows that a file has `finished`, and a way to `add` more to it.

    The file is made if it is absent. A finished row is never changed or removed. A row
    has a number for each of the `measures`, and any text for each of the `notes`. If
    the file is `read_only`, all its other columns are taken as notes.
    """

    def __init__(
        self,
        path: FilePath,
        measures: Sequence[str],
        notes: Sequence[str] = (),
        read_only: bool = False,
    ) -> None:
        self.finished: dict[Key, Measures] = {}
        self._path, self._measures, self._separator = path, measures, ","
        self._notes = None if read_only else notes
        if os.path.exists(path) and not (os.path.isfile(path) or os.path.isdir(path)):
            raise InputError(
                f"{os.fspath(path)}: a results file must be an ordinary file"
            )
        # The checksum comes last, so a row that has all of it was written to its end.
        self._columns = ["format", *Key._fields[:-1], *measures, *notes, "checksum"]
        with self._naming_the_file(), open(path, "rb" if read_only else "a+b") as file:
            file.seek(0)
            content = file.read()
            lines = content.decode("utf-8-sig").splitlines(keepends=True)
            if read_only:
                self._read(lines)
                return
            if not "".join(lines).strip():
                file.write(self._line(self._columns))
                return
            cut_off = self._read(lines)
            file.truncate(len(content) - len(cut_off.encode()))
            if not (cut_off or content.endswith(b"\n")):
                file.write(b"\n")

    def add(self, rows: Mapping[Key, Measures]) -> None:
        """Write the rows that the file does not have yet."""
        new = {key: rows[key] for key in rows if key not in self.finished}
        with self._naming_the_file(), open(self._path, "ab") as file:
            for key, measures in new.items():
                cells = {"format": FORMAT, **key._asdict(), **measures}
                file.write(self._line([cells.get(name, "") for name in self._columns]))
        self.finished |= new

    def _read(self, lines: list[str]) -> str:
        """Take in the rows. Give the last line, if its writing was cut short."""
        start = self._read_header(lines)
        last = lines[-1]
        is_cut = start < len(lines) and not last.endswith(("\n", "\r"))
        cut_off = last if is_cut and not _CHECKSUM.search(last) else ""
        for i in range(start, len(lines) - bool(cut_off)):
            cells = self._cells(lines[i])
            is_header = [cell.lower() for cell in cells] == self._columns
            if any(cells) and not is_header:  # files may have been joined
                try:
                    self._read_row(dict(zip(self._columns, cells, strict=False)))
                except InputError as error:
                    raise InputError(f"line {i + 1}: {error}") from None
        return cut_off

    def _read_header(self, lines: list[str]) -> int:
        """Learn the separator and the columns, and give the header's line number."""
        for i, line in enumerate(lines):
            if header := _HEADER.search(line):
                self._separator = header[1] or header[2]
                found = [name.lower() for name in self._cells(line)]
                if absent := [name for name in self._columns if name not in found]:
                    raise InputError(
                        f"it has no column {absent[0]!r}, so it does not hold results "
                        "of this kind; name another file"
                    )
                self._columns = found
                return i + 1
        raise InputError(
            "it is not a results file, whose header has the column 'format'; "
            "name another file"
        )

    def _read_row(self, row: dict[str, str]) -> None:
        version = row["format"]
        if not is_number(version) or number(version) != FORMAT:
            raise InputError(
                f"its format is {version!r}, and this release reads format {FORMAT}"
            )
        if not _CHECKSUM.fullmatch(row.get("checksum", "")):
            raise InputError("the row has no whole checksum; delete it to run it again")
        for name in self._measures:
            if not is_number(cell := row.get(name, "")):
                raise InputError(f"{name} must be a number, not {cell!r}")
        key = Key(*(row.get(name, "") for name in Key._fields))
        notes = self._columns if self._notes is None else self._notes
        cells: dict[str, Any] = {name: row.get(name, "") for name in notes}
        self.finished[key] = cells | {n: number(row[n]) for n in self._measures}

    def _cells(self, line: str) -> list[str]:
        reader = csv.reader([line], delimiter=self._separator, skipinitialspace=True)
        return [cell.strip() for cell in next(reader)]

    def _line(self, cells: Sequence[object]) -> bytes:
        text = io.StringIO()
        writer = csv.writer(text, delimiter=self._separator, lineterminator="\n")
        writer.writerow(map(inert, cells))
        return text.getvalue().encode()

    @contextmanager
    def _naming_the_file(self) -> Iterator[None]:
        name = os.fspath(self._path)
        try:
            yield
        except OSError as error:
            raise InputError(f"{name}: cannot be written: {error.strerror}") from None
        except UnicodeError:
            raise InputError(f"{name}: it is not text in UTF-8") from None
        except (InputError, csv.Error) as error:
            raise InputError(f"{name}: {error}") from None
