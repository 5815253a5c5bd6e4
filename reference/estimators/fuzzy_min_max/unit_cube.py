"""What all the fuzzy classifiers share: bringing their rows into the unit cube."""

import copy
from abc import abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar, Generic, TypeVar

from reference.common.aliases import Label
from reference.common.checks import check_limit, check_width
from reference.common.errors import InputError
from reference.common.inputs import feature_names_of, plain
from reference.estimators.base import Classifier, Why
from reference.estimators.empty_rows import measured_rows, telling_rows
from reference.estimators.forms import Trials
from reference.estimators.fuzzy_min_max import units
from reference.estimators.fuzzy_min_max.units import number
from reference.fuzzy_min_max import classifier, shortcuts
from reference.fuzzy_min_max.boxes import Box, Real, check_patterns
from reference.fuzzy_min_max.parameters import Gamma

Learned = TypeVar("Learned")


class UnitCubeClassifier(Classifier[Why], Generic[Why, Learned]):
    """A classifier that learns from patterns whose features lie in [0, 1]."""

    theta: Real
    gamma: Real | Gamma
    scale: bool
    max_rows: int
    _model: Learned
    _ranges: list[units.Range] | None
    _paper = "fuzzy_min_max"
    _trials: ClassVar[Trials] = ({"theta": 0.5, "gamma": [2, 1, 4]},)

    @property
    def _classifier(self) -> Any:
        """The module that classifies with the boxes, in the form that learned them."""
        return classifier if self._is_literal else shortcuts.classifier

    @property
    def _learned(self) -> Learned:
        """The model, for an attribute that exists only after `fit`."""
        if not hasattr(self, "_model"):
            raise AttributeError(f"this {type(self).__name__} is not fitted")
        return self._model

    def _feature_names(self, given: Sequence[str] | None) -> list[str]:
        self._check_fitted()
        names = self._column_names if given is None else given
        return feature_names_of(None, self.n_features_in_, names)

    def _check_values(self, rows: list[list[Any]], width: int) -> None:
        check_width(rows, width)
        patterns = self._as_patterns(rows, [None] * len(rows))
        self._check_patterns(patterns, scale=self._ranges is not None)

    def _as_patterns(self, rows: list[list[Any]], labels: list[Label]) -> list[Box]:
        """The rows as patterns, still in their own units."""
        return units.as_patterns(rows, labels)

    def _check_patterns(self, patterns: Sequence[Box], scale: bool) -> None:
        if not scale:
            try:
                check_patterns(patterns)
            except InputError as error:
                cause = f"{error.cause}, which `scale=False` does not allow"
                raise InputError(cause, error.row, error.column) from None

    def _learn(self, rows: list[list[Any]], labels: list[Label]) -> None:
        if plain(self.scale) not in (True, False):
            raise InputError(f"`scale` must be True or False, not {self.scale!r}")
        check_limit("max_rows", plain(self.max_rows), len(rows), "rows")
        patterns = self._as_patterns(rows, labels)
        self._check_patterns(patterns, self.scale)
        patterns = [patterns[t] for t in self._rows_to_learn(rows)]
        if not patterns:
            raise InputError("no learning row has a measured value")
        fitted = copy.copy(self)  # so that a failed fit changes nothing
        fitted._set_ranges(units.ranges_of(patterns) if self.scale else None)
        fitted._model = fitted._network_of(list(map(fitted._in_cube, patterns)))
        vars(self).update(vars(fitted))

    def _rows_to_learn(self, rows: list[list[Any]]) -> list[int]:
        # A row with nothing measured would make a box that holds every query.
        if not self._accepts_missing:
            return super()._rows_to_learn(rows)
        if self.scale:  # which maps all values of a constant feature to 0
            return telling_rows(rows)
        return measured_rows(rows, range(len(rows[0])))

    def _set_ranges(self, ranges: list[units.Range] | None) -> None:
        self._ranges = ranges

    def _network_of(
        self, patterns: list[Box], earlier: Learned | None = None
    ) -> Learned:
        """The model of patterns in the unit cube, which goes on from any `earlier`."""
        return self._learn_boxes(patterns)

    @abstractmethod
    def _learn_boxes(self, patterns: list[Box]) -> Learned:
        """Run the learner on patterns in the unit cube."""

    def _gamma(self) -> Any:
        gamma: Any = self.gamma
        if isinstance(gamma, list | tuple) or getattr(gamma, "ndim", 0) == 1:
            return [number(gamma_j) for gamma_j in gamma]
        return number(gamma)

    def _pattern(self, row: list[Any], label: Label = None) -> Box:
        (X,) = self._as_patterns([row], [label])
        return self._in_cube(X)

    def _in_cube(self, X: Box) -> Box:
        return units.scaled(X, self._ranges) if self._ranges else X
