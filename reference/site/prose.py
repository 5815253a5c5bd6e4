"""A docstring as Markdown: doctests as code, marks as notes, and the rest as typed."""

import re

from reference import index

_STYLES = {"Erratum": "failure", "Reconstructed": "warning", "Decision": "note"}
# Code and formulas are kept. Elsewhere w* and τ[9] are symbols, not markup.
_KEPT_OR_MARKUP = re.compile(r"(`[^`]*`|\$[^$]*\$)|([*_\[\]])|(<)")


def page(docstring: str, opening_label: bool = True) -> str:
    """The whole docstring, with or without the label that it opens with."""
    if not opening_label and index.label(docstring)[1]:
        docstring = _capitalised(docstring.partition(": ")[2])
    return "\n\n".join(map(_paragraph, docstring.split("\n\n")))


def line(text: str) -> str:
    """Plain text on one line, safe from being read as markup."""
    return _escaped(" ".join(text.split()))


def _paragraph(text: str) -> str:
    if text.startswith(">>> "):
        shown = re.sub(r" +# doctest:.*", "", text)
        return f"```pycon\n{shown}\n```"
    if text.startswith("$$"):
        return text
    if text.startswith("    "):
        return f"```text\n{text}\n```"
    opening, _, rest = text.partition(": ")
    if opening in index.MARKS:
        return f'!!! {_STYLES[opening]} "{opening}"\n    {line(_capitalised(rest))}'
    if index.label(text)[1]:
        return f"**{opening}:** {_escaped(rest)}"
    return _escaped(text)


def _capitalised(text: str) -> str:
    """With a capital if it starts with a plain word, not with a symbol or a name."""
    is_word = re.match(r"(a|[a-z]{2,}(?:'s)?),? ", text)
    return text[0].upper() + text[1:] if is_word else text


def _escaped(text: str) -> str:
    return _KEPT_OR_MARKUP.sub(
        lambda match: match[1] or (f"\\{match[2]}" if match[2] else "&lt;"), text
    )
