"""List a paper's items, or show one with its statement, example and code."""

import argparse
import re
import textwrap
from collections.abc import Iterator

from reference import index
from reference.cli import options as shared
from reference.cli.output import print_json, print_lines, program_name
from reference.common.errors import InputError

LISTS = {
    "errata": "Erratum",
    "caveats": "Caveat",
    "reconstructions": "Reconstructed",
    "decisions": "Decision",
    "sources": "Source",
}
# A whole section would fill many screens, so its functions are listed instead.
MOST_IN_FULL = 6


def add_options(parser: argparse.ArgumentParser) -> None:
    shared.add_paper(parser, *index.ARTICLES, *index.FOLLOW_UPS)
    parser.add_argument(
        "item",
        metavar="ITEM",
        nargs="*",
        help=f"such as: theorem 1, eq 14, a function's name, {', '.join(LISTS)}",
    )
    shared.add_json(parser)


def run(options: argparse.Namespace) -> None:
    entries, wanted = index.entries(options.paper), " ".join(options.item)
    mark = LISTS.get(wanted.lower())
    if mark:
        entries = [entry for entry in entries if mark in dict(entry.marks)]
    elif wanted:
        entries = _matching(entries, wanted)
        if not entries:
            raise InputError(
                f"the paper has no item {wanted!r}; "
                f"`{program_name()} show {options.paper}` lists them"
            )
    else:
        entries = [entry for entry in entries if entry.items]
    if options.json:
        print_json([{**vars(e), "items": list(map(str, e.items))} for e in entries])
    elif mark:
        print_lines(_marked(entries, mark))
        if not entries:
            these = "this paper" if options.paper in index.TITLES else "these methods"
            print(f"We have noted no {wanted.lower()} for {these}.")
    elif len(entries) > MOST_IN_FULL and wanted:
        print_lines(map(_summary, entries))
        example = f"{options.paper} {_short(entries[0])}"
        print(f"\nTo see one in full: {program_name()} show {example}")
    elif wanted:
        print("\n\n".join(map(_in_full, entries)))
    else:
        print_lines(_index(entries))
        example = "eq 5" if options.paper in index.TITLES else "count_rule"
        print(f"\nTo see one: {program_name()} show {options.paper} {example}")
        print(f"In place of an item: {', '.join(LISTS)}")
        if options.paper == "fuzzy-min-max":
            print(f"Its networks come from the articles: {', '.join(index.ARTICLES)}")


def _matching(entries: list[index.Entry], wanted: str) -> list[index.Entry]:
    """By function name, or by item in any usual spelling: Eq. (14), eq14, 14."""
    named = [entry for entry in entries if f".{entry.path}".endswith(f".{wanted}")]
    if named:
        return named
    text = re.sub(r"[\s()_]", "", wanted.lower())
    spellings = {"equation": "eq", "expression": "eq", "thm": "theorem"}
    return [
        entry
        for entry in entries
        for item in entry.items
        if text.endswith(item.number.lower())
        and (kind := text.removesuffix(item.number.lower()).strip(".-") or "eq")
        and _letters(item.kind).startswith(_letters(spellings.get(kind, kind)))
    ]


def _letters(kind: str) -> str:
    return re.sub("[ -]", "", kind.lower())


def _in_full(entry: index.Entry) -> str:
    parts = [f"── {entry.path}, line {entry.line}", entry.docstring, entry.code]
    return "\n\n".join(filter(None, parts))


def _summary(entry: index.Entry) -> str:
    opening = " ".join(entry.docstring.partition("\n\n")[0].split())
    return f"{_short(entry)}\n    {opening}"


def _short(entry: index.Entry) -> str:
    return entry.path.removeprefix("reference.")


def _index(entries: list[index.Entry]) -> Iterator[str]:
    for item, found in index.by_item(entries).items():
        for i, entry in enumerate(found):
            yield f"{'' if i else item!s:<18}{_short(entry)}"


def _marked(entries: list[index.Entry], wanted: str) -> Iterator[str]:
    for entry in entries:
        yield _short(entry)
        for mark, text in entry.marks:
            if mark == wanted:
                yield textwrap.fill(
                    text, 80, initial_indent="  - ", subsequent_indent="    "
                )
