"""Beyond the paper: the six steps of a basis exchange, in floats.

The walk only proposes a basis. Rounding may make that a wrong one, but the answer is
still right, since `proof` checks the basis exactly and goes on from it if need be. Read
the walk beside `steps`, whose symbols it has. Two identities save most of the work.

First, each r_p is a difference x_k - x_j of two points (see `differences`). So give
each point its place y = w·x, and its speed u = d·x along the edge d. Then w·r_p is
y_k - y_j, and r_p·d is u_k - u_j, with no product for any pair.

Second, y moves in a straight line along the edge. So a pair crosses its margin before
w + t·d just if it is on the other side of it there. Only those few need be sorted.
"""

import random
from collections.abc import Sequence
from operator import add, mul, sub, truediv

from reference.ranked.line import Vector
from reference.ranked.shortcuts.differences import Differences, combination
from reference.ranked.shortcuts.scaling import scaled

TOLERANCE = 1e-9
# In place of the tie rule, each margin is raised by a random share of this.
PERTURBATION = 1e-7
# Floats have no proof that the walk ends. It takes about 10 exchanges a feature.
MOST_EXCHANGES_A_FEATURE = 100
# The least and the greatest t to which a line search looks.
NEAREST, FARTHEST = 1e-5, 1e15

# Some pairs p, each with its two points j and k, and its margin.
Pairs = dict[int, tuple[int, int, float]]


def propose(R: Differences, gamma: Vector) -> tuple[list[int | None], frozenset[int]]:
    """The slots and the penalised pairs at which the floats stop.

    >>> from reference.ranked.shortcuts.differences import from_vectors
    >>> R = from_vectors([[2, 1], [1, -1], [-1, 2], [4, 0], [-1, 0]])
    >>> slots, penalised = propose(R, gamma=[1] * 5)
    >>> sorted(slots), sorted(penalised)
    ([2, 3], [1, 4])
    """
    if not (R.ends and R.units):
        return [None] * len(R.units), frozenset()
    dearest = max(gamma)
    walk = Walk(scaled(R), [price / dearest for price in gamma])
    for _ in range(MOST_EXCHANGES_A_FEATURE * len(R.units)):
        edge = walk.steepest()
        if edge is None or not walk.exchange(*edge):
            break
    return walk.slots, frozenset(walk.penalised)


