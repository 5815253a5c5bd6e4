"""What a listing shows to someone who reads a page as Markdown, outside the site.

A page keeps this text between the line that names the listing and `<!-- end -->`.
`python -m reference.site` writes it afresh, and the site has its own form in its place.
"""

import importlib
import inspect
import os
import pkgutil
import re
from collections.abc import Callable, Iterator
from pathlib import Path

from reference import index
from reference.cases.theorems import THEOREMS
from reference.site import prose
from reference.site.places import ROOT, definitions_in, short_name
from reference.traces.record import formula_of

LISTING = re.compile(
    r"^<!-- (\w+) of ([\w.-]+) -->$(?:\n(?:(?!<!-- ).*\n)*<!-- end -->$)?", re.MULTILINE
)
Link = Callable[[index.Definition], str]


def refreshed(page: Path) -> str:
    """The page, with the text of each listing as the source now gives it."""

    def link(definition: index.Definition) -> str:
        file = ROOT.joinpath(*definition.module.split("."))
        file = file / "__init__.py" if file.is_dir() else file.with_suffix(".py")
        address = Path(os.path.relpath(file, page.parent)).as_posix()
        return f"[`{short_name(definition)}`]({address})"

    def listing(match: re.Match[str]) -> str:
        what, name = match.groups()
        own = {"code": _code, "interface": _interface, "index": _index}
        parts = own[what](name, link) if what in own else shared(what, name, link)
        # Outside the site, a bracket starts a link only if a parenthesis follows it.
        text = re.sub(r"\\([\[\]])(?!\()", r"\1", "\n\n".join(parts))
        return f"<!-- {what} of {name} -->\n{text}\n<!-- end -->"

    return LISTING.sub(listing, page.read_text("utf-8"))


def shared(what: str, name: str, link: Link) -> Iterator[str]:
    """The listings that are the same on the site, except for their links' targets."""
    if what in index.MARKS:
        yield "\n".join(
            f"- {link(entry)}: {prose.line(text)}"
            for entry, text in _marked(name, what)
        )
    elif what == "formula":
        label, tex = formula_of(pkgutil.resolve_name(name))
        yield f"$${tex}$$"
        yield f"{prose.line(label)}. Its code is {link(definitions_in(name)[0])}."
    elif what == "errata":
        yield from _errata(link)
    elif what == "counterexamples":
        yield "\n".join(_counterexamples(link))
    elif what == "contracts":
        yield from _contracts(name)
    else:
        raise ValueError(f"there is no listing of {what!r}")


class _Name(str):
    def __repr__(self) -> str:
        return str(self)


def parameters(function: Callable[..., object]) -> inspect.Signature:
    """The signature without its type annotations, so that the names stand out."""
    given = inspect.signature(function).parameters.values()
    kept = [p.replace(annotation=p.empty) for p in given if p.name != "self"]
    for k, p in enumerate(kept):
        if inspect.isfunction(p.default):  # its repr holds an address in memory
            kept[k] = p.replace(default=_Name(p.default.__name__))
    return inspect.Signature(kept)


def _code(path: str, link: Link) -> Iterator[str]:
    first = definitions_in(path)[0]
    yield f"{link(first)}: {_summary(first.docstring)}"


def _interface(package: str, link: Link) -> Iterator[str]:
    module, lines = importlib.import_module(package), []
    for name in module.__all__:
        value = getattr(module, name)
        summary = _summary(inspect.getdoc(value) or "")
        lines.append(f"- `{name}{parameters(value)}`: {summary}")
    yield "\n".join(lines)


def _index(paper: str, link: Link) -> Iterator[str]:
    rows = [
        f"| {item} | {', '.join(map(link, found))} |"
        for item, found in index.by_item(index.entries(paper)).items()
        if item.kind not in ("Section", index.BEYOND)
    ]
    yield "\n".join(["| Item | Code |", "|---|---|", *rows])


def _summary(docstring: str) -> str:
    return prose.line(docstring.partition("\n\n")[0])


def _marked(paper: str, wanted: str) -> Iterator[tuple[index.Entry, str]]:
    for entry in index.entries(paper):
        yield from ((entry, text) for mark, text in entry.marks if mark == wanted)


def _errata(link: Link) -> Iterator[str]:
    """A section for each erratum that could mislead, then one table of the others."""
    yield "## Slips that could mislead a reader"
    rows = ["| Place | Correction | Code |", "|---|---|---|"]
    for paper, title in index.PAPERS.items():
        found = [(index.erratum(text), e) for e, text in _marked(paper, "Erratum")]
        for erratum, entry in sorted(found, key=lambda pair: _order(pair[0])):
            place, text = f"{title}, {erratum.place}", prose.line(erratum.text)
            if erratum.gravity == "minor":
                rows.append(f"| {place} | {text} | {link(entry)} |")
            else:
                yield f"### {place}"
                yield f"{text} See {link(entry)}."
    yield "## Minor slips"
    yield "\n".join(rows)


def _order(erratum: index.Erratum) -> tuple[int, list[str]]:
    _, items = index.label(f"{erratum.place}:")
    return items[0].sort_key()


def _counterexamples(link: Link) -> Iterator[str]:
    """A table of what becomes of each theorem without each of its hypotheses."""
    yield "| Result | Hypothesis | Its smallest counterexample without that |"
    yield "|---|---|---|"
    for paper, title in index.PAPERS.items():
        entries = {entry.path: entry for entry in index.entries(paper)}
        for theorem in (t for t in THEOREMS if t.path in entries):
            entry = entries[theorem.path]
            result = f"{title} {entry.items[0]}, {link(entry)}"
            if not theorem.hypotheses():
                yield f"| {result} | It has none. | |"
            for name in theorem.hypotheses():
                case = theorem.check([name]).counterexample or {}
                values = ", ".join(f"`{key} = {v!r}`" for key, v in case.items())
                none = f"There is none with {theorem.size}."
                yield f"| {result} | `{name}` | {values or none} |"


def _contracts(package: str) -> Iterator[str]:
    for contract in importlib.import_module(package).CONTRACTS.values():
        *paragraphs, example = contract.description()
        yield f"### `{contract.name}`"
        yield from ("\n".join(map(prose.line, p.splitlines())) for p in paragraphs)
        yield f"```text\n{example}\n```"
