"""A trace as text, Markdown or HTML. The user's names and labels stay text in each."""

import re
import textwrap
from collections.abc import Iterable, Sequence
from html import escape

from reference.common.markup import markdown_text
from reference.common.wording import aligned
from reference.traces.record import Step, Table

WIDTH = 88
# A line may not break inside a formula, or between the numbers of a vector.
_WITHIN_A_FORMULA = re.compile(r"(?<=[=+−×/≤<>]) | (?=[=+−×/≤<>])|(?<=\d,) (?=[\d?])")


def heading(number: int, step: Step) -> str:
    """A step's number, its title, and the item of the paper that it applies."""
    return f"{number}. {step.title} — {step.item}"


def text(title: str, steps: Sequence[Step]) -> str:
    """For a terminal."""
    lines = [title]
    for number, step in enumerate(steps, start=1):
        lines += ["", heading(number, step)]
        for paragraph in step.text.split("\n"):
            tied = _WITHIN_A_FORMULA.sub("\0", paragraph)
            wrapped = textwrap.wrap(
                tied, WIDTH - 3, break_long_words=False, break_on_hyphens=False
            )
            lines += ["   " + line.replace("\0", " ") for line in wrapped]
        if step.table:
            lines += [
                f"     {row}" for row in aligned(step.table.header, step.table.rows)
            ]
    return "\n".join(lines)


def markdown(title: str, steps: Sequence[Step]) -> str:
    """For a handout or a repository."""
    blocks = [f"# {markdown_text(title)}"]
    for number, step in enumerate(steps, start=1):
        blocks.append(f"## {markdown_text(heading(number, step))}")
        blocks += map(markdown_text, step.text.split("\n"))
        if step.table:
            header, *rows = (
                f"| {' | '.join(map(markdown_text, row))} |"
                for row in [step.table.header, *step.table.rows]
            )
            blocks.append(
                "\n".join([header, "|---" * len(step.table.header) + "|", *rows])
            )
    return "\n\n".join(blocks)


def html(title: str, steps: Sequence[Step]) -> str:
    """For a notebook or a page. The classes keep MathJax from reading $x$ as TeX."""
    parts = ['<div class="trace tex2jax_ignore mathjax_ignore">', _element("h3", title)]
    for number, step in enumerate(steps, start=1):
        parts.append(_element("h4", heading(number, step)))
        parts += [_element("p", paragraph) for paragraph in step.text.split("\n")]
        if step.table:
            parts.append(html_table(step.table))
    return "\n".join([*parts, "</div>"])


def _element(tag: str, words: str) -> str:
    return f"<{tag}>{escape(words)}</{tag}>"


def html_table(table: Table) -> str:
    """A step's table as HTML."""

    def line(tag: str, cells: Iterable[str]) -> str:
        left = f'<{tag} style="text-align: left">'
        return f"<tr>{''.join(f'{left}{escape(c)}</{tag}>' for c in cells)}</tr>"

    body = "".join(line("td", row) for row in table.rows)
    head = line("th", table.header)
    place = 'style="margin-left: 0; width: auto"'
    return f"<table {place}><thead>{head}</thead><tbody>{body}</tbody></table>"
