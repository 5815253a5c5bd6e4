"""The error that bad input raises, and the warning that doubtful input gives."""

import os
import traceback
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar


class InputError(ValueError):
    """Bad input: the message names the cause and, where there is one, the place.

    `row` and `column` count from 0. They are kept apart from the `cause`, so that a
    caller who knows more, such as the line of a file, can restate the place.

    The cause names a parameter in backticks, alone or with a value as Python writes
    it, so that the command line can restate it as a flag. Where several estimators
    work together, `owner` is the name of the class whose parameters are meant.

    >>> print(InputError("2 is not a bit", row=3, column=0))
    row 3, column 0: 2 is not a bit
    """

    def __init__(
        self, cause: str, row: int | None = None, column: int | None = None
    ) -> None:
        super().__init__(cause)
        self.cause = cause
        self.row = row
        self.column = column
        self.owner: str | None = None

    def __str__(self) -> str:
        indices = {"row": self.row, "column": self.column}
        place = ", ".join(f"{axis} {i}" for axis, i in indices.items() if i is not None)
        return f"{place}: {self.cause}" if place else self.cause


class InputWarning(InputError, UserWarning):
    """Input that is allowed, but is likely to give a poor result.

    >>> print(InputWarning("nothing is measured", row=3))
    row 3: nothing is measured
    """


# The module `warnings` has one state for all threads, so it cannot serve to collect.
_collected: ContextVar[list[InputWarning] | None] = ContextVar("warnings", default=None)


def warn(warning: InputWarning, stacklevel: int = 1) -> None:
    """Issue the warning, or add it to the list inside `collected_warnings`."""
    if (collected := _collected.get()) is None:
        warnings.warn(warning, stacklevel=stacklevel + 1)
    elif all(warning.cause != other.cause for other in collected):
        collected.append(warning)


@contextmanager
def collected_warnings() -> Iterator[list[InputWarning]]:
    """Collect warnings in a list instead of issuing them, one for each cause.

    >>> with collected_warnings() as kept:
    ...     for row in 3, 4:
    ...         warn(InputWarning("it is empty", row))
    >>> print(*kept)
    row 3: it is empty
    """
    collected: list[InputWarning] = []
    token = _collected.set(collected)
    try:
        yield collected
    finally:
        _collected.reset(token)


@contextmanager
def owned_by(estimator: object) -> Iterator[None]:
    """Make the estimator the `owner` of an error, unless one inside it already is."""
    try:
        yield
    except InputError as error:
        error.owner = error.owner or type(estimator).__name__
        raise


@contextmanager
def blamed_on(work: str) -> Iterator[None]:
    """Restate an error in another's code, with the place where it was raised.

    >>> with blamed_on("counting"):  # doctest: +ELLIPSIS
    ...     len(3)
    Traceback (most recent call last):
    reference.common.errors.InputError: counting raised TypeError: ...
    """
    try:
        yield
    except (InputError, MemoryError):
        raise
    except (Exception, SystemExit) as error:
        # The first two frames are this one and the block's own.
        frames = traceback.extract_tb(error.__traceback__)[2:]
        where = "".join(
            f" (in {os.path.basename(frame.filename)}, line {frame.lineno})"
            for frame in frames[-1:]
        )
        said = str(error).strip().partition("\n")[0]
        raise InputError(
            f"{work} raised {type(error).__name__}: {said}{where}"
        ) from error
