"""The original Lernmatrix, and LM(τ[9])."""

import sys
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, ClassVar

from reference.common.aliases import Label
from reference.common.checks import check_bits, check_choice
from reference.common.decimals import decimals_needed
from reference.common.inputs import plain
from reference.common.wording import briefly, by_name, short
from reference.datasets import Dataset
from reference.estimators.base import Classifier
from reference.estimators.explanation import Explanation, shortened
from reference.estimators.forms import in_tenths
from reference.lernmatrix import classifier, original, shortcuts
from reference.lernmatrix.order import characteristic_set
from reference.lernmatrix.steinbuch import mark_maxima


@dataclass(frozen=True, repr=False)
class LernmatrixExplanation(Explanation):
    """Why the original Lernmatrix gave a row its `label`.

    `sums` has each class's sum in eq. (14), and the `winners` have the largest.
    """

    label: Label
    winners: list[Label]
    sums: dict[Label, int]

    def _reason(self) -> str:
        return f"the sums are {by_name(self.sums)}"


@dataclass(frozen=True, repr=False)
class Tau9Explanation(Explanation):
    """Why LM(τ[9]) gave a row its `label`.

    `nearest` has the indices of the nearest learning rows, which are those with the
    largest sum in eq. (62). `distance` is their Manhattan distance from the row, after
    the row is limited to the learning range, and cut to any `decimals` that were set.
    `E` has each class's E_i of eq. (65), the fraction of its rows that are among the
    nearest. The `winners` have the largest E_i.
    """

    label: Label
    winners: list[Label]
    nearest: list[int]
    distance: Fraction
    E: dict[Label, Fraction]

    def _reason(self) -> str:
        nearest = f"nearest rows {briefly(self.nearest)}, at {short(self.distance)}"
        return f"{nearest}; E is {by_name(self.E)}"

    def details(self, learning: Dataset) -> Iterator[str]:
        return shortened(
            f"row {k} is line {learning.lines[k]}: {learning.X[k]}, {learning.y[k]}"
            for k in self.nearest
        )


@dataclass(kw_only=True, eq=False, repr=False)
class Lernmatrix(Classifier[LernmatrixExplanation]):
    """Steinbuch's original Lernmatrix, for rows of bits. It has no shortcut.

    After `fit`, `matrix_` has a row for each class. An ambiguous output has several
    `winners`, and `predict` takes the one that was learned first, whereas the paper
    counts it as an error. A class's sum can be negative, so its support in `shares` is
    how far that lies above the lowest sum that the matrix can give.

    >>> X = [[1, 0, 1, 0, 1], [1, 1, 0, 0, 1], [1, 0, 1, 1, 0]]
    >>> Lernmatrix().fit(X, "abc").winners([[0, 1, 1, 1, 0], [1, 0, 0, 0, 1]])
    [['c'], ['a', 'b']]
    """

    literal: bool = False

    _most_literal_rows = sys.maxsize

    @property
    def size_(self) -> int:
        """The number of rows in the matrix."""
        return len(self.matrix_)

    def _support(self, row: list[Any]) -> dict[Label, int]:
        lowest = min(sum(m for m in weights if m < 0) for weights in self.matrix_)
        return {i: total - lowest for i, total in self._explain(row).sums.items()}

    def _check_values(self, rows: list[list[Any]], width: int) -> None:
        check_bits(rows, width)

    def _learn(self, rows: list[list[Any]], labels: list[Label]) -> None:
        classes = list(dict.fromkeys(labels))
        y = [original.one_hot(classes.index(label), len(classes)) for label in labels]
        self.matrix_ = original.learn(list(zip(rows, y, strict=True)))

    def _winners(self, row: list[Any]) -> list[Label]:
        y = original.recall(self.matrix_, row)
        return [label for label, y_i in zip(self.classes_, y, strict=True) if y_i == 1]

    def _explain(self, row: list[Any]) -> LernmatrixExplanation:
        winners = self._winners(row)
        sums = map(int, original.product(self.matrix_, row))
        by_class = dict(zip(self.classes_, sums, strict=True))
        return LernmatrixExplanation(winners[0], winners, by_class)


