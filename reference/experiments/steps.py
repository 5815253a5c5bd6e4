"""One fold's work: a search, then the preprocessor, the selector and the model."""

import math
import pickle
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial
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
from reference.experiments.search import Method, Params, best_settings
from reference.experiments.splits import split_labelled_rows


@dataclass(frozen=True)
class Sample:
    """Rows and labels. An array or a frame stays one, for a step that needs it so."""

    X: Any
    y: Any
    labels: list[Label]

    @classmethod
    def of(cls, X: Any, y: Any) -> "Sample":
        """The user's rows and labels, once they are seen to go together."""
        if not getattr(X, "shape", None):
            X = as_rows(X)
            check_width(X)
        labels, rows = as_labels(y), len(X) if isinstance(X, list) else X.shape[0]
        if len(labels) != rows:  # a missing label is for the model to refuse
            check_labels(labels, rows)
        return cls(X, y if hasattr(y, "shape") else labels, labels)


@dataclass(frozen=True)
class Fitted:
    """A fitted `model`, behind any `preprocessor`, with the `labels` that it learned.

    `columns` has the feature of the data that each of the model's own comes from.
    """

    model: Any
    preprocessor: Any
    columns: list[int] | None
    labels: list[Label]

    def winners(self, data: Sample, T: list[int]) -> list[list[Label]]:
        """The classes that tie for each of the rows T, the prediction first."""
        if not T:
            return []
        queries = take(data.X, T)
        if self.preprocessor is not None:
            with _numbered_as(T):
                queries = call(self.preprocessor, "transform", queries)
        with _numbered_as(T, self.columns):
            found = any_estimator.winners(self.model, queries, len(T))
        any_estimator.check_answers(self.model, [w[0] for w in found], data.labels)
        return found


@dataclass(frozen=True)
class Steps:
    """What is learned in each fold. A search looks for the best `measure`.

    `nominal` has the features that the data's file declares to be categories.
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

    def run(
        self, data: Sample, job: tuple[int, Split]
    ) -> tuple[Fold, list[InputWarning]]:
        """The answers on the split of this number, and the warnings that were given."""
        number, split = job
        with collected_warnings() as given:
            start = time.perf_counter()
            model, params = self._chosen(data, number, split.learning)
            fitted = self.fit(model, data, number, split.learning)
            seconds, stored = time.perf_counter() - start, _pickled_length(fitted.model)
            T = [i for i in split.testing if data.labels[i] is not None]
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
        offered, left = (
            dict.fromkeys(take(data.labels, split.learning)),
            {*fitted.labels},
        )
        truth, predicted = take(data.labels, T), [tied[0] for tied in winners]
        ties = sum(len(tied) > 1 for tied in winners)
        lost = [label for label in offered if label not in left]
        return Fold(truth, predicted, ties, effort, lost), given

    def fit(self, model: Any, data: Sample, number: int, rows: list[int]) -> Fitted:
        """Fit the preprocessor, the selector and then this model to one fold's rows."""
        L: list[int] | None = rows
        X, y, nominal = take(data.X, rows), take(data.y, rows), self.nominal
        preprocessor = columns = None
        if self.preprocessor is not None:
            preprocessor = fresh(with_categorical_features(self.preprocessor, nominal))
            with _numbered_as(L):
                X = _fit_transform(preprocessor, X, y)
            is_ours = isinstance(preprocessor, Preprocessor)
            columns = [j for j, _ in preprocessor._outputs()] if is_ours else []
            nominal = preprocessor._left_uncoded(nominal) if is_ours else ()
        model = with_categorical_features(model, nominal)
        if self.selector is not None:
            with _numbered_as(L, columns):
                X, y, L = self._selected(X, y, number, rows)
        with _numbered_as(L, columns):
            call(model, "fit", X, y)
        return Fitted(model, preprocessor, columns, as_labels(y))

    def _selected(
        self, X: Any, y: Any, number: int, L: list[int]
    ) -> tuple[Any, Any, list[int] | None]:
        """The rows and labels kept, and their positions, unless some are new rows."""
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

    def _chosen(self, data: Sample, number: int, L: list[int]) -> tuple[Any, Params]:
        """A model to fit, with the parameters that do best within the rows L."""
        method = self.model
        if not (isinstance(method, Method) and method.grid):
            return self.candidates()[0], {}
        make = partial(stratified_k_fold, folds=method.folds)
        inner = split_labelled_rows(make, [data.labels[i] for i in L])
        trials = [Split(*([L[k] for k in part] for part in split)) for split in inner]
        failures: list[tuple[Params, InputError]] = []

        def losses(params: Params) -> dict[int, Fraction | float]:
            single = replace(self, model=Method(partial(method.made, params), {}))
            try:
                folds = [single.run(data, (number, trial))[0] for trial in trials]
            except InputError as error:
                failures.append((params, error))
                return dict.fromkeys(range(len(trials)), math.inf)
            scores = (SCORES[self.measure](f.truth, f.predicted) for f in folds)
            return {t: -exact(score or 0) for t, score in enumerate(scores)}

        (params,) = best_settings(
            method, [range(len(trials))], lambda settings: list(map(losses, settings))
        )
        if len(failures) == len(method.settings()):
            raise failures[0][1]
        for setting, error in failures:
            warn(InputWarning(f"the search passed over {setting}, since {error.cause}"))
        return method.made(params), params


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
def _numbered_as(
    rows: Sequence[int] | None, columns: Sequence[int] | None = None
) -> Iterator[None]:
    """Make an error or a warning name its place in the whole set, not in this part.

    With `rows` None, or `columns` empty, they are not those of the whole set at all.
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
