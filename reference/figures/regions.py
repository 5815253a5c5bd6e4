"""Decision regions. Each has a border and a name, so colour is not its only sign."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, groupby, product

from matplotlib.axes import Axes
from matplotlib.patches import PathPatch
from matplotlib.path import Path

from reference.common.aliases import Label
from reference.figures.axis import Axis
from reference.figures.scene import Scene
from reference.figures.style import GREY, short_text

Cell = tuple[int, int]
Line = list[tuple[float, float]]

# Names are placed on a square lattice with this many cells on each side.
_LATTICE = 30


def shade(axes: Axes, scene: Scene, colours: Mapping[Label, str]) -> None:
    """Tint the regions. Each class is one path, since separate cells show seams."""
    grid = scene.regions
    x, y = _edges(scene.x, len(grid[0])), _edges(scene.y, len(grid))
    strips: dict[Label, list[Path]] = defaultdict(list)
    for j, row in enumerate(grid):
        for label, a, b in _runs(row):
            corners = [(x[a], y[j]), (x[b], y[j]), (x[b], y[j + 1]), (x[a], y[j + 1])]
            strips[label].append(Path([*corners, corners[0]], closed=True))
    strips.pop(None, None)
    for label, paths in strips.items():
        area = Path.make_compound_path(*paths)
        tint = PathPatch(area, facecolor=colours[label], alpha=0.18, lw=0)
        axes.add_artist(tint).set(label="regions", zorder=0, snap=False)
    if not scene.has_lanes:
        lines = Path.make_compound_path(*map(Path, _borders(scene, x, y)))
        borders = PathPatch(lines, fill=False, edgecolor=GREY)
        axes.add_artist(borders).set(linewidth=0.6, zorder=0, snap=False)


def write_names(axes: Axes, scene: Scene, avoid: Iterable[tuple[float, float]]) -> None:
    """Write each class's name where its region has most room, if it has any."""
    grid, n = scene.regions, _LATTICE
    corners = (product(scene.x.span(B.x), scene.y.span(B.y)) for B in scene.boxes)
    avoid = chain(avoid, *corners)
    taken = {(_cell(scene.x, x), _cell(scene.y, y)) for x, y in avoid}
    free: dict[Label, set[Cell]] = defaultdict(set)
    for i, j in product(range(n), repeat=2):
        row = grid[(2 * j + 1) * len(grid) // (2 * n)]
        if (i, j) not in taken:
            free[row[(2 * i + 1) * len(row) // (2 * n)]].add((i, j))
    x, y = _edges(scene.x, 2 * n), _edges(scene.y, 2 * n)
    for label in scene.classes:
        if cells := _interior(free[label], 2) or _interior(free[label], 1):
            while inner := _interior(cells, 2):
                cells = inner
            i, j = sorted(cells)[len(cells) // 2]
            text = short_text(label, 20)
            axes.text(x[2 * i + 1], y[2 * j + 1], text, ha="center", va="center")


def _interior(cells: set[Cell], sideways: int) -> set[Cell]:
    """The cells with a free cell above and below, and `sideways` on each side."""
    around = list(product(range(-sideways, sideways + 1), range(-1, 2)))
    return {(i, j) for i, j in cells if all((i + a, j + b) in cells for a, b in around)}


def _cell(axis: Axis, place: float) -> int:
    return int((place - axis.low) / (axis.high - axis.low) * _LATTICE)


def _edges(axis: Axis, cells: int) -> list[float]:
    return [axis.low + (axis.high - axis.low) * i / cells for i in range(cells + 1)]


def _runs(values: Iterable[Label]) -> Iterator[tuple[Label, int, int]]:
    """Each run of equal values, with its start and its end."""
    start = 0
    for value, run in groupby(values):
        end = start + len(list(run))
        yield value, start, end
        start = end


def _borders(scene: Scene, x: list[float], y: list[float]) -> Iterator[Line]:
    grid = scene.regions
    for j, row in enumerate(grid):
        yield from ([(x[a], y[j]), (x[a], y[j + 1])] for _, a, _ in _runs(row) if a)
        changes = (c != below for c, below in zip(row, grid[j - 1], strict=True))
        for changed, a, b in _runs(changes):
            if changed and j:
                yield [(x[a], y[j]), (x[b], y[j])]
