"""A digest of the code that a result depends on, which changes with any edit to it.

It covers the source text of this package, that of the user's own modules and of all
that they import, and the versions of Python and of the libraries in use.
"""

import ast
import importlib.metadata
import importlib.util
import inspect
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path

from reference.experiments.fingerprint import digest

_PACKAGE = Path(__file__).parent.parent
_STANDARD_LIBRARY = Path(ast.__file__).parent
_sources_when_loaded: dict[tuple[str, int], bytes] = {}


def code_digest(modules: Iterable[str]) -> str:
    """The digest of this package, and of these modules with all that they import."""
    parts, seen, waiting = {_package_digest(), sys.version}, set(), list(modules)
    while waiting:
        name = waiting.pop()
        top = name.partition(".")[0]
        if name in seen or top == "reference" or not (spec := _spec_of(name)):
            continue
        seen.add(name)
        path = Path(spec.origin or "")
        if {"site-packages", "dist-packages"}.intersection(path.parts):  # a library
            parts.update(_versions(top) or [repr(_running_source(spec))])
        elif path.is_file() and not path.is_relative_to(_STANDARD_LIBRARY):
            source = _running_source(spec)
            parts.update(map(repr, [source, path.read_bytes()]))
            waiting += _imports(spec, source)
    return digest("\n".join(sorted(parts)))


@cache
def _package_digest() -> str:
    return digest(repr([path.read_bytes() for path in sorted(_PACKAGE.rglob("*.py"))]))


def _spec_of(name: str) -> ModuleSpec | None:
    """Where a module is, found without importing it or a package above it."""
    if file := getattr(module := sys.modules.get(name), "__file__", None):
        return getattr(module, "__spec__", None) or ModuleSpec(name, None, origin=file)
    parent = name.rpartition(".")[0]
    with suppress(ImportError, ValueError, KeyError):
        if not parent:
            return importlib.util.find_spec(name)
        if (above := _spec_of(parent)) and above.submodule_search_locations:
            return PathFinder.find_spec(name, above.submodule_search_locations)
    return None


def _running_source(spec: ModuleSpec) -> bytes:
    """A module runs as it was loaded, so remember its text until it is reloaded."""
    path = Path(spec.origin or "")
    text = path.read_bytes() if path.is_file() else b""
    loaded = getattr(sys.modules.get(spec.name), "__spec__", None)
    return _sources_when_loaded.setdefault((str(path), id(loaded)), text)


def _imports(spec: ModuleSpec, source: bytes) -> Iterator[str]:
    """The modules that the source imports anywhere, or that its variables hold."""
    yield spec.parent or ""
    for value in list(getattr(sys.modules.get(spec.name), "__dict__", {}).values()):
        if inspect.ismodule(value):
            yield value.__name__
    with suppress(SyntaxError, ValueError, ImportError):  # it may be compiled code
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                relative = "." * node.level + (node.module or "")
                base = importlib.util.resolve_name(relative, spec.parent)
                yield from [base, *(f"{base}.{alias.name}" for alias in node.names)]


@cache
def _versions(package: str) -> list[str]:
    """The version of the library that installs this package, and of all it needs."""
    found: dict[str, str] = {}
    waiting = list(_libraries().get(package, []))
    while waiting:
        with suppress(importlib.metadata.PackageNotFoundError):
            library = importlib.metadata.distribution(waiting.pop())
            if library.name not in found:
                found[library.name] = f"{library.name} {library.version}"
                needed = (r for r in library.requires or [] if "extra" not in r)
                waiting += (re.split(r"[^\w.-]", r)[0] for r in needed)
    return list(found.values())


_libraries = cache(importlib.metadata.packages_distributions)
