"""Beyond the paper: an index that finds the boxes near a pattern.

Each axis is cut into cells. For each cell the grid keeps the set of boxes that start at
or below it, and the set that end at or above it. A set is an integer with bit i for box
i, so one `&` tests an axis of all the boxes at once.

Lemma: if the cells of two values differ by more than r, the values differ by r / CELLS
at least. That holds in floats too, since r / CELLS is a float and rounding keeps order.
So the grid may offer a box too many, but it never misses one.
"""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate
from operator import le, or_

from reference.common.aliases import Label
from reference.fuzzy_min_max.boxes import Box, Real
from reference.fuzzy_min_max.ties import Tier

CELLS = 64  # a power of two, so that multiplying by it rounds nothing
LAST = CELLS - 1

# For each axis, the first and the last cell of a box.
Span = list[tuple[int, int]]


def span(B: Box) -> Span:
    """Beyond the paper: the cells of a box. A side never observed has them all.

    >>> span(Box((0.25, -3, 1), (0.5, 7, 0)))
    [(16, 32), (0, 63), (0, 63)]
    """
    return [
        (
            0 if v <= 0 else int(v * CELLS) if v < 1 else LAST,
            0 if w <= 0 else int(w * CELLS) if w < 1 else LAST,
        )
        if v <= w
        else (0, LAST)
        for v, w in zip(B.v, B.w, strict=True)
    ]


def is_complete(B: Box) -> bool:
    """Beyond the paper: whether every side of the box has been observed.

    >>> is_complete(Box((0, 1), (1, 1))), is_complete(Box((0, 1), (1, 0)))
    (True, False)
    """
    return all(map(le, B.v, B.w))


def members(boxes: int) -> Iterator[int]:
    """Beyond the paper: the positions in a set of boxes, from the last to the first.

    >>> list(members(0b10110))
    [4, 2, 1]
    """
    while boxes:
        i = boxes.bit_length() - 1
        yield i
        boxes ^= 1 << i


class Grid:
    """Beyond the paper: boxes of n features, filed by their cells and by their labels.

    >>> grid = Grid([Box((0,), (0.25,), "a"), Box((0.75,), (1,), "b")], n=1)
    >>> cells = span(Box((0.375,), (0.375,)))
    >>> [list(members(grid.near(cells, r, grid.everyone))) for r in (7, 8, 24)]
    [[], [0], [1, 0]]
    """

    def __init__(self, boxes: Sequence[Box], n: int) -> None:
        self.boxes = list(boxes)
        self.spans = [span(B) for B in boxes]
        self.everyone = (1 << len(boxes)) - 1
        self.incomplete = 0
        self.labelled: dict[Label, int] = {None: 0}
        starts = [[0] * CELLS for _ in range(n)]
        ends = [[0] * CELLS for _ in range(n)]
        for i, B in enumerate(boxes):
            bit = 1 << i
            self._toggle(B, bit)
            for j, (first, last) in enumerate(self.spans[i]):
                starts[j][first] |= bit
                ends[j][last] |= bit
        self.axes = [
            (list(accumulate(at_start, or_)), list(accumulate(at_end[::-1], or_))[::-1])
            for at_start, at_end in zip(starts, ends, strict=True)
        ]

    def append(self, B: Box) -> None:
        """File a new box."""
        bit = 1 << len(self.boxes)
        self.boxes.append(B)
        self.spans.append(span(B))
        self.everyone |= bit
        self._toggle(B, bit)
        for (started, unended), (first, last) in zip(
            self.axes, self.spans[-1], strict=True
        ):
            started[first:] = [boxes | bit for boxes in started[first:]]
            unended[: last + 1] = [boxes | bit for boxes in unended[: last + 1]]

    def replace(self, i: int, B: Box) -> None:
        """File B in place of box i, touching only the cells that an end has passed."""
        bit, cells = 1 << i, span(B)
        self._toggle(self.boxes[i], bit)
        self._toggle(B, bit)
        for (started, unended), old, new in zip(
            self.axes, self.spans[i], cells, strict=True
        ):
            if old != new:
                for c in range(*sorted((old[0], new[0]))):
                    started[c] ^= bit
                for c in range(*sorted((old[1], new[1]))):
                    unended[c + 1] ^= bit
        self.boxes[i], self.spans[i] = B, cells

    def remove(self, i: int) -> None:
        """Leave box i out from now on. The others keep their positions."""
        self.everyone ^= 1 << i

    def compatible(self, label: Label) -> int:
        """The boxes that are compatible with a label."""
        if label is None:
            return self.everyone
        return self.everyone & (self.labelled.get(label, 0) | self.labelled[None])

    def rivals(self, label: Label) -> int:
        """The boxes that incremental learning tests one with this label against."""
        return self.everyone & ~(0 if label is None else self.labelled[label])

    def near(self, cells: Span, r: int, among: int) -> int:
        """Those boxes `among` that come within r cells of `cells` on every axis."""
        for (started, unended), (first, last) in zip(self.axes, cells, strict=True):
            if last + r < LAST:
                among &= started[last + r]
            if first > r:
                among &= unended[first - r]
            if not among:
                break
        return among

    def fitting(self, cells: Span, theta: Real, among: int) -> int:
        """Those boxes `among` that might pass (4) with a box that has these cells."""
        r, too_far = int(theta * CELLS) + 2, 0
        for (started, unended), (first, last) in zip(self.axes, cells, strict=True):
            if (first, last) != (0, LAST):  # or the side might be a missing one
                if last >= r:
                    too_far |= started[last - r]
                if first + r <= LAST:
                    too_far |= unended[first + r]
        return among & (~too_far | self.incomplete)

    def tiers(
        self,
        cells: Span,
        among: int,
        score: Callable[[Box], Real],
        ceilings: Sequence[float],
    ) -> Iterator[Tier]:
        """`ties.tiers` of the boxes `among`, scoring no more of them than it must.

        No box beyond r cells scores above `ceilings[r]`, so a score above that is
        final. Look as far as the nearest box, then as far as its score demands.
        """
        found: dict[Real, list[int]] = {}
        r = 0
        while among or found:
            if found:
                best = max(found)
                if not among or best > ceilings[r]:
                    yield best, sorted(found.pop(best))
                    continue
                r = bisect_left(ceilings, True, r, LAST, key=lambda top: best > top)
            else:
                r = self._reach(cells, among, r)
            ring = self.near(cells, r, among)
            among ^= ring
            for i in members(ring):
                found.setdefault(score(self.boxes[i]), []).append(i)

    def _reach(self, cells: Span, among: int, r: int) -> int:
        """The least number of cells, from r up, within which there is a box."""
        if among.bit_count() <= 8:  # scoring a few costs less than the search
            return LAST
        return bisect_left(
            range(CELLS), True, r, LAST, key=lambda r: self.near(cells, r, among) > 0
        )

    def _toggle(self, B: Box, bit: int) -> None:
        self.labelled[B.label] = self.labelled.get(B.label, 0) ^ bit
        if not is_complete(B):
            self.incomplete ^= bit
