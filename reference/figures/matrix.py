"""A matrix of whole numbers, as tinted cells."""

from collections.abc import Sequence

from matplotlib.collections import PolyCollection
from matplotlib.colors import to_rgba
from matplotlib.figure import Figure
from matplotlib.patches import Patch

from reference.figures import style
from reference.figures.style import COLOURS, GREY

_LARGEST = (14, 10)  # inches


@style.styled
def draw(
    title: str,
    matrix: Sequence[Sequence[int]],
    rows: Sequence[object],
    columns: Sequence[object] = (),
    *,
    notes: Sequence[str] = (),
    cell: style.Size = (0.4, 0.3),
    largest: int | None = None,
    key: bool = False,
) -> Figure:
    """Draw positive entries blue and negative ones orange, darkest at ±`largest`.

    `cell` is a cell's size in inches, which shrinks in a large matrix. A cell shows its
    number if that fits. `key` adds a legend of the tints.
    """
    m, n = len(matrix), len(matrix[0])
    width, height = min(n * cell[0], _LARGEST[0]), min(m * cell[1], _LARGEST[1])
    figure, axes = style.panel((width, height), title, notes)
    cells = [(j, i, row[j]) for i, row in enumerate(matrix) for j in range(n)]
    top = largest or max(abs(value) for _, _, value in cells) or 1
    digits = max(len(str(value)) for _, _, value in cells)
    numbered = width / n > 0.08 * digits + 0.06 and height / m > 0.15
    strength = 0.55 if numbered else 0.95  # a number must stand out from its cell

    def tint(value: int) -> tuple[float, float, float, float]:
        return to_rgba(COLOURS[0 if value > 0 else 1], strength * abs(value) / top)

    corners = [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)]
    squares = PolyCollection(
        [[(j + a, i + b) for a, b in corners] for j, i, _ in cells],
        facecolors=[tint(value) for _, _, value in cells],
        edgecolors=GREY,
        linewidths=0.4 if min(width / n, height / m) > 0.05 else 0,
    )
    axes.add_collection(squares, autolim=False)
    if numbered:
        for j, i, value in cells:
            axes.text(j, i, _signed(value), ha="center", va="center_baseline")
    style.named_ticks(axes, "x", columns, width)
    style.named_ticks(axes, "y", rows, height)
    axes.set(xlim=(-0.5, n - 0.5), ylim=(m - 0.5, -0.5), frame_on=False)
    axes.tick_params(length=0)
    if key:
        patches = {v: Patch(facecolor=tint(v), edgecolor=GREY) for v in (-top, 0, top)}
        style.legend(figure, [(patch, _signed(v)) for v, patch in patches.items()])
    return figure


def _signed(value: int) -> str:
    return str(value).replace("-", "−")
