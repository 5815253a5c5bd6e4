"""The ranked modelling chapter's pictures."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from reference import datasets
from reference.common.aliases import Label
from reference.estimators import RankedKNN
from reference.figures import classifier, plane, surface
from reference.ranked.criterion import cpl
from reference.ranked.exchange import vertices
from reference.site.pictures.picture import Picture


def basis_exchange() -> Picture:
    R = [[2, 1], [1, -1], [-1, 2], [4, 0], [-1, 0]]
    path = vertices(R)
    # The path's vertices lie on this grid, so the contours keep their corners there.
    grid = [Fraction(i, 32) for i in range(-6, 35)]
    panel = surface.draw(
        "Φ and the path to its minimum",
        [float(w_0) for w_0 in grid],
        [float(w_1) for w_1 in grid],
        [[float(cpl([w_0, w_1], R)) for w_0 in grid] for w_1 in grid],
        levels=[2.5, 2.75, 3, 3.5, 4, 5, 7],
        creases=R,
        path=[[float(w_i) for w_i in w] for w in path],
        size=(2.8, 2.8),
    )
    return Picture(
        [panel],
        f"The criterion Φ for the differential vectors {', '.join(map(_pair, R))}. It "
        "bends along the dashed lines, where wᵀr = 1. Basis exchange walks from "
        f"vertex to vertex, and Φ falls: {', '.join(str(cpl(w, R)) for w in path)}.",
    )


def ranked_line() -> Picture:
    iris, hepatitis = datasets.iris(), datasets.hepatitis()
    outcomes = ["lived" if label == "2" else "died" for label in hepatitis.y]
    runs: list[tuple[str, classifier.Rows, Sequence[Label], str]] = [
        ("Iris", iris.X, iris.y, "setosa,versicolor,virginica"),
        ("Hepatitis", hepatitis.X, outcomes, "lived,died"),
    ]
    panels = []
    for title, X, y, order in runs:
        model = RankedKNN(order=order).fit(X, y)
        places = [[place] for place in model.places(X)]
        scene = classifier.scene_of(title, classifier.Run(["place"], places, y))
        kept = model.preserved_
        notes = [f"Keeps {kept.on_line:,} of {kept.pairs:,} pairs"]
        scene = replace(scene, notes=notes, words=None, size=(2.6, 1.6))
        panels.append(plane.draw(scene))
    return Picture(
        panels,
        "Each learning row at its place on the ranked line, with the classes drawn "
        "apart. Iris is complete. Hepatitis has missing values, which count as 0 in a "
        "row's place.",
    )


def _pair(r: list[int]) -> str:
    return str(tuple(r)).replace("-", "−")
