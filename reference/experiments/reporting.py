"""The parts that the reports of several experiments have in common."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

from reference.common.tables import Table
from reference.common.wording import briefly, escaped, fixed, probability
from reference.evaluation import Comparison
from reference.experiments.beside import Entry

if TYPE_CHECKING:
    from matplotlib.figure import Figure

# Several pictures, each with the stem of its file's name.
Figures = Iterator[tuple[str, "Figure"]]


def holm_table(comparisons: Sequence[Comparison], methods: Sequence[str]) -> Table:
    """Holm's verdicts, from the smallest p up."""
    rows = (
        [
            methods[c.method],
            fixed(c.z),
            *map(probability, [c.p, c.threshold, c.adjusted_p]),
            "yes" if c.rejected else "no",
        ]
        for c in sorted(comparisons, key=lambda c: c.p)
    )
    return Table(["method", "z", "p", "threshold", "adjusted p", "differs"], rows)


def own_cells(models: Mapping[str, Entry]) -> list[str]:
    """The scores of the user's own models on one data set."""
    return [
        "failed" if entry.error else fixed(entry.score) for entry in models.values()
    ]


def own_failures(models: Mapping[str, Mapping[str, Entry]]) -> list[str]:
    """Why each of the user's models failed where it did, given them by data set."""
    places = defaultdict(list)
    for dataset, entries in models.items():
        for name, entry in entries.items():
            if entry.error:
                places[name, entry.error].append(dataset)
    return [
        escaped(f"{name} failed on {briefly(sets)}: {error}")
        for (name, error), sets in places.items()
    ]
