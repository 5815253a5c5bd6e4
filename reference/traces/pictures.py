"""The picture of a fitted classifier, for use from Python."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from reference.common.checks import check_width
from reference.common.errors import InputError
from reference.common.inputs import (
    as_labels,
    as_rows,
    column_names,
    feature_names_of,
)
from reference.estimators import Classifier
from reference.traces.methods import Model, method_of
from reference.traces.predictions import Prediction

if TYPE_CHECKING:
    from matplotlib.figure import Figure


def picture(
    model: Classifier[Any],
    X: Any,
    y: Any,
    queries: Any = (),
    *,
    feature_names: Sequence[str] | None = None,
) -> "Figure":
    """A fitted classifier over its learning rows, and any `queries` as predicted.

    This is the picture of `predict --plot`, and needs the `plot` extra. Jupyter shows
    the matplotlib figure, and its `savefig` writes a file.
    """
    method = method_of(model)
    if not isinstance(method, Model):
        raise InputError(
            "a selector has no such picture; draw the figures of its trace"
        )
    rows, labels, tests = as_rows(X), as_labels(y), as_rows(queries)
    if len(labels) != len(rows):
        raise InputError(f"there are {len(labels)} labels for {len(rows)} rows")
    names = feature_names_of(X, check_width(rows), feature_names)
    # The model refuses rows unlike those it was fitted to, and a frame by its names.
    model.predict(X if column_names(X) else rows[:1])
    predicted = (
        model.predict(queries if column_names(queries) else tests) if tests else []
    )
    title = type(model).__name__
    return method.draw(Prediction(title, model, names, rows, labels, tests, predicted))
