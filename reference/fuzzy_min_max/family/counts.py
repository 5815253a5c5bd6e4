"""IOL-GFMM: boxes that count the patterns that they have absorbed."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TypeVar

from reference.common.checks import check_integer
from reference.fuzzy_min_max.boxes import Box
from reference.fuzzy_min_max.expansion import expand


@dataclass(frozen=True)
class CountedBox(Box):
    """IOL-GFMM: a box with a `count` of the patterns that it stands for.

    It prints as a box does, with its count in parentheses.

    >>> print(CountedBox((0,), (0.25,), "a", count=3))
    [0, 0.25]:a(3)
    """

    count: int = 1

    def __str__(self) -> str:
        return f"{super().__str__()}({self.count})"


Counted = TypeVar("Counted", bound=CountedBox)


def counted(X: Box) -> CountedBox:
    """IOL-GFMM: a pattern with its count, which is 1 unless it has one already.

    A box that was learned earlier can thus be learned again as one pattern, which
    stands for all those that it absorbed.

    Source: hyperbox-brain.

    >>> print(counted(Box((0,), (0,), "a")), counted(CountedBox((0,), (1,), "a", 5)))
    [0, 0]:a(1) [0, 1]:a(5)
    """
    if isinstance(X, CountedBox):
        check_integer("count", X.count, 1)
        return X
    return CountedBox(X.v, X.w, X.label)


def absorb(B: Counted, X: Counted) -> Counted:
    """IOL-GFMM: the box B once it has counted the pattern X. Its sides do not move.

    Source: the printed algorithm adds the count. That an unlabelled box takes the
    pattern's label is from hyperbox-brain.

    >>> B, X = CountedBox((0,), (0.5,), None, 2), CountedBox((0.25,), (0.25,), "a")
    >>> print(absorb(B, X))
    [0, 0.5]:a(3)
    """
    label = X.label if B.label is None else B.label
    return replace(B, label=label, count=B.count + X.count)


def hull(
    B: Counted, X: Counted, absorb: Callable[[Counted, Counted], Counted] = absorb
) -> Counted:
    """IOL-GFMM: the smallest box that contains both B and X, and has absorbed X.

    Source: the printed algorithm.

    >>> print(hull(CountedBox((0,), (0.25,), "a", 2), CountedBox((0.5,), (0.5,), "a")))
    [0, 0.5]:a(3)
    """
    stretched = expand(B, X)
    return absorb(replace(B, v=stretched.v, w=stretched.w), X)
