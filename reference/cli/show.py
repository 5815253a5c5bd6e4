"""List a paper's items, or read one with its statement, example and code."""

import argparse
import pydoc
import shutil
import sys
import textwrap
from collections.abc import Iterable, Iterator

from reference import index
from reference.cases.examples import passages
from reference.cli import items
from reference.cli.output import print_json, program_name

# A search can find a great deal, so more functions than these are only listed.
MOST_IN_FULL = 6

add_options = items.add_options


def run(options: argparse.Namespace) -> None:
    paper, wanted = options.paper, " ".join(options.item)
    if wanted:
        found = items.find(paper, wanted)
    else:
        found = items.Found([e for e in index.entries(paper) if e.items])
    entries = found.entries
    if options.json:
        print_json([{**vars(e), "items": list(map(str, e.items))} for e in entries])
    elif not wanted:
        _page(_index(paper, entries))
    elif wanted.lower() == items.EXAMPLES:
        _page(_examples(paper, entries))
    elif not entries:
        these = "this paper" if paper in index.TITLES else "these methods"
        print(f"We have noted no {wanted.lower()} for {these}.")
    elif wanted.lower() in items.MARKS:
        _page(_marked(entries, items.MARKS[wanted.lower()]))
    elif found.by_words and len(entries) > MOST_IN_FULL:
        _page(_summaries(paper, entries))
    else:
        _page(["\n\n".join(map(_in_full, entries))])


def _page(lines: Iterable[str]) -> None:
    """Print the lines, through the pager if they would run off a terminal."""
    text = "\n".join(lines)
    if sys.stdout.isatty() and text.count("\n") >= shutil.get_terminal_size().lines:
        pydoc.pager(text)
    else:
        print(text)


def _index(paper: str, entries: list[index.Entry]) -> Iterator[str]:
    for item, found in index.by_item(entries).items():
        for i, entry in enumerate(found):
            yield f"{'' if i else item!s:<18}{entry.short_path}"
    example = "eq 5" if paper in index.TITLES else "count_rule"
    yield f"\nTo see one: {program_name()} show {paper} {example}"
    yield f"In place of an item: some words, {', '.join(items.LISTS)}"
    if paper == "fuzzy-min-max":
        yield f"Its networks come from the articles: {', '.join(index.ARTICLES)}"


def _examples(paper: str, entries: list[index.Entry]) -> Iterator[str]:
    if paper in items.WITHOUT_EXAMPLES:
        yield f"{items.WITHOUT_EXAMPLES[paper]}\n"
    for entry in entries:
        yield entry.short_path
        printed = [str(p.parts[0]) for p in passages(entry) if p.is_printed]
        yield from map(_indented, printed or [entry.docstring.partition("\n\n")[0]])
    yield f"\nTo run them: {program_name()} run {paper} {items.EXAMPLES}"


def _in_full(entry: index.Entry) -> str:
    parts = [f"── {entry.path}, line {entry.line}", entry.docstring, entry.code]
    return "\n\n".join(filter(None, parts))


def _summaries(paper: str, entries: list[index.Entry]) -> Iterator[str]:
    for entry in entries:
        yield entry.short_path
        yield _indented(entry.docstring.partition("\n\n")[0])
    yield f"\nTo see one in full: {program_name()} show {paper} {entries[0].short_path}"


def _marked(entries: list[index.Entry], wanted: str) -> Iterator[str]:
    for entry in entries:
        yield entry.short_path
        yield from (
            _indented(text, "  - ") for mark, text in entry.marks if mark == wanted
        )


def _indented(text: str, bullet: str = "    ") -> str:
    return textwrap.fill(text, 80, initial_indent=bullet, subsequent_indent="    ")
