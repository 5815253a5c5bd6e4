"""The index from the papers' items to the code, read from the docstrings' labels.

A paragraph that opens with a label, such as "Example 3, Eqs. (15), (16):", files its
function under each item named. Outside a paper's package, the paper's name comes first.
So does the name of an article that a paper cites, as in "Simpson Eq. (1):". A figure
that gives numbers to check is labelled as in "Simpson Figure 8, Worked example:".
The name of an algorithm follows its label in brackets, as in "Section V (ENN):".
A follow-up has no numbered items, so its labels are the names of its methods.
"""

import ast
import re
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

# Each paper's command-line name (with _ for -, its package), and its name in labels.
PAPERS = {
    "lernmatrix": "Lernmatrix",
    "gamma": "Gamma",
    "fuzzy-min-max": "Fuzzy",
    "ranked": "Ranked",
}
# The articles from which the fuzzy paper takes its networks, named in the same way.
ARTICLES = {
    "simpson": "Simpson",
    "gabrys-bargiela": "Gabrys and Bargiela",
    "mohammed-lim": "Mohammed and Lim",
}
TITLES = PAPERS | ARTICLES
# Other work that builds on a paper: each one's command-line name, and its package.
FOLLOW_UPS = {"fuzzy-family": "reference.fuzzy_min_max.family"}
METHODS = ("IOL-GFMM", "Acceleration", "EIOL-GFMM", "RFMNN", "Random hyperboxes")
BEYOND = "Beyond the paper"
WORKED_EXAMPLE = "Worked example"
NAMED = "Named algorithm"
KINDS = (
    NAMED,
    "Definition",
    "Notation",
    "Remark",
    "Lemma",
    "Proposition",
    "Theorem",
    "Corollary",
    "Algorithm",
    "Example",
    "Eq.",
    "Figure",
    "Table",
    "Section",
    WORKED_EXAMPLE,
    BEYOND,
    *METHODS,
)
MARKS = ("Erratum", "Caveat", "Reconstructed", "Decision", "Source")
# How much an erratum matters, from the most to the least.
GRAVITIES = ("could mislead", "minor")

_ROMAN = "I II III IV V VI VII VIII IX X XI XII".split()
_ARABIC = {numeral: str(n) for n, numeral in enumerate(_ROMAN, start=1)}
_KIND = "|".join(kind.rstrip(".") for kind in KINDS)
_UNNUMBERED = WORKED_EXAMPLE, BEYOND, *METHODS
_NUMBER = r"\(\d+\)(?:-\(\d+\))?|[\dIVX][\d.A-Z-]*"
_PART = re.compile(rf"(?:({_KIND})s?\.? ?)?({_NUMBER})?")
_TITLE = "|".join(TITLES.values())
_LABEL = re.compile(rf"(?:({_TITLE}) )?(.*?)(?: \(([A-Za-z].*)\))?")


@dataclass(frozen=True)
class Item:
    """One thing that a paper numbers. An algorithm has its name for a `number`."""

    kind: str
    number: str = ""

    def __str__(self) -> str:
        number = f"({self.number})" if self.kind == "Eq." else self.number
        return number if self.kind == NAMED else f"{self.kind} {number}".strip()

    def sort_key(self) -> tuple[int, list[str]]:
        parts = re.split("[.-]", self.number)
        return KINDS.index(self.kind), [_ARABIC.get(p, p).zfill(3) for p in parts]


@dataclass(frozen=True)
class Definition:
    """A function, class or module; `code` is its source without the docstring."""

    module: str
    name: str
    line: int
    docstring: str
    code: str

    @property
    def path(self) -> str:
        return f"{self.module}.{self.name}" if self.name else self.module

    @property
    def short_path(self) -> str:
        return self.path.removeprefix("reference.")


@dataclass(frozen=True)
class Entry(Definition):
    """A definition, and what its docstring says of one paper.

    `marks` holds the paragraphs that open with one of MARKS, each as (mark, text).
    """

    items: list[Item]
    marks: list[tuple[str, str]]


@dataclass(frozen=True)
class Erratum:
    """Where the paper is wrong, how much that matters, and what is right."""

    place: str
    gravity: str
    text: str


def erratum(marked: str) -> Erratum:
    """The text after the mark, in its parts. The place is written as a label is.

    >>> erratum("Eq. (5) (minor). It says positive.")
    Erratum(place='Eq. (5)', gravity='minor', text='It says positive.')
    """
    parts = re.fullmatch(rf"(.+?) \(({'|'.join(GRAVITIES)})\)\. (.+)", marked)
    if not parts or not label(f"{parts[1]}:")[1]:
        raise ValueError(
            f"an erratum opens with the paper's item and one of {GRAVITIES}, as in "
            f"'Eq. (5) (minor). ', and this does not: {marked}"
        )
    return Erratum(*parts.groups())


