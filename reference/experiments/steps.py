"""The work of one fold: any grid search, the preprocessor, the selector, the model."""

import pickle
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from operator import itemgetter
from typing import Any

from reference.common.aliases import Label
from reference.common.checks import check_choice, check_labels, check_width
from reference.common.decimals import exact
from reference.common.errors import InputError, InputWarning, collected_warnings, warn
from reference.common.inputs import as_labels, as_rows, plain, take
from reference.estimators import Preprocessor
from reference.estimators.categories import with_categorical_features
from reference.evaluation import Split, stratified_k_fold
from reference.experiments import any_estimator
from reference.experiments.any_estimator import call, check_role, fresh
from reference.experiments.folds import SCORES, Effort, Fold
from reference.experiments.search import Method, Params
from reference.experiments.splits import split_labelled_rows


@dataclass(frozen=True)
class Sample:
    """Rows and labels. `X` and `y` keep the user's type, and `labels` is a list."""

    X: Any
    y: Any
    labels: list[Label]

    @classmethod
    def of(cls, X: Any, y: Any) -> "Sample":
        """Check that the user's rows and labels go together, and wrap them."""
        if not getattr(X, "shape", None):
            X = as_rows(X)
            check_width(X)
        labels, rows = as_labels(y), len(X) if isinstance(X, list) else X.shape[0]
        if len(labels) != rows:  # a missing label is for the model to refuse
            check_labels(labels, rows)
        return cls(X, y if hasattr(y, "shape") else labels, labels)


@dataclass(frozen=True)
class Fitted:
    """A fitted `model`, the `preprocessor` before it, and the `labels` it learned.

    Feature j of the model was made from feature `columns[j]` of the data.
    """

    model: Any
    preprocessor: Any
    columns: list[int] | None
    labels: list[Label]

    def winners(self, data: Sample, T: list[int]) -> list[list[Label]]:
        """For each of the rows T, the classes that tie. The first is the prediction."""
        if not T:
            return []
        queries = take(data.X, T)
        if self.preprocessor is not None:
            with _renumbered(T):
                queries = call(self.preprocessor, "transform", queries)
        with _renumbered(T, self.columns):
            found = any_estimator.winners(self.model, queries, len(T))
        any_estimator.check_answers(self.model, [w[0] for w in found], data.labels)
        return found


