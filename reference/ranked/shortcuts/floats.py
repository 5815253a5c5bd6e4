"""Beyond the paper: the walk of `exchange`, in floats.

It only proposes a basis. Rounding may make that a wrong one, but the answer is still
right, since `proof` checks the basis exactly and goes on from it if need be.
"""

import math
import random
from collections.abc import Sequence
from operator import add, mul, truediv
from statistics import median_high

from reference.ranked.line import Vector
from reference.ranked.shortcuts.differences import Differences, combination

TOLERANCE = 1e-9
# In place of the tie rule, each margin is raised by a random share of this.
PERTURBATION = 1e-7
# Floats have no proof that the walk ends. It takes about 10 exchanges a feature.
MOST_EXCHANGES_A_FEATURE = 100
# A line search looks this far at first and at last, in units of the margin.
NEAREST, FARTHEST = 1e-5, 1e15
# A value is cut to so many times its feature's usual size, or it would drown the rest.
WILDEST = 10**4

_PENALISED, _HELD, _FREE = 1.0, 0.0, -1.0


def propose(R: Differences, gamma: Vector) -> tuple[list[int | None], frozenset[int]]:
    """Beyond the paper: the slots and the penalised pairs at which the floats stop.

    Each feature has its wild values cut, and is scaled to at most 1. The vector g is
    kept exact, so it cannot drift. And most pairs never come near the margin, so a line
    search sorts only those that cross it within a few times the last step, and looks
    further only if it must.

    >>> from reference.ranked.shortcuts.differences import of_vectors
    >>> R = of_vectors([[2, 1], [1, -1], [-1, 2], [4, 0], [-1, 0]])
    >>> slots, penalised = propose(R, gamma=[1] * 5)
    >>> sorted(slots), sorted(penalised)
    ([2, 3], [1, 4])
    """
    if not (R.ends and R.units):
        return [None] * len(R.units), frozenset()
    walk = _Walk(R, gamma)
    for _ in range(MOST_EXCHANGES_A_FEATURE * len(R.units)):
        slope, l, sign = walk.steepest()
        if not (slope < 0 and walk.exchange(slope, l, sign)):
            break
    return walk.slots, frozenset(p for p, *_, mark in walk.pairs if mark == _PENALISED)


def _tamed(column: Sequence[int]) -> Sequence[int]:
    sizes = [abs(value) for value in column if value != 0]
    limit = WILDEST * median_high(sizes or [0])
    if max(sizes, default=0) <= limit:
        return column
    return [max(-limit, min(value, limit)) for value in column]


class _Walk:
    def __init__(self, R: Differences, gamma: Vector) -> None:
        n, dearest, generator = len(R.units), max(gamma), random.Random(0)
        columns = [_tamed(column) for column in zip(*R.points, strict=True)]
        largest = [max(map(abs, column)) or 1 for column in columns]
        points = [list(point) for point in zip(*columns, strict=True)]
        # With the largest values for units, `combination` gives g as the floats see it.
        self.R = Differences(points, R.ends, largest)
        self.points = [tuple(map(truediv, point, largest)) for point in points]
        self.squares = [sum(map(mul, point, point)) for point in self.points]
        self.gamma = gamma if dearest == 1 else [price / dearest for price in gamma]
        self.prices = list(map(float, self.gamma))
        self.pairs = [
            (p, j, k, 1 + PERTURBATION * generator.random(), _PENALISED)
            for p, (j, k) in enumerate(R.ends)
        ]
        self.slots: list[int | None] = [None] * n
        self.b = [[float(i == l) for i in range(n)] for l in range(n)]
        self.g = combination(self.R, dict(enumerate(self.gamma)))
        self.y = [0.0] * len(R.points)  # w·point, for each point
        self.reach = 1.0

    def steepest(self) -> tuple[float, int, int]:
        """Steps 1 and 2: the slope, slot and sign of an edge; all 0 if none falls."""
        g, best = list(map(float, self.g)), (0.0, 0, 0)
        for l, (p, b_l) in enumerate(zip(self.slots, self.b, strict=True)):
            z_l = sum(map(mul, g, b_l))
            noise = TOLERANCE * max(1, *map(abs, b_l))
            for slope, sign in (
                (-z_l, 1),
                (z_l if p is None else z_l + self.prices[p], -1),
            ):
                if slope < -noise:
                    best = min(best, (slope, l, sign))
        return best

    def exchange(self, slope: float, l: int, sign: int) -> bool:
        """Steps 3 to 6; False if the line search finds no end to the fall."""
        d = [sign * b_li for b_li in self.b[l]]
        u = self._products(d)
        noise = TOLERANCE * max(map(abs, d))
        while self.reach < FARTHEST:
            passed, rise = list[int](), 0.0
            for t, q, a_q in self._breakpoints(u, noise):
                rise += self.prices[q] * abs(a_q)
                if rise >= -slope * (1 - TOLERANCE):
                    self.y = [y + t * u_j for y, u_j in zip(self.y, u, strict=True)]
                    self.reach = max(4 * t, self.reach / 2, NEAREST)
                    self._mark(passed, q, self.slots[l], sign)
                    self._invert(l, q)
                    return True
                passed.append(q)
            self.reach *= 8
        return False

    def _products(self, d: list[float]) -> list[float]:
        """d·x for each point x, from 2 e·x = |x|² + 1 - |x - e|² for a unit vector e.

        Python 3.11 has no dot product, and its distance is thrice as fast as a sum.
        """
        length = math.hypot(*d)
        e = tuple(d_i / length for d_i in d)
        return [
            (square + 1.0 - math.dist(x, e) ** 2) * 0.5 * length
            for x, square in zip(self.points, self.squares, strict=True)
        ]

    def _breakpoints(
        self, u: list[float], noise: float
    ) -> list[tuple[float, int, float]]:
        y, reach = self.y, self.reach
        far = [y_j + reach * u_j for y_j, u_j in zip(y, u, strict=True)]
        return sorted(
            (max((margin - y[k] + y[j]) / a, 0), p, a)
            for p, j, k, margin, mark in self.pairs
            if (margin - far[k] + far[j]) * mark < 0.0
            and (a := u[k] - u[j]) * mark > noise
        )

    def _mark(self, passed: list[int], q: int, leaving: int | None, sign: int) -> None:
        marks = {p: -self.pairs[p][4] for p in passed} | {q: _HELD}
        if leaving is not None:
            marks[leaving] = _FREE if sign == 1 else _PENALISED
        change = {}
        for p, mark in marks.items():
            if mark == _PENALISED:
                change[p] = self.gamma[p]
            elif self.pairs[p][4] == _PENALISED:
                change[p] = -self.gamma[p]
            self.pairs[p] = (*self.pairs[p][:4], mark)
        self.g = list(map(add, self.g, combination(self.R, change)))

    def _invert(self, l: int, q: int) -> None:
        j, k = self.R.ends[q]
        r_q = [b - a for a, b in zip(self.points[j], self.points[k], strict=True)]
        products = [sum(map(mul, r_q, b_m)) for b_m in self.b]
        b_l = [b_li / products[l] for b_li in self.b[l]]
        self.b = [
            [b_mi - product * b_li for b_mi, b_li in zip(b_m, b_l, strict=True)]
            for b_m, product in zip(self.b, products, strict=True)
        ]
        self.b[l], self.slots[l] = b_l, q
