"""What the six networks share: their input, prediction, pruning and explanations."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from operator import gt
from typing import Any, Self

from reference.common.aliases import Label
from reference.common.checks import check_labels, check_limit
from reference.common.errors import InputError, InputWarning, warn
from reference.common.inputs import as_labels, feature_names_of, plain
from reference.common.wording import briefly, short
from reference.estimators.base import Classifier, summary
from reference.estimators.fuzzy_min_max import units
from reference.estimators.fuzzy_min_max.rules import Rule, Rules
from reference.estimators.fuzzy_min_max.units import Side, number
from reference.fuzzy_min_max.boxes import Box, Real, check_patterns
from reference.fuzzy_min_max.parameters import Gamma
from reference.fuzzy_min_max.shortcuts import classifier


@dataclass(frozen=True)
class BestBox:
    """The box of one class in which a row has its highest `membership`.

    `index` is the box's position in `boxes_`. `ranges` has each feature's (low, high)
    in the units of the data, or None for a feature that the box has never observed.
    """

    index: int
    membership: Real
    ranges: list[Side]


@dataclass(frozen=True, repr=False)
class BoxExplanation:
    """Why a fuzzy min-max network gave a row its `label`.

    `boxes` maps each class to its `BestBox`, from the highest membership down. The
    `winners` are the classes with the highest membership, and `label` is the winner
    whose box has the nearest centre. A class that pruning has left with no box is
    absent.
    """

    label: Label
    winners: list[Label]
    boxes: dict[Label, BestBox]

    def __repr__(self) -> str:
        best = (
            f"{label} {short(box.membership)} in box {box.index}"
            for label, box in self.boxes.items()
        )
        return summary(self, f"the memberships are {briefly(best)}")


class BoxClassifier(Classifier[BoxExplanation]):
    """A classifier that learns `boxes_`, each with corners `v`, `w` and a `label`.

    A class's support in `shares` is the row's membership in the best box of that class.
    """

    theta: Real
    gamma: Real | Gamma
    scale: bool
    max_rows: int
    _model: classifier.Model
    _ranges: list[units.Range] | None
    _accepts_missing = True

    @property
    def boxes_(self) -> list[Box]:
        """The boxes, on the scale [0, 1]. A feature never observed has v = 1, w = 0."""
        if not hasattr(self, "_model"):
            raise AttributeError(f"this {type(self).__name__} is not fitted")
        return list(self._model.boxes)

    @property
    def size_(self) -> int:
        """The number of boxes."""
        return len(self.boxes_)

    def rules(self, feature_names: Sequence[str] | None = None) -> Rules:
        """Each box as a rule, in the units of the data and the order of `boxes_`.

        If `feature_names` is not given and `fit` had a data frame, its column names are
        used. A row that meets no rule gets the class of the box in which its membership
        is highest.
        """
        self._check_fitted()
        given = self._column_names if feature_names is None else feature_names
        names = feature_names_of(None, self.n_features_in_, given)
        return Rules(
            Rule(B.label, units.sides(B, self._ranges), names)
            for B in self._model.boxes
        )

    def prune(self, X: Any, y: Any, threshold: Real = 0.5) -> Self:
        """Remove the boxes whose accuracy on the validation rows is below `threshold`.

        A box's accuracy is measured on the rows that it wins. Boxes that win no row are
        all removed or all kept, whichever gives fewer errors on X.
        """
        rows, labels = self._queries(X), as_labels(y)
        check_labels(labels, len(rows))
        validation = list(map(self._pattern, rows, labels))
        self._model = classifier.prune(self._model, validation, number(threshold))
        return self

    def _check_labels(self, labels: list[Label], rows: int) -> None:
        if len(labels) != rows:  # a missing label is no fault here
            check_labels(labels, rows)

    def _check_values(self, rows: list[list[Any]], width: int) -> None:
        patterns = units.as_patterns(rows, [None] * len(rows), width)
        self._check_patterns(patterns, scale=self._ranges is not None)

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
        patterns = units.as_patterns(rows, labels)
        self._check_patterns(patterns, self.scale)
        self._warn_of_empty_rows(patterns)
        ranges = units.ranges_of(patterns) if self.scale else None
        if ranges:
            patterns = [units.scaled(X, ranges) for X in patterns]
        self._model = self._learn_boxes(patterns)
        self._ranges = ranges

    def _warn_of_empty_rows(self, patterns: Sequence[Box]) -> None:
        # A missing value is a side that is inside out.
        if empty := [i for i, X in enumerate(patterns) if all(map(gt, X.v, X.w))]:
            cause = (
                "a learning row with nothing measured can make a box in which every "
                "query has membership 1, so that its class wins or ties everywhere; "
                "leave such rows out, or fill them"
            )
            warn(InputWarning(cause, row=empty[0]), stacklevel=4)

    @abstractmethod
    def _learn_boxes(self, patterns: list[Box]) -> classifier.Model:
        """Run the learner on patterns in the unit cube."""

    def _gamma(self) -> Any:
        gamma: Any = self.gamma
        if isinstance(gamma, list | tuple) or getattr(gamma, "ndim", 0) == 1:
            return [number(gamma_j) for gamma_j in gamma]
        return number(gamma)

    def _pattern(self, row: list[Any], label: Label = None) -> Box:
        (X,) = units.as_patterns([row], [label])
        return units.scaled(X, self._ranges) if self._ranges else X

    def _winners(self, row: list[Any]) -> list[Label]:
        return classifier.winners(self._model, self._pattern(row))

    def _support(self, row: list[Any]) -> dict[Label, Real]:
        return {c: box.membership for c, box in self._explain(row).boxes.items()}

    def _explain(self, row: list[Any]) -> BoxExplanation:
        X, boxes = self._pattern(row), self._model.boxes
        winners = classifier.winners(self._model, X)
        others = [c for c in self.classes_ if self._model.grid.labelled.get(c)]
        best = {}
        for label in dict.fromkeys(winners + others):
            b, i = classifier.best_of_class(self._model, X, label)
            best[label] = BestBox(i, b, units.sides(boxes[i], self._ranges))
        falling = sorted(best.items(), key=lambda item: -item[1].membership)
        return BoxExplanation(winners[0], winners, dict(falling))
