"""Downloading the papers' data sets: the only code that touches the network."""

import email.utils
import hashlib
import http.client
import time
import tomllib
import urllib.error
import urllib.parse
import urllib.request
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from reference.common.checks import check_choice
from reference.common.errors import InputError
from reference.datasets.files import write_whole

GITHUB = "https://raw.githubusercontent.com"
TIMEOUT_SECONDS = 30
MOST_ATTEMPTS, LONGEST_WAIT = 5, 120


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


def download(
    source: Source,
    folder: Path,
    mirror: str,
    progress: Callable[[str], object] = lambda text: None,
) -> bool:
    """Save the file in the folder, whole or not at all. Return False if it was there.

    If the host is busy, wait as long as it asks, and pass a message to `progress`.
    """
    path = folder / source.file
    try:
        if path.exists():
            if not source.matches(path.read_bytes()):
                raise InputError(
                    f"{path} is not the published file, and has been left as it is; "
                    "move it away and fetch again"
                )
            return False
        content = _content(source, mirror, progress)
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, content)
    except OSError as error:
        raise InputError(f"cannot save {path}: {error.strerror}") from None
    return True


def _content(source: Source, mirror: str, progress: Callable[[str], object]) -> bytes:
    url = f"{mirror.rstrip('/')}/{urllib.parse.quote(source.address)}"
    for attempt in range(1, MOST_ATTEMPTS + 1):
        try:
            with urllib.request.urlopen(url, timeout=TIMEOUT_SECONDS) as response:
                # One byte more is enough to tell a wrong file, however long it is.
                content: bytes = response.read(source.size + 1)
            break
        except (OSError, ValueError, http.client.HTTPException) as error:
            wait = _wait_after(error, attempt)
            if wait is None or wait > LONGEST_WAIT or attempt == MOST_ATTEMPTS:
                when = f" in {wait:.0f} s" if wait else ""
                raise InputError(
                    f"cannot download {url}: {error}. The files so far are kept; fetch "
                    f"again{when} to go on from this one, or name another `mirror`"
                ) from None
            progress(f"the host is busy; trying {source.file} again in {wait:.0f} s")
            time.sleep(wait)
    if len(content) < source.size:
        raise InputError(
            f"{url} was cut short, at {len(content)} of {source.size} bytes; fetch "
            "again to go on from this file"
        )
    if not source.matches(content):
        raise InputError(f"{url} has the wrong checksum, and has not been saved")
    return content


def _wait_after(error: Exception, attempt: int) -> float | None:
    """How many seconds to wait before trying again, or None if the host is not busy."""
    if not isinstance(error, urllib.error.HTTPError):
        return None
    asked = error.headers.get("Retry-After", "").strip()
    # GitHub also answers 403 when it limits the rate, and then says how long to wait.
    if not (error.code in (429, 503) or (error.code == 403 and asked)):
        return None
    if asked.isdecimal():
        return float(asked)
    if date := email.utils.parsedate_tz(asked):
        return max(0, email.utils.mktime_tz(date) - time.time())
    return 2.0**attempt if error.code == 503 else 60
