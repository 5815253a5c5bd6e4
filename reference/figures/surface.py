"""A function of two weights, as a contour map with a path on it."""

from collections.abc import Sequence

from matplotlib.colors import to_rgba
from matplotlib.figure import Figure

from reference.figures import style
from reference.figures.style import COLOURS, GREY, INK

Pair = Sequence[float]


@style.styled
def draw(
    title: str,
    x: Sequence[float],
    y: Sequence[float],
    heights: Sequence[Sequence[float]],
    *,
    levels: Sequence[float],
    creases: Sequence[Pair],
    path: Sequence[Pair],
    size: style.Size,
) -> Figure:
    """Draw the height `heights[j][i]` at (x[i], y[j]), darker where it is lower.

    For each r in `creases`, draw the line w·r = 1. The path's points are numbered.
    """
    figure, axes = style.panel(size, title)
    bands = len(levels) - 1
    tints = [to_rgba(COLOURS[0], 0.55 * (1 - i / bands) ** 2) for i in range(bands)]
    axes.contourf(x, y, heights, levels, colors=tints)
    contours = axes.contour(x, y, heights, levels, colors=COLOURS[0], linewidths=0.6)
    axes.clabel(contours, fmt="%g", colors=INK, fontsize=8)
    for a, b in creases:
        foot = (a / (a * a + b * b), b / (a * a + b * b))
        along = (foot[0] - b, foot[1] + a)
        axes.axline(foot, along, color=GREY, linewidth=0.8, linestyle="--")
    walk_x, walk_y = zip(*path, strict=True)
    axes.plot(walk_x, walk_y, "o-", color=COLOURS[1], markersize=11, label="path")
    for step, (a, b) in enumerate(path):
        # Black in any theme, since it stands on its own marker.
        axes.text(a, b, str(step), color="black", ha="center", va="center_baseline")
    axes.set(xlim=(x[0], x[-1]), ylim=(y[0], y[-1]), xlabel="w₀", ylabel="w₁")
    return figure
