"""Finding what a user asks for in a paper: an item, a function, or some words."""

import argparse
import difflib
import re
from dataclasses import dataclass

from reference import index
from reference.cases.examples import passages
from reference.cli import options as shared
from reference.cli.output import program_name
from reference.common.errors import InputError

MARKS = {
    "errata": "Erratum",
    "caveats": "Caveat",
    "reconstructions": "Reconstructed",
    "decisions": "Decision",
    "sources": "Source",
}
EXAMPLES = "examples"
LISTS = (EXAMPLES, *MARKS)
WITHOUT_EXAMPLES = {
    "gamma": "Our copy of this paper prints no worked example, so these are ours.",
    "ranked": "This paper prints no worked example, so these are ours.",
    "fuzzy-min-max": "Our copy of this study prints no worked example; its sources do.",
    "fuzzy-family": "We had only parts of these articles, so all examples are ours.",
}
_SPELLINGS = {"equation": "eq", "expression": "eq", "thm": "theorem"}


@dataclass(frozen=True)
class Found:
    """The `entries` that were asked for, in the paper's order.

    `items` has those that were named, if any were. `by_words` is True after a search.
    """

    entries: list[index.Entry]
    items: frozenset[index.Item] = frozenset()
    by_words: bool = False


def add_options(parser: argparse.ArgumentParser) -> None:
    shared.add_paper(parser, *index.ARTICLES, *index.FOLLOW_UPS)
    parser.add_argument(
        "item",
        metavar="ITEM",
        nargs="*",
        help="such as: theorem 1, eq 14, section 3, an algorithm, a function, "
        f"a module, some words, {', '.join(LISTS)}",
    )
    shared.add_json(parser)


def labelled(paper: str) -> list[index.Entry]:
    """A paper's labelled entries. The fuzzy study's take in those of its articles."""
    articles = index.ARTICLES if paper == "fuzzy-min-max" else ()
    cited = {e.path: e for name in articles for e in index.entries(name) if e.items}
    own = {e.path: e for e in index.entries(paper) if e.items or e.path in cited}
    return [*own.values(), *(e for path, e in cited.items() if path not in own)]


def find(paper: str, wanted: str) -> Found:
    """What `wanted` names. Only if it names nothing is it looked for in the text."""
    entries, word = index.entries(paper), wanted.lower()
    if word in MARKS:
        return Found([e for e in entries if MARKS[word] in dict(e.marks)])
    if word == EXAMPLES:
        every = [e for e in labelled(paper) if passages(e)]
        printed = [e for e in every if any(p.is_printed for p in passages(e))]
        return Found(printed or every)
    items = frozenset(i for e in entries for i in e.items if _is_spelled(i, word))
    named = [e for e in entries if f".{e.path}".endswith(f".{wanted}")]
    if named and not any(item.kind == index.NAMED for item in items):
        modules = {e.module for e in named if not e.name}
        return Found([e for e in entries if e in named or e.module in modules])
    if items:
        return Found(_under(items, entries), items)
    if mentions := _mentioning(word, entries):
        return Found(mentions, by_words=True)
    near = difflib.get_close_matches(word, _vocabulary(entries), cutoff=0.75)
    hint = f"did you mean {' or '.join(map(repr, near))}? " if near else ""
    raise InputError(
        f"the paper has no item {wanted!r}; {hint}"
        f"`{program_name()} show {paper}` lists them"
    )


def _is_spelled(item: index.Item, text: str) -> bool:
    """Whether this is a usual spelling of the item: Eq. (14), eq14 or 14.

    A section includes its subsections.
    """
    if item.kind == index.NAMED or not item.number:
        return _letters(text).rstrip("s") == _letters(str(item)).rstrip("s")
    text, numbers = re.sub(r"[\s()_]", "", text), [item.number.lower()]
    if item.kind == "Section":
        numbers.append(re.split("[.-]", numbers[0])[0])
    for number in filter(text.endswith, numbers):
        kind = text.removesuffix(number).strip(".-") or "eq"
        if _letters(item.kind).startswith(_SPELLINGS.get(kind, kind)):
            return True
    return False


def _letters(text: str) -> str:
    return re.sub(r"[\W_]", "", text.lower().replace("τ", "tau"))


def _under(
    items: frozenset[index.Item], entries: list[index.Entry]
) -> list[index.Entry]:
    """The items' entries. A module brings its functions, unless they name a section."""
    modules = {e.module for e in entries if not e.name and items & set(e.items)}
    return [
        entry
        for entry in entries
        if items & set(entry.items)
        or (entry.module in modules and not _names_a_section(entry))
    ]


def _names_a_section(entry: index.Entry) -> bool:
    return any(item.kind == "Section" for item in entry.items)


def _mentioning(text: str, entries: list[index.Entry]) -> list[index.Entry]:
    """The entries that have all the words.

    We look in the first sentences of what the papers have, and only then in the rest.
    """
    words = re.findall(r"[^\W_]+", text)
    if not words or any(map(str.isdigit, words)):  # a number is an item's, or nothing
        return []

    def has_all(prose: str) -> bool:
        return all(re.search(rf"(?i)(?<![^\W_]){word}", prose) for word in words)

    def is_about(entry: index.Entry) -> bool:
        opening = entry.docstring.partition("\n\n")[0]
        is_own = any(item.kind != index.BEYOND for item in index.label(opening)[1])
        return is_own and has_all(f"{entry.name} {opening}")

    return list(filter(is_about, entries)) or [
        entry for entry in entries if has_all(f"{entry.name} {entry.docstring}")
    ]


def _vocabulary(entries: list[index.Entry]) -> set[str]:
    """The words and the names that would be found."""
    words = set(LISTS)
    for entry in entries:
        words.update(re.findall(r"[a-z]{4,}", entry.docstring.partition("\n\n")[0]))
        words.update(str(item).lower() for item in entry.items if item.kind != "Eq.")
        words.add(entry.name)
    return words
