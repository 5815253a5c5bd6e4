"""Results to standard output, and everything else to standard error."""

import dataclasses
import io
import json
import os
import sys
import warnings
from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager, redirect_stdout
from fractions import Fraction
from pathlib import Path
from typing import Any

from reference.common.errors import InputError, InputWarning
from reference.common.wording import escaped


def program_name() -> str:
    """The command as the user typed it, for hints that can be pasted."""
    name = Path(sys.argv[0]).stem
    return name if name == "pattern-reference" else "python3 -m reference"


def print_lines(lines: Iterable[str]) -> None:
    for line in lines:
        print(line)


def print_utf_8(text: str) -> None:
    """Write what is meant for a file, in one encoding whatever the console's is."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    if sys.stdout.isatty():
        text = "\n".join(map(escaped, text.split("\n")))
    sys.stdout.write(text)


def print_json(result: object) -> None:
    """Print dataclasses as objects, and fractions as the nearest floats or integers."""
    print(json.dumps(result, default=_jsonable, indent=2))


def remark(message: str) -> None:
    """Say something on standard error. If that cannot be written, the run goes on."""
    if sys.stderr is None:
        return
    try:
        print(*map(escaped, message.split("\n")), sep="\n", file=sys.stderr, flush=True)
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stderr.fileno())


def remark_on_warnings(
    restate: Callable[[str, str | None], str] = lambda cause, owner: cause,
) -> None:
    """From now on, show each warning about the input once, as a plain line."""
    show_others, said = warnings.showwarning, set[str]()

    def show(message: Warning | str, *place: Any, **more: Any) -> None:
        if not isinstance(message, InputWarning):
            show_others(message, *place, **more)
        elif message.cause not in said:
            said.add(message.cause)
            remark(f"warning: {restate(message.cause, message.owner)}")

    warnings.simplefilter("always", InputWarning)
    warnings.showwarning = show


def check_is_no_input(flag: str, path: str, inputs: Iterable[str]) -> None:
    """Refuse to write to a file that the command reads, under whatever name."""
    for given in inputs:
        both_exist = os.path.exists(path) and os.path.exists(given)
        is_same = os.path.realpath(path) == os.path.realpath(given)
        if is_same or (both_exist and os.path.samefile(path, given)):
            raise InputError(f"{flag} {path} would overwrite the input {given}")


def aside() -> AbstractContextManager[object]:
    """Send what a user's model prints to standard error, clear of the result."""
    return redirect_stdout(sys.stderr)


def progress(message: str) -> None:
    """Say how far a run is, if someone is watching."""
    if sys.stderr and sys.stderr.isatty():
        remark(message)


def _jsonable(value: object) -> object:
    if isinstance(value, Fraction):
        return float(value) if abs(value) <= sys.float_info.max else round(value)
    if dataclasses.is_dataclass(value):
        return vars(value)
    raise TypeError(f"{type(value).__name__} has no JSON form")
