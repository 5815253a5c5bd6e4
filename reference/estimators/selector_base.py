"""What all the selectors share: their checks, their dissimilarities and `fit`."""

import copy
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from functools import partial
from typing import Any, ClassVar, Self

from reference.common.aliases import Label, Number
from reference.common.checks import (
    check_features,
    check_labels,
    check_limit,
    check_number,
    check_width,
)
from reference.common.errors import InputError, owned_by
from reference.common.inputs import as_labels, as_rows, plain_parameter, take
from reference.estimators import selector_reasons as reasons
from reference.estimators.base import Estimator
from reference.estimators.forms import Trials, chosen_form, is_edited, our_class
from reference.estimators.progress import counted
from reference.estimators.selector_reasons import Explanations
from reference.gamma import shortcuts, similarity
from reference.gamma.coding import Decimals, coded
from reference.gamma.shortcuts import neighbours
from reference.gamma.shortcuts.similarity import scaled_rows, squared_distances
from reference.gamma.similarity import Matrix, dissimilarities

Rows = list[list[Any]]
Dissimilarity = Callable[[list[Any], list[Any]], Number]


@dataclass(kw_only=True, eq=False, repr=False)
class Selector(Estimator, ABC):
    """The base of all selectors, which also work in imbalanced-learn's `Pipeline`.

    `dissimilarity` says how unlike two rows are. "gbs" is the paper's Gamma Based
    Similarity (GBS): it counts the features on which the rows differ by more than that
    feature's standard deviation. "euclidean" is the usual distance, compared exactly,
    and "scaled" is that distance once each feature's range is mapped to [0, 1]. Or give
    your own function of two rows, which may then hold any values. It must return a
    number from 0 up, the same whichever row comes first.

    By default the editors use GBS, as the paper does. It has only p + 1 values for p
    features, which is too coarse for the other selectors. They use "scaled", unless a
    parameter of GBS is set. GBS can be too coarse for an editor too. So if you have not
    named a dissimilarity, an edit is an error if it leaves under a tenth of the rows,
    or only one class of several.

    Three parameters are for GBS alone. `decimals` keeps only so many decimal places, of
    all features or of each. `levels` instead rounds each feature to so many evenly
    spaced values. The variance of N rows is divided by N - `ddof`, which is 0 or 1.

    `max_rows` is the most rows that the selector accepts. It compares every row with
    every other, so twice the rows take at least four times as long. Raise the limit if
    you can wait.

    If `literal` is True, the paper's own functions do the work, and not the shortcuts
    that give their results sooner. They also do it if they have been edited.

    After `fit`, `sample_indices_` lists the positions of the rows kept, in ascending
    order. A selector may delete a whole class, or even every row, and does not put any
    back. `lost_classes_` lists the classes of which no row is left.
    """

    dissimilarity: Dissimilarity | str | None = None
    decimals: Decimals = None
    levels: int | None = None
    ddof: int = 1
    max_rows: int = 5000
    literal: bool = False

    _departures: ClassVar = {"dissimilarity": (None, "gbs")}
    _is_editor: ClassVar[bool] = False
    _paper = "gamma"
    _trials: ClassVar[Trials] = (
        {"dissimilarity": "gbs"},
        {"dissimilarity": "euclidean"},
    )
    _most_literal_rows = 500

    def fit(self, X: Any, y: Any) -> Self:
        """Choose among the rows X with labels y, forgetting any earlier choice."""
        rows, labels = self._checked(X, y)
        with owned_by(self), chosen_form(self, len(rows)):
            kept = self.with_plain_params()._kept(rows, labels)
            self._check_what_is_left(kept, labels)
        self.sample_indices_ = kept
        left = {labels[k] for k in self.sample_indices_}
        self.lost_classes_ = [i for i in dict.fromkeys(labels) if i not in left]
        return self

    def fit_resample(self, X: Any, y: Any) -> tuple[Any, Any]:
        """Select, and return the rows and labels kept, in the types of X and y."""
        X, y = (list(part) if isinstance(part, Iterator) else part for part in (X, y))
        kept = self.fit(X, y).sample_indices_
        return take(X, kept), take(y, kept)

    def explain(self, X: Any, y: Any) -> Explanations:
        """For each of the rows X, say whether it stays, and which rows settled that.

        It needs no `fit` first, and leaves the selector as it is.
        """
        rows, labels = self._checked(X, y)
        plain = self.with_plain_params()
        with owned_by(self), chosen_form(plain, len(rows)):
            found = plain._explain(rows, labels)
            if is_edited(our_class(self)):  # the votes may no longer be what decides
                found = reasons.as_edited(found, plain._kept(rows, labels))
            self._check_what_is_left([why.row for why in found if why.kept], labels)
        return found

    def with_plain_params(self) -> Self:
        """A copy of the selector, with any NumPy parameter made a Python value."""
        params = {n: plain_parameter(v) for n, v in self.get_params().items()}
        return copy.copy(self).set_params(**params)

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.estimator_type = "sampler"
        tags.target_tags.required = True
        return tags

    def __repr__(self) -> str:
        """The name, and only those parameters that are not the defaults."""
        defaults = type(self)().get_params()
        params = (
            f"{name}={value!r}"
            for name, value in self.get_params().items()
            if repr(value) != repr(defaults[name])
        )
        return f"{type(self).__name__}({', '.join(params)})"

    def _checked(self, X: Any, y: Any) -> tuple[Rows, list[Label]]:
        rows, labels = as_rows(X), as_labels(y)
        check_features(check_width(rows))
        check_labels(labels, len(rows))
        with owned_by(self):
            check_limit("max_rows", plain_parameter(self.max_rows), len(rows), "rows")
            if self._chosen_dissimilarity() != "gbs":
                self._refuse_beside("dissimilarity", "decimals", "levels", "ddof")
        return rows, labels

    def _chosen_dissimilarity(self) -> Dissimilarity | str:
        if self.dissimilarity is not None:
            return self.dissimilarity
        sets_gbs = any(map(self._is_set, ["decimals", "levels", "ddof"]))
        return "gbs" if self._is_editor or sets_gbs else "scaled"

    def _check_what_is_left(self, kept: list[int], labels: list[Label]) -> None:
        """Refuse an edit that the default dissimilarity has made useless."""
        if self.dissimilarity is not None or not self._is_editor:
            return
        before, after = len(set(labels)), len({labels[k] for k in kept})
        if 10 * len(kept) < len(labels) or after == 1 < before:
            raise InputError(
                f"{type(self).__name__} would keep {len(kept):,} of {len(labels):,} "
                f"rows, and {after} of {before} classes. Its default dissimilarity, "
                "GBS, may be too coarse for these rows. Choose "
                "`dissimilarity='scaled'` or `dissimilarity='euclidean'`, or keep this "
                "result with `dissimilarity='gbs'`"
            )

    def _matrix(self, rows: Rows) -> Matrix:
        """The dissimilarity of every pair of rows, or if it is Euclidean its square.

        Squares are exact and in the same order. Only GGE and GCNN need more than order.
        """
        if self._chosen_dissimilarity() == "gbs":
            e = coded(rows, self.decimals, self.levels)
            form = similarity if self._is_literal else shortcuts.similarity
            D: Matrix = form.gbs_dissimilarities(e, self.ddof)
            return D
        if self._is_euclidean():
            return squared_distances(self._points(rows))
        return dissimilarities(rows, self._own_function())

    def _search(self, rows: Rows) -> neighbours.Search:
        """A way to find each row's nearest neighbours that needs no matrix."""
        if self._is_literal:
            D = self._matrix(rows)
            search = neighbours.by_function(range(len(D)), lambda x, y: D[x][y])
        elif self._chosen_dissimilarity() == "gbs":
            e = coded(rows, self.decimals, self.levels)
            search = neighbours.by_gbs(e, self.ddof)
        elif self._is_euclidean():
            search = neighbours.by_euclidean(self._points(rows))
        else:
            search = neighbours.by_function(rows, self._own_function())
        return lambda asked, *rest: counted(search(asked, *rest), len(asked), "rows")

    def _is_euclidean(self) -> bool:
        return self._chosen_dissimilarity() in ("euclidean", "scaled")

    def _points(self, rows: Rows) -> Rows:
        return scaled_rows(rows) if self._chosen_dissimilarity() == "scaled" else rows

    def _own_function(self) -> Callable[[list[Any], list[Any]], float | Fraction]:
        if not callable(self.dissimilarity):
            raise InputError(
                "`dissimilarity` must be gbs, scaled, euclidean or a function of two "
                f"rows, not {self.dissimilarity!r}"
            )
        return partial(_checked, self.dissimilarity)

    def _is_set(self, name: str) -> bool:
        return bool(plain_parameter(getattr(self, name)) != getattr(Selector, name))

    def _refuse_beside(self, given: str, *unused: str) -> None:
        for name in unused:
            if self._is_set(name):
                raise InputError(f"`{name}` has no effect when `{given}` is set")

    def _kept(self, rows: Rows, labels: list[Label]) -> list[int]:
        select = self._select_literally if self._is_literal else self._select
        return select(rows, labels)

    def _trial_results(self, X: Any, y: Any, queries: Any) -> list[Any]:
        """All that the two forms must agree on."""
        self._is_literal = self.literal
        results: list[Any] = [list(map(list, self._matrix(X)))]
        with suppress(InputError):  # SNN has no solution under GBS
            results.append(self._kept(X, y))
        return results

    @abstractmethod
    def _select(self, rows: Rows, labels: list[Label]) -> list[int]:
        """The indices to keep, in ascending order."""

    def _select_literally(self, rows: Rows, labels: list[Label]) -> list[int]:
        """The same by the paper's function, if `_select` does not call that already."""
        return self._select(rows, labels)

    def _explain(self, rows: Rows, labels: list[Label]) -> Explanations:
        return reasons.explain_subset(self._select(rows, labels), labels)


def _checked(d: Dissimilarity, a: list[Any], b: list[Any]) -> float | Fraction:
    value = plain_parameter(d(a, b))
    check_number("dissimilarity(a, b)", value, 0)
    return Fraction(value) if isinstance(value, Decimal) else value
