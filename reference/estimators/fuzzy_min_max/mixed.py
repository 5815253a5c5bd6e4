"""EIOL-GFMM, which takes categories beside numbers."""

import copy
from collections.abc import Hashable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any, Self

from reference.common.aliases import Label
from reference.common.checks import check_number, check_width
from reference.common.errors import InputError
from reference.common.inputs import as_rows, column_names
from reference.estimators.categories import declared_features, nominal_features
from reference.estimators.fuzzy_min_max import units
from reference.estimators.fuzzy_min_max.improved import CountingClassifier
from reference.estimators.fuzzy_min_max.units import number
from reference.fuzzy_min_max.boxes import Box, Real
from reference.fuzzy_min_max.classifier import Model
from reference.fuzzy_min_max.family import mixed, shortcuts
from reference.fuzzy_min_max.family.mixed import Settings
from reference.fuzzy_min_max.family.tallies import MixedBox, with_categories
from reference.fuzzy_min_max.parameters import Gamma


@dataclass(kw_only=True, eq=False, repr=False)
class EIOLGFMM(CountingClassifier):
    """`IOLGFMM` extended to mixed data (EIOL-GFMM), so that X may hold words.

    A box has a side on each numeric feature, and a tally of the categories that it has
    absorbed on each of the others. A missing category is one more category. After
    `fit`, `nominal_` has the positions of the categorical features. Each box in
    `boxes_` has `v` and `w` for the numeric features, and `tallies` for the categorical
    ones.

    - `theta`, `scale`, `tie_rule`, `max_rows`: as for `IOLGFMM`.
    - `gamma`: as for `OnlineGFMM`. A list has one value for each numeric feature.
    - `delta`: the most, δ, that a row may add to the entropy of a tally when its box
      grows, from 0 to 1. At 0 a box cannot grow to take a second category on any
      feature, and at 1 categories mix freely.
    - `alpha`: the weight α of the numeric features in the membership, from 0 to 1. The
      categorical ones have the weight 1 - α.
    - `entropy_test`: whether δ limits "every" categorical feature, or their "mean".
    - `nominal`: the features to treat as categories, besides those that hold only text
      or have the pandas type "category". Give their positions, their names in a data
      frame, or a list with True or False for each feature.

    >>> X = [[10, "red"], [20, "green"], [30, "red"], [50, "green"]]
    >>> model = EIOLGFMM(theta=0.5).fit(X, "abab")
    >>> model.rules(["length", "colour"])
    if length is 10 to 30 and colour is red (2), then a (2 rows)
    if length is 20 and colour is green (1), then b (1 row)
    if length is 50 and colour is green (1), then b (1 row)
    >>> model.predict([[20, "red"], [15, "green"], [12, "blue"]])
    ['a', 'b', 'a']
    """

    theta: Real = 0.26
    gamma: Real | Gamma = 1
    scale: bool = True
    delta: Real = 0.5
    alpha: Real = 0.5
    entropy_test: str = "every"
    nominal: Sequence[int | str] | int | str = ()
    tie_rule: str = "count"
    max_rows: int = 20_000
    literal: bool = False

    _trials = ({"theta": 0.5, "gamma": 3, "nominal": [2]},)

    def fit(self, X: Any, y: Any) -> Self:
        """Learn from the rows X and their labels y, forgetting any earlier fit."""
        rows = as_rows(X)
        declared = declared_features(self.nominal, X, check_width(rows))
        # A copy takes the kinds of the features, so that a failed fit changes nothing.
        fitted = copy.copy(self)
        fitted._set_categories(nominal_features(rows, declared), len(rows[0]))
        CountingClassifier.fit(fitted, rows, y)
        vars(self).update(vars(fitted), _column_names=column_names(X))
        return self

    def _set_categories(self, nominal: list[int], width: int) -> None:
        self.nominal_ = nominal
        self._numeric = [j for j in range(width) if j not in nominal]

    def _as_patterns(self, rows: list[list[Any]], labels: list[Label]) -> list[Box]:
        numbers = [[row[j] for j in self._numeric] for row in rows]
        with self._among_all_features(rows):
            parts = units.as_patterns(numbers, labels)
        return [
            with_categories(X, (_category(rows[t][j], t, j) for j in self.nominal_))
            for t, X in enumerate(parts)
        ]

    def _check_patterns(self, patterns: Sequence[Box], scale: bool) -> None:
        if self._numeric:
            with self._among_all_features():
                super()._check_patterns(patterns, scale)

    @contextmanager
    def _among_all_features(self, rows: Sequence[list[Any]] = ()) -> Iterator[None]:
        """Restate an error on the numeric features, by its place in the whole rows."""
        try:
            yield
        except InputError as error:
            t, j, cause = error.row or 0, self._numeric[error.column or 0], error.cause
            if rows and isinstance(rows[t][j], str):
                cause += (
                    "; a feature is taken as categories only if all its learning "
                    "values are text, or if `nominal` lists it"
                )
            raise InputError(cause, t, j) from None

    def _learn_boxes(self, patterns: list[Any], start: Sequence[Any] = ()) -> Model:
        theta, delta, alpha = map(number, (self.theta, self.delta, self.alpha))
        settings = Settings(theta, delta, alpha, self.entropy_test)
        tie_rule, gamma, n = self._chosen_tie_rule(), self._gamma(), len(self._numeric)
        if not isinstance(gamma, list):
            check_number("gamma", gamma, 0)  # even if no feature is numeric
        elif len(gamma) != n:
            raise InputError(
                f"`gamma` has {len(gamma)} values for {n} numeric features"
            )
        learn = mixed.learn if self._is_literal else shortcuts.mixed.learn
        model = learn(patterns, settings, gamma, start)
        return replace(model, tie_rule=tie_rule)

    def _sides(self, B: Box) -> list[Any]:
        assert isinstance(B, MixedBox)
        sides = dict(zip(self._numeric, super()._sides(B), strict=True))
        sides |= zip(self.nominal_, map(dict, B.tallies), strict=True)
        return [sides[j] for j in range(len(sides))]


def _category(value: Hashable, row: int, column: int) -> Hashable:
    try:
        hash(value)
    except TypeError:
        cause = f"{value!r} cannot be a category, since it is not hashable"
        raise InputError(cause, row, column) from None
    return value
