"""Any of the classifiers as a full scikit-learn estimator. Needs the `scikit` extra."""

from typing import Any, Self

from reference.common.extras import require_extra
from reference.estimators.base import Classifier

require_extra("sklearn", "scikit", "ScikitClassifier")

import numpy as np  # noqa: E402
from sklearn.base import BaseEstimator, ClassifierMixin, clone  # noqa: E402
from sklearn.utils.multiclass import check_classification_targets  # noqa: E402
from sklearn.utils.validation import check_is_fitted, validate_data  # noqa: E402

__all__ = ["ScikitClassifier"]


class ScikitClassifier(ClassifierMixin, BaseEstimator):  # type: ignore[misc]
    """Gives `model` scikit-learn's checks of input, its arrays and sorted `classes_`.

    The model's parameters are `model__NAME`, and its fitted copy is `model_`.
    """

    def __init__(self, model: Classifier[Any]) -> None:
        self.model = model

    def fit(self, X: Any, y: Any) -> Self:
        """Fit a copy of the model."""
        X, y = validate_data(self, X, y, ensure_all_finite=self._finite())
        check_classification_targets(y)
        self.model_ = clone(self.model).fit(X, y)
        self.classes_ = np.unique(y)
        return self

    def predict(self, X: Any) -> Any:
        """An array of labels. If the model gives a row no class, its label is None."""
        check_is_fitted(self)
        X = validate_data(self, X, reset=False, ensure_all_finite=self._finite())
        labels = self.model_.predict(X)
        return np.array(labels, dtype=object if None in labels else self.classes_.dtype)

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.allow_nan = self.model._accepts_missing
        tags.classifier_tags = self.model.__sklearn_tags__().classifier_tags
        return tags

    def _finite(self) -> bool | str:
        return "allow-nan" if self.model._accepts_missing else True
