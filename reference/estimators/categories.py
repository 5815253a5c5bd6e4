"""Which features are categories, and telling a step of those that a file declares."""

from collections.abc import Iterable, Sequence
from typing import Any

from reference.common.errors import InputError
from reference.common.inputs import column_names
from reference.datasets.cells import is_number
from reference.estimators.base import Estimator


def listed_features(nominal: Any, X: Any, width: int) -> list[int]:
    """The positions of the features that `nominal` lists, in any of its forms.

    >>> [listed_features(given, [[5, 7]], width=2) for given in (1, [1], [False, True])]
    [[1], [1], [1]]
    """
    return sorted(_positions(nominal, width, column_names(X)))


def declared_features(nominal: Any, X: Any, width: int) -> list[int]:
    """Those, and the columns of a pandas data frame whose type is "category"."""
    kinds = enumerate(getattr(X, "dtypes", ()))
    typed = {j for j, kind in kinds if str(kind) == "category"}
    return sorted(typed.union(listed_features(nominal, X, width)))


def nominal_features(rows: Sequence[Sequence[Any]], listed: Sequence[int]) -> list[int]:
    """The positions of the features that are `listed`, or that hold only text.

    >>> nominal_features([[0.5, "red", 7]], listed=[2])
    [1, 2]
    """
    columns = list(zip(*rows, strict=True))
    texts = [j for j, column in enumerate(columns) if _holds_only_text(column)]
    # In a table of nothing but text, a column of numerals could be either kind.
    for j in texts if len(texts) == len(columns) else []:
        if j not in listed and all(is_number(v) for v in columns[j] if v is not None):
            raise InputError(
                "this feature holds numbers that are written as text, as in a NumPy "
                "array of mixed rows. Convert them to numbers, or list the feature in "
                "`nominal` if they are categories",
                column=j,
            )
    return sorted({*listed, *texts})


def takes_categories(step: object) -> bool:
    """Whether it is an estimator of ours that can be told of categories."""
    return isinstance(step, Estimator) and "nominal" in step.get_params()


def with_categorical_features(step: Any, nominal: Sequence[int]) -> Any:
    """A copy of the step that takes these features as categories.

    A file may declare a column of numerals to be categories, and its rows do not show
    that. A step that takes no categories, or was told which they are, stays as it is.

    >>> from reference.estimators import Preprocessor
    >>> for step in Preprocessor(), Preprocessor(nominal=[0]):
    ...     print(with_categorical_features(step, [2]).nominal)
    [2]
    [0]
    """
    if nominal and takes_categories(step):
        if isinstance(step.nominal, tuple | list) and not step.nominal:
            return type(step)(**step.get_params() | {"nominal": list(nominal)})
    return step


def _positions(nominal: Any, width: int, names: list[Any] | None) -> set[int]:
    is_one = isinstance(nominal, str) or not isinstance(nominal, Iterable)
    listed: list[Any] = [nominal] if is_one else list(nominal)
    if listed and all(type(entry).__name__.startswith("bool") for entry in listed):
        if len(listed) != width:
            raise InputError(f"`nominal` has {len(listed)} flags for {width} features")
        return {j for j in range(width) if listed[j]}
    named = {name: j for j, name in enumerate(names or []) if isinstance(name, str)}
    positions: list[Any] = [named.get(e) if isinstance(e, str) else e for e in listed]
    if not all(j in range(width) for j in positions):
        raise InputError(
            f"`nominal` must list positions from 0 to {width - 1}, or the names of a "
            "data frame's columns, or True or False for each feature"
        )
    return set(positions)


def _holds_only_text(column: Sequence[Any]) -> bool:
    """Whether every value is text. A word among numbers is an error, not a category."""
    return {isinstance(value, str) for value in column if value is not None} == {True}
