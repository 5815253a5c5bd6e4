"""The form of an answer, when two answers are the same, and where they differ.

A shape mirrors the JSON that it describes:

- `int` is a number compared exactly, and `float` one compared within the tolerance.
  With `| None` it may also be null.
- A tuple is a list of just those members, in that order.
- `(int, ...)` is a list of any length, in order.
- A list of one shape is a list of any length, in any order.
- A dict is an object with at least those keys.
"""

import math
import reprlib
import sys
from collections.abc import Iterable, Iterator
from itertools import islice
from types import UnionType
from typing import Any

Shape = type | UnionType | tuple[Any, ...] | list["Shape"] | dict[str, "Shape"]

MOST_DIFFERENCES = 4
_NULLABLE = int | None, float | None


def shape_error(answer: Any, shape: Shape, place: str = "the answer") -> str | None:
    """A sentence on how the answer differs from its shape, or None if it does not.

    >>> shape_error({"w": [0.5]}, {"w": (float, float)})
    "the answer['w'] should be a list of 2, and is [0.5]"
    """
    parts: Iterable[tuple[Any, Shape]] = []
    if isinstance(shape, dict):
        wanted = f"an object with {', '.join(shape)}"
        fits = isinstance(answer, dict) and shape.keys() <= answer.keys()
        parts = shape.items()
    elif isinstance(shape, tuple) and shape != (int, ...):
        wanted = f"a list of {len(shape)}"
        fits = isinstance(answer, list) and len(answer) == len(shape)
        parts = enumerate(shape)
    elif isinstance(shape, list | tuple):
        wanted, fits = "a list", isinstance(answer, list)
        parts = enumerate([shape[0]] * len(answer)) if fits else []
    else:
        wanted = "a finite number"
        fits = _is_number(answer) or (answer is None and shape in _NULLABLE)
    if not fits:
        return f"{place} should be {wanted}, and is {reprlib.repr(answer)}"
    for key, part in parts:
        if not (isinstance(part, type) and _is_number(answer[key])):
            if error := shape_error(answer[key], part, f"{place}[{key!r}]"):
                return error
    return None


def agree(ours: Any, theirs: Any, shape: Shape, tolerance: float) -> bool:
    """Whether two answers of this shape are the same.

    >>> agree([[0, 1], [1, 2]], [[2, 1], [0, 1]], [[int]], tolerance=0)
    True
    """
    if ours == theirs:
        return True
    if shape == (int, ...):
        return list(ours) == list(theirs)
    if isinstance(shape, dict | tuple):
        return all(agree(ours[k], theirs[k], p, tolerance) for k, p in _parts(shape))
    if isinstance(shape, list):
        unmatched = _unmatched(ours, theirs, shape[0], tolerance)
        return len(ours) == len(theirs) and not any(True for _ in unmatched)
    if ours is None or theirs is None:
        return False
    return close(ours, theirs, tolerance if shape in (float, float | None) else 0)


def differences(
    ours: Any, theirs: Any, shape: Shape, tolerance: float
) -> tuple[Any, Any]:
    """The first few parts of each answer that the other lacks, by key or by position.

    >>> differences([5, 6, 7], [5, 6, 8], (int, int, int), tolerance=0)
    ({2: 7}, {2: 8})
    >>> differences([5, 6, 7], [7, 5], [int], tolerance=0)
    ([6], [])
    """
    if isinstance(shape, list):
        only_ours = _unmatched(ours, theirs, shape[0], tolerance)
        only_theirs = _unmatched(theirs, ours, shape[0], tolerance)
        return _first_few(only_ours), _first_few(only_theirs)
    if not isinstance(shape, dict | tuple) or shape == (int, ...):
        return ours, theirs
    differing = _first_few(
        (key, differences(ours[key], theirs[key], part, tolerance))
        for key, part in _parts(shape)
        if not agree(ours[key], theirs[key], part, tolerance)
    )
    return {k: pair[0] for k, pair in differing}, {k: pair[1] for k, pair in differing}


def close(ours: Any, theirs: Any, tolerance: float) -> bool:
    """The tolerance is absolute up to 1, and relative above it."""
    return bool(abs(ours - theirs) <= tolerance * max(1, abs(ours)))


def _is_number(value: Any) -> bool:
    return isinstance(value, int | float) and abs(value) <= sys.float_info.max


def _parts(shape: dict[str, Shape] | tuple[Any, ...]) -> Iterable[tuple[Any, Shape]]:
    return shape.items() if isinstance(shape, dict) else enumerate(shape)


def _first_few(things: Iterable[Any]) -> list[Any]:
    return list(islice(things, MOST_DIFFERENCES))


def _unmatched(ours: Any, theirs: Any, shape: Shape, tolerance: float) -> Iterator[Any]:
    """Our members that match none of theirs. Sorting makes a match quick to find."""
    if shape is int and sorted(ours) == sorted(theirs):
        return
    left = sorted(theirs, key=lambda member: _order(member, shape), reverse=True)
    for member in sorted(ours, key=lambda member: _order(member, shape)):
        for i in reversed(range(len(left))):
            if agree(member, left[i], shape, tolerance):
                del left[i]
                break
        else:
            yield member


def _order(member: Any, shape: Shape) -> Any:
    if isinstance(shape, list):
        return sorted(_order(part, shape[0]) for part in member)
    if isinstance(shape, dict | tuple):
        return [_order(member[key], part) for key, part in _parts(shape)]
    return math.inf if member is None else member
