"""Finding where a CSV file's title and header end, and its rows begin."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from reference.common.errors import InputError
from reference.datasets.cells import is_missing_number, is_number, is_text
from reference.datasets.table import Layout

# Words that head a column of labels or names, and are hardly ever a label themselves.
HEADINGS = {
    *("class", "label", "target", "category", "outcome", "species", "diagnosis"),
    *("dataset", "data set"),
}
SAMPLE = 200


class Record(NamedTuple):
    line: int
    cells: list[str]
    last_line: int

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


def split_off_header(
    records: list[Record], header: bool | None, like: Layout | None
) -> tuple[Record | None, list[Record], list[str]]:
    """The header if any, the rows, and remarks on what was left out or guessed."""
    if not records:
        raise InputError("there are no rows")
    start = _after_title(records, header)
    remarks = [f"left out line {r.line}, as a title" for r in records[:start]]
    first, *below = records = records[start:]
    if header is None and like is not None:
        header = like.is_header(first.cells)
    if header is None:
        header = has_header(records)
        if header and not (numeric_columns(below) or _has_known_heading(records)):
            remarks.append(
                f"took line {first.line} for the header; `header=False` makes it a row"
            )
        if header is False and _has_unique_word(records):
            remarks.append(
                f"took line {first.line} for a row, though it has a word that no other "
                "row has; if it names the columns, say so with `header=True`"
            )
    if header is None:
        if len(first.cells) < commonest([len(r.filled) for r in below]):
            return None, records, remarks  # its ragged rows are reported later
        raise InputError(
            f"line {first.line} could be a header or a row of data; say which "
            "with `header=True` or `header=False`"
        )
    return (first, below, remarks) if header else (None, records, remarks)


def words_of(name: str) -> list[str]:
    """The words of a name, however they are joined.

    >>> words_of("AvgRank"), words_of("C4.5_std")
    (['avg', 'rank'], ['c4', '5', 'std'])
    """
    return re.findall(r"[^\W_]+|[±#]", re.sub("(?<=[a-z])(?=[A-Z])", " ", name).lower())


def commonest(sizes: Sequence[int]) -> int:
    counts = Counter(sizes)
    return max(counts, key=lambda size: (counts[size], size), default=0)


def _after_title(records: list[Record], header: bool | None) -> int:
    """The index of the table's first record, which is the first one below any title."""
    full = commonest([len(record.filled) for record in records[-SAMPLE:]])
    start = next(i for i, record in enumerate(records) if len(record.filled) >= full)
    numeric = numeric_columns(records[start:])
    if header is not False:
        for i, record in enumerate(records[: start + 2]):
            if any(map(is_number, record.cells)) and i >= start:
                break
            if len(record.filled) >= max(2, full - 1) and _has_known_heading(
                records[i:]
            ):
                if i <= start or numeric_columns(records[i + 1 :]):
                    return i
        # In a table of words a header is only a guess, so drop no row because of it.
        lone = all(len(record.filled) == 1 for record in records[:start])
        if start > 0 and (numeric or lone) and has_header(records[start:]):
            return start
    for i, record in enumerate(records):
        phrase, *rest = record.filled
        # A label, with all its features missing, would stand in a column of text.
        misplaced = len(record.cells) == 1 or record.cells.index(phrase) in numeric
        if rest or full < 3 or not is_text(phrase) or not misplaced:
            return i
    return 0


def numeric_columns(records: Sequence[Record]) -> set[int]:
    """The columns that hold more numbers than words."""
    votes: Counter[int] = Counter()
    for record in records[:SAMPLE]:
        for j, cell in enumerate(record.cells):
            if not is_missing_number(cell):
                votes[j] += 1 if is_number(cell) else -1
    return {j for j in votes if votes[j] > 0}


def _column(records: Sequence[Record], j: int) -> list[str]:
    return [record.cells[j] for record in records if j < len(record.cells)]


def _has_known_heading(records: Sequence[Record]) -> bool:
    return any(
        cell.lower() in HEADINGS and cell not in _column(records[1:], j)
        for j, cell in enumerate(records[0].cells)
    )


def _has_unique_word(records: Sequence[Record]) -> bool:
    """Whether the first record has a unique word, in a column of words that recur."""
    for j, cell in enumerate(records[0].cells):
        if is_text(cell) and cell not in (below := Counter(_column(records[1:], j))):
            if 2 * sum(count for count in below.values() if count > 1) > below.total():
                return True
    return False


def has_header(records: Sequence[Record]) -> bool | None:
    """Whether the first record names the columns; None if it could go either way."""
    if _has_known_heading(records):
        return True
    first, below = records[0].cells, records[1:]
    numeric = numeric_columns(below)
    words = {j: _column(below, j) for j, cell in enumerate(first) if is_text(cell)}
    seen_below = {j for j in words if first[j] in words[j]}
    names_of_numbers = words.keys() & numeric
    if not any(map(is_number, first)):
        if len(names_of_numbers) == 1 and seen_below:
            return None  # it may also be a row with one typing error
        distinct_words = len(set(first)) == len(first) and all(map(str.isalpha, first))
        if numeric and distinct_words and not (names_of_numbers or seen_below):
            return None  # "na" may be sodium, or not available
        return bool(names_of_numbers or not (numeric or seen_below))
    counts_from_zero = len(first) > 2 and first == [str(j) for j in range(len(first))]
    # A header such as 400, 410, kind: its word is unique, above labels that all recur.
    heads_labels = not seen_below and any(
        len(column) >= 4 and min(Counter(column).values()) > 1
        for column in words.values()
    )
    return None if names_of_numbers or counts_from_zero or heads_labels else False
