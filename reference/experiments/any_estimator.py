"""Calling any classifier, transformer or sampler in the way that ours are called."""

import copy
import math
import sys
import threading
import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from reference.common.aliases import Label, Number
from reference.common.checks import check_labels
from reference.common.errors import InputError, InputWarning, blamed_on, warn
from reference.common.inputs import as_labels
from reference.common.wording import one_line
from reference.estimators.base import Classifier, Estimator


def check_role(role: str, step: Any, *methods: str) -> None:
    """Refuse an object that lacks the methods of its role."""
    if isinstance(step, type):
        name = step.__name__
        raise InputError(f"the {role} must be an object such as {name}(), not a class")
    if not all(hasattr(step, method) for method in methods):
        raise InputError(
            f"the {role} must have {' and '.join(methods)}, and a "
            f"{type(step).__name__} does not"
        )


def fresh(step: Any) -> Any:
    """A seeded copy to be fitted, so that no fit sees what another has learned."""
    with blamed_on(f"copying {type(step).__name__}"):
        if isinstance(step, Estimator):
            return seeded(type(step)(**copy.deepcopy(step.get_params())))
        if hasattr(step, "__sklearn_clone__") and not isinstance(step, type):
            return seeded(step.__sklearn_clone__())
        return seeded(copy.deepcopy(step))


def seeded(step: Any) -> Any:
    """Set each `random_state` that is None to 0, in the step and in its parts.

    Without a seed, the same study would give another result each time.
    """
    has_parts = hasattr(step, "get_params") and not isinstance(step, type)
    for part in [step, *(step.get_params().values() if has_parts else ())]:
        if getattr(part, "__dict__", {}).get("random_state", 0) is None:
            vars(part)["random_state"] = 0
    return step


def call(step: Any, method: str, X: Any, *y: Any) -> Any:
    """Call a method on the rows X, and on the labels y if they are given."""
    if isinstance(step, Estimator):
        return getattr(step, method)(X, *y)
    for labels in map(as_labels, y):
        check_labels(labels, len(labels))
    X, y = _rows_for(step, X), tuple(_labels_for(step, labels) for labels in y)
    with _warnings_as_ours(), blamed_on(f"{type(step).__name__}.{method}"):
        return getattr(step, method)(X, *y)


def winners(model: Any, X: Any, rows: int) -> list[list[Label]]:
    """For each row of X, the classes that tie. Only our own models report ties."""
    if isinstance(model, Classifier):
        return model.winners(X)
    name, answers = f"{type(model).__name__}.predict", call(model, "predict", X)
    try:
        labels = as_labels(answers)
    except InputError:
        labels = []
    if len(labels) != rows:
        raise InputError(
            f"{name} must give one label for each of {rows} rows, and it gave "
            f"{one_line(repr(answers))[:60]}"
        )
    return [[label] for label in labels]


def check_answers(
    model: Any, answers: Iterable[Label], classes: Iterable[Label]
) -> None:
    """Catch a model that answers 1 for the class "1", and so would silently score 0."""
    known, given = set(classes) - {None}, set(answers) - {None}
    if unknown := given - known:
        cause = (
            f"{type(model).__name__} answers {min(map(repr, unknown))}, which is no "
            f"class; it must answer with the labels as it got them, such as "
            f"{min(map(repr, known))}"
        )
        if not set(map(type, given)) & set(map(type, known)) and not given & known:
            raise InputError(cause)
        warn(InputWarning(cause))


@contextmanager
def _warnings_as_ours() -> Iterator[None]:
    """Turn a library's warnings into ours, which are saved with the fold's result."""
    if threading.current_thread() is not threading.main_thread():
        yield  # all threads share the state of `warnings`, so none may change it
        return
    with warnings.catch_warnings(record=True) as caught:
        yield
    for each in caught:
        message = str(each.message).strip().partition("\n")[0]
        warn(InputWarning(f"{each.category.__name__}: {message}"))


def _numpy_of(step: Any) -> Any:
    """NumPy, if the step's own code imports it, and so is likely to expect arrays."""
    numpy = sys.modules.get("numpy")
    for kind in type(step).__mro__:
        names = getattr(sys.modules.get(kind.__module__), "__dict__", {})
        if any(value is numpy for value in names.values()):
            return numpy
    return None


def _rows_for(step: Any, X: Any) -> Any:
    """Copy a list of rows, with NaN for a missing value. Leave an array as it is."""
    if not isinstance(X, list):
        return X
    rows = [[math.nan if value is None else value for value in row] for row in X]
    if numpy := _numpy_of(step):
        is_numeric = all(isinstance(value, Number) for row in rows for value in row)
        return numpy.array(rows, dtype=float if is_numeric else object)
    return rows


def _labels_for(step: Any, y: Any) -> Any:
    if not isinstance(y, list):
        return y
    numpy, kinds = _numpy_of(step), set(map(type, y))
    # An array would turn a mixture of labels into text.
    is_plain = len(kinds) == 1 and kinds <= {str, int, float, bool}
    return numpy.array(y) if numpy and is_plain else list(y)
