"""Beyond the paper: ranking the boxes from a pattern outwards, a ring at a time.

No box beyond r cells of the pattern scores as much as `ceilings[r]`. So once all the
boxes within r cells are scored, any score above that ceiling has its final rank.

Say that the nearest box is 8 cells away and scores 0.8, at γ = 1. The ceiling is about
1 - r/64, which first falls below 0.8 at r = 13. So the ring from 8 to 13 cells is
scored too, and the best of all these is the winner. Farther boxes are never scored,
unless the caller asks for more of the ranking.
"""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence

from reference.fuzzy_min_max.boxes import Real
from reference.fuzzy_min_max.shortcuts.cells import CELLS, LAST
from reference.fuzzy_min_max.ties import Tier

# Scoring so few boxes costs less than searching for the nearest of them.
_FEW = 8


def members(boxes: int) -> Iterator[int]:
    """The positions in a set of boxes, from the last to the first.

    A set of boxes is an integer, in which bit i is 1 if the set has box i.

    >>> list(members(0b10110))
    [4, 2, 1]
    """
    while boxes:
        i = boxes.bit_length() - 1
        yield i
        boxes ^= 1 << i


def tiers(
    unscored: int,
    near: Callable[[int, int], int],
    score: Callable[[int], Real],
    ceilings: Sequence[float],
) -> Iterator[Tier]:
    """`ties.tiers` of a set of boxes, scoring as few as it can.

    `near(r, among)` gives the boxes of a set that are within r cells, and `score(i)`
    the score of box i. Here box 0 is 20 cells away, and box 1 is 8:

    >>> def near(r, among):
    ...     return among & (0b11 if r >= 20 else 0b10 if r >= 8 else 0)
    >>> ceilings = [1 - r / 64 for r in range(64)]
    >>> list(tiers(0b11, near, lambda i: [0.68, 0.8][i], ceilings))
    [(0.8, [1]), (0.68, [0])]
    """
    scored: dict[Real, list[int]] = {}

    def reaches_a_box(r: int) -> bool:
        return near(r, unscored) != 0

    def settles_the_best(r: int) -> bool:
        return max(scored) > ceilings[r]

    r = 0  # no box that is still unscored is nearer than this
    while unscored or scored:
        if scored and (not unscored or settles_the_best(r)):
            best = max(scored)
            yield best, sorted(scored.pop(best))
            continue
        if scored:
            r = _first_from(r, settles_the_best)
        elif unscored.bit_count() > _FEW:
            r = _first_from(r, reaches_a_box)
        else:
            r = LAST
        ring = near(r, unscored)
        unscored ^= ring
        for i in members(ring):
            scored.setdefault(score(i), []).append(i)


def _first_from(r: int, holds: Callable[[int], bool]) -> int:
    """The least radius from r up at which a test holds, or else LAST, by bisection."""
    return bisect_left(range(CELLS), True, r, LAST, key=holds)
