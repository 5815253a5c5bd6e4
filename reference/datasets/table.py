"""A file as a table of text cells, and reading its columns as numbers or labels."""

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
    decimal_marks,
    is_missing_number,
    is_number,
    number,
)

Column = int | str

# A number with a currency, a per cent sign or blanks between its digits.
_NUMBER_WITH_UNITS = re.compile(r"[-+−]?[$€£¥]?\s?[-+−]?\d[\d.,'’\s]*[$€£¥%]?")


@dataclass(frozen=True)
class Spelling:
    """The user's choices about cells that could be read in two ways.

    `decimal` is the decimal mark. The `missing` words stand for a missing value, and
    the `kept` words, such as NA, are ordinary values.
    """

    decimal: str | None = None
    missing: frozenset[str] = frozenset()
    kept: frozenset[str] = frozenset()

    def __post_init__(self) -> None:
        if self.decimal not in (None, ".", ","):
            raise InputError(f"`decimal` must be . or , and not {self.decimal!r}")


@dataclass(frozen=True)
class Layout:
    """The layout of a learning file, which helps to read a file of rows to classify.

    `features` and `target` are positions among its `width` columns. `names` has the
    features' names, if any, and `words` all its categories and labels. `numerals` has
    one example of each way in which its numbers use a point or a comma.
    """

    width: int
    features: list[int]
    target: int | None
    names: frozenset[str]
    words: frozenset[str]
    numerals: list[str]
    spelling: Spelling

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
    spelling: Spelling = Spelling()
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
        alike = self._columns_by_name.get(_normalised(name), [])
        return [j for j in alike if self.name(j) == name] or alike

    @cached_property
    def _columns_by_name(self) -> dict[str, list[int]]:
        columns: dict[str, list[int]] = {}
        for j in range(self.width):
            columns.setdefault(_normalised(self.name(j)), []).append(j)
        return columns

    def with_rows(self, rows: Sequence[int]) -> "Table":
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
        missing = MISSING - {*self.nominal.get(j, []), *self.spelling.kept}
        missing |= self.spelling.missing
        return [None if row[j] in missing else row[j] for row in self.rows]

    def values(
        self, columns: Sequence[int], as_text: Collection[int] = ()
    ) -> list[list[Value]]:
        """The rows, cut down to these columns, each of which is numbers or text."""
        numeric = [j for j in columns if j not in as_text and self._holds_numbers(j)]
        decimal = self._decimal_mark(numeric)
        numbers = {j: self._numbers(j, decimal) for j in numeric}
        read = [numbers.get(j) or self.labels(j) for j in columns]
        return [[column[i] for column in read] for i in range(len(self.rows))]

    def numerals(self, columns: Sequence[int]) -> dict[str, tuple[int, int]]:
        """The first number to use a point or a comma in each way, with its place."""
        found: dict[tuple[str, ...], tuple[int, int]] = {}
        seen = set()
        for i, row in enumerate(self.rows):
            for j in columns:
                if row[j] not in seen and is_number(row[j]):
                    seen.add(row[j])
                    marks = re.sub("[^.,]", "", row[j])
                    found.setdefault((marks, decimal_marks(row[j])), (i, j))
        return {self.rows[i][j]: (i, j) for (m, _), (i, j) in found.items() if m}

    def _holds_numbers(self, j: int) -> bool:
        if j in self.nominal:
            declared = self.nominal[j]
            is_numeric = all(cell is None or is_number(cell) for cell in self.labels(j))
            return is_numeric and _are_distinct_numbers(declared)
        cells = self.labels(j)
        texts = {
            i: cell for i, cell in enumerate(cells) if cell and not is_number(cell)
        }
        if j in self.numeric or any(cell and is_number(cell) for cell in cells):
            fault = "is text, in a column of numbers"
        elif all(map(_NUMBER_WITH_UNITS.fullmatch, texts.values())):
            fault = "is not a plain number. Take out any units and blanks"
        else:
            return False
        for i, text in texts.items():
            if not is_missing_number(text):
                advice = "If the column holds categories, name it with `nominal`"
                raise self.error(i, j, f"{fault}. {advice}")
        return True

    def _numbers(self, j: int, decimal: str) -> list[Value]:
        values: list[Value] = []
        for i, cell in enumerate(self.column(j)):
            is_missing = is_missing_number(cell) or cell in self.spelling.missing
            try:
                values.append(None if is_missing else number(cell, decimal))
            except InputError as error:
                raise InputError(f"{self.place(i, j)}: {error}") from None
        return values

    def _decimal_mark(self, columns: Sequence[int]) -> str:
        """The mark that the user gave, or else the one that the numbers agree on."""
        own = self.numerals(columns)
        if given := self.spelling.decimal:
            for cell, place in own.items():
                if given not in decimal_marks(cell):
                    raise self.error(
                        *place, f"is not a number with `decimal={given!r}`"
                    )
            return given
        cells = [*own, *(self.like.numerals if self.like else [])]
        if all(len(decimal_marks(cell)) == 1 for cell in cells):
            cells = list(own)  # then this file needs nothing from the learning file
        if (agreed := _agreed_mark(cells)) or not own:
            return agreed or "."
        doubtful = next((cell for cell in own if "," in cell), next(iter(own)))
        raise self.error(
            *own[doubtful],
            "is ambiguous, since a mark may set off decimals or thousands. Name the "
            "decimal mark with `decimal=','` or `decimal='.'`, and use the same one in "
            "every number",
        )

    def place(self, i: int, j: int) -> str:
        return f"line {self.lines[i]}, column {self.name(j)!r}"

    def error(self, i: int, j: int, fault: str) -> InputError:
        """The error that names the cell in row i and column j, and then its fault."""
        return InputError(
            f"{self.place(i, j)}: {reprlib.repr(self.rows[i][j])} {fault}"
        )


def _agreed_mark(cells: Sequence[str]) -> str | None:
    """The decimal mark of these numbers, or None if they leave it in doubt.

    A point alone is a decimal point. A mark groups thousands only if some number shows
    that, as 1,210.5 and 1,000,000 do.
    """
    used = {mark for mark in ".," if any(mark in cell for cell in cells)}
    proved = {marks for marks in map(decimal_marks, cells) if len(marks) == 1}
    if not proved:
        return None if "," in used else "."
    has_groups = any(len(re.findall("[.,]", cell)) > 1 for cell in cells)
    return proved.pop() if len(proved) == 1 and (used == proved or has_groups) else None


def _are_distinct_numbers(categories: Collection[str]) -> bool:
    """Whether each category is a plain number, and no two are the same number."""
    plain = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d\d?)?", re.ASCII)
    if not all(map(plain.fullmatch, categories)):
        return False
    return len(set(map(number, categories))) == len(set(categories))


def _normalised(name: str) -> str:
    return name.lower().removeprefix("# ")
