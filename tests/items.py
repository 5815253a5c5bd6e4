"""Checks that hold a paper's package against the paper."""

import importlib
import inspect
import pkgutil

from reference import index
from reference.index import Item


def numbered(kind, last):
    return {Item(kind, str(number)) for number in range(1, last + 1)}


def labelled_items(paper):
    """The numbered items that the docstrings claim."""
    items = index.by_item(index.entries(paper))
    unnumbered = "Section", index.BEYOND, index.NAMED, index.WORKED_EXAMPLE
    return {item for item in items if item.kind not in unnumbered}


def public_functions(package):
    """Every public function in a package, but for its checks of input."""
    for found in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
        module = importlib.import_module(found.name)
        for function_name, function in inspect.getmembers(module, inspect.isfunction):
            if function.__module__ == module.__name__ and not function_name.startswith(
                ("_", "check_")
            ):
                yield function


def is_transcribed(function):
    """Whether its docstring opens with a label and has a doctest."""
    docstring = inspect.getdoc(function) or ""
    return bool(index.label(docstring)[1]) and ">>> " in docstring


def paragraphs_without_doctest(paper, wanted):
    """The paragraphs, of those `wanted`, whose prose or formula no doctest follows."""
    for entry in index.entries(paper):
        paragraphs = [
            p for p in entry.docstring.split("\n\n") if not p.startswith("$$")
        ]
        for paragraph, following in zip(paragraphs, [*paragraphs[1:], ""], strict=True):
            if wanted(paragraph) and not following.startswith(">>> "):
                yield entry.path, paragraph
