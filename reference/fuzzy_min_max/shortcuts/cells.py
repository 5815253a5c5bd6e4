"""Beyond the paper: a box's rough position, as the cells that its sides cover.

Each axis from 0 to 1 is cut into 64 equal cells, numbered from 0. The side [0.25, 0.5]
covers the cells 16 to 32. The value 0.625 is in cell 40, which is 8 cells from it.

Lemma: if the cells of two values differ by more than r, the values differ by r / CELLS
at least.

Proof: r whole cells lie between them. That holds in floats too, since r / CELLS is a
float and rounding keeps order.

So cells can prove that a box is far from a pattern, with no formula worked out.
"""

from collections.abc import Sequence
from math import floor
from operator import le

from reference.fuzzy_min_max.boxes import Box, Real

CELLS = 64  # a power of two, so that multiplying by it rounds nothing
LAST = CELLS - 1

# For each axis, the first and the last cell of a box.
Span = list[tuple[int, int]]


def span(B: Box) -> Span:
    """The cells of a box. A side never observed has them all.

    A value outside [0, 1] goes to the cell at that end.

    >>> span(Box((0.25, -3, 1), (0.5, 7, 0)))
    [(16, 32), (0, 63), (0, 63)]
    """
    firsts = _cells(B.v)
    cells = list(zip(firsts, firsts if B.v == B.w else _cells(B.w), strict=True))
    if is_complete(B):
        return cells
    return [cells[j] if B.v[j] <= B.w[j] else (0, LAST) for j in range(len(cells))]


def is_complete(B: Box) -> bool:
    """Whether every side of the box has been observed.

    >>> is_complete(Box((0, 1), (1, 1))), is_complete(Box((0, 1), (1, 0)))
    (True, False)
    """
    return all(map(le, B.v, B.w))


def _cells(corner: Sequence[Real]) -> list[int]:
    return [0 if x <= 0.0 else LAST if x >= 1.0 else floor(x * CELLS) for x in corner]
