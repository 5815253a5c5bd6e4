"""Beyond the paper: the six steps of a basis exchange, in floats.

The walk only proposes a basis. Rounding may make that a wrong one, but the answer is
still right, since `proof` checks the basis exactly and goes on from it if need be. Read
the walk beside `steps`, whose symbols it has. Three facts save most of the work.

First, each r_p is a difference x_k - x_j of two points (see `differences`). So give
each point its place y = w·x, and its speed u = d·x along the edge d. Then w·r_p is
y_k - y_j, and r_p·d is u_k - u_j, with no product for any pair.

Second, y moves in a straight line along the edge. So a pair crosses its margin before
w + t·d just if it is on the other side of it there. Only those few need be sorted.

Third, few pairs cross their margins in a few exchanges, and fewer as the walk goes on.
So it goes in rounds of n exchanges. A round watches only the pairs nearest to their
margins, and the others keep their marks. Before the next, all are marked again. If no
edge then leads downhill, that is the minimum, whichever pairs were watched on the way.
The first rounds take long steps, and need only a sample of the pairs to find their way.
"""

import math
import random
from collections.abc import Callable, Sequence
from operator import add, mul, sub, truediv

from reference.ranked.line import Vector
from reference.ranked.shortcuts.differences import Differences, combination
from reference.ranked.shortcuts.scaling import lengths, scaled

TOLERANCE = 1e-9
# In place of the tie rule, each margin is raised by a random share of this.
PERTURBATION = 1e-7
# Floats have no proof that the walk ends. It takes about 10 rounds.
MOST_ROUNDS = 100
# The least and the greatest t to which a line search looks.
NEAREST, FARTHEST = 1e-5, 1e15


# Some pairs p, each with its two points j and k, and its margin.
Pairs = dict[int, tuple[int, int, float]]
# A function that is told how far the work has come. The default, `str`, shows nothing.
Report = Callable[[str], object]


