"""The user's small problem, and the steps that all traces of it have in common."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from reference.common.aliases import Label
from reference.common.errors import InputError
from reference.traces.notation import cell, listed, name, vector
from reference.traces.record import Panel, Step, paragraphs, table

Rows = list[list[Any]]


@dataclass(frozen=True)
class Problem:
    """Rows to learn, rows to classify, and perhaps labelled rows to prune by.

    It is traced however large it is if the `whole` was asked for.
    """

    X: Rows
    y: list[Label]
    queries: Rows
    features: list[str]
    validation: tuple[Rows, list[Label]] | None = None
    whole: bool = False

    def check_size(self, size: int, most: int, things: str, way_out: str) -> None:
        """Refuse what would be too much to read."""
        if size > most and not self.whole:
            raise InputError(
                f"this is too large to read: there are {size:,} {things}, and a trace "
                f"shows at most {most:,}. {way_out}, or ask for all with `whole=True`"
            )

    def as_drawn(self, panel: Panel) -> "Problem":
        """The problem with its gaps filled, if the panel fills them."""
        X, queries = ([*map(panel.filled, rows)] for rows in (self.X, self.queries))
        return replace(self, X=X, queries=queries)

    def listing(self, item: str, text: str = "") -> Step:
        """The first step, which numbers the rows."""
        rows = [[k, *map(cell, x), name(self.y[k])] for k, x in enumerate(self.X)]
        said = "These are the learning rows. Like everything here, they count from 0."
        header = ["row", *self.features, "class"]
        return Step(item, "The rows", paragraphs(said, text), table(header, rows))

    def query(self, q: int) -> str:
        """A query's number and its values, to open a sentence."""
        return f"Query {q} is {vector(self.queries[q])}."

    def answer(
        self, item: str, q: int, winners: Sequence[Label], tie_rule: str, note: str = ""
    ) -> Step:
        """The last step for a query. The first of the `winners` is its class."""
        first, said = winners[0], ""
        if len(winners) > 1:
            tied = listed(map(name, winners), "Class", "Classes")
            said = f"{tied} tie. {tie_rule} "
        said += f"Query {q} gets " + (
            "no class." if first is None else f"class {name(first)}."
        )
        panel = Panel(query=self.queries[q], answer=first)
        return Step(
            item, f"The answer to query {q}", paragraphs(said, note), panel=panel
        )