def label(paragraph: str) -> tuple[str | None, list[Item]]:
    """The paper that a paragraph's label names, if any, and its items.

    >>> paper, items = label("Lernmatrix Example 3, Eqs. (15)-(17), (20): text")
    >>> paper, [str(item) for item in items]
    ('Lernmatrix', ['Example 3', 'Eq. (15)', 'Eq. (16)', 'Eq. (17)', 'Eq. (20)'])
    >>> label("Example 3 shows this: it is no label")
    (None, [])
    """
    opening, colon, _ = paragraph.partition(":")
    named = _LABEL.fullmatch(opening)
    if not colon or named is None:
        return None, []
    items, kind = [], None
    for text in named[2].replace("Corollaries", "Corollary").split(", "):
        part = _PART.fullmatch(text)
        kind = part and (part[1] or kind)
        if not part or not kind or (part[2] is None) != (kind in _UNNUMBERED):
            return None, []
        if kind == "Eq":
            ends = [int(end) for end in re.findall(r"\d+", part[2])]
            items += [Item("Eq.", str(n)) for n in range(ends[0], ends[-1] + 1)]
        else:
            items.append(Item(kind, part[2] or ""))
    if named[3]:
        items.append(Item(NAMED, named[3]))
    return named[1], items


@cache
def definitions() -> tuple[Definition, ...]:
    """Every module of the package, each followed by all that it defines."""
    root, found = Path(__file__).parent, list[Definition]()
    for file in sorted(root.rglob("*.py")):
        parts = file.relative_to(root.parent).with_suffix("").parts
        module = ".".join(parts).removesuffix(".__init__")
        found += _definitions(module, file.read_text("utf-8"))
    return tuple(found)


def entries(paper: str) -> list[Entry]:
    """Everything with a label of this paper, article or follow-up, in its order.

    The documented helpers in its own package are entries too, with no items.
    """
    found, title = [], paper if paper in FOLLOW_UPS else TITLES[paper]
    for definition in definitions():
        home = _home(definition.module)
        items, marks = _claims(definition.docstring, title, home)
        if items or (home == title and definition.docstring):
            found.append(Entry(**vars(definition), items=items, marks=marks))
    places = _module_places(paper)
    return sorted(found, key=lambda entry: places.get(entry.module, len(places)))


def by_item(found: list[Entry]) -> dict[Item, list[Entry]]:
    """The entries of each item, with the items in order."""
    items = sorted({item for entry in found for item in entry.items}, key=Item.sort_key)
    return {item: [entry for entry in found if item in entry.items] for item in items}


def package_of(name: str) -> str:
    """The package of a paper, or of the paper to which an article or follow-up goes."""
    return name.replace("-", "_") if name in PAPERS else "fuzzy_min_max"


def _module_places(paper: str) -> dict[str, int]:
    """The docstring of a paper's package ends by listing its modules in order."""
    package = FOLLOW_UPS.get(paper, f"reference.{package_of(paper)}")
    listing = next(d for d in definitions() if d.path == package).docstring
    names = re.findall(r"`([\w.]+)`", listing.rpartition("\n\n")[2])
    modules = (f"reference.{n}" if "." in n else f"{package}.{n}" for n in names)
    return {module: place for place, module in enumerate(modules)}


def _home(module: str) -> str | None:
    """The follow-up or the paper that a label here means, unless it names one."""
    for follow_up, package in FOLLOW_UPS.items():
        if f"{module}.".startswith(f"{package}."):
            return follow_up
    package = module.removeprefix("reference.").partition(".")[0]
    return PAPERS.get(package.replace("_", "-"))


def _claims(
    docstring: str, paper: str, home: str | None
) -> tuple[list[Item], list[tuple[str, str]]]:
    """A docstring's items and marks.

    A mark belongs to the paper last labelled, and to the one whose package it is in.
    """
    items, marks, current = [], [], home
    for paragraph in docstring.split("\n\n"):
        named, labelled = label(paragraph)
        if labelled:
            current = named or home
        if current == paper:
            items += [item for item in labelled if item not in items]
        mark, _, text = paragraph.partition(": ")
        if mark in MARKS and paper in (current, home):
            marks.append((mark, " ".join(text.split())))
    return items, marks


def _definitions(module: str, source: str) -> Iterator[Definition]:
    tree, lines = ast.parse(source), source.splitlines()
    yield Definition(module, "", 1, ast.get_docstring(tree) or "", "")
    nodes = [("", node) for node in tree.body]
    for node in tree.body:
        if isinstance(node, ast.ClassDef):
            nodes += [(f"{node.name}.", member) for member in node.body]
    for prefix, node in nodes:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            docstring, first = ast.get_docstring(node) or "", node.body[0]
            kept = lines[node.lineno - 1 : first.lineno - 1]
            start = first.end_lineno if docstring else first.lineno - 1
            kept += lines[start : _last_line(node)]
            code = textwrap.dedent("\n".join(kept)).rstrip()
            yield Definition(module, prefix + node.name, node.lineno, docstring, code)


def _last_line(node: ast.FunctionDef | ast.ClassDef) -> int | None:
    """A class's code stops short of its methods, which are definitions of their own."""
    if isinstance(node, ast.ClassDef):
        for member in node.body:
            if isinstance(member, ast.FunctionDef):
                decorators = [decorator.lineno for decorator in member.decorator_list]
                return min([member.lineno, *decorators]) - 1
    return node.end_lineno
