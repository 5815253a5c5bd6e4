"""A trace as a handout in Markdown or LaTeX, with its formulas and its pictures."""

import re
from collections.abc import Iterator, Sequence
from urllib.parse import quote

from reference.common.errors import InputError
from reference.common.markup import latex_text, markdown_text
from reference.common.tables import Table
from reference.traces.formats import heading
from reference.traces.record import Step, formula_of

# A basic installation of LaTeX has these packages.
_PREAMBLE = r"""\documentclass{article}
\usepackage[T1]{fontenc}
\usepackage[margin=2cm]{geometry}
\usepackage{amsmath,graphicx}
\setlength{\parindent}{0pt}
\setlength{\parskip}{0.4em}
\raggedright
% A table or a picture that is larger than the page is scaled down to fit.
\newcommand{\fitted}[1]{\sbox0{#1}%
  \ifdim\wd0>\linewidth\sbox0{\resizebox{\linewidth}{!}{\usebox0}}\fi
  \ifdim\ht0>0.9\textheight\resizebox{!}{0.9\textheight}{\usebox0}\else\usebox0\fi}
\begin{document}"""
_ROWS_OF_A_PAGE = 40


def markdown(title: str, steps: Sequence[Step], pictures: Sequence[str]) -> str:
    """A page with a heading for each step."""
    blocks = [f"# {markdown_text(title)}"]
    for head, formulas, step, picture in _sections(steps, pictures):
        blocks.append(f"## {markdown_text(head)}")
        for label, tex in formulas:
            blocks += [f"{markdown_text(label)}:", f"$${tex}$$"]
        blocks += map(markdown_text, step.text.split("\n"))
        if step.table:
            blocks.append(step.table.markdown())
        if picture:
            blocks.append(f"![The picture of this step]({quote(picture)})")
    return "\n\n".join(blocks)


def latex(title: str, steps: Sequence[Step], pictures: Sequence[str]) -> str:
    """All that pdflatex needs, from the preamble to the end."""
    blocks = [_PREAMBLE, rf"\section*{{{latex_text(title)}}}"]
    for head, formulas, step, picture in _sections(steps, pictures):
        blocks.append(rf"\subsubsection*{{{latex_text(head)}}}")
        blocks += (rf"{latex_text(label)}: \[{tex}\]" for label, tex in formulas)
        blocks += map(latex_text, step.text.split("\n"))
        blocks += _pages(step.table) if step.table else ()
        if sign := re.search(r'[\\{}%#^$"\n]|  ', picture):
            raise InputError(f"LaTeX cannot open {picture!r}, as it has {sign[0]!r}")
        if picture:
            blocks.append(rf"\fitted{{\includegraphics[scale=0.7]{{{picture}}}}}")
    return "\n\n".join([*blocks, r"\end{document}"])


def _sections(
    steps: Sequence[Step], pictures: Sequence[str]
) -> Iterator[tuple[str, list[tuple[str, str]], Step, str]]:
    """Each step, with its heading, the formulas that are new there, and its picture."""
    stated = set[object]()
    for k, step in enumerate(steps):
        new = [formula_of(f) for f in step.formulas if f not in stated]
        stated.update(step.formulas)
        yield heading(k + 1, step), new, step, pictures[k] if pictures[k:] else ""


def _pages(table: Table) -> Iterator[str]:
    """LaTeX does not break a table, so each page gets one of its own."""
    for start in range(0, len(table.rows), _ROWS_OF_A_PAGE):
        rows = table.rows[start : start + _ROWS_OF_A_PAGE]
        yield rf"\fitted{{{Table(table.header, rows, table.words).latex()}}}"
