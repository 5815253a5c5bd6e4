"""A trace as a LaTeX document, for which a basic installation is enough."""

from collections.abc import Iterator, Sequence

from reference.common.markup import latex_text
from reference.traces.formats import heading
from reference.traces.record import Step, Table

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
        blocks += _tabulars(step.table) if step.table else ()
    body = "\n\n".join(blocks)
    lines = [_PREAMBLE, r"\begin{document}", body, r"\end{document}"]
    return "\n".join(lines)


def _tabulars(table: Table) -> Iterator[str]:
    header, *rows = (
        " & ".join(map(latex_text, row)) + r" \\" for row in [table.header, *table.rows]
    )
    for start in range(0, len(rows), _ROWS_OF_A_PAGE):
        opening = rf"\fitted{{\begin{{tabular}}{{{'l' * len(table.header)}}}"
        part = rows[start : start + _ROWS_OF_A_PAGE]
        yield "\n".join([opening, header + r" \hline", *part, r"\end{tabular}}"])
