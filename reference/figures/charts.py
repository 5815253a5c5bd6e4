"""Charts of an experiment: curves over a parameter, and scores by data set."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from matplotlib.figure import Figure

from reference.figures import style
from reference.figures.style import GREY, INK

Value = float | Fraction
Curve = Mapping[float, Value]

_DASHES = ("solid", "dashed", "dotted", "dashdot")


@style.styled
def curves(
    title: str,
    axis_names: tuple[str, str],
    measured: Mapping[str, Curve],
    published: Mapping[str, Curve] | None = None,
    notes: Sequence[str] = (),
) -> Figure:
    """A line for each `measured` curve, with its `published` points on top."""
    figure, axes = style.panel((4, 2.2), title, notes)
    entries: list[style.Entry] = []
    for k, (name, curve) in enumerate(measured.items()):
        colour, marker = style.mark(k)
        dashes = _DASHES[k % len(_DASHES)]
        (line,) = axes.plot(*_columns(curve), color=colour, ls=dashes, label=name)
        entries.append((line, name))
        if points := (published or {}).get(name):
            hollow = {"markerfacecolor": "none", "ls": "none", "zorder": 3}
            colour = INK if len(measured) == 1 else colour
            (dots,) = axes.plot(*_columns(points), marker=marker, color=colour)
            dots.set(**hollow, label=f"{name}, published")
            entries.append(
                (dots, "published" if colour == INK else f"{name}, published")
            )
    axes.set(xlabel=axis_names[0], ylabel=axis_names[1])
    axes.spines[["right", "top"]].set_visible(False)
    style.legend(figure, entries)
    return figure


@style.styled
def dots(
    title: str,
    measure: str,
    scores: Mapping[str, Mapping[str, Value | None]],
    notes: Sequence[str] = (),
) -> Figure:
    """A row for each data set in `scores`, with a mark for each method that has one."""
    methods = list(dict.fromkeys(method for row in scores.values() for method in row))
    height = max(0.2, 0.06 * len(methods)) * len(scores) + 0.1
    figure, axes = style.panel((4, height), title, notes)
    entries: list[style.Entry] = []
    for k, method in enumerate(methods):
        # Each method has its own height within a row, so that equal scores all show.
        offset = 0.7 * ((k + 0.5) / len(methods) - 0.5)
        points = {
            i + offset: score
            for i, row in enumerate(scores.values())
            if (score := row.get(method)) is not None
        }
        rows, values = _columns(points)
        colour, marker = style.mark(k)
        (marks,) = axes.plot(values, rows, marker=marker, color=colour, ls="none", ms=4)
        marks.set_label(method)
        entries.append((marks, style.short_text(method)))
    for i in range(1, len(scores)):
        axes.axhline(i - 0.5, color=GREY, linewidth=0.3)
    axes.set_yticks(range(len(scores)), [style.short_text(name) for name in scores])
    axes.set(xlabel=measure, ylim=(len(scores) - 0.5, -0.5))
    axes.tick_params(axis="y", length=0)
    axes.spines[["left", "right", "top"]].set_visible(False)
    style.legend(figure, entries)
    return figure


def _columns(curve: Curve) -> tuple[list[float], list[float]]:
    return list(curve), [float(value) for value in curve.values()]
