"""Where the papers' data sets are kept."""

import os
from pathlib import Path


def data_folder(given: str | os.PathLike[str] | None = None) -> Path:
    """The folder given, else the one in REFERENCE_DATA, else the user's cache."""
    cache = Path(os.environ.get("XDG_CACHE_HOME") or "~/.cache", "pattern-reference")
    return Path(given or os.environ.get("REFERENCE_DATA") or cache).expanduser()
