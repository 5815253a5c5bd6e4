"""The fuzzy min-max chapter's pictures."""

from collections.abc import Iterable
from dataclasses import replace

from reference import datasets
from reference.estimators import Agglo2, OnlineGFMM
from reference.figures import classifier, plane
from reference.figures.axis import Axis, categorical_axis
from reference.figures.scene import Rectangle, Scene
from reference.fuzzy_min_max import nine_cases as nine
from reference.fuzzy_min_max import overlap
from reference.fuzzy_min_max.boxes import Box, point
from reference.site.pictures.picture import Picture

_UNIT = Axis("")


def four_cases() -> Picture:
    low, high, wide, thin = (0.1, 0.6), (0.4, 0.9), (0.1, 0.9), (0.25, 0.45)
    cases = {
        "i is left of k: they meet halfway": (low, high),
        "i is right of k: they meet halfway": (high, low),
        "k is within i: only i is cut": (wide, thin),
        "i is within k: only k is cut": (thin, wide),
    }
    panels = []
    for note, (side_i, side_k) in cases.items():
        B_i = Box((side_i[0], 0.1), (side_i[1], 0.75), "i")
        B_k = Box((side_k[0], 0.25), (side_k[1], 0.9), "k")
        (j,) = overlap.shallowest_axes(B_i, B_k)
        scene = Scene(
            f"Case {overlap.case(B_i, B_k, j)}",
            _UNIT,
            _UNIT,
            classes="ik",
            boxes=_rectangles(overlap.contract(B_i, B_k, j)),
            outlines=_rectangles([B_i, B_k]),
            notes=[note],
            words={"outlines": "before", "boxes": "after"},
            size=(2.4, 1.4),
        )
        panels.append(plane.draw(scene))
    return Picture(
        panels,
        "The four cases of overlap between box i, which has just grown, and box k of "
        "another class. In each, the overlap is shallowest from left to right. So that "
        "direction alone decides the case, and only the left and right ends move.",
    )


def nine_cases() -> Picture:
    B_i, X = Box((0.25,), (0.75,), "i"), point([0.75], "i")
    lower = [0.5, 0, 0.25, 0.5, 0.25, 0, 0.375, 0, 0.25]
    upper = [1, 0.5, 1, 0.75, 0.5, 0.75, 0.5, 1, 0.75]
    panels = []
    for v, w in zip(lower, upper, strict=True):
        B_k = Box((v,), (w,), "k")
        scene = Scene(
            f"Case {nine.case(B_i, B_k, 0)}",
            _UNIT,
            categorical_axis("", "ki"),
            classes="ik",
            boxes=_rectangles(nine.contract(B_i, B_k, 0, X)),
            outlines=_rectangles([B_i, B_k]),
            size=(1.3, 0.5),
        )
        panels.append(plane.draw(scene))
    return Picture(
        panels,
        "EFMNN's nine cases on one axis, dashed before contraction and filled after "
        "it. Box i has just grown to its upper end.",
    )


def box_regions() -> Picture:
    iris = datasets.iris()
    petals = [row[2:] for row in iris.X]
    networks = [
        ("Incremental", OnlineGFMM(theta=0.5)),
        ("Incremental", OnlineGFMM(theta=0.15)),
        ("AGGLO-2", Agglo2(theta=0.5)),
    ]
    panels = []
    for name, model in networks:
        model.fit(petals, iris.y)
        boxes = [(r.label, [[side] for side in r.ranges]) for r in model.rules()]
        names = iris.feature_names[2:]
        run = classifier.Run(names, petals, iris.y, model.predict, boxes=boxes)
        scene = classifier.scene_of(f"{name}, θ = {model.theta}", run)
        notes = [f"{len(boxes)} boxes"]
        panels.append(
            plane.draw(replace(scene, notes=notes, words={}, size=(2.8, 2.6)))
        )
    return Picture(
        panels,
        "Boxes learned from the petals of Iris, in centimetres. The tint is the class "
        "that the network gives to each point of the plane.",
    )


def _rectangles(boxes: Iterable[Box]) -> list[Rectangle]:
    """The boxes as rectangles. A box of one feature is drawn on its class's line."""
    rectangles = []
    for B in boxes:
        x, y, *_ = *zip(B.v, B.w, strict=True), (B.label, B.label)
        rectangles.append(Rectangle(x, y, B.label))
    return rectangles
