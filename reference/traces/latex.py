"""A trace as a LaTeX document, for which a basic installation is enough."""

from collections.abc import Iterator, Sequence

from reference.common.markup import latex_text
from reference.common.tables import Table
from reference.traces.formats import heading
from reference.traces.record import Step

_PREAMBLE = r"""\documentclass{article}
\usepackage[T1]{fontenc}
\usepackage[margin=2cm]{geometry}
\usepackage{graphicx}
\setlength{\parindent}{0pt}
\setlength{\parskip}{0.4em}
\raggedright
% A table that is wider than the page is scaled down to fit.
\newcommand{\fitted}[1]{\sbox0{#1}\ifdim\wd0>\linewidth
  \resizebox{\linewidth}{!}{\usebox0}\else\usebox0\fi}"""
_ROWS_OF_A_PAGE = 40


def document(title: str, steps: Sequence[Step]) -> str:
    """All that pdflatex needs, from the preamble to the end."""
    blocks = [rf"\section*{{{latex_text(title)}}}"]
    for number, step in enumerate(steps, start=1):
        blocks.append(rf"\subsubsection*{{{latex_text(heading(number, step))}}}")
        blocks += map(latex_text, step.text.split("\n"))
        blocks += _pages(step.table) if step.table else ()
    body = "\n\n".join(blocks)
    lines = [_PREAMBLE, r"\begin{document}", body, r"\end{document}"]
    return "\n".join(lines)


def _pages(table: Table) -> Iterator[str]:
    """LaTeX does not break a table, so each page gets one of its own."""
    for start in range(0, len(table.rows), _ROWS_OF_A_PAGE):
        rows = table.rows[start : start + _ROWS_OF_A_PAGE]
        yield rf"\fitted{{{Table(table.header, rows, table.words).latex()}}}"
