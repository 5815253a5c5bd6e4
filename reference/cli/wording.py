"""Pieces of text that several commands or papers have in common."""

from collections.abc import Iterator, Sequence

from reference.cli.output import fixed, probability, table
from reference.evaluation import Comparison

MOST_ROWS_LISTED = 10


def some_rows(lines: Sequence[str]) -> Iterator[str]:
    """The first few of these lines, indented, and a count of the rest."""
    for line in lines[:MOST_ROWS_LISTED]:
        yield f"  {line}"
    if len(lines) > MOST_ROWS_LISTED:
        yield f"  and {len(lines) - MOST_ROWS_LISTED} more, which --json lists"


def holm_table(comparisons: Sequence[Comparison], methods: Sequence[str]) -> list[str]:
    """Holm's verdicts, from the smallest p up."""
    return table(
        ["method", "z", "p", "threshold", "adjusted p", "differs"],
        (
            [
                methods[c.method],
                fixed(c.z),
                *map(probability, [c.p, c.threshold, c.adjusted_p]),
                "yes" if c.rejected else "no",
            ]
            for c in sorted(comparisons, key=lambda c: c.p)
        ),
    )
