"""The error that bad input raises, and the warning that doubtful input gives."""

from collections.abc import Iterator
from contextlib import contextmanager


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


@contextmanager
def owned_by(estimator: object) -> Iterator[None]:
    """Make the estimator the `owner` of an error, unless one inside it already is."""
    try:
        yield
    except InputError as error:
        error.owner = error.owner or type(estimator).__name__
        raise
