"""The form of an answer, and when two answers are the same.

A shape mirrors the JSON that it describes:

- `int` is a number compared exactly, and `float` one compared within the tolerance.
- A tuple is a list of just those members, in that order.
- `(int, ...)` is a list of any length, in order.
- A list of one shape is a list of any length, in any order.
- A dict is an object with at least those keys.
"""

import reprlib
import sys
from typing import Any

Shape = type | tuple[Any, ...] | list["Shape"] | dict[str, "Shape"]


def misfit(answer: Any, shape: Shape, place: str = "the answer") -> str | None:
    """How the answer departs from its shape, if it does.

    >>> misfit({"w": [0.5]}, {"w": (float, float)})
    "the answer['w'] should be a list of 2, and is [0.5]"
    """
    parts: list[tuple[Any, Shape]] = []
    if isinstance(shape, dict):
        wanted = f"an object with {', '.join(shape)}"
        fits = isinstance(answer, dict) and shape.keys() <= answer.keys()
        parts = list(shape.items())
    elif isinstance(shape, tuple) and ... not in shape:
        wanted = f"a list of {len(shape)}"
        fits = isinstance(answer, list) and len(answer) == len(shape)
        parts = list(enumerate(shape))
    elif isinstance(shape, list | tuple):
        wanted, fits = "a list", isinstance(answer, list)
        parts = [(i, shape[0]) for i in range(len(answer))] if fits else []
    else:
        wanted = "a finite number"
        fits = isinstance(answer, int | float) and abs(answer) <= sys.float_info.max
    if not fits:
        return f"{place} should be {wanted}, and is {reprlib.repr(answer)}"
    faults = (misfit(answer[key], part, f"{place}[{key!r}]") for key, part in parts)
    return next(filter(None, faults), None)


def agree(ours: Any, theirs: Any, shape: Shape, tolerance: float) -> bool:
    """Whether two answers of this shape are the same.

    >>> agree([[0, 1], [1, 2]], [[2, 1], [0, 1]], [[int]], tolerance=0)
    True
    """
    if shape == (int, ...):
        return list(ours) == list(theirs)
    if isinstance(shape, dict | tuple):
        parts = shape.items() if isinstance(shape, dict) else enumerate(shape)
        return all(agree(ours[k], theirs[k], part, tolerance) for k, part in parts)
    if isinstance(shape, list):
        unmatched = list(theirs)
        for member in ours:
            alike = [m for m in unmatched if agree(member, m, shape[0], tolerance)]
            if not alike:
                return False
            unmatched.remove(alike[0])
        return not unmatched
    return close(ours, theirs, tolerance if shape is float else 0)


def close(ours: Any, theirs: Any, tolerance: float) -> bool:
    """The tolerance is absolute up to 1, and relative above it."""
    return bool(abs(ours - theirs) <= tolerance * max(1, abs(ours)))
