"""Why a model gave a row its label, in the lines that `predict --explain` prints."""

from collections.abc import Iterator, Sequence

MOST_ROWS_LISTED = 10


def some_rows(lines: Sequence[str]) -> Iterator[str]:
    """The first few of these lines, indented, and a count of the rest."""
    for line in lines[:MOST_ROWS_LISTED]:
        yield f"  {line}"
    if len(lines) > MOST_ROWS_LISTED:
        yield f"  and {len(lines) - MOST_ROWS_LISTED} more, which --json lists"
