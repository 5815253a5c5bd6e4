"""What all pictures share: colours, markers, titles, legends and saving to a file."""

import io
import textwrap
from collections.abc import Callable, Sequence
from functools import wraps
from typing import Any, ParamSpec, TypeVar

import matplotlib.style
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.transforms import offset_copy

from reference.common.wording import one_line

P = ParamSpec("P")
T = TypeVar("T")
Entry = tuple[Artist, str]
Size = tuple[float, float]

# Nothing else has these two colours, so that a page can swap them for its theme's.
INK = "#111111"
PAPER = "#ffffff"
GREY = "#888888"

# Okabe and Ito's colours for colour-blind readers, without the yellow and the black.
COLOURS = ("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00")
# 6 and 11 have no common factor, so 66 classes pass before a pair comes again.
MARKERS = "os^DvP<>pdX"
DISTINCT_MARKS = len(COLOURS) * len(MARKERS)

DPI = 150
_LETTERS_PER_INCH = 15
_SETTINGS = {
    "text.parse_math": False,  # $x$ in a user's file is not a formula
    "font.size": 9,
    "axes.titlesize": 10,
    "axes.facecolor": "none",
    "figure.facecolor": PAPER,
    "svg.fonttype": "none",
    "svg.hashsalt": "pattern-reference",  # or else the ids are random
    **dict.fromkeys(["text.color", "axes.edgecolor", "axes.labelcolor"], INK),
    **dict.fromkeys(["xtick.color", "ytick.color"], INK),
}
_NO_DATE: dict[str, Any] = {"svg": {"Date": None}, "pdf": {"CreationDate": None}}


def styled(draw: Callable[P, T]) -> Callable[P, T]:
    """Run under our settings alone, and leave matplotlib's as they were."""

    @wraps(draw)
    def run(*args: P.args, **kwargs: P.kwargs) -> T:
        with matplotlib.style.context(_SETTINGS, after_reset=True):
            return draw(*args, **kwargs)

    return run


@styled
def render(figure: Figure, kind: str, transparent: bool = False) -> bytes:
    """The picture as a "png", "svg" or "pdf" file, cut to what is drawn."""
    file = io.BytesIO()
    figure.savefig(
        file,
        format=kind,
        dpi=DPI,
        bbox_inches="tight",
        transparent=transparent,
        metadata=_NO_DATE.get(kind),
    )
    return file.getvalue()


class Picture(Figure):
    """A figure that Jupyter shows, and that is saved with its title and legend."""

    def _repr_png_(self) -> bytes:
        return render(self, "png")

    @styled
    def savefig(self, *args: Any, **kwargs: Any) -> None:
        super().savefig(*args, **{"bbox_inches": "tight", "dpi": DPI, **kwargs})


def mark(k: int | None) -> tuple[str, str]:
    """The colour and the marker of class number k, or of no class."""
    if k is None:
        return GREY, "."
    return COLOURS[k % len(COLOURS)], MARKERS[k % len(MARKERS)]


def short_text(name: object, longest: int = 60) -> str:
    """A name on one printable line. A long one loses its middle."""
    text = one_line(name)
    if len(text) <= longest:
        return text
    return f"{text[: longest // 2]}…{text[-(longest // 2) + 1 :]}"


def panel(size: Size, title: str, notes: Sequence[str] = ()) -> tuple[Figure, Axes]:
    """A figure with axes of this size in inches, below a title and notes."""
    figure = Picture(figsize=size)
    axes = figure.add_axes((0, 0, 1, 1))
    letters = max(int(size[0] * _LETTERS_PER_INCH), 30)
    lines = [line for note in notes for line in textwrap.wrap(note, letters)]
    above = offset_copy(axes.transAxes, figure, y=6, units="points")
    axes.text(0, 1, "\n".join(lines), va="bottom", transform=above, linespacing=1.3)
    axes.set_title(
        short_text(title, 100),
        loc="left",
        y=1,
        pad=8 + 12.5 * len(lines),
        weight="bold",
    )
    return figure, axes


def symbol(marker: str, colour: str = INK, **style: Any) -> Artist:
    """A marker on its own, for the legend."""
    return Line2D([], [], marker=marker, color=colour, linestyle="none", **style)


def legend(figure: Figure, entries: Sequence[Entry]) -> None:
    """Put a legend below the axes and their labels, in as many columns as fit."""
    if not entries:
        return
    (axes,) = figure.axes
    handles, names = zip(*entries, strict=True)
    letters = figure.get_figwidth() * _LETTERS_PER_INCH
    labels = axes.xaxis.get_tightbbox()
    drop = min(labels.y0, 0) / figure.dpi if labels else 0
    box = axes.legend(
        handles,
        [" "] * len(names),
        loc="upper left",
        bbox_to_anchor=(0, drop / figure.get_figheight()),
        ncols=max(1, int(letters // (max(map(len, names)) + 5))),
        frameon=False,
        borderpad=0,
        handlelength=1.4,
        handletextpad=0.5,
        columnspacing=1.2,
    )
    # Given to the legend itself, a name that starts with _ may be left out.
    for text, name in zip(box.get_texts(), names, strict=True):
        text.set_text(name)


def named_ticks(axes: Axes, which: str, names: Sequence[object], inches: float) -> None:
    """Name the places 0, 1, ... of the "x" or "y" axis, as many as have room."""
    step = 1 + (len(names) - 1) // max(1, round(inches * 7))
    places = list(range(0, len(names), step)) if names else []
    texts = [short_text(names[place]) for place in places]
    room = inches * _LETTERS_PER_INCH / max(1, len(places))
    crowded = which == "x" and any(len(text) + 1 > room for text in texts)
    axis = axes.xaxis if which == "x" else axes.yaxis
    axis.set_ticks(places, texts, rotation=90 if crowded else 0)
