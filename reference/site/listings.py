"""The parts of a page that are built from the source.

A line `<!-- WHAT of NAME -->` is replaced by one of these:

- `code` of a module or a function: each docstring, with its code beside it.
- `interface` of a package: the signature and docstring of each public name.
- `index` of a paper: a table from its items to the code and the tests.
- `contracts` of the oracle: each one's case and answer, with an example.
- `errata` of papers: those of all four, the gravest first.
- `Caveat`, `Reconstructed` or `Decision` of a paper: every paragraph so marked.

What stands below that line, up to `<!-- end -->`, is replaced too: see `plain`.
"""

import importlib
import inspect
import re
from collections.abc import Iterator

from markdown import Extension, Markdown
from markdown.preprocessors import Preprocessor

from reference import index
from reference.site import plain, prose
from reference.site.callers import tests_by_path


def _code(path: str) -> Iterator[str]:
    helpers = []
    for definition in plain.definitions_in(path):
        if not definition.name:
            yield f"[](){{#{path}}}"
            yield prose.page(definition.docstring)
        elif definition.name.startswith("_") or "._" in definition.name:
            helpers.append(definition.code)
        else:
            yield from _item(definition)
    if helpers:
        yield '<details markdown="1">\n<summary>Helpers of this module</summary>'
        yield _python("\n\n\n".join(helpers))
        yield "</details>"


def _item(definition: index.Definition) -> Iterator[str]:
    opening = definition.docstring.partition(":")[0]
    paper, items = index.label(definition.docstring)
    label = opening.removeprefix(f"{paper} ") + ": " if items else ""
    yield f"### {label}`{definition.name}` {{#{definition.path}}}"
    yield '<div class="item" markdown="1">\n<div markdown="1">'
    # The label is in the heading already.
    yield prose.page(definition.docstring, opening_label=False)
    yield '</div>\n<div markdown="1">'
    yield _python(definition.code)
    yield "</div>\n</div>"


def _interface(package: str) -> Iterator[str]:
    module = importlib.import_module(package)
    shown: set[object] = set()
    for name in module.__all__:
        value = getattr(module, name)
        yield f"### `{name}`"
        yield _python(f"{name}{plain.parameters(value)}")
        yield prose.page(inspect.getdoc(value) or "")
        # A method that several classes inherit stands under the first of them.
        for method_name, method in inspect.getmembers(value, inspect.isfunction):
            if method_name[0] != "_" and method not in shown:
                shown.add(method)
                text = prose.page(inspect.getdoc(method) or "")
                yield f"`.{method_name}{plain.parameters(method)}`: {text}"


def _index(paper: str) -> Iterator[str]:
    rows = [
        f"| {'' if i else item} | {_link(entry)} | {_tests(entry)} |"
        for item, found in index.by_item(index.entries(paper)).items()
        for i, entry in enumerate(found)
    ]
    yield "\n".join(["| Item | Code | Checked by |", "|---|---|---|", *rows])


def _tests(entry: index.Entry) -> str:
    """Its doctest, and the first test in each file under tests/ that calls it."""
    checks = ["its doctest"] * (">>> " in entry.docstring)
    for file, (first, *others) in tests_by_path().get(entry.path, {}).items():
        checks.append(f"`{file}::{first}`" + f" and {len(others)} more" * bool(others))
    return "<br>".join(checks)


def _link(definition: index.Definition) -> str:
    return f"[`{plain.short_name(definition)}`][{definition.path}]"


def _python(code: str) -> str:
    return f"```python\n{code}\n```"


def _listing(match: re.Match[str]) -> str:
    what, name = match.groups()
    own = {"code": _code, "interface": _interface, "index": _index}
    parts = own[what](name) if what in own else plain.shared(what, name, _link)
    return "\n\n".join(parts)


class _Expansion(Preprocessor):
    def run(self, lines: list[str]) -> list[str]:
        return plain.LISTING.sub(_listing, "\n".join(lines)).split("\n")


class Listings(Extension):
    def extendMarkdown(self, md: Markdown) -> None:
        # Before fenced code is set aside, at priority 25, since listings hold some.
        md.preprocessors.register(_Expansion(md), "listings", 28)
