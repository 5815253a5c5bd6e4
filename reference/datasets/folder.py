"""Where the papers' data sets are kept."""

import os
from collections.abc import Iterable
from pathlib import Path

from reference.common.errors import InputError


def data_folder(given: str | os.PathLike[str] | None = None) -> Path:
    """The folder given, else the one in REFERENCE_DATA, else the user's cache."""
    cache = Path(os.environ.get("XDG_CACHE_HOME") or "~/.cache", "pattern-reference")
    return Path(given or os.environ.get("REFERENCE_DATA") or cache).expanduser()


def check_present(paper: str, paths: Iterable[Path]) -> None:
    """Report a missing file before any time is spent on the others."""
    for path in paths:
        if not path.is_file():
            raise InputError(
                f"{path} is missing. Run `python3 -m reference fetch {paper}` to "
                "download the data sets, or name their folder with `data` or "
                "REFERENCE_DATA"
            )