@dataclass(frozen=True)
class Steps:
    """The steps that are fitted in each fold. A grid search maximises the `measure`.

    `nominal` lists the features that the data's file declares to be categorical.
    """

    model: Any
    preprocessor: Any = None
    selector: Any = None
    measure: str = "accuracy"
    nominal: Sequence[int] = ()

    def __post_init__(self) -> None:
        check_choice("measure", self.measure, SCORES)
        is_method = isinstance(self.model, Method)
        for model in self.candidates() if is_method else [self.model]:
            check_role("model", model, "fit", "predict")
        if self.preprocessor is not None:
            check_role("preprocessor", self.preprocessor, "fit", "transform")
        if self.selector is not None:
            check_role("selector", self.selector, "fit_resample")

    def candidates(self) -> list[Any]:
        """A fresh copy of the model, or one for each setting of a search."""
        if isinstance(self.model, Method):
            return list(map(self.model.made, self.model.settings()))
        return [fresh(self.model)]

    def run(self, data: Sample, number: int, split: Split) -> Fold:
        """Learn and test the split of this number, and return its answers and costs."""
        L, T = split.learning, [i for i in split.testing if data.labels[i] is not None]
        start = time.perf_counter()
        model, params = self._chosen_model(data, number, L)
        fitted = self.fit(model, data, number, L)
        seconds, stored = time.perf_counter() - start, _pickled_length(fitted.model)
        start, winners = time.perf_counter(), fitted.winners(data, T)
        size = plain(getattr(fitted.model, "size_", None))
        effort = Effort(
            learned=len(fitted.labels),
            params=params,
            size=size if isinstance(size, int) else None,
            bytes=stored,
            seconds=round(seconds, 6),
            test_seconds=round(time.perf_counter() - start, 6),
        )
        predicted = [tied[0] for tied in winners]
        ties = sum(len(tied) > 1 for tied in winners)
        kept = set(fitted.labels)
        lost = [c for c in dict.fromkeys(take(data.labels, L)) if c not in kept]
        return Fold(take(data.labels, T), predicted, ties, effort, lost)

    def fit(self, model: Any, data: Sample, number: int, rows: list[int]) -> Fitted:
        """Fit the preprocessor, the selector and then this model to one fold's rows."""
        L: list[int] | None = rows
        X, y, nominal = take(data.X, rows), take(data.y, rows), self.nominal
        preprocessor = columns = None
        if self.preprocessor is not None:
            preprocessor = fresh(with_categorical_features(self.preprocessor, nominal))
            with _renumbered(L):
                X = _fit_transform(preprocessor, X, y)
            is_ours = isinstance(preprocessor, Preprocessor)
            columns = [j for j, _ in preprocessor._outputs()] if is_ours else []
            nominal = preprocessor._left_uncoded(nominal) if is_ours else ()
        model = with_categorical_features(model, nominal)
        if self.selector is not None:
            with _renumbered(L, columns):
                X, y, L = self._selected(X, y, number, rows)
        with _renumbered(L, columns):
            call(model, "fit", X, y)
        return Fitted(model, preprocessor, columns, as_labels(y))

    def _selected(
        self, X: Any, y: Any, number: int, L: list[int]
    ) -> tuple[Any, Any, list[int] | None]:
        """The rows and labels kept, and their positions if the selector gives those."""
        selector = fresh(self.selector)
        X, y = call(selector, "fit_resample", X, y)
        if len(y) == 0:
            raise InputError(
                f"no instance selected: {self.selector!r} keeps none of the "
                f"{len(L)} learning rows of fold {number}, so there is nothing to "
                "learn from"
            )
        kept = getattr(selector, "sample_indices_", None)
        return X, y, None if kept is None else [L[k] for k in kept]

    def _chosen_model(
        self, data: Sample, number: int, L: list[int]
    ) -> tuple[Any, Params]:
        """A model to fit, with the first parameters that do best within the rows L."""
        method = self.model
        if not (isinstance(method, Method) and method.grid):
            return self.candidates()[0], {}
        make = partial(stratified_k_fold, folds=method.folds)
        inner = split_labelled_rows(make, take(data.labels, L))
        splits = [Split(take(L, s.learning), take(L, s.testing)) for s in inner]
        scores, failures = [], []
        for params in method.settings():
            try:
                with collected_warnings():  # only those of the final fit are given
                    each = [
                        self._score(method.made(params), data, number, s)
                        for s in splits
                    ]
                scores.append((sum(each), params))
            except InputError as error:
                failures.append((params, error))
        if not scores:
            raise failures[0][1]
        for params, failure in failures:
            warn(
                InputWarning(f"the search passed over {params}, since {failure.cause}")
            )
        _, best = max(scores, key=itemgetter(0))
        return method.made(best), best

    def _score(self, model: Any, data: Sample, number: int, split: Split) -> Fraction:
        L, T = split
        predicted = [w[0] for w in self.fit(model, data, number, L).winners(data, T)]
        return exact(SCORES[self.measure](take(data.labels, T), predicted) or 0)


def _fit_transform(preprocessor: Any, X: Any, y: Any) -> Any:
    # Some transformers treat their own learning rows in another way than later ones.
    if hasattr(preprocessor, "fit_transform"):
        return call(preprocessor, "fit_transform", X, y)
    call(preprocessor, "fit", X, y)
    return call(preprocessor, "transform", X)


def _pickled_length(model: Any) -> int | None:
    try:
        return len(pickle.dumps(model))
    except Exception:  # a model need not pickle, and may refuse in any way
        return None


@contextmanager
def _renumbered(
    rows: Sequence[int] | None, columns: Sequence[int] | None = None
) -> Iterator[None]:
    """Make an error or a warning name its row and column in the whole data set.

    If `rows` is None, or `columns` is empty, that place is unknown and is left out.
    """

    def renumber(error: InputError) -> None:
        if error.row is not None:
            error.row = rows[error.row] if rows and error.row < len(rows) else None
        if error.column is not None and columns is not None:
            error.column = columns[error.column] if columns else None

    try:
        with collected_warnings() as given:
            yield
    except InputError as error:
        renumber(error)
        raise
    for warning in given:
        renumber(warning)
        warn(warning)
