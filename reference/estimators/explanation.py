"""Why a classifier gave a row its label, in the words that are printed everywhere."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator

from reference.common.aliases import Label
from reference.common.wording import briefly, one_line
from reference.datasets import Dataset

_MOST_LINES = 10


class Explanation(ABC):
    """A row's `label`, which is the first of the `winners`, and the reason for it."""

    label: Label
    winners: list[Label]

    def __repr__(self) -> str:
        return f"<{self.sentence()}>"

    def sentence(self) -> str:
        """The label, any tie, and the reason, on one line."""
        label = "no class" if self.label is None else one_line(self.label)
        tie = f", in a tie with {briefly(self.winners[1:])}" if self.winners[1:] else ""
        return f"{label}{tie}: {self._reason()}"

    def details(self, learning: Dataset) -> Iterable[str]:
        """The rows or boxes behind the reason, in the learning file's terms."""
        return ()

    @abstractmethod
    def _reason(self) -> str:
        """The quantities of the paper that decided the label."""


def shortened(lines: Iterable[str]) -> Iterator[str]:
    """The first few of these lines, and a count of the rest."""
    listed = list(lines)
    yield from listed[:_MOST_LINES]
    if len(listed) > _MOST_LINES:
        yield f"and {len(listed) - _MOST_LINES} more"
