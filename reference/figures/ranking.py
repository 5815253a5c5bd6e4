"""The critical-difference diagram of Holm's test against one control."""

import math
import sys
from collections.abc import Collection, Mapping, Sequence
from fractions import Fraction
from statistics import NormalDist

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from reference.figures import style
from reference.figures.style import COLOURS, GREY, INK, short_text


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
    """`alike` maps each method not found to differ from `control` to its threshold.

    Holm's test stops at the least of these, so that one sets the critical difference.
    A method differs from the control exactly if their mean ranks are that far apart.
    """
    k, R = len(methods), [float(rank) for rank in mean_ranks]
    CD = critical_difference(min(alike.values(), default=alpha), k, data_sets)
    test = (
        f"Holm's test against {short_text(methods[control])}, two-sided, "
        f"at α = {alpha}. The others are not tested against each other."
    )
    groups = [[control, *alike]] if alike else []
    differing = set(range(k)) - {control, *alike}
    figure, axes, entries = ranks_panel(
        methods, R, data_sets, [test, *notes], width, groups, differing
    )
    near, far = R[control] - CD, R[control] + CD
    band = axes.axvspan(near, far, color=COLOURS[0], alpha=0.18, lw=0, label="band")
    entries.insert(0, (band, f"critical difference: ±{CD:.3f}"))
    if differing:
        colour, marker = style.mark(1)
        entries.append((style.symbol(marker, colour), "differs from the control"))
    row = sorted(range(k), key=R.__getitem__).index(control)
    axes.get_yticklabels()[row].set_fontweight("bold")
    style.legend(figure, entries)
    return figure


def ranks_panel(
    methods: Sequence[str],
    R: Sequence[float],
    data_sets: int,
    notes: Sequence[str],
    width: float,
    groups: Sequence[Collection[int]],
    highlighted: Collection[int] = (),
) -> tuple[Figure, Axes, list[style.Entry]]:
    """Give each method a row, the best first, and join each of the `groups` by a bar.

    The `highlighted` methods get another mark. The last result is the bars' legend.
    """
    k = len(methods)
    depth = k + 0.6 * max(len(groups) - 1, 0)
    title = f"Mean ranks on {data_sets} data {'set' if data_sets == 1 else 'sets'}"
    figure, axes = style.panel((width, min(0.22 * (depth + 1), 100)), title, notes)
    order = sorted(range(k), key=R.__getitem__)
    for row, j in enumerate(order):
        axes.plot([0, R[j], R[j]], [row, row, depth], color=GREY, linewidth=0.7)
        colour, marker = style.mark(1 if j in highlighted else 0)
        axes.plot(R[j], row, marker=marker, color=colour, label="method", zorder=3)
    entries: list[style.Entry] = []
    for level, group in enumerate(groups):
        ends = [min(R[j] for j in group), max(R[j] for j in group)]
        (bar,) = axes.plot(
            ends, [k - 0.35 + 0.6 * level] * 2, "o-", color=INK, lw=4, ms=3
        )
        bar.set(label="group", solid_capstyle="round")
        entries = [(bar, "no difference found")]
    axes.set_yticks(range(k), [f"{short_text(methods[j])}  {R[j]:.3f}" for j in order])
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    axes.set(xlim=(0.8, k + 0.2), ylim=(depth + 0.2, -0.7))
    axes.set_xlabel("mean rank; 1 is best")
    axes.tick_params(axis="y", length=0)
    axes.spines[["left", "right", "top"]].set_visible(False)
    return figure, axes, entries
