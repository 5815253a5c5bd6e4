"""The critical-difference diagram of a test on all pairs of methods."""

from collections.abc import Collection, Sequence
from fractions import Fraction
from itertools import combinations

from matplotlib.figure import Figure

from reference.figures import ranking, style
from reference.figures.style import short_text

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
    """Join methods by a bar if no pair of them is among the `differing`.

    Wilcoxon's test does not use the mean ranks, so there is no critical difference. If
    the bar of two alike methods would touch a third that differs from one of them, it
    is left out, and a note above the picture names the two.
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
        f"{short_text(methods[a])} and {short_text(methods[b])}"
        for a, b in combinations(order, 2)
        if {a, b} not in shown
    ]
    remarks = [f"Wilcoxon's test on all pairs, with Holm's correction, at α = {alpha}."]
    if unjoined:
        more = f"; and {len(unjoined) - 6} more pairs" if unjoined[6:] else ""
        remarks.append(f"Also not told apart: {'; '.join(unjoined[:6])}{more}.")
    figure, _, entries = ranking.ranks_panel(
        methods, R, data_sets, [*remarks, *notes], width, runs
    )
    style.legend(figure, entries)
    return figure
