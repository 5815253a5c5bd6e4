"""CSV and its kin: finding the separator, the table and its header."""

import csv
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from reference.common.errors import InputError
from reference.datasets.cells import is_number, is_text
from reference.datasets.table import Table

# The first wins a tie: "1,5;a" has a decimal comma, not a label "5;a".
SEPARATORS = "\t;|, "
LABEL_HEADINGS = {"class", "label", "target", "category", "outcome"}
SAMPLE = 200


class Record(NamedTuple):
    line: int
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


def parse(lines: Sequence[str], header: bool | None, width: int | None) -> Table:
    """The table in these lines; `header=None` works out whether it has one.

    Wholly empty columns are left out, unless the table has no header and is of the
    expected `width` with them: then they stand for missing values.
    """
    sample = [line for line in lines if line.strip()][:SAMPLE]
    separator = max(SEPARATORS, key=lambda candidate: _fit(sample, candidate))
    everything = _split(lines, separator)
    records = _without_title(everything)
    if header is None:
        header = _has_header(records)
    if header is None:
        _rectangle(records, header=False)  # if it is ragged, that is the surer fault
        raise InputError(
            f"line {records[0].line} could be a header or a row of data; say which "
            "with --header or --no-header (`header` in Python)"
        )
    if len(records) <= header:
        raise InputError("there are no rows")
    rows = _rectangle(records, header)
    if header or len(rows[0]) != width:
        used = [j for j in range(len(rows[0])) if any(row[j] for row in rows)]
        rows = [[row[j] for j in used] for row in rows]
    starts = [record.line for record in records]
    title = [record.line for record in everything if record.line < starts[0]]
    return Table(rows[header:], starts[header:], rows[0] if header else None, title)


def _split(lines: Sequence[str], separator: str, strict: bool = False) -> list[Record]:
    """The records that hold anything."""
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
            records.append(Record(start, [cell.strip() for cell in cells]))
            start = reader.line_num + 1
    except csv.Error as error:
        raise InputError(f"line {start}: is a quote left open? ({error})") from None
    return [record for record in records if record.filled]


def _fit(sample: Sequence[str], separator: str) -> tuple[int, int]:
    """How well a separator splits: the numbers it finds, then the rows of one width."""
    try:
        rows = list(csv.reader(sample, delimiter=separator, skipinitialspace=True))
    except csv.Error:
        return 0, 0
    widths = Counter(len(row) for row in rows if len(row) > 1)
    numbers = sum(is_number(cell.strip()) for row in rows for cell in row)
    return numbers, max(widths.values(), default=0)


def _commonest(sizes: Sequence[int]) -> int:
    counts = Counter(sizes)
    return max(counts, key=lambda size: (counts[size], size))


def _without_title(records: list[Record]) -> list[Record]:
    """Drop sparse lines above a header, and lone phrases above a wider table."""
    if not records:
        raise InputError("there are no rows")
    full = _commonest([len(record.filled) for record in records[-SAMPLE:]])
    start = next(i for i, record in enumerate(records) if len(record.filled) >= full)
    if start > 0 and _has_header(records[start:]):
        return records[start:]
    numeric = _numeric_columns(records[start:])
    for i, record in enumerate(records):
        phrase, *rest = record.filled
        # A label, with all its features missing, would stand in a column of text.
        misplaced = len(record.cells) == 1 or record.cells.index(phrase) in numeric
        if rest or full < 3 or not is_text(phrase) or not misplaced:
            return records[i:]
    return records


def _numeric_columns(records: Sequence[Record]) -> set[int]:
    votes: Counter[int] = Counter()
    for record in records[:SAMPLE]:
        for j, cell in enumerate(record.cells):
            votes[j] += is_number(cell) - is_text(cell)
    return {j for j in votes if votes[j] > 0}


def _has_header(records: Sequence[Record]) -> bool | None:
    """Whether the first record names the columns; None if it could go either way."""
    first, below = records[0].cells, records[1:]
    numeric = _numeric_columns(below)
    words = {j: cell for j, cell in enumerate(first) if is_text(cell)}
    seen_below = {j for j in words for r in below if r.cells[j : j + 1] == [first[j]]}
    names_of_numbers = words.keys() & numeric
    if not any(map(is_number, first)):
        if len(names_of_numbers) == 1 and seen_below:
            return None  # or a row with one slip in it
        distinct_words = len(set(first)) == len(first) and all(map(str.isalpha, first))
        if numeric and distinct_words and not (names_of_numbers or seen_below):
            return None  # "na" may be sodium, or not available
        return bool(names_of_numbers or not (numeric or seen_below))
    if any(words[j].lower() in LABEL_HEADINGS for j in words.keys() - seen_below):
        return True
    counts_from_zero = len(first) > 2 and first == [str(j) for j in range(len(first))]
    return None if names_of_numbers or counts_from_zero else False


def _rectangle(records: Sequence[Record], header: bool) -> list[list[str]]:
    """The records at one width; empty cells past the last column do not count."""
    ends = [max(j for j, cell in enumerate(r.cells) if cell) + 1 for r in records]
    usual = _commonest([len(record.cells) for record in records])
    width = len(records[0].cells) if header else usual
    needed = max((end for end in ends if end <= width), default=0)
    for record, end in zip(records, ends, strict=True):
        if end > width or len(record.cells) < needed:
            raise InputError(
                f"line {record.line}: ragged rows: its length is {len(record.cells)}, "
                f"but {'the header has' if header else 'most rows have'} {width} cells"
            )
    return [(record.cells + [""] * width)[:width] for record in records]
