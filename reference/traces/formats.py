"""A trace as text or HTML. The user's names and labels stay text in each."""

import re
import textwrap
from collections.abc import Sequence
from html import escape

from reference.traces.record import Step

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
            lines += [f"     {line}" for line in step.table.lines()]
    return "\n".join(lines)


def html(title: str, steps: Sequence[Step]) -> str:
    """For a notebook or a page. The classes keep MathJax from reading $x$ as TeX."""
    parts = ['<div class="trace tex2jax_ignore mathjax_ignore">', _element("h3", title)]
    for number, step in enumerate(steps, start=1):
        parts.append(_element("h4", heading(number, step)))
        parts += [_element("p", paragraph) for paragraph in step.text.split("\n")]
        if step.table:
            parts.append(step.table.html())
    return "\n".join([*parts, "</div>"])


def _element(tag: str, words: str) -> str:
    return f"<{tag}>{escape(words)}</{tag}>"
