"""Which tests exercise which function, read from the tests' source."""

import ast
import pkgutil
from collections.abc import Iterator
from contextlib import suppress
from functools import cache

from reference.site.places import ROOT

TESTS = ROOT / "tests"


@cache
def tests_by_path() -> dict[str, dict[str, list[str]]]:
    """For each definition's path, the test files that use it, and their tests."""
    found: dict[str, dict[str, list[str]]] = {}
    for file in sorted(TESTS.rglob("test_*.py")):
        tree = ast.parse(file.read_text("utf-8"))
        imported = dict(_imports(tree))
        own = {n.name: n for n in tree.body if isinstance(n, ast.FunctionDef)}
        for name in own:
            if name.startswith("test_"):
                for path in {_source_of(p) for p in _used(name, own, imported, set())}:
                    files = found.setdefault(path, {})
                    files.setdefault(file.relative_to(TESTS).as_posix(), []).append(
                        name
                    )
    return found


def _imports(tree: ast.AST) -> Iterator[tuple[str, str]]:
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom):
            for alias in node.names:
                yield alias.asname or alias.name, f"{node.module}.{alias.name}"


def _used(
    name: str, own: dict[str, ast.FunctionDef], imported: dict[str, str], seen: set[str]
) -> Iterator[str]:
    """The dotted names that a function uses, itself or through its file's helpers."""
    seen.add(name)
    for node in ast.walk(own[name]):
        if isinstance(node, ast.Name | ast.Attribute):
            first, dot, rest = ast.unparse(node).partition(".")
            if first in imported:
                yield imported[first] + dot + rest
            elif first in own and first not in seen:
                yield from _used(first, own, imported, seen)


def _source_of(path: str) -> str:
    """The path at which a function is defined, if `path` only imports it."""
    package, _, name = path.rpartition(".")
    if not package.startswith("reference"):
        return path
    with suppress(ImportError, AttributeError, ValueError):
        return f"{pkgutil.resolve_name(path).__module__}.{name}"
    return path
