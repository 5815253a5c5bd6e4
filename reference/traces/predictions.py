"""The pictures of a fitted classifier, each for one kind of model.

The figures need matplotlib, so they are imported only when one is drawn.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import TYPE_CHECKING, Any

from reference.common.aliases import Label
from reference.estimators import Preprocessor
from reference.traces.problem import Rows

if TYPE_CHECKING:
    from matplotlib.figure import Figure

    from reference.figures.classifier import Cover, Run


@dataclass(frozen=True)
class Prediction:
    """A fitted model, its learning rows, and some `tests` with the labels `predicted`.

    The rows are as they were before any `preprocessor`. `truth` has the tests' own
    labels, where they are known.
    """

    title: str
    model: Any
    names: list[str]
    rows: Rows
    labels: Sequence[Label]
    tests: Rows
    predicted: Sequence[Label]
    truth: Sequence[Label] = ()
    preprocessor: Preprocessor | None = None

    def coded(self, rows: Any) -> Any:
        """The rows as the model takes them."""
        return self.preprocessor.transform(rows) if self.preprocessor else rows

    def categories(self) -> dict[int, list[Any]]:
        """Those of each column that is coded one-hot."""
        return self.preprocessor.categories_ if self.preprocessor else {}

    def run(self) -> "Run":
        """In the user's own columns, so that a slice never holds half a category."""
        from reference.figures.classifier import Run

        answers = enumerate(zip(self.truth, self.predicted, strict=False))
        return Run(
            names=self.names,
            rows=self._filled(self.rows),
            labels=self.labels,
            predict=lambda rows: self.model.predict(self.coded(rows)),
            tests=self._filled(self.tests),
            predicted=self.predicted,
            wrong=[i for i, (own, given) in answers if own not in (None, given)],
            nominal={*self.categories(), *getattr(self.model, "nominal_", ())},
        )

    def _filled(self, rows: Rows) -> Rows:
        if self.preprocessor is None:
            return rows
        fills = self.preprocessor.fills_
        return [[fills[j] if v is None else v for j, v in enumerate(r)] for r in rows]


def regions(prediction: Prediction, covers: Sequence["Cover"] = ()) -> "Figure":
    """The rows over the regions in which each class is predicted."""
    from reference.figures import classifier, plane

    run, notes = replace(prediction.run(), boxes=covers), []
    if (run.rows, run.tests) != (prediction.rows, prediction.tests):
        notes.append("Missing values are drawn as --impute filled them.")
    return plane.draw(classifier.scene_of(prediction.title, run, notes))


def boxes(prediction: Prediction) -> "Figure":
    """The regions of a fuzzy network, with its boxes."""
    return regions(prediction, list(_covers(prediction)))


def matrix(prediction: Prediction) -> "Figure":
    """The matrix of the original Lernmatrix."""
    from reference.figures.matrix import draw

    model, names = prediction.model, prediction.names
    if prediction.preprocessor:
        names = prediction.preprocessor.get_feature_names_out(names)
    notes = ["A cell is its class's ones less its zeros."]
    title = prediction.title
    return draw(title, model.matrix_, model.classes_, names, notes=notes, key=True)


def line(prediction: Prediction) -> "Figure":
    """The classes on the line of the ranked model."""
    from reference.figures import classifier, plane

    model = prediction.model
    w = model.weights_
    j = max(range(len(w)), key=lambda j: abs(w[j]))

    def row_at(place: Any) -> list[Any]:
        """A row that lies there: only its place decides its class."""
        return [place / w[j] if i == j and w[j] else 0 for i in range(len(w))]

    def places(rows: Rows) -> Rows:
        return [[y] for y in model.places(prediction.coded(rows))] if rows else []

    run = replace(
        prediction.run(),
        names=["place on the ranked line"],
        rows=places(prediction.rows),
        tests=places(prediction.tests),
        predict=lambda rows: model.predict([row_at(Fraction(y)) for (y,) in rows]),
        nominal=(),
    )
    return plane.draw(classifier.scene_of(prediction.title, run))


def as_sides(side: Any) -> list[Any]:
    """A side alone, or for a tally one side at each of its categories."""
    if isinstance(side, Mapping):
        return [None if a is None else (a, a) for a in side]
    return [side]


def _covers(prediction: Prediction) -> Iterator["Cover"]:
    """The boxes in the user's units. On a coded column, the categories reached."""
    categories = prediction.categories()
    for rule in prediction.model.rules():
        coded = iter(rule.ranges)
        sides: list[list[Any]] = []
        for j in range(len(prediction.names)):
            if j in categories:
                reach = {category: next(coded) for category in categories[j]}
                reached = [(c, c) for c, side in reach.items() if side and side[1]]
                sides.append([*reached] or [None])
            else:
                sides.append(as_sides(next(coded)))
        yield rule.label, sides
