"""A result's sentences and tables, as text, Markdown, LaTeX or CSV."""

import argparse
import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from reference.cli.output import escaped, print_utf_8, table
from reference.common.markup import latex_text, markdown_text
from reference.common.wording import aligned
from reference.datasets.cells import escape_formula


class Best(str):
    """A cell that is marked as the best of its row."""


@dataclass(frozen=True)
class Table:
    """Names in the first column, then figures. As a `listing`, text has no header."""

    header: Sequence[object]
    rows: Sequence[Sequence[object]]
    listing: bool = False


# A sentence, an empty line or a table.
Block = str | Table


def add_format(parser: argparse.ArgumentParser) -> None:
    form = parser.add_mutually_exclusive_group()
    form.add_argument(
        "--format",
        type=str.lower,
        choices=("text", "markdown", "latex", "csv"),
        default="text",
        help="csv has the main table alone (default: %(default)s)",
    )
    form.add_argument("--json", action="store_true", help="give the result as JSON")


def print_document(blocks: Iterable[Block], main: Table, form: str) -> None:
    """Print the blocks, or as CSV the `main` table."""
    if form == "text":
        print(*(line for block in blocks for line in _text(block)), sep="\n")
    elif form == "csv":
        text = io.StringIO()
        rows = (map(escape_formula, row) for row in [main.header, *main.rows])
        csv.writer(text, lineterminator="\n").writerows(rows)
        print_utf_8(text.getvalue())
    else:
        write = _markdown if form == "markdown" else _latex
        print_utf_8("\n\n".join(write(block) for block in blocks if block) + "\n")


def _text(block: Block) -> Iterator[str]:
    if isinstance(block, str):
        yield escaped(block)
    elif block.listing:
        first, *others = (list(map(escaped, row)) for row in block.rows)
        yield from aligned(first, others)
    elif any(isinstance(cell, Best) for row in block.rows for cell in row):
        header, *rows = (
            [name, *(f"{c} {'*' if isinstance(c, Best) else ' '}" for c in cells)]
            for name, *cells in [block.header, *block.rows]
        )
        yield from table(header, rows)
    else:
        yield from table(block.header, block.rows)


def _markdown(block: Block) -> str:
    def text(cell: object) -> str:
        words = markdown_text(escaped(cell))
        return f"**{words}**" if isinstance(cell, Best) else words

    if isinstance(block, str):
        return text(block.strip())
    header, *rows = (
        f"| {' | '.join(map(text, row))} |" for row in [block.header, *block.rows]
    )
    rule = "|---|" + ("---|" if block.listing else "--:|") * (len(block.header) - 1)
    return "\n".join([header, rule, *rows])


def _latex(block: Block) -> str:
    def text(cell: object) -> str:
        words = latex_text(escaped(cell))
        return rf"\textbf{{{words}}}" if isinstance(cell, Best) else words

    if isinstance(block, str):
        return text(block.strip())
    header, *rows = (
        " & ".join(map(text, row)) + r" \\" for row in [block.header, *block.rows]
    )
    columns = "l" + ("l" if block.listing else "r") * (len(block.header) - 1)
    lines = [r"\hline", header, r"\hline", *rows, r"\hline"]
    return "\n".join([rf"\begin{{tabular}}{{{columns}}}", *lines, r"\end{tabular}"])
