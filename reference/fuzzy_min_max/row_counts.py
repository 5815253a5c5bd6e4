"""Beyond the paper: settling a tie between classes by the learning patterns.

A box does not show how many patterns it stands for. So by the centres alone, a box that
one stray pattern made can win against a box of fifty.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from operator import le

from reference.common.aliases import Label
from reference.fuzzy_min_max.boxes import Box
from reference.fuzzy_min_max.classifier import Model, centre_distance, nearest_first


@dataclass(frozen=True, order=True)
class RowCount:
    """A class's patterns that are `equal` to a query, and those `inside` its boxes.

    Two counts are compared by `equal` first.
    """

    equal: int
    inside: int


class RowCounts:
    """Beyond the paper: a rule for ties, which counts the learning `patterns`.

    The tied class with the most patterns equal to the query wins. Next comes the one
    with the most patterns inside its tied boxes, and only then the nearest centre.

    Both boxes give 0.5 the membership 0.75. The second has the nearer centre, but the
    first holds more patterns:

    >>> from reference.fuzzy_min_max.boxes import on_a_line, point
    >>> rule = RowCounts(on_a_line([0, 0.25, 0.75], "aab"))
    >>> model = Model([Box((0,), (0.25,), "a"), Box((0.75,), (0.75,), "b")], [1])
    >>> rule(model, [0, 1], point([0.5])), nearest_first(model, [0, 1], point([0.5]))
    ([0, 1], [1, 0])
    """

    def __init__(self, patterns: Iterable[Box] = ()) -> None:
        self.patterns = Counter(patterns)
        self._held: dict[Box, list[Box]] = {}  # each box is searched only once

    def __call__(self, model: Model, tied: Iterable[int], X: Box) -> list[int]:
        nearest = nearest_first(model, tied, X)
        counts = self.counts(model, nearest, X)
        if not counts:
            return nearest
        return sorted(nearest, key=lambda i: counts[model.boxes[i].label], reverse=True)

    def counts(
        self, model: Model, tied: Sequence[int], X: Box
    ) -> dict[Label, RowCount]:
        """The count of each class of the tied boxes, or none if they have one class.

        At membership 0 every box ties, however far away it is. Then only the boxes with
        the nearest centre are counted, or the largest class would always win.
        """
        boxes = [model.boxes[i] for i in tied]
        held: dict[Label, set[Box]] = {B.label: set() for B in boxes}
        if len(held) == 1:
            return {}
        if model.membership(boxes[0], X, model.gamma) == 0:
            least = min(centre_distance(B, X) for B in boxes)
            boxes = [B for B in boxes if centre_distance(B, X) == least]
        for B in boxes:
            held[B.label].update(self._inside(B))
        return {
            c: RowCount(
                equal=self.patterns[Box(X.v, X.w, c)],
                inside=sum(self.patterns[P] for P in held[c]),
            )
            for c in held
        }

    def _inside(self, B: Box) -> list[Box]:
        if B not in self._held:
            self._held[B] = [
                P
                for P in self.patterns
                if P.label == B.label and all(map(le, B.v + P.w, P.v + B.w))
            ]
        return self._held[B]
