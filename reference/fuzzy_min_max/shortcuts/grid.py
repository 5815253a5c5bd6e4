"""Beyond the paper: an index that finds the boxes near a pattern.

A set of boxes is an integer with bit i for box i. So `&` is the intersection of two
sets, `|` is their union, and `& ~` takes one from another, for all the boxes at once.

For each axis and each of its `cells` c, the grid keeps two sets. `started[c]` has the
boxes whose first cell is c or lower, and `unended[c]` those whose last is c or higher.
With six cells in place of 64, three boxes would be filed like this:

    cell       0    1    2    3    4    5
    box 0     ########
    box 1          #############
    box 2                              ###
    started   001  011  011  011  011  111
    unended   111  111  110  110  100  100

A box comes within r cells of cell c just if it has started by c + r and is unended at
c - r. For c = 4 and r = 1, that is 111 & 110 = 110: the boxes 1 and 2.

Cells are rough, so the grid may offer a box too many. By the lemma of `cells` it never
misses one, and the paper's own tests then decide among those offered.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import accumulate
from operator import or_

from reference.common.aliases import Label
from reference.fuzzy_min_max.boxes import Box, Real
from reference.fuzzy_min_max.shortcuts import rings
from reference.fuzzy_min_max.shortcuts.cells import CELLS, LAST, Span, is_complete, span
from reference.fuzzy_min_max.ties import Tier

_MIDDLE, _SPARE = CELLS // 2, 32


class Grid:
    """Boxes of n features, filed by their cells and by their labels.

    `axes` has the pair (`started`, `unended`) of each axis. The other sets are
    `everyone`, the `incomplete` boxes, which lack a side, and the boxes `labelled` with
    each class.

    Here a point in cell 24 is 8 cells from box 0, and 24 from box 1:

    >>> grid = Grid([Box((0,), (0.25,), "a"), Box((0.75,), (1,), "b")], n=1)
    >>> cells = span(Box((0.375,), (0.375,)))
    >>> [list(rings.members(grid.near(cells, r, grid.everyone))) for r in (7, 8, 24)]
    [[], [0], [1, 0]]
    """

    _places = 0  # how many the sets have room for, with the spare ones
    _last: tuple[object, Span] = None, []

    def __init__(self, boxes: Sequence[Box], n: int) -> None:
        self.boxes = list(boxes)
        self.spans = [span(B) for B in boxes]
        self.everyone = (1 << len(boxes)) - 1
        self.incomplete = 0
        self.labelled: dict[Label, int] = {None: 0}
        for i, B in enumerate(boxes):
            self._toggle(B, 1 << i)
        self.axes = [_axis([cells[j] for cells in self.spans]) for j in range(n)]

    def cells(self, B: Box) -> Span:
        """The `span` of B. A box is often filed just after a search, so one is kept."""
        if self._last[0] != (B.v, B.w):
            self._last = (B.v, B.w), span(B)
        return self._last[1]

    def append(self, B: Box) -> None:
        """File a new box.

        Filing a box afresh would touch every cell. So a block of spare places is filed
        at once, all in the middle cell, and each new box only moves away from there.
        """
        i = len(self.boxes)
        if i >= self._places:
            self._places = i + _SPARE
            spare = (2**_SPARE - 1) << i
            for started, unended in self.axes:
                started[_MIDDLE:] = [boxes | spare for boxes in started[_MIDDLE:]]
                unended[: _MIDDLE + 1] = [b | spare for b in unended[: _MIDDLE + 1]]
        self.boxes.append(B)
        self.spans.append([(_MIDDLE, _MIDDLE)] * len(self.axes))
        self.everyone |= 1 << i
        self._toggle(B, 1 << i)
        self._move(i, self.cells(B))

    def replace(self, i: int, B: Box) -> None:
        """File B in place of box i."""
        self._toggle(self.boxes[i], 1 << i)
        self._toggle(B, 1 << i)
        self.boxes[i] = B
        self._move(i, self.cells(B))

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
        return self.everyone & ~(0 if label is None else self.labelled.get(label, 0))

    def near(self, cells: Span, r: int, among: int) -> int:
        """Those boxes `among` that come within r cells of `cells` on every axis.

        A test that would look past an end of the axis is skipped, as all boxes pass it.
        """
        for (started, unended), (first, last) in zip(self.axes, cells, strict=True):
            if last + r < LAST:
                among &= started[last + r]
            if first > r:
                among &= unended[first - r]
            if not among:
                break
        return among

    def fitting(self, cells: Span, theta: Real, among: int) -> int:
        """Those boxes `among` that might pass (4) with a box that has these cells.

        Proof: a box that starts r cells below `last`, or ends r cells above `first`,
        would give a side of (r - 1) / CELLS at least, and that is more than θ. A
        missing side has no true cells, so the boxes that have one are never ruled out.
        """
        r, too_far = int(theta * CELLS) + 2, 0
        for (started, unended), (first, last) in zip(self.axes, cells, strict=True):
            if first > 0 or last < LAST:  # or the side might be a missing one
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
        """The boxes `among` by falling score, from `cells` outwards: see `rings`."""
        near = partial(self.near, cells)
        return rings.tiers(among, near, lambda i: score(self.boxes[i]), ceilings)

    def _move(self, i: int, cells: Span) -> None:
        """Flip the bit of box i, only in the cells that one of its ends passes.

        If its first cell moves from 5 to 3, it joins `started[3]` and `started[4]`.
        Moving back, it leaves them.
        """
        bit = 1 << i
        for (started, unended), old, new in zip(
            self.axes, self.spans[i], cells, strict=True
        ):
            if old != new:
                for c in range(new[0], old[0]) or range(old[0], new[0]):
                    started[c] ^= bit
                for c in range(old[1], new[1]) or range(new[1], old[1]):
                    unended[c + 1] ^= bit
        self.spans[i] = cells

    def _toggle(self, B: Box, bit: int) -> None:
        """Put a box into the sets of its kind, or take it out if it is there."""
        self.labelled[B.label] = self.labelled.get(B.label, 0) ^ bit
        if not is_complete(B):
            self.incomplete ^= bit


def _axis(sides: Sequence[tuple[int, int]]) -> tuple[list[int], list[int]]:
    """`started` and `unended`, from each box's first and last cell on one axis."""
    starting, ending = [0] * CELLS, [0] * CELLS
    for i, (first, last) in enumerate(sides):
        starting[first] |= 1 << i
        ending[last] |= 1 << i
    started = list(accumulate(starting, or_))  # unions from the first cell up
    unended = list(accumulate(reversed(ending), or_))  # and from the last cell down
    return started, unended[::-1]
