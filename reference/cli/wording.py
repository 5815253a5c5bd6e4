"""Pieces of text that several commands or papers have in common."""

from collections.abc import Sequence

from reference.cli.output import fixed, probability, table
from reference.evaluation import Comparison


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