@dataclass(kw_only=True, eq=False, repr=False)
class LernmatrixTau9(Classifier[Tau9Explanation]):
    """LM(τ[9]), the Lernmatrix with the τ[9] transform, for rows of numbers.

    It finds the learning rows nearest to a query by Manhattan distance, and answers the
    class with the largest fraction E_i of its rows among them.

    - `decimals`: how many decimal places the code keeps. By default it keeps all those
      of the learning rows and of the query. "learned" keeps only as many as the
      learning rows have, as the paper's functions do here. After `fit`, `decimals_`
      says how many the learning rows were coded with.
    - `tie_rule`: how to choose between classes with equal E_i, which the paper leaves
      open. With "count", the class with more rows among the nearest wins, and then the
      one learned first. With "first", the one learned first wins at once.

    A class's support in `shares` is (1 + E_i) / (1 + d_i), where d_i is the distance to
    its nearest row, in coded integers. E_i alone would say little, since it is nearly
    always 0 for all classes but one.

    >>> model = LernmatrixTau9().fit([[0.0], [0.2], [0.4]], ["a", "a", "b"])
    >>> model.predict([[0.1], [0.3]])
    ['a', 'b']
    >>> why = model.explain([[0.3]])[0]
    >>> why.nearest, why.distance, why.E
    ([1, 2], Fraction(1, 10), {'a': Fraction(1, 2), 'b': Fraction(1, 1)})
    """

    decimals: int | str | None = None
    tie_rule: str = "count"
    literal: bool = False

    _departures: ClassVar = {
        "decimals": (None, "learned"),
        "tie_rule": ("count", "first"),
    }
    _paper = "lernmatrix"
    _trials = ({},)
    _most_literal_rows = 500

    def _learn(self, rows: list[list[Any]], labels: list[Label]) -> None:
        check_choice("tie_rule", self.tie_rule, ["count", "first"])
        decimals = plain(self.decimals)
        given = None if decimals == "learned" else decimals
        self._model = shortcuts.learn(rows, labels, given)
        self.decimals_ = self._model.scales[0].decimals
        if self._is_literal:
            self._rows = rows
            self._matrices = {self.decimals_: classifier.learn(rows, labels, given)}
        # A later `set_params` must not change how this fit classifies.
        self._cuts_queries = decimals is not None
        self._counts_ties = self.tie_rule == "count"

    @property
    def size_(self) -> int:
        """The number of rows stored."""
        return len(self._model.e)

    def _literal_model(self, row: list[Any]) -> classifier.Model:
        """The paper's matrix, learned again if a query's digits need a finer code."""
        d = self.decimals_
        if not self._cuts_queries:
            d = max(d, decimals_needed(row))
        if d not in self._matrices:
            self._matrices[d] = classifier.learn(self._rows, self._model.labels, d)
        return self._matrices[d]

    def _nearest(self, row: list[Any]) -> list[int]:
        if self._is_literal:
            marks = mark_maxima(classifier.sums(self._literal_model(row), row))
            return sorted(characteristic_set(marks))
        search = shortcuts.nearest if self._cuts_queries else shortcuts.nearest_uncut
        return search(self._model, row)

    def _distances(self, row: list[Any]) -> list[Any]:
        """The distance to each learning row, in the integers of the learning rows."""
        if self._is_literal:  # z is p less twice the distance
            model = self._literal_model(row)
            p = sum(scale.e_m for scale in model.scales)
            parts = 10 ** (model.scales[0].decimals - self.decimals_)
            return [Fraction(p - z, 2 * parts) for z in classifier.sums(model, row)]
        if self._cuts_queries:
            return shortcuts.distances(self._model, row)
        everyone = range(self.size_)
        return list(shortcuts.uncut_distances(self._model, row, everyone).values())

    def _weighted_expressions(
        self, row: list[Any], nearest: list[int]
    ) -> dict[Label, Fraction]:
        if self._is_literal:
            return classifier.recall(self._literal_model(row), row)
        return shortcuts.weighted_expressions(self._model, nearest)

    def _in_tie_order(self, winners: list[Label]) -> list[Label]:
        # With equal E_i, the larger class has more of the nearest rows.
        sizes = self._model.class_sizes
        return sorted(winners, key=lambda i: -sizes[i] if self._counts_ties else 0)

    def _support(self, row: list[Any]) -> dict[Label, Fraction]:
        d: dict[Label, Fraction] = {}
        for i, distance in zip(self._model.labels, self._distances(row), strict=True):
            d[i] = min(distance, d.get(i, distance))
        E = self._weighted_expressions(row, self._nearest(row))
        return {i: (1 + E[i]) / (1 + d[i]) for i in E}

    def _winners(self, row: list[Any]) -> list[Label]:
        nearest = self._nearest(row)
        classes = {self._model.labels[k] for k in nearest}
        if len(classes) == 1 and not self._is_literal:
            return list(classes)  # every other class has E_i = 0
        E = self._weighted_expressions(row, nearest)
        return self._in_tie_order(classifier.winners(E))

    def _trial_results(self, X: Any, y: Any, queries: Any) -> list[Any]:
        X, queries = in_tenths(X), in_tenths(queries)
        return [*super()._trial_results(X, y, queries), self.winners(queries)]

    def _explain(self, row: list[Any]) -> Tau9Explanation:
        nearest = self._nearest(row)
        E = self._weighted_expressions(row, nearest)
        winners = self._in_tie_order(classifier.winners(E))
        distance = Fraction(self._distances(row)[nearest[0]], 10**self.decimals_)
        return Tau9Explanation(winners[0], winners, nearest, distance, E)
