"""The critical-difference diagram of a test on all pairs of methods."""

from collections.abc import Collection, Sequence
from fractions import Fraction
from itertools import combinations

from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from reference.figures import ranking, style
from reference.figures.style import INK, plain

# How far the rounded end of a bar reaches, as a share of the axis.
_BAR_END = 0.01


def groups(
    order: Sequence[int], differing: Collection[tuple[int, int]]
) -> list[list[int]]:
    """The longest runs of neighbours in this order of which no two differ."""
    apart, runs, end = set(map(frozenset, differing)), [], 0
    for start in range(len(order)):
        before, end = end, max(end, start + 1)
        while end < len(order) and not any(
            {j, order[end]} in apart for j in order[start:end]
        ):
            end += 1
        if end > before and end - start > 1:
            runs.append(list(order[start:end]))
    return runs


@style.styled
def draw(
    methods: Sequence[str],
    mean_ranks: Sequence[Fraction | int],
    differing: Collection[tuple[int, int]],
    *,
    data_sets: int,
    alpha: float,
    notes: Sequence[str] = (),
    width: float = 5,
) -> Figure:
    """A bar joins methods of which no pair is among the `differing`.

    Wilcoxon's test does not go by the mean ranks, so no one gap is critical. A pair
    that is alike but has no bar, since it would touch a method that differs from one of
    them, is named above.
    """
    k, R = len(methods), [float(rank) for rank in mean_ranks]
    order = sorted(range(k), key=lambda j: mean_ranks[j])
    reach = _BAR_END * k
    runs = [
        run
        for run in groups(order, differing)
        if sum(R[run[0]] - reach <= r <= R[run[-1]] + reach for r in R) == len(run)
    ]
    shown = {
        *map(frozenset, differing),
        *(frozenset(p) for r in runs for p in combinations(r, 2)),
    }
    unjoined = [
        f"{plain(methods[a])} and {plain(methods[b])}"
        for a, b in combinations(order, 2)
        if {a, b} not in shown
    ]
    said = [f"Wilcoxon's test on all pairs, with Holm's correction, at α = {alpha}."]
    if unjoined:
        more = f"; and {len(unjoined) - 6} more pairs" if unjoined[6:] else ""
        said.append(f"Also not told apart: {'; '.join(unjoined[:6])}{more}.")
    figure, axes = ranking.ranks_panel(
        methods, R, data_sets, [*said, *notes], width, k + 0.6 * max(len(runs) - 1, 0)
    )
    colour, marker = style.mark(0)
    for row, j in enumerate(order):
        axes.plot(R[j], row, marker=marker, color=colour, label="method")
    entries: list[style.Entry] = []
    for level, run in enumerate(runs):
        ends, height = [R[run[0]], R[run[-1]]], k - 0.35 + 0.6 * level
        bar = Line2D(
            ends, [height] * 2, color=INK, linewidth=4, marker="o", markersize=3
        )
        axes.add_line(bar).set(label="group", solid_capstyle="round")
        entries = [(bar, "no difference found")]
    style.legend(figure, entries)
    return figure