class Walk:
    """A basis that each exchange changes in place.

    `slots` and `b` are those of `steps.Basis`. A pair in no slot is either `penalised`
    or `free`. The sum g of step 1 is kept exact, so that it cannot drift.

    This is the first exchange of the example in `steps`. Along +b_0 the slope is -5.
    Pair 3 crosses at t = 1/4 and becomes free. Pair 0 crosses at t = 1/2 and enters.

    >>> from reference.ranked.shortcuts.differences import from_vectors
    >>> R = from_vectors([[2, 1], [1, -1], [-1, 2], [4, 0], [-1, 0]])
    >>> walk = Walk(R, gamma=[1] * 5)
    >>> walk.steepest()
    (-5.0, 0, 1)
    >>> walk.exchange(slope=-5.0, l=0, sign=1)
    True
    >>> walk.slots, list(walk.free), list(walk.penalised), walk.b
    ([0, None], [3], [1, 2, 4], [[0.5, 0.0], [-0.5, 1.0]])

    Now w is (1/2, 0). The points are the origin and the five vectors, and their places:

    >>> [round(y, 3) for y in walk.y]
    [0.0, 1.0, 0.5, -0.5, 2.0, -0.5]
    """

    def __init__(self, R: Differences, gamma: Vector) -> None:
        n, generator = len(R.units), random.Random(0)
        self.R, self.gamma = R, gamma
        self.x = [list(map(truediv, point, R.units)) for point in R.points]
        self.prices = list(map(float, gamma))
        self.pairs: Pairs = {
            p: (j, k, 1 + PERTURBATION * generator.random())
            for p, (j, k) in enumerate(R.ends)
        }
        # At the start w = 0, which penalises every pair.
        self.slots: list[int | None] = [None] * n
        self.b = [[float(i == l) for i in range(n)] for l in range(n)]
        self.penalised: Pairs = dict(self.pairs)
        self.free: Pairs = {}
        self.g = combination(R, dict(enumerate(gamma)))
        self.y = [0.0] * len(self.x)
        self.reach = 1.0  # the t to which the next line search looks first

    def steepest(self) -> tuple[float, int, int] | None:
        """Steps 1 and 2: the slope, slot and sign of the steepest falling edge."""
        g, falling = list(map(float, self.g)), []
        for l, p in enumerate(self.slots):
            z_l = _dot(g, self.b[l])
            price = 0 if p is None else self.prices[p]
            noise = TOLERANCE * max(1, *map(abs, self.b[l]))
            edges = (-z_l, l, +1), (z_l + price, l, -1)
            falling += [(slope, l, sign) for slope, l, sign in edges if slope < -noise]
        return min(falling, default=None)

    def exchange(self, slope: float, l: int, sign: int) -> bool:
        """Steps 3 to 6, along one edge; False if no end to its fall is found."""
        d = [sign * b_li for b_li in self.b[l]]
        u = [_dot(d, x) for x in self.x]
        found = self._line_search(slope, u, noise=TOLERANCE * max(map(abs, d)))
        if found is None:
            return False
        t, passed, q = found
        self.y = self._places_at(t, u)
        self.reach = max(4 * t, self.reach / 2, NEAREST)  # steps tend to be alike
        self._mark(passed, q, self.slots[l], sign)
        self._invert(l, q)
        self.slots[l] = q
        return True

    def _places_at(self, t: float, u: list[float]) -> list[float]:
        return [y_j + t * u_j for y_j, u_j in zip(self.y, u, strict=True)]

    def _breakpoints(
        self, u: list[float], noise: float
    ) -> list[tuple[float, int, float]]:
        """Step 3: (t_p, p, a_p) of each pair that crosses within reach, in order."""
        far = self._places_at(self.reach, u)
        rising = [
            p
            for p, (j, k, margin) in self.penalised.items()
            if far[k] - far[j] > margin and u[k] - u[j] > noise
        ]
        sinking = [
            p
            for p, (j, k, margin) in self.free.items()
            if far[k] - far[j] < margin and u[k] - u[j] < -noise
        ]
        found = []
        for p in rising + sinking:
            j, k, margin = self.pairs[p]
            s_p, a_p = margin - self.y[k] + self.y[j], u[k] - u[j]
            found.append((max(s_p / a_p, 0), p, a_p))
        return sorted(found)

    def _line_search(
        self, slope: float, u: list[float], noise: float
    ) -> tuple[float, list[int], int] | None:
        """Step 4: the t where the fall ends, the pairs passed, and the one to enter."""
        while self.reach < FARTHEST:
            passed: list[int] = []
            rise = 0.0
            for t, p, a_p in self._breakpoints(u, noise):
                rise += self.prices[p] * abs(a_p)
                if rise >= -slope * (1 - TOLERANCE):
                    return t, passed, p
                passed.append(p)
            self.reach *= 8  # Φ is still falling there, so look farther
        return None

    def _mark(self, passed: list[int], q: int, leaving: int | None, sign: int) -> None:
        """Step 5: the new marks, and what g gains and loses by them."""
        to_free = [p for p in passed if p in self.penalised]
        to_penalise = [p for p in passed if p in self.free]
        if leaving is not None:
            (to_free if sign == +1 else to_penalise).append(leaving)
        change = {p: self.gamma[p] for p in to_penalise}
        for p in [*passed, q]:
            if p in self.penalised:
                change[p] = -self.gamma[p]
                del self.penalised[p]
            else:
                del self.free[p]
        self.free |= {p: self.pairs[p] for p in to_free}
        self.penalised |= {p: self.pairs[p] for p in to_penalise}
        self.g = list(map(add, self.g, combination(self.R, change)))

    def _invert(self, l: int, q: int) -> None:
        """Step 6: the columns of the inverse, once r_q has taken slot l."""
        j, k = self.R.ends[q]
        r_q = list(map(sub, self.x[k], self.x[j]))
        products = [_dot(r_q, b_m) for b_m in self.b]
        b_l = [b_li / products[l] for b_li in self.b[l]]
        self.b = [
            [b_mi - product * b_li for b_mi, b_li in zip(b_m, b_l, strict=True)]
            for b_m, product in zip(self.b, products, strict=True)
        ]
        self.b[l] = b_l


def _dot(a: Sequence[float], b: Sequence[float]) -> float:
    total: float = sum(map(mul, a, b))
    return total
