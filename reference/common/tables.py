"""A table, and how it is written as text, Markdown, LaTeX or HTML.

Whatever a cell holds stays text in each of them.
"""

import html
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from reference.common.markup import latex_text, markdown_text
from reference.common.wording import escaped


class Best(str):
    """A cell that is marked as the best of its row."""


@dataclass(init=False)
class Table:
    r"""A row of headings, and rows of as many cells.

    The first column holds names, and the rest hold figures, which are set to the right.
    In a table of `words`, every column is set to the left.

    >>> print(*Table(["class", "rows"], [["a", 5], ["b", 120]]).lines(), sep="\n")
    class  rows
    a         5
    b       120
    """

    header: list[Any]
    rows: list[list[Any]]
    words: bool

    def __init__(
        self, header: Iterable[Any], rows: Iterable[Iterable[Any]], words: bool = False
    ) -> None:
        self.header, self.rows, self.words = list(header), list(map(list, rows)), words

    def lines(self) -> list[str]:
        """Lines of aligned columns, for a terminal. A star marks a best cell."""
        rows = [self.header, *self.rows]
        if any(isinstance(cell, Best) for row in rows for cell in row):
            rows = [[name, *map(_starred, cells)] for name, *cells in rows]
        cells = [list(map(escaped, row)) for row in rows]
        widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
        pad = str.ljust if self.words else str.rjust
        return [
            "  ".join([first.ljust(widths[0]), *map(pad, rest, widths[1:])]).rstrip()
            for first, *rest in cells
        ]

    def markdown(self) -> str:
        """The table in Markdown, with a best cell in bold."""

        def text(cell: object) -> str:
            words = markdown_text(escaped(cell))
            return f"**{words}**" if isinstance(cell, Best) else words

        header, *rows = (
            f"| {' | '.join(map(text, row))} |" for row in [self.header, *self.rows]
        )
        rule = "|---|" + ("---|" if self.words else "--:|") * (len(self.header) - 1)
        return "\n".join([header, rule, *rows])

    def latex(self) -> str:
        """The table as a `tabular` that needs no package, with a best cell in bold."""

        def text(cell: object) -> str:
            words = latex_text(escaped(cell))
            return rf"\textbf{{{words}}}" if isinstance(cell, Best) else words

        header, *rows = (
            " & ".join(map(text, row)) + r" \\" for row in [self.header, *self.rows]
        )
        columns = "l" + ("l" if self.words else "r") * (len(self.header) - 1)
        body = [r"\hline", header, r"\hline", *rows, r"\hline"]
        return "\n".join([rf"\begin{{tabular}}{{{columns}}}", *body, r"\end{tabular}"])

    def html(self) -> str:
        """The table for a notebook or a page, with every column set to the left."""

        def line(tag: str, cells: Iterable[object]) -> str:
            opening = f'<{tag} style="text-align: left">'
            texts = (html.escape(escaped(cell)) for cell in cells)
            return f"<tr>{''.join(f'{opening}{text}</{tag}>' for text in texts)}</tr>"

        head = line("th", self.header)
        body = "".join(line("td", row) for row in self.rows)
        place = 'style="margin-left: 0; width: auto"'
        return f"<table {place}><thead>{head}</thead><tbody>{body}</tbody></table>"


def _starred(cell: object) -> str:
    return f"{cell} *" if isinstance(cell, Best) else f"{cell}  "
