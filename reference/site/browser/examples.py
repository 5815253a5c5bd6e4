"""Running an example, as it is printed or as the reader has edited it."""

import ast
import doctest
import io
import re
import textwrap
import warnings
from collections.abc import Sequence
from contextlib import redirect_stderr, redirect_stdout
from typing import Any

from reference.site.browser.output import FILE, Output, error_message


def run(printed: str, earlier: Sequence[str], code: str | None) -> dict[str, str]:
    """Run the reader's `code`, or with None the example as it is `printed`.

    The `earlier` examples run first, as printed, since it may need their variables.
    The result has the `output`, and its `kind`: the example is right or wrong, and the
    reader's code is edited or failed.
    """
    names: dict[str, Any] = {"__name__": "__main__"}
    parser, checker = doctest.DocTestParser(), doctest.OutputChecker()
    for example in parser.get_examples("\n\n".join(earlier)):
        _execute(example.source, names, io.StringIO())
    examples, output = parser.get_examples(printed), Output()
    if code is not None:
        _, error = _execute(_without_prompts(code, examples), names, output)
        return {"kind": "failed" if error else "edited", "output": output.getvalue()}
    kind = "right"
    for example in examples:
        shown, error = _execute(example.source, names, output)
        wanted, given = (
            (example.exc_msg or "", error) if error else (example.want, shown)
        )
        if not checker.check_output(wanted, given, doctest.ELLIPSIS):
            kind = "wrong"
    return {"kind": kind, "output": output.getvalue()}


def _without_prompts(code: str, examples: Sequence[doctest.Example]) -> str:
    """Code that was pasted with its prompts, and perhaps with the printed results."""
    code = textwrap.dedent(code)
    if not re.search("^>>>", code, re.MULTILINE):
        return code
    results = {line for example in examples for line in example.want.splitlines()}
    lines = ("" if line in results else line for line in code.splitlines())
    return "\n".join(re.sub(r"^(>>>|\.\.\.)( |$)", "", line) for line in lines)


def _execute(code: str, names: dict[str, Any], output: io.StringIO) -> tuple[str, str]:
    """Run the code as Python's prompt would, as far as its first error.

    The result is what it showed, and that error. Both go to the `output`, and so do
    any warnings.
    """
    start, error, errors = output.tell(), "", io.StringIO()
    with redirect_stdout(output), redirect_stderr(errors):
        with warnings.catch_warnings(record=True) as given:
            warnings.simplefilter("always")
            try:
                for statement in ast.parse(code, FILE).body:
                    exec(compile(ast.Interactive([statement]), FILE, "single"), names)
            except (Exception, SystemExit) as raised:
                error = error_message(raised)
    shown = output.getvalue()[start:]
    errors.writelines(f"Warning: {warning.message}\n" for warning in given)
    io.StringIO.write(output, errors.getvalue() + error)  # even if the output was cut
    return shown, re.sub(r"^Error in line \d+:\n", "", error)
