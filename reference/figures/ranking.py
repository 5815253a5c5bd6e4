"""The critical-difference diagram of Holm's test against one control."""

import math
import sys
from collections.abc import Mapping, Sequence
from fractions import Fraction
from statistics import NormalDist

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.ticker import MaxNLocator

from reference.figures import style
from reference.figures.style import COLOURS, GREY, INK, plain


def critical_difference(level: float, methods: int, data_sets: int) -> float:
    """The gap between two mean ranks whose two-sided p is `level`."""
    z = -NormalDist().inv_cdf(max(level / 2, sys.float_info.min))
    return z * math.sqrt(methods * (methods + 1) / (6 * data_sets))


@style.styled
def draw(
    methods: Sequence[str],
    mean_ranks: Sequence[Fraction | int],
    control: int,
    alike: Mapping[int, float],
    *,
    data_sets: int,
    alpha: float,
    notes: Sequence[str] = (),
    width: float = 5,
) -> Figure:
    """`alike` has Holm's threshold for each method that it cannot tell from `control`.

    Holm's test stops at the least of these, so that one sets the critical difference:
    just the methods that lie so far from the control, or further, differ from it.
    """
    k, R = len(methods), [float(rank) for rank in mean_ranks]
    CD = critical_difference(min(alike.values(), default=alpha), k, data_sets)
    test = (
        f"Holm's test against {plain(methods[control])}, two-sided, at α = {alpha}. "
        "The others are not tested against each other."
    )
    figure, axes = ranks_panel(methods, R, data_sets, [test, *notes], width, k)

    order = sorted(range(k), key=lambda j: mean_ranks[j])
    near, far = R[control] - CD, R[control] + CD
    band = axes.axvspan(near, far, color=COLOURS[0], alpha=0.18, lw=0, label="band")
    for row, j in enumerate(order):
        colour, marker = style.mark(0 if j == control or j in alike else 1)
        axes.plot(R[j], row, marker=marker, color=colour, label="method")
    entries: list[style.Entry] = [(band, f"critical difference: ±{CD:.3f}")]
    if alike:
        group = [R[j] for j in (control, *alike)]
        bar = Line2D([min(group), max(group)], [k - 0.35] * 2, color=INK, linewidth=4)
        axes.add_line(bar).set(label="group", solid_capstyle="round")
        entries.append((bar, "no difference found"))
    if len(alike) < k - 1:
        colour, marker = style.mark(1)
        entries.append((style.symbol(marker, colour), "differs from the control"))

    axes.get_yticklabels()[order.index(control)].set_fontweight("bold")
    style.legend(figure, entries)
    return figure


def ranks_panel(
    methods: Sequence[str],
    R: Sequence[float],
    data_sets: int,
    notes: Sequence[str],
    width: float,
    depth: float,
) -> tuple[Figure, Axes]:
    """A row for each method, best first, with a line to its rank and on to `depth`."""
    k, title = (
        len(methods),
        f"Mean ranks on {data_sets} data set{'s' * (data_sets > 1)}",
    )
    figure, axes = style.panel((width, min(0.22 * (depth + 1), 100)), title, notes)
    order = sorted(range(k), key=R.__getitem__)
    for row, j in enumerate(order):
        axes.plot([0, R[j], R[j]], [row, row, depth], color=GREY, linewidth=0.7)
    axes.set_yticks(range(k), [f"{plain(methods[j])}  {R[j]:.3f}" for j in order])
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    axes.set(xlim=(0.8, k + 0.2), ylim=(depth + 0.2, -0.7))
    axes.set_xlabel("mean rank; 1 is best")
    axes.tick_params(axis="y", length=0)
    axes.spines[["left", "right", "top"]].set_visible(False)
    return figure, axes
