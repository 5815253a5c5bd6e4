"""IOL-GFMM, RFMNN: growing a box, and finding the rivals that it would meet."""

from collections.abc import Iterator

from reference.fuzzy_min_max.agglomerative import meet
from reference.fuzzy_min_max.boxes import Box, Real
from reference.fuzzy_min_max.expansion import expand
from reference.fuzzy_min_max.shortcuts.formulas import fits
from reference.fuzzy_min_max.shortcuts.grid import Grid
from reference.fuzzy_min_max.shortcuts.rings import members


def rivals_met(grid: Grid, i: int, H: Box) -> Iterator[int]:
    """IOL-GFMM, RFMNN: the rivals that box i would meet as H, the latest first.

    Proof: boxes that share a point share a cell, so the grid offers every one of them.

    >>> from reference.fuzzy_min_max.boxes import on_a_line
    >>> grid = Grid(on_a_line([0, 0.25, 0.5, 0.75], "abbb"), n=1)
    >>> list(rivals_met(grid, 0, Box((0,), (0.5,), "a")))
    [2, 1]
    """
    for k in members(grid.near(grid.cells(H), 0, grid.rivals(H.label))):
        if k != i and meet(H, grid.boxes[k]):
            yield k


def grown(grid: Grid, i: int, X: Box, theta: Real) -> Box | None:
    """IOL-GFMM, RFMNN: box i expanded to contain X, or None if it may not grow so.

    >>> from reference.fuzzy_min_max.boxes import on_a_line
    >>> *boxes, X = on_a_line([0, 0.25, 1, 0.5], "abaa")
    >>> print(*(grown(Grid(boxes, n=1), i, X, theta=0.5) for i in (0, 2)))
    None [0.5, 1]:a
    """
    if not fits(grid.boxes[i], X, theta):
        return None
    H = expand(grid.boxes[i], X)
    return H if next(rivals_met(grid, i, H), None) is None else None