def propose(
    R: Differences, gamma: Vector, report: Report = str
) -> tuple[list[int | None], frozenset[int]]:
    """The slots and the penalised pairs at which the floats stop.

    >>> from reference.ranked.shortcuts.differences import from_vectors
    >>> R = from_vectors([[2, 1], [1, -1], [-1, 2], [4, 0], [-1, 0]])
    >>> slots, penalised = propose(R, gamma=[1] * 5)
    >>> sorted(slots), sorted(penalised)
    ([2, 3], [1, 4])
    """
    P, n, dearest = len(R.ends), len(R.units), max(gamma, default=1)
    if not (P and n):
        return [None] * n, frozenset()
    walk = Walk(scaled(R), [price / dearest for price in gamma])
    shuffled = random.Random(0).sample(range(P), P)
    sample = watched = max(P // 16, 10 * n)
    for done in range(MOST_ROUNDS):
        report(f"round {done + 1} of the search")
        walk.watch(shuffled[:sample], watched)
        if sample >= P and walk.steepest() is None:
            break
        before = set(walk.penalised)
        if walk.descend():
            # Watch a few times as many as have just crossed, and more if it takes long.
            crossed = len(before ^ walk.penalised) * (1 if sample >= P else 2)
            watched = max(4 * crossed, 10 * n * 2 ** (done // 10))
        elif watched < P:
            watched *= 2
        elif sample >= P:
            break
        sample *= 2
    return walk.slots, frozenset(walk.penalised)


class Walk:
    """A basis that each exchange changes in place.

    `slots`, `b` and `penalised` are those of `steps.Basis`. The sum g of step 1 is kept
    exact, so that it cannot drift. Only the `near` pairs can cross their margins.

    This is the first exchange of the example in `steps`. Along +b_0 the slope is -5.
    Pair 3 crosses at t = 1/4 and becomes free. Pair 0 crosses at t = 1/2 and enters.

    >>> from reference.ranked.shortcuts.differences import from_vectors
    >>> R = from_vectors([[2, 1], [1, -1], [-1, 2], [4, 0], [-1, 0]])
    >>> walk = Walk(R, gamma=[1] * 5)
    >>> walk.watch(range(5), most=5)
    >>> walk.steepest()
    (-5.0, 0, 1)
    >>> walk.exchange(slope=-5.0, l=0, sign=1)
    True
    >>> walk.slots, sorted(walk.penalised), walk.b
    ([0, None], [1, 2, 4], [[0.5, 0.0], [-0.5, 1.0]])

    Now w is (1/2, 0). The points are the origin and the five vectors, and their places:

    >>> [round(walk.y[j], 3) for j in range(6)]
    [0.0, 1.0, 0.5, -0.5, 2.0, -0.5]
    """

    def __init__(self, R: Differences, gamma: Vector) -> None:
        n, generator = len(R.units), random.Random(0)
        self.R, self.gamma = R, gamma
        self.x = [list(map(truediv, point, R.units)) for point in R.points]
        self.prices = list(map(float, gamma))
        self.pairs = [(j, k, 1 + PERTURBATION * generator.random()) for j, k in R.ends]
        self.lengths = lengths(self.x, R.ends)
        # At the start w = 0, and no pair has been looked at.
        self.slots: list[int | None] = [None] * n
        self.b = [[float(i == l) for i in range(n)] for l in range(n)]
        self.w = [0.0] * n
        self.penalised: set[int] = set()
        self.g = combination(R, {})
        self.near: Pairs = {}
        self.y: dict[int, float] = {}  # the places of the near pairs' points
        self.reach = 1.0  # the t to which the next line search looks first

    def watch(self, sample: Sequence[int], most: int) -> None:
        """Mark each pair by its side of the margin, and watch the `most` nearest."""
        points = {j for p in sample for j in self.R.ends[p]}
        y = {j: _dot(self.w, self.x[j]) for j in points}
        s = {}
        for p in set(sample).difference(self.slots):
            j, k, margin = self.pairs[p]
            s[p] = margin - y[k] + y[j]
        self._change_marks([p for p in s if (s[p] > 0) != (p in self.penalised)])
        nearest = sorted(s, key=lambda p: abs(s[p]) / (self.lengths[p] + TOLERANCE))[
            :most
        ]
        self.near = {p: self.pairs[p] for p in nearest}
        held = [p for p in self.slots if p is not None]
        self.y = {j: y[j] for p in nearest + held for j in self.R.ends[p]}

    def descend(self) -> bool:
        """One round. It is False if the near pairs did not end the fall of an edge."""
        for _ in self.slots:
            edge = self.steepest()
            if edge is None:
                break
            if not self.exchange(*edge):
                return False
        return True

    def steepest(self) -> tuple[float, int, int] | None:
        """Steps 1 and 2: the slope, slot and sign of the steepest falling edge.

        Here the slope is measured for each unit that w moves, which saves exchanges.
        """
        g, falling = list(map(float, self.g)), {}
        for l, p in enumerate(self.slots):
            z_l, length = _dot(g, self.b[l]), math.hypot(*self.b[l])
            price = 0 if p is None else self.prices[p]
            for slope, sign in (-z_l, +1), (z_l + price, -1):
                if slope < -TOLERANCE * max(1, length):
                    falling[slope, l, sign] = slope / length
        return min(falling, key=falling.__getitem__, default=None)

    def exchange(self, slope: float, l: int, sign: int) -> bool:
        """Steps 3 to 6, along one edge; False if no end to its fall is found."""
        d = [sign * b_li for b_li in self.b[l]]
        u = {j: _dot(d, self.x[j]) for j in self.y}
        found = self._line_search(slope, u, noise=TOLERANCE * max(map(abs, d)))
        if found is None:
            self.reach = 1.0
            return False
        t, passed, q = found
        self.w = [w_i + t * d_i for w_i, d_i in zip(self.w, d, strict=True)]
        self.y = self._places_at(t, u)
        self.reach = max(4 * t, self.reach / 2, NEAREST)  # steps tend to be alike
        self._mark(passed, q, self.slots[l], sign)
        self._invert(l, q)
        self.slots[l] = q
        return True

    def _places_at(self, t: float, u: dict[int, float]) -> dict[int, float]:
        return {j: y_j + t * u[j] for j, y_j in self.y.items()}

    def _breakpoints(
        self, u: dict[int, float], noise: float
    ) -> list[tuple[float, int, float]]:
        """Step 3: (t_p, p, a_p) of each pair that crosses within reach, in order."""
        far, found = self._places_at(self.reach, u), []
        for p, (j, k, margin) in self.near.items():
            is_penalised = p in self.penalised
            if (far[k] - far[j] > margin) == is_penalised:
                s_p, a_p = margin - self.y[k] + self.y[j], u[k] - u[j]
                if a_p > noise if is_penalised else a_p < -noise:
                    found.append((max(s_p / a_p, 0), p, a_p))
        return sorted(found)

    def _line_search(
        self, slope: float, u: dict[int, float], noise: float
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
        """Step 5: the new marks. A pair in a slot is not penalised, and not watched."""
        changed = [*passed, q] if q in self.penalised else list(passed)
        del self.near[q]
        if leaving is not None:
            self.near[leaving] = self.pairs[leaving]
            if sign == -1:
                changed.append(leaving)
        self._change_marks(changed)

    def _change_marks(self, pairs: list[int]) -> None:
        """Free those that are penalised and penalise the others, and keep g right."""
        change = {
            p: -self.gamma[p] if p in self.penalised else self.gamma[p] for p in pairs
        }
        self.penalised.symmetric_difference_update(pairs)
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
