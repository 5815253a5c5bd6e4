"""Our estimators as full members of scikit-learn. Needs the `scikit` extra."""

from typing import Any, Self

from reference.common.extras import require_extra
from reference.estimators.base import Classifier
from reference.estimators.categories import takes_categories
from reference.estimators.preprocessing import Preprocessor

require_extra("sklearn", "scikit", "ScikitClassifier")

import numpy as np  # noqa: E402
from sklearn.base import BaseEstimator, ClassifierMixin, TransformerMixin, clone  # noqa: E402
from sklearn.utils.multiclass import check_classification_targets  # noqa: E402
from sklearn.utils.validation import check_is_fitted, validate_data  # noqa: E402

__all__ = ["ScikitClassifier", "ScikitTransformer"]

_TIP = 1e-9


class ScikitClassifier(ClassifierMixin, BaseEstimator):  # type: ignore[misc]
    """Wraps one of our classifiers, `model`, for any tool of scikit-learn.

    The wrapper checks input as scikit-learn does, returns arrays, and sorts `classes_`.
    The model's parameters are `model__NAME`, and its fitted copy is `model_`.
    """

    def __init__(self, model: Classifier[Any]) -> None:
        self.model = model

    def fit(self, X: Any, y: Any) -> Self:
        """Fit a copy of the model."""
        X, y = validate_data(self, X, y, **self._accepted())
        check_classification_targets(y)
        self.model_ = clone(self.model).fit(X, y)
        self.classes_ = np.unique(y)
        return self

    def predict(self, X: Any) -> Any:
        """An array of labels. If the model gives a row no class, its label is None."""
        check_is_fitted(self)
        X = validate_data(self, X, reset=False, **self._accepted())
        labels = self.model_.predict(X)
        return np.array(labels, dtype=object if None in labels else self.classes_.dtype)

    def predict_proba(self, X: Any) -> Any:
        """The model's `shares`, in the order of `classes_`. They are not calibrated.

        scikit-learn demands that the largest be that of the predicted class, so in a
        tie that class's share is raised by a billionth. `RandomHyperboxes` can still
        break that rule, since its members' vote need not pick the largest share.
        """
        check_is_fitted(self)
        X = validate_data(self, X, reset=False, **self._accepted())
        table = []
        for shares, label in zip(
            self.model_.shares(X), self.model_.predict(X), strict=True
        ):
            if label is not None and list(shares.values()).count(shares[label]) > 1:
                shares[label] += _TIP
            table.append([shares[c] for c in self.classes_.tolist()])
        return np.array(table) / np.sum(table, axis=1, keepdims=True)

    @property
    def size_(self) -> int:
        """The size of the fitted model."""
        return int(self.model_.size_)

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.allow_nan = self.model._accepts_missing
        tags.input_tags.string = takes_categories(self.model)
        tags.classifier_tags = self.model.__sklearn_tags__().classifier_tags
        return tags

    def _accepted(self) -> dict[str, Any]:
        """What `validate_data` is to let through. Objects keep numbers beside words."""
        return {
            "ensure_all_finite": "allow-nan" if self.model._accepts_missing else True,
            "dtype": object if takes_categories(self.model) else "numeric",
        }


class ScikitTransformer(TransformerMixin, BaseEstimator):  # type: ignore[misc]
    """Wraps a `preprocessor`, for a `ColumnTransformer` and for `set_output`.

    The wrapper returns arrays. The preprocessor's parameters are `preprocessor__NAME`,
    and its fitted copy is `preprocessor_`.
    """

    def __init__(self, preprocessor: Preprocessor) -> None:
        self.preprocessor = preprocessor

    def fit(self, X: Any, y: Any = None) -> Self:
        """Fit a copy of the preprocessor."""
        validate_data(self, X, skip_check_array=True)
        self.preprocessor_ = clone(self.preprocessor).fit(X)
        return self

    def transform(self, X: Any) -> Any:
        """The rows as floats, with NaN if missing, or as objects if text is left."""
        check_is_fitted(self)
        rows = self.preprocessor_.transform(X)
        has_text = any(isinstance(value, str) for row in rows for value in row)
        return np.array(rows, dtype=object if has_text else float)

    def get_feature_names_out(self, input_features: Any = None) -> Any:
        """The names of the features after coding, given those before."""
        check_is_fitted(self)
        names = self.preprocessor_.get_feature_names_out(input_features)
        return np.array(names, dtype=object)

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.allow_nan = tags.input_tags.string = True
        return tags
