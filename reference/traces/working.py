"""Tracing a model on a problem, and the trace that results."""

import copy
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from itertools import islice
from typing import TYPE_CHECKING, Any

from reference.common.checks import check_integer, check_width
from reference.common.classes import class_indices
from reference.common.errors import InputError
from reference.common.inputs import (
    as_labels,
    as_rows,
    column_names,
    feature_names_of,
    plain,
)
from reference.common.wording import one_line
from reference.estimators import Classifier, Selector
from reference.estimators.categories import declared_features, takes_categories
from reference.traces import formats, handouts
from reference.traces.methods import method_of
from reference.traces.notation import listed
from reference.traces.problem import Problem, Rows
from reference.traces.record import Step, paragraphs

if TYPE_CHECKING:
    from matplotlib.figure import Figure

MOST_ROWS, MOST_FEATURES, MOST_STEPS = 20, 10, 300


class OtherRowsError(InputError):
    """A fault in the rows of this `part`: the queries, or the rows to prune by."""

    part = ""

    def __str__(self) -> str:
        return (
            super().__str__()
            if self.row is None
            else f"{self.part}, {super().__str__()}"
        )


@dataclass(frozen=True, repr=False)
class Trace:
    """The `steps` of a run. It prints as text, and Jupyter shows it as HTML."""

    title: str
    steps: list[Step]
    problem: Problem

    def __repr__(self) -> str:
        return formats.text(self.title, self.steps)

    def _repr_html_(self) -> str:
        return self.html()

    def html(self) -> str:
        """The steps as a fragment of HTML."""
        return formats.html(self.title, self.steps)

    def markdown(self, pictures: Sequence[str] = ()) -> str:
        """A page of Markdown. `pictures` may name a file to show with each step."""
        return handouts.markdown(self.title, self.steps, pictures)

    def latex(self, pictures: Sequence[str] = ()) -> str:
        """A whole LaTeX document. `pictures` may name a file to show with each step."""
        return handouts.latex(self.title, self.steps, pictures)

    def figures(self) -> list["Figure"]:
        """A picture of each step, for one or two features. Needs the `plot` extra."""
        from reference.traces import panels

        return panels.draw_each_step(self.steps, self.problem)

    def figure(self) -> "Figure":
        """The pictures of all the steps on one sheet."""
        from reference.figures import sheet

        return sheet.draw(self.figures())


def trace(
    model: Classifier[Any] | Selector,
    X: Any,
    y: Any,
    queries: Any = (),
    *,
    feature_names: Sequence[str] | None = None,
    rows: Iterable[int] | None = None,
    prune: tuple[Any, Any] | None = None,
    whole: bool = False,
) -> Trace:
    """Work a small problem by the paper's literal forms, with the decimals as written.

    `model` is a classifier or a selector, which is left as it is. A classifier learns
    the rows X with labels y, and then answers the `queries`. A fuzzy network can first
    `prune` by a pair of rows and labels.

    `rows` picks some of the rows by their positions. A problem too large to read is
    refused, unless you ask for the `whole` of it.

    >>> from reference.estimators import GammaClassifier
    >>> worked = trace(GammaClassifier(), [[0], [3]], "AB", queries=[[1]])
    >>> worked.steps[-1].text
    'Query 0 gets class A.'
    """
    method, all_rows, labels = method_of(model), as_rows(X), as_labels(y)
    if len(labels) != len(all_rows):
        raise InputError(f"there are {len(labels)} labels for {len(all_rows)} rows")
    names = feature_names_of(X, check_width(all_rows), feature_names)
    if prune is not None and not (isinstance(prune, Sequence) and len(prune) == 2):
        raise InputError("`prune` must be a pair of rows and their labels, as (X, y)")
    chosen = positions(rows, len(all_rows))
    empty = _empty_rows(model, all_rows, chosen)
    chosen = [k for k in chosen if k not in empty]
    problem = Problem(
        [all_rows[k] for k in chosen],
        [labels[k] for k in chosen],
        _rows_like(X, queries, "queries"),
        list(map(one_line, names)),
        prune and (_rows_like(X, prune[0], "rows to prune by"), as_labels(prune[1])),
        whole,
    )
    _check_size(problem, chosen)
    fitted = _fitted(_with_positions(model, X, len(names)), problem, chosen)
    steps = list(
        islice(method.work(fitted, problem), None if whole else MOST_STEPS + 1)
    )
    fewer = "Choose fewer `rows` or a shorter run"
    problem.check_size(len(steps), MOST_STEPS, "steps or more", fewer)
    said = paragraphs(steps[0].text, _settings(model))
    if rows is not None or empty:
        said += f"\nIn the whole set they are rows {', '.join(map(str, chosen))}."
    if empty:
        said += (
            " A row with no measurement that could tell the classes apart teaches "
            f"nothing, so we leave out {listed(empty, 'row')} of the whole set."
        )
    steps[0] = replace(steps[0], text=said)
    return Trace(method.title, steps, problem)


