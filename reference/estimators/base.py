"""What all estimators share, after scikit-learn's conventions and without it."""

import inspect
import random
from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, ClassVar, Generic, Self, TypeVar

from reference.common.accuracy import accuracy
from reference.common.aliases import Label
from reference.common.checks import (
    check_features,
    check_integer,
    check_labels,
    check_numbers,
    check_width,
)
from reference.common.errors import InputError
from reference.common.inputs import as_labels, as_rows, column_names
from reference.estimators import forms, pickles
from reference.estimators.explanation import Explanation
from reference.estimators.progress import counted

Why = TypeVar("Why", bound=Explanation)


def seed_of(random_state: Any) -> int:
    """The seed that `random_state` means. As in scikit-learn, None draws a new one."""
    if random_state is None:
        return random.randrange(2**32)
    if hasattr(random_state, "randint"):  # a generator of NumPy's or Python's
        return int(random_state.randint(0, 2**31 - 1))
    check_integer("random_state", random_state, 0)
    return int(random_state)


class _Classes(list[Label]):
    """A list with the one method of an array that scikit-learn's scorers call."""

    def tolist(self) -> list[Label]:
        return list(self)


class Estimator:
    """An object whose keyword parameters are stored unchanged, and checked on use."""

    _column_names: list[Any] | None = None
    # For each default that differs from the paper's functions: the default, and the
    # value that gives their results.
    _departures: ClassVar[Mapping[str, tuple[Any, Any]]] = {}

    # The two forms, which `forms` chooses between. `_trials` has the parameters under
    # which they meet its tiny problem. A class with no shortcut has none.
    literal: bool = False
    _is_literal = False
    _is_trial = False
    _paper: ClassVar[str] = ""
    _trials: ClassVar[forms.Trials] = ()
    _most_literal_rows: ClassVar[int] = 2000

    def get_params(self, deep: bool = True) -> dict[str, Any]:
        """The parameters, by name. `deep` is scikit-learn's, and changes nothing."""
        names = inspect.signature(type(self)).parameters
        return {name: getattr(self, name) for name in names}

    def set_params(self, **params: Any) -> Self:
        """Change parameters, for the next fit."""
        known = self.get_params()
        for name in params:
            if name not in known:
                raise InputError(
                    f"{type(self).__name__} has no parameter {name!r}; "
                    f"it has {', '.join(known) or 'none'}"
                )
        for name, value in params.items():
            setattr(self, name, value)
        return self

    def _undo_departures(self) -> None:
        """Follow the paper's functions, except where the user has chosen otherwise."""
        for name, (default, paper) in self._departures.items():
            if repr(getattr(self, name, default)) == repr(default):
                setattr(self, name, paper)

    def __getstate__(self) -> dict[str, Any]:
        return pickles.state_of(self)

    def __setstate__(self, state: dict[str, Any]) -> None:
        pickles.restore(self, state)

    def __repr__(self) -> str:
        shown = self.get_params()
        if not self.literal:
            shown.pop("literal", None)
        params = (f"{name}={value!r}" for name, value in shown.items())
        return f"{type(self).__name__}({', '.join(params)})"

    def __sklearn_tags__(self) -> Any:
        # Only scikit-learn calls this.
        from sklearn.utils import Tags, TargetTags

        return Tags(estimator_type=None, target_tags=TargetTags(required=False))

    def _check_fitted(self) -> None:
        if not hasattr(self, "n_features_in_"):
            raise InputError(
                f"this {type(self).__name__} is not fitted; call fit first"
            )

    def _rows_like_fit(self, X: Any) -> list[list[Any]]:
        """The rows of X, after a check that `fit` was called with the same columns."""
        self._check_fitted()
        names = column_names(X)
        if names and self._column_names and names != self._column_names:
            raise InputError(
                f"the columns are {names}, but {self._column_names} in fit"
            )
        rows = as_rows(X)
        if not rows:
            raise InputError("there are no rows")
        return rows


