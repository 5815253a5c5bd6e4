"""A result's sentences and tables, as text, Markdown, LaTeX or CSV."""

import argparse
import csv
import io
from collections.abc import Iterable

from reference.cli.output import print_lines, print_utf_8
from reference.common.markup import latex_text, markdown_text
from reference.common.tables import Table
from reference.common.wording import escaped
from reference.datasets.cells import escape_formula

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
        for block in blocks:
            print_lines(block.lines() if isinstance(block, Table) else [escaped(block)])
    elif form == "csv":
        print_utf_8(as_csv(main))
    else:
        print_utf_8("\n\n".join(_marked_up(b, form) for b in blocks if b) + "\n")


def as_csv(table: Table) -> str:
    """The table as CSV, with no cell that a spreadsheet would run as a formula."""
    text = io.StringIO()
    rows = (map(escape_formula, row) for row in [table.header, *table.rows])
    csv.writer(text, lineterminator="\n").writerows(rows)
    return text.getvalue()


def _marked_up(block: Block, form: str) -> str:
    if isinstance(block, Table):
        return block.markdown() if form == "markdown" else block.latex()
    as_text = markdown_text if form == "markdown" else latex_text
    return as_text(escaped(block.strip()))