def _settings(model: Any) -> str:
    """A sentence with the parameters that are not at their defaults, if any."""
    usual = method_of(model).estimator().get_params()
    changed = [
        one_line(f"{name}={getattr(value, '__name__', None) or repr(value)}")
        for name, value in model.get_params().items()
        if repr(value) != repr(usual.get(name))
    ]
    said = f"The settings are the defaults, except for {listed(changed)}."
    return said if changed else ""


def _empty_rows(model: Any, rows: Rows, chosen: list[int]) -> list[int]:
    """Those chosen rows that the model would leave out, unless it would refuse all."""
    if not (chosen and isinstance(model, Classifier)):
        return []
    learned = {chosen[k] for k in model._rows_to_learn([rows[k] for k in chosen])}
    return sorted(set(chosen) - learned) if learned else []


def _rows_like(X: Any, other: Any, part: str) -> Rows:
    """The rows of `other`, which must have the columns of X if both are data frames."""
    if column_names(X) and column_names(other) not in (None, column_names(X)):
        raise InputError(
            f"the columns of the {part} are {column_names(other)}, but those of X are "
            f"{column_names(X)}"
        )
    try:
        return as_rows(other)
    except InputError as error:
        raise InputError(f"in the {part}: {error}") from None


def _with_positions(model: Any, X: Any, width: int) -> Any:
    """A trace has rows and no data frame, so it must name categories by position."""
    if not takes_categories(model):
        return model
    return copy.copy(model).set_params(
        nominal=declared_features(model.nominal, X, width)
    )


def _fitted(model: Any, problem: Problem, chosen: list[int]) -> Any:
    """A copy of the model, whose own checks have passed all of the problem."""
    fitted = copy.deepcopy(model)
    try:
        fitted.fit(problem.X, problem.y)
    except InputError as error:
        error.row = None if error.row is None else chosen[error.row]
        raise
    if problem.queries:
        if isinstance(fitted, Selector):
            raise InputError("a selector classifies nothing, so it takes no queries")
        with _in_part("queries"):
            fitted.predict(problem.queries)
    if problem.validation:
        if not hasattr(fitted, "prune"):
            raise InputError(
                "only a fuzzy min-max network that is not an ensemble can `prune`"
            )
        with _in_part("prune"):
            copy.deepcopy(fitted).prune(*problem.validation)
    return fitted


@contextmanager
def _in_part(part: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        placed = OtherRowsError(error.cause, error.row, error.column)
        placed.part = part
        raise placed from None


def positions(rows: Iterable[int] | None, size: int) -> list[int]:
    """The positions that `rows` picks from so many rows: by default, all of them."""
    if rows is None:
        return list(range(size))
    if not isinstance(rows, Iterable):
        raise InputError(f"`rows` must list positions, as in [0, 5], not {rows!r}")
    chosen = []
    for k in rows:
        chosen.append(plain(k))
        if str(k) in ("True", "False"):  # a mask, of Python's or of NumPy's
            raise InputError("`rows` must list positions, not True and False")
        check_integer("rows", chosen[-1], 0, size - 1)
    return chosen


def _check_size(problem: Problem, chosen: list[int]) -> None:
    by_class = class_indices(list(map(repr, problem.y))).values()
    sample = sorted(chosen[k] for K_i in by_class for k in K_i[:3])[:MOST_ROWS]
    some = f"Choose some with `rows={tuple(sample)}`"
    problem.check_size(len(problem.X), MOST_ROWS, "learning rows", some)
    width = len(problem.features)
    problem.check_size(width, MOST_FEATURES, "features", "Leave out some columns")
    problem.check_size(len(problem.queries), MOST_ROWS, "queries", "Give fewer")
    if problem.validation:
        size = len(problem.validation[0])
        problem.check_size(size, MOST_ROWS, "rows to prune by", "Give fewer")
