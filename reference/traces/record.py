"""What a trace is made of. All of it is plain text and plain data, with no markup."""

import inspect
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from reference.common.aliases import Label
from reference.common.tables import Table

# A box's class, and its (low, high) on each feature in the user's units, or None.
# On a categorical feature it has a list of those, with one for each category.
Cover = tuple[Label, Sequence[Any]]


@dataclass(frozen=True)
class Panel:
    """What the picture of a step shows, besides the learning rows.

    Only the first `seen` rows are drawn, if that is set. The `marked` rows are drawn
    large, as is a `query` with its `answer`, and the `crossed` rows are struck out.
    `outlines` are dashed boxes. `arcs` lead from one row to another, and `arc` says in
    the key what one means. `bands` has, for each feature, the values that match the
    query. Dotted lines join the points that the `weights` put at one place, and a gap
    is drawn at its feature's `fill`, if there is one. A `matrix`, with the names of its
    rows, is drawn in place of all these.
    """

    seen: int | None = None
    marked: Sequence[int] = ()
    crossed: Sequence[int] = ()
    query: Sequence[Any] | None = None
    answer: Label = None
    boxes: Sequence[Cover] = ()
    outlines: Sequence[Cover] = ()
    arcs: Sequence[tuple[int, int]] = ()
    arc: str = "to a neighbour"
    bands: Sequence[tuple[Fraction, Fraction]] = ()
    weights: Sequence[Fraction] = ()
    fill: Sequence[Fraction] = ()
    matrix: tuple[Sequence[str], Sequence[Sequence[int]]] | None = None

    def filled(self, row: Sequence[Any]) -> list[Any]:
        """The values at which the row is drawn."""
        return [
            self.fill[j] if x is None and self.fill else x for j, x in enumerate(row)
        ]


@dataclass(frozen=True)
class Step:
    """One step: the paper's `item` that it applies, and its `text` with the numbers in.

    Each line of the text is a paragraph. The `table`, if any, follows it. `formulas`
    lists the functions whose formulas the step applies.
    """

    item: str
    title: str
    text: str
    table: Table | None = None
    panel: Panel = Panel()
    formulas: Sequence[Callable[..., Any]] = ()


def formula_of(function: Callable[..., Any]) -> tuple[str, str]:
    """The label that a function's docstring opens with, and its first formula."""
    docstring = inspect.getdoc(function) or ""
    if "$$" not in docstring:
        raise ValueError(f"{function.__name__} has no formula")
    ours = ", as we reconstruct it" if "Reconstructed:" in docstring else ""
    return docstring.partition(":")[0] + ours, " ".join(
        docstring.split("$$")[1].split()
    )


def table(header: Iterable[object], rows: Iterable[Iterable[object]]) -> Table:
    """A table whose cells are the text of these values."""
    return Table(map(str, header), (map(str, row) for row in rows), words=True)


def paragraphs(*lines: str) -> str:
    """The text of a step, from those of these lines that are not empty."""
    return "\n".join(filter(None, lines))
