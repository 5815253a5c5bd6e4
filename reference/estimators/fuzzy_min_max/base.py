"""What the single networks share: prediction, pruning, rules and explanations."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar, Self

from reference.common.aliases import Label
from reference.common.checks import check_choice, check_labels
from reference.common.inputs import as_labels
from reference.common.wording import briefly, short
from reference.datasets import Dataset
from reference.estimators.explanation import Explanation
from reference.estimators.fuzzy_min_max import units
from reference.estimators.fuzzy_min_max.rules import Rules, rows_in_words, rule_of
from reference.estimators.fuzzy_min_max.unit_cube import UnitCubeClassifier
from reference.estimators.fuzzy_min_max.units import Side, number
from reference.fuzzy_min_max import classifier, pruning, shortcuts
from reference.fuzzy_min_max.boxes import Box, Real
from reference.fuzzy_min_max.row_counts import RowCount, RowCounts
from reference.fuzzy_min_max.ties import Tier, tiers


@dataclass(frozen=True)
class BestBox:
    """The box of one class in which a row has its highest `membership`.

    `index` is the box's position in `boxes_`. `ranges` has each feature's (low, high)
    in the units of the data, or None for a feature that the box has never observed. For
    a categorical feature it has a tally, which maps each category to its number of
    rows.
    """

    index: int
    membership: Real
    ranges: list[Side]

    def _heading(self) -> str:
        return f"box {self.index}"


@dataclass(frozen=True, repr=False)
class BoxExplanation(Explanation):
    """Why a fuzzy min-max network gave a row its `label`.

    `boxes` maps each class to its `BestBox`, from the highest membership down. The
    `winners` are the classes with the highest membership, and `label` is the first of
    them by the network's rule for ties. A class that pruning has left with no box is
    absent.

    If one of the study's networks settles a tie by its counts, `tied_rows` says for
    each of the winners how many of its learning rows are `equal` to this row, and how
    many lie `inside` its tied boxes.
    """

    label: Label
    winners: list[Label]
    boxes: dict[Label, BestBox]
    tied_rows: dict[Label, RowCount] = field(default_factory=dict)

    def _reason(self) -> str:
        best = (
            f"{label} {short(box.membership)} in box {box.index}"
            for label, box in self.boxes.items()
        )
        return f"the memberships are {briefly(best)}"

    def details(self, learning: Dataset) -> Iterator[str]:
        for label, best in self.boxes.items():
            yield f"{'unlabelled' if label is None else label}, {best._heading()}"
            for feature, side in zip(learning.feature_names, best.ranges, strict=True):
                yield f"  {feature}: {units.side_in_words(side)}"
        for label, count in self.tied_rows.items():
            yield (
                f"{label} has {rows_in_words(count.equal)} equal to this one, and "
                f"{count.inside:,} inside its tied boxes"
            )


class BoxClassifier(UnitCubeClassifier[BoxExplanation, classifier.Model]):
    """A classifier that learns `boxes_`, each with corners `v`, `w` and a `label`.

    A class's support in `shares` is the row's membership in the best box of that class.
    """

    _accepts_missing = True

    @property
    def boxes_(self) -> list[Box]:
        """The boxes, on the scale [0, 1]. A feature never observed has v = 1, w = 0."""
        return list(self._learned.boxes)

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
        names = self._feature_names(feature_names)
        return Rules(rule_of(B, self._sides(B), names) for B in self._model.boxes)

    def prune(self, X: Any, y: Any, threshold: Real = 0.5) -> Self:
        """Remove the boxes whose accuracy on the validation rows is below `threshold`.

        A box's accuracy is measured on the rows that it wins. Boxes that win no row are
        all removed or all kept, whichever gives fewer errors on X.
        """
        rows, labels = self._queries(X), as_labels(y)
        check_labels(labels, len(rows))
        validation = list(map(self._pattern, rows, labels))
        form: Any = pruning if self._is_literal else shortcuts.classifier
        self._model = form.prune(self._model, validation, number(threshold))
        return self

    def _check_labels(self, labels: list[Label], rows: int) -> None:
        if len(labels) != rows:  # a missing label is no fault here
            check_labels(labels, rows)

    def _winners(self, row: list[Any]) -> list[Label]:
        return list(self._classifier.winners(self._model, self._pattern(row)))

    def _support(self, row: list[Any]) -> dict[Label, Real]:
        return {c: box.membership for c, box in self._explain(row).boxes.items()}

    def _explain(self, row: list[Any]) -> BoxExplanation:
        X = self._pattern(row)
        winners = self._classifier.winners(self._model, X)
        with_boxes = {B.label for B in self._model.boxes}
        labels = dict.fromkeys(winners + [c for c in self.classes_ if c in with_boxes])
        best = {c: self._best_box(*self._best_tier(X, c)) for c in labels}
        falling = sorted(best.items(), key=lambda item: -item[1].membership)
        rule, tied_rows = self._model.tie_rule, {}
        if isinstance(rule, RowCounts):
            tied = self._classifier.winning_boxes(self._model, X)
            tied_rows = rule.counts(self._model, tied, X)
        return BoxExplanation(winners[0], winners, dict(falling), tied_rows)

    def _best_tier(self, X: Box, label: Label) -> Tier:
        """The output of a class, and its boxes that give it, the winner first."""
        model: Any = self._model
        if not self._is_literal:
            return shortcuts.classifier.best_tier(model, X, label)
        b = classifier.memberships(model, X)
        _, tied = tiers({i: b[i] for i in b if model.boxes[i].label == label})[0]
        tie_rule = model.tie_rule or classifier.nearest_first
        return classifier.class_outputs(model, X)[label], tie_rule(model, tied, X)

    def _trial_results(self, X: Any, y: Any, queries: Any) -> list[Any]:
        if self._accepts_missing:  # such a network takes intervals too
            X = [[(X[0][0], X[0][0] + 1), *X[0][1:]], *X[1:]]
        results = super()._trial_results(X, y, queries)
        results.append(self.prune(queries, y[: len(queries)]).boxes_)
        for theta, order in (0.375, 1), (0.625, -1), (0.75, 1), (1, 1), (1, -1):
            self.set_params(theta=theta).fit(X[::order], y[::order])
            results.append(self.boxes_)
        return results

    def _best_box(self, b: Real, tied: list[int]) -> BestBox:
        """The first of these boxes of one class, in which a row has membership b."""
        return BestBox(tied[0], b, self._sides(self._model.boxes[tied[0]]))

    def _sides(self, B: Box) -> list[Any]:
        """What a box holds on each feature, in the units of the data."""
        return units.sides(B, self._ranges)


class StudyClassifier(BoxClassifier):
    """One of the six networks of the comparative study, which has no rule for ties."""

    tie_rule: str
    _departures: ClassVar = {"tie_rule": ("count", "manhattan")}

    def _network_of(
        self, patterns: list[Box], earlier: classifier.Model | None = None
    ) -> classifier.Model:
        check_choice("tie_rule", self.tie_rule, ["count", "manhattan"])
        model = super()._network_of(patterns, earlier)
        if self.tie_rule == "manhattan":
            return model
        before = earlier and earlier.tie_rule
        rule = RowCounts(before.patterns if isinstance(before, RowCounts) else ())
        rule.patterns.update(patterns)
        return replace(model, tie_rule=rule)
