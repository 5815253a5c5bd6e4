"""Which picture `predict --plot` gives of each kind of model.

The figures need matplotlib, so they are imported only when one is drawn.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import TYPE_CHECKING, Any

from reference.common.aliases import Label
from reference.datasets import Dataset
from reference.estimators import Classifier, Lernmatrix, Preprocessor, RankedKNN
from reference.estimators.fuzzy_min_max import units
from reference.estimators.fuzzy_min_max.base import BoxClassifier

if TYPE_CHECKING:
    from matplotlib.figure import Figure

    from reference.figures.classifier import Cover, Rows, Run


@dataclass(frozen=True)
class Prediction:
    """A fitted model, the two files as they were read, and the labels that it gave."""

    title: str
    model: Classifier[Any]
    preprocessor: Preprocessor | None
    learning: Dataset
    testing: Dataset
    labels: Sequence[Label]

    def coded(self, rows: "Rows") -> "Rows":
        """The rows as the model takes them."""
        return self.preprocessor.transform(rows) if self.preprocessor else rows

    def draw(self) -> "Figure":
        from reference.figures import classifier, plane

        if isinstance(self.model, Lernmatrix):
            return self._matrix(self.model)
        run, notes = self._run(), []
        if isinstance(self.model, RankedKNN):
            run = self._on_the_line(self.model, run)
        elif (run.rows, run.tests) != (self.learning.X, self.testing.X):
            notes.append("Missing values are drawn as --impute filled them.")
        return plane.draw(classifier.scene_of(self.title, run, notes))

    def _matrix(self, model: Lernmatrix) -> "Figure":
        from reference.figures import matrix

        names = self.learning.feature_names
        if self.preprocessor:
            names = self.preprocessor.get_feature_names_out(names)
        note = "A cell is its class's ones less its zeros."
        return matrix.draw(
            self.title, model.matrix_, model.classes_, names, notes=[note], key=True
        )

    def _run(self) -> "Run":
        """In the file's own columns, so that a slice never holds half a category."""
        from reference.figures.classifier import Run

        answers = enumerate(zip(self.testing.y, self.labels, strict=True))
        return Run(
            names=self.learning.feature_names,
            rows=self._filled(self.learning.X),
            labels=self.learning.y,
            predict=lambda rows: self.model.predict(self.coded(rows)),
            tests=self._filled(self.testing.X),
            predicted=self.labels,
            wrong=[i for i, (own, given) in answers if own not in (None, given)],
            boxes=list(self._boxes()),
            nominal=self._categories(),
        )

    def _on_the_line(self, model: RankedKNN, run: "Run") -> "Run":
        w = model.weights_
        j = max(range(len(w)), key=lambda j: abs(w[j]))

        def row_at(place: Any) -> list[Any]:
            """A row that lies there: only its place decides its class."""
            return [place / w[j] if i == j and w[j] else 0 for i in range(len(w))]

        return replace(
            run,
            names=["place on the ranked line"],
            rows=[[place] for place in model.places(self.coded(self.learning.X))],
            tests=[[place] for place in model.places(self.coded(self.testing.X))],
            predict=lambda rows: model.predict([row_at(Fraction(y)) for (y,) in rows]),
            nominal=(),
        )

    def _categories(self) -> dict[int, list[Any]]:
        return self.preprocessor.categories_ if self.preprocessor else {}

    def _filled(self, rows: list[list[Any]]) -> list[list[Any]]:
        if self.preprocessor is None:
            return rows
        fills = self.preprocessor.fills_
        return [[fills[j] if v is None else v for j, v in enumerate(r)] for r in rows]

    def _boxes(self) -> Iterator["Cover"]:
        """The boxes in the user's units. On a coded column, the categories reached."""
        if not isinstance(self.model, BoxClassifier):
            return
        categories = self._categories()
        for box in self.model.boxes_:
            coded = iter(units.sides(box, self.model._ranges))
            sides: list[list[Any]] = []
            for j in range(len(self.learning.feature_names)):
                if j in categories:
                    reach = {category: next(coded) for category in categories[j]}
                    reached = [(c, c) for c, side in reach.items() if side and side[1]]
                    sides.append([*reached] or [None])
                else:
                    sides.append([next(coded)])
            yield box.label, sides
