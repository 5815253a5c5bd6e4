"""Running an example, as it is printed or as the reader has edited it."""

import ast
import doctest
import io
import re
import traceback
import warnings
from collections.abc import Iterator, Sequence
from contextlib import redirect_stderr, redirect_stdout
from typing import Any

FILE = "<your code>"
_MOST_SHOWN = 20_000


class _LimitedOutput(io.StringIO):
    """Keeps the start of the output, so that an endless loop cannot fill the memory."""

    def write(self, text: str) -> int:
        room = _MOST_SHOWN - self.tell()
        if room > 0:
            is_cut = len(text) >= room
            super().write(f"{text[:room]}\n(The rest is cut.)\n" if is_cut else text)
        return len(text)


def run(code: str, printed: str = "", earlier: Sequence[str] = ()) -> dict[str, Any]:
    """Run the code after the `earlier` blocks, whose variables it may need.

    The result has its `output`, and whether that `matches` the example as `printed`.
    `matches` is None if the reader has edited the code.
    """
    names: dict[str, Any] = {"__name__": "__main__"}
    for block in earlier:
        list(_outputs(block, names))
    outputs = list(_outputs(code, names))
    examples = doctest.DocTestParser().get_examples(printed)
    matches = None
    if "".join(example.source for example in examples).split() == code.split():
        matches = len(outputs) == len(examples) and all(map(_agrees, examples, outputs))
    return {
        "output": "".join(errors + shown for errors, shown in outputs),
        "matches": matches,
    }


def _outputs(code: str, names: dict[str, Any]) -> Iterator[tuple[str, str]]:
    """For each statement, its warnings, and what Python's prompt would show."""
    try:
        if re.search(r"^\s*>>>", code, re.MULTILINE):
            examples = doctest.DocTestParser().get_examples(code)
            code = "".join(example.source for example in examples)
        statements = ast.parse(code, FILE).body
    except (SyntaxError, ValueError) as error:
        yield "", "".join(traceback.format_exception_only(error))
        return
    for statement in statements:
        shown, errors = _LimitedOutput(), _LimitedOutput()
        with redirect_stdout(shown), redirect_stderr(errors):
            with warnings.catch_warnings(record=True) as given:
                warnings.simplefilter("always")
                try:
                    exec(compile(ast.Interactive([statement]), FILE, "single"), names)
                except (Exception, SystemExit) as error:
                    shown.write(error_message(error))
            errors.writelines(f"Warning: {w.message}\n" for w in given)
        yield errors.getvalue(), shown.getvalue()


def error_message(error: BaseException) -> str:
    """The error's message, with the last line of the reader's code in its traceback."""
    lines = [
        f.lineno
        for f in traceback.extract_tb(error.__traceback__)
        if f.filename == FILE
    ]
    place = f"Error in line {lines[-1]}:\n" if lines else ""
    return place + "".join(traceback.format_exception_only(error))


def _agrees(example: doctest.Example, output: tuple[str, str]) -> bool:
    wanted, shown = example.want, output[1]
    if example.exc_msg is not None:
        wanted, shown = example.exc_msg, re.split(r"Error in line \d+:\n", shown)[-1]
    return doctest.OutputChecker().check_output(wanted, shown, doctest.ELLIPSIS)
