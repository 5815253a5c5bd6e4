"""Categories and missing values, made into the numbers that the methods need."""

import math
import sys
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, Self

from reference.common.aliases import Number
from reference.common.checks import check_limit, check_numbers, check_width
from reference.common.decimals import exact, is_constant
from reference.common.inputs import as_rows, column_names, plain
from reference.estimators.base import Estimator
from reference.estimators.categories import listed_features, nominal_features
from reference.lernmatrix import preprocessing


@dataclass(kw_only=True, eq=False, repr=False)
class Preprocessor(Estimator):
    """Fills missing values and turns categories into numbers, as learned by `fit`.

    - `impute`: whether to fill missing values. A number is filled with the feature's
      mean, rounded to the feature's own decimal places, and a category with the
      commonest one.
    - `one_hot`: whether to replace each nominal feature by one feature of 0 and 1 for
      each of its categories.
    - `nominal`: the features to treat as categories, besides those that hold only text.
      Give their positions, their names in a data frame, or a list with True or False
      for each feature.
    - `max_categories`: the most categories that a feature may have under `one_hot`.
    - `min_max`: whether to map each numeric feature's range in the learning rows to
      [0, 1]. A later value outside that range lands outside [0, 1].

    >>> learned = Preprocessor().fit([[1.5, "F"], [None, "M"], [2.5, "M"]])
    >>> learned.transform([[None, "F"], [4, None]])
    [[2.0, 1, 0], [4, 0, 1]]
    >>> learned.get_feature_names_out(["dose", "sex"])
    ['dose', 'sex=F', 'sex=M']
    >>> Preprocessor(min_max=True).fit([[10], [30]]).transform([[15], [40], [None]])
    [[0.25], [1.5], [0.5]]
    """

    impute: bool = True
    one_hot: bool = True
    nominal: Sequence[int | str] | int | str = ()
    max_categories: int = 1000
    min_max: bool = False

    def fit(self, X: Any, y: Any = None) -> Self:
        """Learn each feature's fill value, `fills_`, and any `categories_` it has."""
        rows = as_rows(X)
        width = check_width(rows)
        columns = [[row[j] for row in rows] for j in range(width)]
        listed = nominal_features(rows, listed_features(self.nominal, X, width))
        nominal = [j in listed for j in range(width)]
        numbers = [[0 if nominal[j] else v for j, v in enumerate(r)] for r in rows]
        check_numbers(numbers, missing=True)
        coded = [j for j in range(width) if nominal[j] and self.one_hot]
        self.categories_ = {j: self._categories(columns[j], j) for j in coded}
        self.fills_ = list(map(self._fill, columns, nominal))
        scaled = [j for j in range(width) if self.min_max and j not in self.categories_]
        self.ranges_ = {j: ends for j in scaled if (ends := _ends(columns[j]))}
        self._column_names = column_names(X)
        self.n_features_in_ = width
        return self

    def transform(self, X: Any) -> list[list[Any]]:
        """Return the rows with missing values filled and categories coded."""
        rows = self._rows_like_fit(X)
        check_width(rows, self.n_features_in_)
        return [self._transformed(row) for row in rows]

    def fit_transform(self, X: Any, y: Any = None) -> list[list[Any]]:
        """Call `fit` on the rows, and return what `transform` makes of them."""
        rows = X if column_names(X) else as_rows(X)  # a generator can be read only once
        return self.fit(rows).transform(rows)

    def get_feature_names_out(self, input_features: Any = None) -> list[str]:
        """The names of the features after coding, given those before."""
        names = self._column_names if input_features is None else list(input_features)
        names = names or [f"x{j}" for j in range(self.n_features_in_)]
        return [f"{names[j]}{suffix}" for j, suffix in self._outputs()]

    def _outputs(self) -> list[tuple[int, str]]:
        """For each output feature, its input feature and the suffix of its name."""
        return [
            (j, "" if category is None else f"={category}")
            for j in range(self.n_features_in_)
            for category in self.categories_.get(j, [None])
        ]

    def _left_uncoded(self, nominal: Sequence[int]) -> list[int]:
        """Where these categorical features are in the output, unless they are coded."""
        outputs = enumerate(self._outputs())
        return [k for k, (j, suffix) in outputs if j in nominal and not suffix]

    def _categories(self, column: list[Any], j: int) -> list[Hashable]:
        known = preprocessing.categories(column)
        things = f"categories in feature {j}"
        check_limit("max_categories", plain(self.max_categories), len(known), things)
        return known

    def _fill(self, column: list[Any], nominal: bool) -> Hashable:
        if not self.impute:
            return None
        return preprocessing.mode(column) if nominal else _mean(column)

    def _transformed(self, row: list[Any]) -> list[Any]:
        values: list[Any] = []
        for j, value in enumerate(row):
            value = self.fills_[j] if value is None else value
            if j in self.categories_:
                values += preprocessing.category_code(value, self.categories_[j])
            elif self.min_max and j in self.ranges_ and _is_finite(value):
                values.append(_scaled(value, *self.ranges_[j]))
            else:
                values.append(value)
        return values


def _mean(column: list[Any]) -> Number:
    """The mean, as the kind of number that the column holds."""
    mean = preprocessing.mean(column)
    kinds = {type(value) for value in column if value is not None}
    if kinds <= {int}:
        return int(mean)
    return float(mean) if float in kinds else mean


def _is_finite(value: Any) -> bool:
    """Whether it can be scaled. Anything else is left for the model to refuse."""
    return isinstance(value, Number) and value == value and abs(value) != math.inf


def _ends(column: list[Any]) -> tuple[Fraction, Fraction] | None:
    numbers = list(filter(_is_finite, column))
    if not numbers:
        return None
    low, high = min(numbers), max(numbers)
    return exact(low), exact(low if is_constant(low, high) else high)


def _scaled(value: Any, low: Fraction, high: Fraction) -> float | Fraction:
    share = (exact(value) - low) / (high - low or 1)
    return float(share) if abs(share) <= sys.float_info.max else share
