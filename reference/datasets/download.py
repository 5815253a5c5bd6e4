"""Downloading the papers' data sets: the only code that touches the network."""

import hashlib
import http.client
import os
import tomllib
import urllib.parse
import urllib.request
from dataclasses import dataclass
from pathlib import Path

from reference.common.checks import check_choice
from reference.common.errors import InputError

GITHUB = "https://raw.githubusercontent.com"
TIMEOUT_SECONDS = 30


@dataclass(frozen=True)
class Source:
    """A `file` of the data folder, and its `address`: OWNER/REPOSITORY/COMMIT/PATH."""

    file: str
    address: str
    size: int
    sha256: str

    def matches(self, content: bytes) -> bool:
        return hashlib.sha256(content).hexdigest() == self.sha256


def sources(paper: str) -> tuple[list[Source], list[str]]:
    """The files of a paper, and the credits that go with them."""
    papers = tomllib.loads(Path(__file__).with_name("sources.toml").read_text("utf-8"))
    check_choice("paper", paper, papers)
    files = [
        Source(file, f"{commit}/{path}", size, sha256)
        for commit, listed in papers[paper]["commits"].items()
        for file, (path, size, sha256) in listed.items()
    ]
    return files, papers[paper]["credits"]


def download(source: Source, folder: Path, mirror: str) -> bool:
    """Put the file in the folder, whole or not at all; False if it was there."""
    path = folder / source.file
    try:
        if path.exists():
            if not source.matches(path.read_bytes()):
                raise InputError(
                    f"{path} is not the published file, and has been left as it is; "
                    "move it away and fetch again"
                )
            return False
        _write_whole(path, _content(source, mirror))
    except OSError as error:
        raise InputError(f"cannot save {path}: {error.strerror}") from None
    return True


def _content(source: Source, mirror: str) -> bytes:
    url = f"{mirror.rstrip('/')}/{urllib.parse.quote(source.address)}"
    try:
        with urllib.request.urlopen(url, timeout=TIMEOUT_SECONDS) as response:
            # One byte more is enough to tell a wrong file, however long it is.
            content: bytes = response.read(source.size + 1)
    except (OSError, ValueError, http.client.HTTPException) as error:
        raise InputError(f"cannot download {url}: {error}") from None
    if len(content) < source.size:
        raise InputError(
            f"{url} was cut short, at {len(content)} of {source.size} bytes; fetch "
            "again to go on from this file"
        )
    if not source.matches(content):
        raise InputError(f"{url} has the wrong checksum, and has not been saved")
    return content


def _write_whole(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f"{path.name}.{os.getpid()}.part")
    try:
        partial.write_bytes(content)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
