"""Beyond the paper: the problem in a form that floats can handle.

Multiplying a feature by a number only divides its weight by that number. So the best
basis stays the same, and each feature may be scaled to at most 1.
"""

from collections.abc import Sequence
from math import hypot
from operator import sub, truediv
from statistics import median_high

from reference.ranked.relations import Pair
from reference.ranked.shortcuts.differences import Differences

# A value is cut to so many times its feature's usual size, or it would drown the rest.
WILDEST = 10**4


def scaled(R: Differences) -> Differences:
    """R with each feature's largest value for its unit.

    Wild values are cut first. That does change the problem, but the result is only used
    to propose a basis. Here the usual size of the second feature is 3:

    >>> points = [[2, 3], [-4, 10**9], [0, 1]]
    >>> scaled(Differences(points, ends=[(0, 1)], units=[1, 1]))
    Differences(points=[[2, 3], [-4, 30000], [0, 1]], ends=[(0, 1)], units=[4, 30000])
    """
    columns = [_tamed(column) for column in zip(*R.points, strict=True)]
    largest = [max(map(abs, column)) or 1 for column in columns]
    points = [list(point) for point in zip(*columns, strict=True)]
    return Differences(points, R.ends, largest)


def lengths(x: Sequence[Sequence[float]], ends: Sequence[Pair]) -> list[float]:
    """The length of each pair's vector, once all features have the same sum of squares.

    The longer it is, the sooner the pair crosses its margin. A feature that few pairs
    have counts for much in them, since they alone can stop its weight.

    >>> lengths([[0, 0], [3, 0], [4, 0], [0, 0.125]], ends=[(0, 1), (0, 2), (0, 3)])
    [0.6, 0.8, 1.0]
    """
    # The vectors are not kept, since together they would take most of the memory.
    features = zip(*x, strict=True)
    norms = [hypot(*[f[k] - f[j] for j, k in ends]) or 1 for f in features]
    return [hypot(*map(truediv, map(sub, x[k], x[j]), norms)) for j, k in ends]


def _tamed(column: Sequence[int]) -> Sequence[int]:
    sizes = [abs(value) for value in column if value != 0]
    if not sizes:
        return column
    limit = WILDEST * median_high(sizes)
    return [max(-limit, min(value, limit)) for value in column]
