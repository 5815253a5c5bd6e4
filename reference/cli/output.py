"""Results to standard output, and everything else to standard error."""

import dataclasses
import io
import json
import os
import re
import sys
import warnings
from collections.abc import Callable, Iterable, Sequence
from contextlib import AbstractContextManager, redirect_stdout
from fractions import Fraction
from pathlib import Path
from typing import Any

from reference.common.errors import InputError, InputWarning

# Line breaks, what a terminal would obey, and what turns the text's direction.
_CONTROL = re.compile("[\0-\x08\n-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def escaped(value: object) -> str:
    r"""A user's label or name as one harmless line, and still unlike any other.

    >>> print(escaped("two\nlines \x1b[2J"))
    two\nlines \x1b[2J
    """
    return _CONTROL.sub(lambda match: ascii(match[0])[1:-1], str(value))


def program_name() -> str:
    """The command as the user typed it, for hints that can be pasted."""
    name = Path(sys.argv[0]).stem
    return name if name == "pattern-reference" else "python3 -m reference"


def fixed(value: float | Fraction | None, places: int = 4) -> str:
    """A number to so many decimal places, or a dash for none."""
    return "-" if value is None else f"{float(value):.{places}f}"


def probability(p: float) -> str:
    """A p-value, in powers of ten where six places would show 0."""
    return f"{p:.6f}" if p >= 1e-6 or p == 0 else f"{p:.1e}"


def table(header: Sequence[object], rows: Iterable[Sequence[object]]) -> list[str]:
    """Lines of aligned columns: the first to the left, the rest to the right."""
    cells = [[escaped(cell) for cell in row] for row in [header, *rows]]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return [
        "  ".join([first.ljust(widths[0]), *map(str.rjust, rest, widths[1:])]).rstrip()
        for first, *rest in cells
    ]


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
