"""Whether an estimator runs its shortcut, or the paper's own functions.

The literal form is the authority. A shortcut gives the same results only for as long as
the paper's code stays as it is. So before a class first uses its shortcut, both forms
meet a tiny problem. If they differ, someone has edited that code.
"""

import importlib
import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache
from inspect import isabstract
from typing import Any

from reference.common.errors import InputError, InputWarning, collected_warnings, warn

# The rows have ties, and overlapping classes of unequal size, so that every formula has
# a say. Floats hold their eighths exactly. The last query lies beyond the rows.
X = [
    *([0, 5, 7], [4, 1, 5], [1, 8, 4], [3, 3, 2], [2, 6, 2]),
    *([6, 4, 0], [8, 8, 7], [1, 0, 8], [0, 6, 0], [7, 6, 8]),
    *([0, 0, 1], [1, 2, 0]),
]
Y = [1, 2, 1, 1, 2, 3, 2, 2, 1, 1, 3, 3]
QUERIES = [[2, 8, 1], [6, 1, 4], [3, 3, 6], [1, 4, 3], [-2, 11, 9]]

# Several settings of an estimator's parameters.
Trials = Sequence[Mapping[str, Any]]


@contextmanager
def chosen_form(estimator: Any, rows: int) -> Iterator[None]:
    """Set the estimator's `_is_literal`, for a fit on so many rows in this block."""
    if estimator.literal not in (True, False):
        raise InputError(f"`literal` must be True or False, not {estimator.literal!r}")
    kind, most = our_class(estimator), estimator._most_literal_rows
    is_forced = not estimator.literal and not estimator._is_trial and is_edited(kind)
    if is_forced and rows > most:
        raise InputError(
            f"{_edited([kind])} Only the literal form can follow the edit, and it is "
            f"too slow for more than {most:,} rows. Use fewer than these {rows:,}, or "
            "set `literal=True` and wait"
        )
    if is_forced:
        warn(InputWarning(f"{_edited([kind])} The slower literal form is run"), 4)
    elif estimator.literal and rows > most:
        # At once, since other warnings may be collected and shown after the work.
        slow = f"the literal form may take minutes or more on over {most:,} rows"
        warnings.warn(InputWarning(slow), stacklevel=4)
    earlier = estimator._is_literal
    estimator._is_literal = estimator.literal or is_forced
    try:
        yield
    except BaseException as error:
        estimator._is_literal = earlier
        if is_forced and isinstance(error, InputError):
            error.cause = f"{_edited([kind])} The literal form stops: {error.cause}"
        raise


def our_class(estimator: object) -> Any:
    """The estimator's class, or the one of ours that a user's class extends."""
    kinds = type(estimator).__mro__
    return next(kind for kind in kinds if kind.__module__.startswith(__package__))


@cache
def is_edited(kind: Any) -> bool:
    """Whether the two forms of this class differ on the tiny problem, or one fails."""

    def results(settings: Mapping[str, Any], literal: bool) -> Any:
        estimator = kind(**settings, literal=literal)
        estimator._is_trial = True
        return estimator._trial_results(X, Y, QUERIES)

    try:
        with collected_warnings():
            return any(results(s, True) != results(s, False) for s in kind._trials)
    except Exception:  # an edit can raise anything, and the real run will show what
        return True


def in_tenths(rows: list[list[int]]) -> list[list[float]]:
    """The tiny problem's rows as decimals above 1, to try a method's coding on."""
    return [[(2 * value + 15) / 10 for value in row] for row in rows]


def classes_of(paper: str) -> list[Any]:
    """The estimators that have shortcuts, of the paper with this package's name."""
    package = importlib.import_module(__package__)
    kinds = (getattr(package, name) for name in package.__all__)
    return [
        kind
        for kind in kinds
        if getattr(kind, "_paper", None) == paper and not isabstract(kind)
    ]


def check_is_unedited(paper: str) -> None:
    """Stop work that needs the shortcuts' speed, if they no longer apply."""
    if edited := list(filter(is_edited, classes_of(paper))):
        raise InputError(
            f"{_edited(edited)} This work needs the shortcuts, which would give the "
            "results of the unedited method. Undo the edit to run it"
        )


def _edited(kinds: list[Any]) -> str:
    names = ", ".join(kind.__name__ for kind in kinds)
    return (
        f"the paper's code has been edited, since the literal form of {names} no "
        "longer agrees with its shortcut."
    )
