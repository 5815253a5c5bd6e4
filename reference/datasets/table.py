"""A file's cells, split but not yet given a meaning."""

import re
import reprlib
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from reference.common.errors import InputError
from reference.common.wording import one_line
from reference.datasets.cells import (
    MISSING,
    Value,
    is_missing_number,
    is_number,
    is_text,
    may_group_thousands,
    number,
)

Column = int | str


@dataclass(frozen=True)
class Layout:
    """What a learning file settles for a file of rows to classify.

    It keeps its `features` and its `target` among `width` columns. `names` are those of
    the features, if it has any, and `words` all its categories and labels. `commas`
    says that its numbers have decimal commas. If all its points may group thousands,
    `grouped` is one such number.
    """

    width: int
    features: list[int]
    target: int | None
    names: frozenset[str]
    words: frozenset[str]
    commas: bool
    grouped: str | None = None

    def knows(self, cell: str) -> bool:
        return cell in MISSING or cell in self.words or cell.lower() in self.names

    def is_header(self, cells: Sequence[str]) -> bool | None:
        """Whether these cells are the features' names, or a row; None if unknown."""
        if self.names and self.names <= {cell.lower() for cell in cells}:
            return True
        return False if self.words.intersection(cells) else None


@dataclass(frozen=True)
class Table:
    """Rows of equal width, with the line of the file on which each one starts.

    `names` is None without a header, and `remarks` says what was left out or guessed.
    `like` is the learning file, for a file of rows to classify. R may give `row_names`.
    Only KEEL and ARFF fill in the rest: the columns declared `numeric`, the values of
    the `nominal` ones, and KEEL's roles.
    """

    rows: list[list[str]]
    lines: list[int]
    names: list[str] | None = None
    remarks: list[str] = field(default_factory=list)
    like: Layout | None = None
    row_names: list[str] | None = None
    numeric: frozenset[int] = frozenset()
    nominal: dict[int, list[str]] = field(default_factory=dict)
    inputs: list[str] | None = None
    outputs: list[str] | None = None

    @property
    def width(self) -> int:
        return len(self.rows[0])

    def name(self, j: int) -> str:
        """The name of column j; x0, x1 and so on if the file gives none."""
        return self.names[j] if self.names and self.names[j] else f"x{j}"

    def has_no_name(self, j: int) -> bool:
        """Whether column j has a blank heading, or what pandas puts for one."""
        return bool(self.names and re.fullmatch(r"|Unnamed: [\d.]+", self.names[j]))

    def named(self, name: str) -> list[int]:
        """The columns of this name, in another letter case if none has it exactly."""
        alike = self._columns_by_name.get(_loosely(name), [])
        return [j for j in alike if self.name(j) == name] or alike

    @cached_property
    def _columns_by_name(self) -> dict[str, list[int]]:
        columns: dict[str, list[int]] = {}
        for j in range(self.width):
            columns.setdefault(_loosely(self.name(j)), []).append(j)
        return columns

    def keeping(self, rows: Sequence[int]) -> "Table":
        """The table with only these of its rows."""
        return replace(
            self,
            rows=[self.rows[i] for i in rows],
            lines=[self.lines[i] for i in rows],
            row_names=self.row_names and [self.row_names[i] for i in rows],
        )

    def column(self, j: int) -> list[str]:
        return [row[j] for row in self.rows]

    def find(self, column: Column) -> int:
        """The position of a column given by name, or by position from 0 or from -1."""
        if isinstance(column, str):
            found = self.named(column)
            if len(found) > 1:
                raise InputError(f"columns {found} share the name {column!r}")
            if found:
                return found[0]
            if not column.removeprefix("-").isdecimal():
                names = ", ".join(one_line(self.name(j)) for j in range(self.width))
                raise InputError(f"no column is named {column!r}; there are: {names}")
        if not -self.width <= int(column) < self.width:
            last = self.width - 1
            raise InputError(f"there is no column {column}; they run from 0 to {last}")
        return int(column) % self.width

    def labels(self, j: int) -> list[str | None]:
        """Column j as text, with None where a value is missing."""
        declared = set(self.nominal.get(j, []))
        return [
            None if row[j] in MISSING and row[j] not in declared else row[j]
            for row in self.rows
        ]

    def values(
        self, columns: Sequence[int], as_text: Collection[int] = ()
    ) -> list[list[Value]]:
        """The rows, cut down to these columns, each of which is numbers or text."""
        numeric = [j for j in columns if j not in as_text and self._holds_numbers(j)]
        self._check_decimal_marks(numeric)
        numbers = {j: self._numbers(j) for j in numeric}
        read = [numbers.get(j) or self.labels(j) for j in columns]
        return [[column[i] for column in read] for i in range(len(self.rows))]

    def _holds_numbers(self, j: int) -> bool:
        cells = self.column(j)
        texts = [i for i, cell in enumerate(cells) if is_text(cell)]
        if j in self.nominal:
            declared = self.nominal[j]
            return not texts and all(map(is_number, declared))
        if not (j in self.numeric or any(map(is_number, cells))):
            return not texts
        if texts := [i for i in texts if not is_missing_number(cells[i])]:
            raise self.error(
                texts[0],
                j,
                "is text, in a column of numbers. If the column holds categories, "
                "name it with `nominal`",
            )
        return True

    def _numbers(self, j: int) -> list[Value]:
        values: list[Value] = []
        for i, row in enumerate(self.rows):
            try:
                values.append(None if is_missing_number(row[j]) else number(row[j]))
            except InputError as error:
                raise InputError(f"{self._place(i, j)}: {error}") from None
        return values

    def _check_decimal_marks(self, columns: Sequence[int]) -> None:
        """A mark is a decimal mark only if this file and the learning file agree."""
        cells = [(i, j, row[j]) for i, row in enumerate(self.rows) for j in columns]
        commas = [(i, j, cell) for i, j, cell in cells if "," in cell]
        points = [(i, j, c) for i, j, c in cells if "." in c and is_number(c)]
        learned_commas = self.like is not None and self.like.commas
        grouped = self.like.grouped if self.like else None
        sure = learned_commas or not all(may_group_thousands(c) for _, _, c in commas)
        if commas and (points or not sure):
            doubtful, why = commas, "a comma may mark decimals or thousands"
        elif commas and grouped:
            doubtful, why = commas, f"the learning file has {grouped}, with a point"
        elif learned_commas and all(may_group_thousands(c) for _, _, c in points):
            doubtful = points
            why = "the learning file has decimal commas, so a point may group thousands"
        else:
            return
        for i, j, _ in doubtful:
            advice = "Write all numbers with a decimal point and no grouping"
            raise self.error(i, j, f"is ambiguous: {why}. {advice}")

    def _place(self, i: int, j: int) -> str:
        return f"line {self.lines[i]}, column {self.name(j)!r}"

    def error(self, i: int, j: int, fault: str) -> InputError:
        """The error that names the cell in row i and column j, and then its fault."""
        return InputError(
            f"{self._place(i, j)}: {reprlib.repr(self.rows[i][j])} {fault}"
        )


def _loosely(name: str) -> str:
    return name.lower().removeprefix("# ")
