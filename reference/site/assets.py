"""What the pages' scripts need: this package, Python, and an index of the items.

This is a hook of MkDocs, since a Markdown extension cannot add a file to the site.
"""

import io
import json
import logging
import zipfile
from collections import defaultdict
from pathlib import Path
from typing import Any

from mkdocs.structure.files import File, Files

from reference import index
from reference.site.places import ROOT, addresses

PYODIDE = "314.0.8"
CDN = f"https://cdn.jsdelivr.net/pyodide/v{PYODIDE}/full/"
_RUNTIME = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "pyodide-lock.json",
    "python_stdlib.zip",
)


def on_files(files: Files, config: Any) -> Files:
    """Add those files, and mend the theme's search.

    Python is added only if npm has installed it in the clone.
    """
    installed = _installed(Path(config.config_file_path).parent)
    facts = {"runtime": "pyodide/" if installed else CDN, "items": _items()}
    made: dict[str, str | bytes] = {
        "scripts/facts.js": f"const SITE = {json.dumps(facts)};\n",
        "scripts/reference.zip": _package(),
    }
    for name in _RUNTIME if installed else ():
        made[f"scripts/pyodide/{name}"] = Path(installed or "", name).read_bytes()
    for path, content in made.items():
        files.append(File.generated(config, path, content=content))
    mends = (ROOT / "docs" / "scripts" / "search-worker.js").read_text("utf-8")
    for file in files:
        if file.src_uri.endswith(".js") and "workers/search." in file.src_uri:
            file.content_string = mends + file.content_string
    return files


def _installed(root: Path) -> Path | None:
    folder = root / "node_modules" / "pyodide"
    if not (manifest := folder / "package.json").exists():
        return None
    if (version := json.loads(manifest.read_text("utf-8"))["version"]) != PYODIDE:
        logging.getLogger("mkdocs.hooks").warning(
            "pyodide %s is installed, and the site needs %s", version, PYODIDE
        )
        return None
    return folder


def _package() -> bytes:
    """The source, with the data that the manual's examples read."""
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as zipped:
        for folder in ROOT / "reference", ROOT / "docs" / "examples":
            for file in sorted(folder.rglob("*")):
                if file.suffix in (".py", ".csv", ".json", ".toml"):
                    # With no date, the same source gives the same bytes.
                    entry = zipfile.ZipInfo(file.relative_to(ROOT).as_posix())
                    zipped.writestr(entry, file.read_bytes(), zipfile.ZIP_DEFLATED)
    return archive.getvalue()


def _items() -> dict[str, list[dict[str, str]]]:
    """For a key such as "eq 63", the functions that transcribe it in any paper."""
    found = defaultdict(list)
    for paper, title in index.TITLES.items():
        for item, entries in index.by_item(index.entries(paper)).items():
            listed = [entry for entry in entries if entry.path in addresses()]
            # A function whose docstring opens with the item is that item's own.
            listed.sort(key=lambda entry: item not in index.label(entry.docstring)[1])
            for entry in listed[:3] if item.number else ():
                found[f"{item.kind.rstrip('.')} {item.number}".lower()].append(
                    {
                        "title": f"{title}, {item}: {entry.name}",
                        "text": entry.docstring.partition("\n")[0].partition(": ")[2],
                        "address": addresses()[entry.path],
                    }
                )
    return found
