"""Checking a function that the reader has written against the literal form."""

import copy
import math
import reprlib
from collections.abc import Mapping
from contextlib import redirect_stdout
from fractions import Fraction
from numbers import Real
from random import Random
from typing import Any

from reference.site.browser.output import FILE, Output, error_message
from reference.site.lessons import WRITINGS

GENERATED = 200


def check(name: str, code: str) -> dict[str, Any]:
    """Whether the code is `right` on the exercise's example and on generated inputs."""
    task, names, generator = WRITINGS[name], dict[str, Any](), Random(0)
    generated = [task.generate(generator) for _ in range(GENERATED)]
    call, printed = "", Output()
    try:
        with redirect_stdout(printed):
            exec(compile(code, FILE, "exec"), names)
        if not callable(names.get(name)):
            return _wrong(f"Your code must define the function {name}.", printed)
        # The smallest first, since a failure on that is the easiest to follow.
        for arguments in [task.example, *sorted(generated, key=lambda a: len(repr(a)))]:
            call, printed = f"{name}({', '.join(map(repr, arguments))})", Output()
            with redirect_stdout(printed):
                given = names[name](*copy.deepcopy(arguments))
            if not is_same(given, expected := task.literal(*arguments)):
                return _wrong(
                    f"{call}\ngives {shown(given)}, but it should give "
                    f"{shown(expected)}.",
                    printed,
                )
    except (Exception, SystemExit) as error:
        return _wrong(f"{call}\n{error_message(error)}".strip(), printed)
    inputs = f"the example and {GENERATED} other inputs"
    return {"right": True, "output": f"It agrees with the paper's rule on {inputs}."}


def _wrong(why: str, printed: Output) -> dict[str, Any]:
    if text := printed.getvalue()[:2000]:
        why += f"\nIt printed:\n{text}"
    return {"right": False, "output": why}


def is_same(given: Any, expected: Any) -> bool:
    """Whether two results are equal, allowing for rounding and for tuples as lists."""
    if isinstance(expected, Mapping):
        is_alike = isinstance(given, Mapping) and given.keys() == expected.keys()
        return is_alike and all(is_same(given[key], expected[key]) for key in expected)
    if isinstance(expected, list | tuple):
        is_alike = isinstance(given, list | tuple) and len(given) == len(expected)
        return is_alike and all(map(is_same, given, expected))
    if isinstance(expected, Real) and isinstance(given, Real):
        return math.isclose(given, expected, abs_tol=1e-9)
    return bool(given == expected)


def shown(value: Any) -> str:
    """A result as a reader would write it, with a fraction as a decimal."""
    if isinstance(value, float | Fraction):
        return f"{float(value):.10g}"
    if isinstance(value, list) and len(value) <= 40:
        return f"[{', '.join(map(shown, value))}]"
    return reprlib.repr(value)
