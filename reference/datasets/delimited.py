"""Reading CSV and similar files: finding the separator, and splitting the rows."""

import csv
import re
from collections import Counter
from collections.abc import Sequence

from reference.common.errors import InputError
from reference.common.wording import MOST_LISTED
from reference.datasets.cells import is_number, unquoted
from reference.datasets.dialects import (
    split_off_row_names,
    without_aligning_tabs,
    without_comments,
)
from reference.datasets.headers import SAMPLE, Record, commonest, split_off_header
from reference.datasets.table import Layout, Table

# The first wins a tie: "1,5;a" has a decimal comma, not a label "5;a".
SEPARATORS = "\t;|, "


def parse(lines: Sequence[str], header: bool | None, like: Layout | None) -> Table:
    """The table in these lines; `header=None` works out whether it has one.

    For a file of rows to classify, `like` is the layout of the learning file. Empty
    columns are left out. They are kept, as missing values, if the table has no header
    and needs them to be as wide as the learning file.
    """
    separator, everything = records_in(lines, like)
    filled = [record for record in everything if record.filled]
    filled, remarks = without_comments(filled, header)
    if separator == "\t":
        filled = without_aligning_tabs(filled)
    filled, row_names = split_off_row_names(filled, header)
    names, records, about_header = split_off_header(filled, header, like)
    remarks += about_header
    if row_names:
        remarks.append("the header is one cell short, so the first cells name the rows")
    remarks += [
        f"lines {record.line} to {record.last_line} are one row, since quotes run over "
        "them; if they should not be, look for a stray quote"
        for record in filled
        if record.last_line > record.line
    ][:MOST_LISTED]
    if not records:
        raise InputError("there are no rows")
    rows = _rectangle(names, records)
    if names or like is None or len(rows[0]) != like.width:
        used = [j for j in range(len(rows[0])) if any(row[j] for row in rows)]
        rows = [[row[j] for j in used] for row in rows]
    starts = [record.line for record in records]
    if like is not None:
        remarks += [
            f"line {record.line} has only empty cells, and gets no answer"
            for record in everything
            if record.cells[1:] and not record.filled
            if starts[0] < record.line < starts[-1]
        ]
    headings = rows.pop(0) if names else None
    return Table(rows, starts, headings, remarks, row_names=row_names)


def records_in(
    lines: Sequence[str], like: Layout | None = None
) -> tuple[str, list[Record]]:
    """The separator that fits these lines, and the cells that it splits them into."""
    separator = _separator(lines, like)
    return separator, _split(_with_csv_quotes(lines, separator), separator)


def _separator(lines: Sequence[str], like: Layout | None) -> str:
    sample = [line for line in lines if line.strip()]
    sample = ([line for line in sample if not line.startswith("# ")] or sample)[:SAMPLE]
    if like is not None and len(like.features) == 1:
        cells = [line.strip() for line in sample]
        has_commas = any("," in numeral for numeral in like.numerals)
        numbers = [c for c in cells if is_number(c) and (has_commas or "," not in c)]
        if all(like.knows(cell) for cell in set(cells).difference(numbers)):
            return "\t"  # a single column, in which a space or a comma splits nothing
    return max(SEPARATORS, key=lambda candidate: _separator_score(sample, candidate))


def _separator_score(sample: Sequence[str], separator: str) -> tuple[int, int]:
    """How many rows the separator gives one width, and how many numbers it finds.

    A row counts twice if no other separator is left inside its cells.
    """
    try:
        sample = _with_csv_quotes(sample, separator)
        rows = list(csv.reader(sample, delimiter=separator, skipinitialspace=True))
    except csv.Error:
        return 0, 0
    widths: Counter[int] = Counter()
    numbers = 0
    for row in (row for row in rows if len(row) > 1):
        rest = [cell for cell in row if not is_number(cell.strip(" "))]
        widths[len(row)] += 1 if set("".join(rest)) & set("\t;|,") else 2
        numbers += len(row) - len(rest)
    return max(widths.values(), default=0), numbers


def _split(lines: Sequence[str], separator: str, strict: bool = False) -> list[Record]:
    reader = csv.reader(
        lines, delimiter=separator, skipinitialspace=True, strict=strict
    )
    records, start = [], 1
    try:
        for cells in reader:
            if not strict and any("\n" in cell for cell in cells):
                # Strictness would refuse `"a" ,b`, so it is kept for this case, where
                # a stray quote may have swallowed the rows after it.
                return _split(lines, separator, strict=True)
            cells = [cell.strip() for cell in cells]
            records.append(Record(start, cells, reader.line_num))
            start = reader.line_num + 1
    except csv.Error as error:
        raise InputError(f"line {start}: is a quote left open? ({error})") from None
    return records


def _with_csv_quotes(lines: Sequence[str], separator: str) -> Sequence[str]:
    """The lines, with the quoting of R or of Weka rewritten as that of CSV.

    R escapes a quote with a backslash, where CSV doubles it. Weka's single quotes are
    made double, but only if no cell opens with a double quote.
    """
    edge = re.escape(separator)
    start = rf"(?<![^{edge}])( {{0,99}})"
    if any(re.search(f'{start}"', line) for line in lines if '"' in line):
        quoted_by_r = re.compile(rf'{start}"(?:\\"(?!{edge})|[^"])*+"(?={edge}|$)')
        return [
            quoted_by_r.sub(lambda m: m[0][:-1].replace('\\"', '""') + '"', line)
            if '\\"' in line
            else line
            for line in lines
        ]
    cell = re.compile(rf"{start}('(?:\\.|[^'\\])+')(?= *(?:{edge}|$))")

    def doubled(match: re.Match[str]) -> str:
        return match[1] + '"' + unquoted(match[2]).replace('"', '""') + '"'

    return [cell.sub(doubled, line) if "'" in line else line for line in lines]


def _rectangle(names: Record | None, rows: list[Record]) -> list[list[str]]:
    """The records as rows of one width, without empty cells past the last column."""
    records = [names, *rows] if names else rows
    ends = [max(j for j, cell in enumerate(r.cells) if cell) + 1 for r in records]
    width = len(names.cells) if names else commonest([len(r.cells) for r in records])
    needed = max((end for end in ends if end <= width), default=0)
    for record, end in zip(records, ends, strict=True):
        if end > width or len(record.cells) < needed:
            raise InputError(
                f"line {record.line}: ragged rows: its length is {len(record.cells)}, "
                f"but {'the header has' if names else 'most rows have'} {width} cells"
            )
    return [(record.cells + [""] * width)[:width] for record in records]
