"""Finding a function's source, and its address on the site."""

import re
from functools import cache
from pathlib import Path

from reference import index

ROOT = Path(index.__file__).parent.parent


def definitions_in(path: str) -> list[index.Definition]:
    """A function alone, or a module and all that it defines."""
    found = [d for d in index.definitions() if path in (d.module, d.path)]
    if not found:
        raise ValueError(f"there is no module or function {path}")
    return found


def short_name(definition: index.Definition) -> str:
    return ".".join(definition.path.split(".")[-2:])


@cache
def addresses() -> dict[str, str]:
    """For each definition that a page lists, its address from the site's root."""
    return {
        definition.path: f"{folder}/{page.stem}.html#{definition.path}"
        for folder in ("papers", "shortcuts")
        for page in sorted((ROOT / "docs" / folder).glob("*.md"))
        for path in re.findall(r"<!-- code of (\S+) -->", page.read_text("utf-8"))
        for definition in definitions_in(path)
    }
