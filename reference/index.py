"""The index from the papers' items to the code, read from the docstrings' labels.

A paragraph that opens with a label, such as "Example 3, Eqs. (15), (16):", files its
function under each item named. Outside a paper's package, the paper's name comes first.
"""

import ast
import re
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

# Each paper's command-line name (with _ for -, its package), and its name in labels.
PAPERS = {"lernmatrix": "Lernmatrix"}
BEYOND = "Beyond the paper"
KINDS = (
    "Definition",
    "Notation",
    "Remark",
    "Lemma",
    "Theorem",
    "Example",
    "Eq.",
    "Figure",
    "Table",
    "Section",
    BEYOND,
)
MARKS = ("Erratum", "Reconstructed", "Decision")

_KIND = "|".join(kind.rstrip(".") for kind in KINDS)
_NUMBER = r"\(\d+\)(?:-\(\d+\))?|[\dIVX][\d.A-Z-]*"
_PART = re.compile(rf"(?:({_KIND})s?\.? ?)?({_NUMBER})?")
_PAPER = re.compile(rf"(?:({'|'.join(PAPERS.values())}) )?(.*)")


@dataclass(frozen=True)
class Item:
    """One thing that a paper numbers."""

    kind: str
    number: str = ""

    def __str__(self) -> str:
        number = f"({self.number})" if self.kind == "Eq." else self.number
        return f"{self.kind} {number}".strip()

    def sort_key(self) -> tuple[int, list[str]]:
        return KINDS.index(self.kind), [
            part.zfill(3) for part in self.number.split(".")
        ]


@dataclass(frozen=True)
class Entry:
    """A function, class or module, and what its docstring says of one paper.

    `code` is its source without the docstring. `marks` holds the paragraphs that open
    with one of MARKS, each as (mark, text).
    """

    module: str
    name: str
    line: int
    docstring: str
    code: str
    items: list[Item]
    marks: list[tuple[str, str]]

    @property
    def path(self) -> str:
        return f"{self.module}.{self.name}" if self.name else self.module


def label(paragraph: str) -> tuple[str | None, list[Item]]:
    """The paper that a paragraph's label names, if any, and its items.

    >>> paper, items = label("Lernmatrix Example 3, Eqs. (15)-(17), (20): text")
    >>> paper, [str(item) for item in items]
    ('Lernmatrix', ['Example 3', 'Eq. (15)', 'Eq. (16)', 'Eq. (17)', 'Eq. (20)'])
    >>> label("Example 3 shows this: it is no label")
    (None, [])
    """
    opening, colon, _ = paragraph.partition(":")
    named = _PAPER.fullmatch(opening)
    if not colon or named is None:
        return None, []
    items, kind = [], None
    for text in named[2].split(", "):
        part = _PART.fullmatch(text)
        kind = part and (part[1] or kind)
        if not part or not kind or (part[2] is None) != (kind == BEYOND):
            return None, []
        if kind == "Eq":
            ends = [int(end) for end in re.findall(r"\d+", part[2])]
            items += [Item("Eq.", str(n)) for n in range(ends[0], ends[-1] + 1)]
        else:
            items.append(Item(kind, part[2] or ""))
    return named[1], items


def entries(paper: str) -> list[Entry]:
    """Everything in the package whose docstring has a label of this paper."""
    root, found = Path(__file__).parent, []
    for file in sorted(root.rglob("*.py")):
        parts = file.relative_to(root.parent).with_suffix("").parts
        module = ".".join(parts).removesuffix(".__init__")
        home = PAPERS.get(parts[1].replace("_", "-"))
        for name, line, docstring, code in _definitions(file.read_text("utf-8")):
            items, marks = _claims(docstring, PAPERS[paper], home)
            if items:
                found.append(Entry(module, name, line, docstring, code, items, marks))
    return found


def by_item(found: list[Entry]) -> dict[Item, list[Entry]]:
    """The entries of each item, with the items in order."""
    items = sorted({item for entry in found for item in entry.items}, key=Item.sort_key)
    return {item: [entry for entry in found if item in entry.items] for item in items}


def _claims(
    docstring: str, paper: str, home: str | None
) -> tuple[list[Item], list[tuple[str, str]]]:
    """A docstring's items and marks; a mark belongs to the paper last labelled."""
    items, marks, current = [], [], home
    for paragraph in docstring.split("\n\n"):
        named, labelled = label(paragraph)
        if labelled:
            current = named or home
        if current == paper:
            items += [item for item in labelled if item not in items]
            mark, _, text = paragraph.partition(": ")
            if mark in MARKS:
                marks.append((mark, " ".join(text.split())))
    return items, marks


def _definitions(source: str) -> Iterator[tuple[str, int, str, str]]:
    """The name, line, docstring and code of the module and of all that it defines."""
    tree, lines = ast.parse(source), source.splitlines()
    yield "", 1, ast.get_docstring(tree) or "", ""
    nodes = [("", node) for node in tree.body]
    for node in tree.body:
        if isinstance(node, ast.ClassDef):
            nodes += [(f"{node.name}.", member) for member in node.body]
    for prefix, node in nodes:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            if docstring := ast.get_docstring(node):
                head = lines[node.lineno - 1 : node.body[0].lineno - 1]
                body = lines[node.body[0].end_lineno : node.end_lineno]
                code = textwrap.dedent("\n".join(head + body))
                yield prefix + node.name, node.lineno, docstring, code
