"""Turning a docstring into Markdown, with doctests as code and errata as notes."""

import ast
import doctest
import importlib
import re
import symtable
from collections.abc import Iterator

from reference import index

_STYLES = {
    "Erratum": "failure",
    "Caveat": "tip",
    "Reconstructed": "warning",
    "Decision": "note",
    "Source": "quote",
}
_CODE_OR_FORMULA = re.compile(r"(`[^`]*`|\$[^$]*\$)")
# One letter with a short index, such as E_i, x^ω or ε^(q+1).
_INDEXED = re.compile(r"(?<![\w\\])(\w)(_|\^)(?:([^\W_]{1,3})(?!\w)|\(([^()]+)\))")
_MARKUP = re.compile(r"[*_\[\]]")


def page(docstring: str, opening_label: bool = True, module: str | None = None) -> str:
    """The whole docstring, with or without the label that it opens with.

    Each example gains a line that imports what it takes from the `module`, so that it
    can be pasted.
    """
    if not opening_label and index.label(docstring)[1]:
        docstring = _capitalised(docstring.partition(": ")[2])
    paragraphs = docstring.split("\n\n")
    return "\n\n".join(
        map(_paragraph, _with_imports(paragraphs, module) if module else paragraphs)
    )


def _with_imports(paragraphs: list[str], module: str) -> Iterator[str]:
    unimported = set(vars(importlib.import_module(module)))
    for text in paragraphs:
        if text.startswith(">>> "):
            needed = set[str]()
            for example in doctest.DocTestParser().get_examples(text):
                code = ast.parse(example.source)
                names = [n for n in ast.walk(code) if isinstance(n, ast.Name)]
                needed |= {
                    n.id for n in names if isinstance(n.ctx, ast.Load)
                } & unimported
                # What an example has defined for itself must not be imported over.
                table = symtable.symtable(example.source, "example", "exec")
                unimported -= needed | {
                    s.get_name() for s in table.get_symbols() if s.is_local()
                }
            if needed:
                text = f">>> from {module} import {', '.join(sorted(needed))}\n{text}"
        yield text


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
    """Capitalise the text if it starts with an ordinary word, and not with a symbol."""
    is_word = re.match(r"(a|[a-z]{2,}(?:'s)?),? ", text)
    return text[0].upper() + text[1:] if is_word else text


def _escaped(text: str) -> str:
    """Escape symbols such as w* and τ[9], except within code and formulas."""
    parts = _CODE_OR_FORMULA.split(text)
    for i in range(0, len(parts), 2):
        indexed = _INDEXED.sub(_with_index, parts[i].replace("<", "&lt;"))
        parts[i] = _MARKUP.sub(r"\\\g<0>", indexed)
    return "".join(parts)


def _with_index(match: re.Match[str]) -> str:
    tag = "sub" if match[2] == "_" else "sup"
    return f"{match[1]}<{tag}>{match[3] or match[4]}</{tag}>"
