"""The Gamma chapter's picture."""

import math
import random

from reference.figures import plane
from reference.figures.axis import Axis
from reference.figures.scene import Point, Scene
from reference.gamma import editing, graphs
from reference.gamma.similarity import dissimilarities
from reference.site.pictures.picture import Picture

_SEED = 3


def instances() -> list[Point]:
    """Points near a grid, in two classes split by a diagonal. Some are mislabelled."""
    generator, points = random.Random(_SEED), []
    for i in range(25):
        x, y = ((k + 0.1 + 0.8 * generator.random()) / 5 for k in divmod(i, 5))
        mislabelled = generator.random() < 0.15
        points.append(Point(x, y, "a" if (x + y < 1) != mislabelled else "b"))
    return points


def editors() -> Picture:
    points = instances()
    D = dissimilarities([(p.x, p.y) for p in points], math.dist)
    labels = [p.label for p in points]
    runs = {
        "ENN: 3 nearest neighbours": (
            graphs.nearest_neighbours(D, 3),
            editing.enn(D, labels),
        ),
        "GGE: Gabriel graph": (graphs.gabriel(D), editing.gge(D, labels)),
        "RNGE: relative neighbours": (
            graphs.relative_neighbourhood(D),
            editing.rnge(D, labels),
        ),
        "MSEditB: maximum similarity": (
            graphs.maximum_similarity(D),
            editing.mseditb(D, labels),
        ),
    }
    panels = []
    for title, (graph, kept) in runs.items():
        deleted = sorted(set(range(len(D))) - set(kept))
        scene = Scene(
            title,
            Axis(""),
            Axis(""),
            classes="ab",
            rows=points,
            crossed=deleted,
            arcs=[(x, y) for x, neighbours in enumerate(graph) for y in neighbours],
            notes=[f"Deletes {len(deleted)} of {len(D)}"],
            words={"crossed": "deleted"},
            size=(2.7, 2.7),
        )
        panels.append(plane.draw(scene))
    return Picture(
        panels,
        "Each editor's graph on the same made-up instances, and what it deletes. An "
        "arrow leads to a neighbour, and a plain line runs both ways. Distance is "
        "Euclidean here, since GBS has only three values on two features.",
    )
