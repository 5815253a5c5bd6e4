"""The parts of a page that are built from the source.

A line `<!-- WHAT of NAME -->` is replaced by one of these:

- `code` of a module or a function: each docstring, with its code beside it.
- `interface` of a package: the signature and docstring of each public name.
- `index` of a paper: a table from its items to the code and the tests.
- `formula` of a function: its formula, with a link to its code.
- `contracts` of the oracle: each one's case and answer, with an example.
- `counterexamples` of papers: the smallest to each theorem, without each hypothesis.
- `errata` of papers: those of all four, with the minor ones in a table.
- `Caveat`, `Reconstructed`, `Decision` or `Source` of a paper: each paragraph so
  marked.

What stands below that line, up to `<!-- end -->`, is replaced too: see `plain`.
"""

import importlib
import inspect
import re
from collections.abc import Iterator

from markdown import Extension, Markdown
from markdown.preprocessors import Preprocessor

from reference import index
from reference.site import places, plain, prose
from reference.site.callers import tests_by_path


def _code(path: str) -> Iterator[str]:
    helpers = []
    for definition in places.definitions_in(path):
        if not definition.name:
            yield f"[](){{#{path}}}"
            yield '<div class="about" markdown="1">'
            yield prose.page(definition.docstring, module=definition.module)
            yield "</div>"
        elif _is_helper(definition):
            helpers.append(definition)
        else:
            yield from _item(definition)
    if helpers:
        yield '<details markdown="1">\n<summary>Helpers and checks of input</summary>'
        for definition in helpers:
            is_documented = not re.search(r"(^|\.)_", definition.name)
            yield from (
                _item(definition, False)
                if is_documented
                else [_python(definition.code)]
            )
        yield "</details>"


def _is_helper(definition: index.Definition) -> bool:
    """Whether it is private, or only refuses bad input."""
    is_labelled = bool(index.label(definition.docstring)[1])
    is_check = definition.name.startswith("check_") and not is_labelled
    return is_check or bool(re.search(r"(^|\.)_", definition.name))


def _item(definition: index.Definition, in_contents: bool = True) -> Iterator[str]:
    opening = definition.docstring.partition(":")[0]
    paper, items = index.label(definition.docstring)
    if paper in index.PAPERS.values():  # an article's name stays, in any chapter
        opening = opening.removeprefix(f"{paper} ")
    label = f"{opening}: " if items else ""
    if not in_contents:
        yield f"[](){{#{definition.path}}}**`{definition.name}`**"
    else:
        yield f"### {label}`{definition.name}` {{#{definition.path}}}"
    yield '<div class="item" markdown="1">\n<div markdown="1">'
    # The label is in the heading already.
    text = prose.page(
        definition.docstring, opening_label=False, module=definition.module
    )
    # The code follows its formula, before the first note or example and its lead-in.
    rule, *rest = re.split(
        r"\n\n(?=!!! |(?:(?:.+\n)*.+:\n\n)?```pycon)", text, maxsplit=1
    )
    yield from (rule, '</div>\n<div markdown="1">')
    yield _python(definition.code, f' title="{definition.module}"')
    yield from ('</div>\n<div markdown="1">', *rest, "</div>\n</div>")


def _interface(package: str) -> Iterator[str]:
    module = importlib.import_module(package)
    shown: set[object] = set()
    for name in module.__all__:
        value = getattr(module, name)
        yield f"### `{name}`"
        yield _python(f"{name}{plain.parameters(value)}")
        yield '<div class="about" markdown="1">'
        yield prose.page(inspect.getdoc(value) or "", module=value.__module__)
        yield "</div>"
        # A method that several classes inherit stands under the first of them.
        for method_name, method in inspect.getmembers(value, inspect.isfunction):
            if method_name[0] != "_" and method not in shown:
                shown.add(method)
                text = prose.page(
                    inspect.getdoc(method) or "", module=method.__module__
                )
                yield '<div class="about" markdown="1">'
                yield f"`.{method_name}{plain.parameters(method)}`: {text}"
                yield "</div>"


def _index(paper: str) -> Iterator[str]:
    rows = [
        f"| {'' if i else item} | {_link(entry)} | {_tests(entry)} |"
        for item, found in index.by_item(index.entries(paper)).items()
        for i, entry in enumerate(found)
    ]
    yield "\n".join(["| Item | Code | Checked by |", "|---|---|---|", *rows])


def _tests(entry: index.Entry) -> str:
    """Its doctest, and the first test in each file under tests/ that calls it."""
    checks = ["its doctest"] if ">>> " in entry.docstring else []
    for file, (first, *others) in tests_by_path().get(entry.path, {}).items():
        more = f" and {len(others)} more" if others else ""
        checks.append(f"`{file}::{first}`{{.test}}{more}")
    return "<br>".join(checks)


def _link(definition: index.Definition) -> str:
    return f"[`{places.short_name(definition)}`][{definition.path}]"


def _python(code: str, options: str = "") -> str:
    return f"```python{options}\n{code}\n```"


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