class Classifier(Estimator, ABC, Generic[Why]):
    """The methods that all the classifiers share.

    X is a table with a row for each pattern: nested lists, an array or a data frame. y
    has a label for each row.

    After `fit`, `classes_` lists the labels in the order in which they were first met.
    `size_` counts what the model stores: boxes for a fuzzy network, and otherwise rows.

    If `literal` is True, the paper's own functions do the work, and not the shortcut
    that gives their results sooner. They also do it if they have been edited.
    """

    classes_: list[Label]
    n_features_in_: int
    _accepts_missing = False

    def fit(self, X: Any, y: Any) -> Self:
        """Learn from the rows X and their labels y, forgetting any earlier fit."""
        rows, labels = as_rows(X), as_labels(y)
        width = check_features(check_width(rows))
        self._check_labels(labels, len(rows))
        with forms.chosen_form(self, len(rows)):
            self._learn(rows, labels)
        self._record_fit(X, labels, width)
        return self

    def winners(self, X: Any) -> list[list[Label]]:
        """For each row, the classes that tie for best; `predict` takes the first."""
        rows = self._queries(X)
        return [self._winners(row) for row in counted(rows, len(rows), "rows")]

    def predict(self, X: Any) -> list[Label]:
        """Return the predicted label of each row."""
        return [tied[0] for tied in self.winners(X)]

    def explain(self, X: Any) -> list[Why]:
        """For each row, return the quantities of the paper that decided its label."""
        rows = self._queries(X)
        return [self._explain(row) for row in counted(rows, len(rows), "rows")]

    def shares(self, X: Any) -> list[dict[Label, float]]:
        """For each row, return each class's share of the support; they sum to 1.

        A class's support is a score of how well the row fits it, which each classifier
        defines in its own way. The `winners` have the largest share, except in an
        ensemble, whose members vote. Shares are not calibrated: they can rank rows, as
        for a ROC curve, but they are not probabilities. If no class has any support,
        all get the same share.
        """
        shares = []
        for support in map(self._support, self._queries(X)):
            total = sum(support.get(label, 0) for label in self.classes_)
            shares.append(
                {
                    label: float(support.get(label, 0) / total)
                    if total
                    else 1 / len(self.classes_)
                    for label in self.classes_
                }
            )
        return shares

    def score(self, X: Any, y: Any) -> float:
        """The accuracy of `predict` on the rows X, from 0 to 1."""
        return float(accuracy(as_labels(y), self.predict(X)))

    def __sklearn_tags__(self) -> Any:
        from sklearn.utils import ClassifierTags

        tags = super().__sklearn_tags__()
        tags.estimator_type = "classifier"  # so that it stratifies its folds
        tags.classifier_tags = ClassifierTags()
        tags.target_tags.required = True
        tags.input_tags.allow_nan = self._accepts_missing
        return tags

    def get_metadata_routing(self) -> Any:
        """Tell scikit-learn, which alone calls this, that no metadata is asked for."""
        from sklearn.utils.metadata_routing import MetadataRequest

        request = MetadataRequest(owner=type(self).__name__)
        request.score.add_request(param="sample_weight", alias=None)
        return request

    def _trial_results(self, X: Any, y: Any, queries: Any) -> list[Any]:
        """Fit, and give all that the two forms must agree on."""
        return self.fit(X, y).explain(queries)

    def _record_fit(self, X: Any, labels: list[Label], width: int) -> None:
        self.classes_ = _Classes(c for c in dict.fromkeys(labels) if c is not None)
        self.n_features_in_ = width
        self._column_names = column_names(X)

    def _queries(self, X: Any) -> list[list[Any]]:
        rows = self._rows_like_fit(X)
        self._check_values(rows, self.n_features_in_)
        return rows

    def _check_labels(self, labels: list[Label], rows: int) -> None:
        """Refuse labels that the method cannot learn from."""
        check_labels(labels, rows)

    def _check_values(self, rows: list[list[Any]], width: int) -> None:
        """Refuse rows to classify that have the wrong width or unusable values."""
        check_numbers(rows, width, missing=self._accepts_missing)

    def _rows_to_learn(self, rows: list[list[Any]]) -> list[int]:
        """The positions of the rows that can teach the method something."""
        return list(range(len(rows)))

    def _support(self, row: list[Any]) -> Mapping[Label, Any]:
        """A number, from 0 up, that says how well the row fits each class."""
        return dict.fromkeys(self._winners(row), 1)

    @abstractmethod
    def _learn(self, rows: list[list[Any]], labels: list[Label]) -> None:
        """Run the paper's learning phase, changing nothing if it fails."""

    @abstractmethod
    def _winners(self, row: list[Any]) -> list[Label]:
        """The tied classes, with the one to predict first."""

    @abstractmethod
    def _explain(self, row: list[Any]) -> Why:
        """The row's label and winners, with the quantities that decided them."""
