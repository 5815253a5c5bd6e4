"""Removing what R, NumPy and Octave add to a table, and tabs that only align it."""

import re

from reference.common.wording import briefly
from reference.datasets.cells import is_number, is_text, is_whole
from reference.datasets.headers import (
    SAMPLE,
    Record,
    commonest,
    has_header,
    numeric_columns,
)


def without_comments(
    records: list[Record], header: bool | None
) -> tuple[list[Record], list[str]]:
    """Leave out, with a remark, the lines that start with # and cannot be rows of data.

    NumPy writes the header as a comment, so the last comment above the rows may stay.
    """
    unmarked = [r for r in records if not r.filled[0].startswith("#") and r.cells[1:]]
    if not unmarked:
        return records, []
    width = commonest([len(record.cells) for record in unmarked[-SAMPLE:]])
    numeric = numeric_columns(unmarked)

    def is_comment(record: Record) -> bool:
        cells = record.cells
        if not (cells[0].startswith("#") and is_text(cells[0])):
            return False
        if re.fullmatch(r"#[A-Z/0]+[!?]", cells[0]):  # a spreadsheet's failed formula
            return False
        return len(cells) != width or any(
            is_text(cells[j]) for j in numeric if j < width
        )

    kept = [record for record in records if not is_comment(record)]
    comments = [record for record in records if is_comment(record)]
    start = next((r.line for r in kept if len(r.cells) == width), 0)
    above = [record for record in comments if record.line < start]
    rows = [record for record in kept if record.line >= start]
    if above and header is not False and not _surely_has_header(rows):
        if names := _as_header(above[-1], width, rows):
            comments.remove(above[-1])
            kept = sorted([names, *kept])
    lines = "lines " if len(comments) > 1 else "line "
    lines += briefly(record.line for record in comments)
    return kept, [f"left out {lines}, as comments"] if comments else []


def _as_header(comment: Record, width: int, rows: list[Record]) -> Record | None:
    """The names in a comment, if it has one for each column."""
    first, *rest = comment.cells
    if first == "#" and len(rest) == width:
        cells = rest
    elif len(first.split()) == 2 and len(numeric_columns(rows)) == width:
        cells = [first.removeprefix("# "), *rest]
    else:
        cells = comment.cells
    is_octave = any(cell.endswith(":") for cell in cells[:2]) and first == "#"
    fits = len(cells) == width or len(list(filter(None, cells))) == width
    return comment._replace(cells=cells) if fits and not is_octave else None


def without_aligning_tabs(records: list[Record]) -> list[Record]:
    """Take each run of tabs as one, if only that gives every row the same length."""
    full = commonest([len(record.filled) for record in records[-SAMPLE:]])
    start = next((i for i, r in enumerate(records) if len(r.filled) >= full), 0)
    rows = records[start:]
    ends = {len("\t".join(record.cells).rstrip("\t").split("\t")) for record in rows}
    is_ragged = len(ends) > 1 and len({len(record.cells) for record in rows}) > 1
    if is_ragged and all(len(record.filled) == full for record in rows):
        return [record._replace(cells=record.filled) for record in records]
    return records


def split_off_row_names(
    records: list[Record], header: bool | None
) -> tuple[list[Record], list[str] | None]:
    """Split off the names that R puts before the rows, which have no heading."""
    width = len(records[-1].cells) if records else 0
    start = len(records)
    while start and len(records[start - 1].cells) == width:
        start -= 1
    if header is False or start == 0 or width < 3:
        return records, None
    headings, rows = records[start - 1].cells, records[start:]
    names = [record.cells[0] for record in rows]
    if (
        len(headings) == width - 1
        and (header or all(map(is_text, headings)))
        and len(set(names) - {""}) == len(rows)
        and all(is_whole(name) or not is_number(name) for name in names)
        and any(record.cells[-1] for record in rows)
        and not _surely_has_header(rows)
        and all(len(record.filled) < width - 1 for record in records[: start - 1])
    ):
        return records[:start] + [r._replace(cells=r.cells[1:]) for r in rows], names
    return records, None


def _surely_has_header(records: list[Record]) -> bool:
    """Whether the first record is words above numbers, and so surely a header."""
    return bool(numeric_columns(records[1:]) and has_header(records))
