"""Section 6: the six steps of a basis exchange.

Φ is convex and piecewise linear, so it reaches its minimum at a vertex. A vertex is a
point w fixed by n equations, which together are its basis. Each equation is either w_l
= 0, or w·r_p = 1 for the vector r_p of some pair p, and such a pair is said to lie on
its margin.

An exchange drops one equation, which lets w move along a line, called an edge. It
follows that edge for as long as Φ falls. It stops on the margin of some pair, whose
equation takes the place of the one that was dropped.

Reconstructed: the paper only names basis exchange, and its source (Bobrowski, Pattern
Recognition 24(9), 1991) was not available to us. The start, the steepest edge and the
walk over sorted breakpoints agree with T. Łukaszuk's CPL classifier. The tie rule is
ours.

The examples are the first exchange on R = (2,1), (1,-1), (-1,2), (4,0), (-1,0).
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate

from reference.ranked.line import Vector, dot

TieKey = list[tuple[int, int, Fraction]]


@dataclass(frozen=True)
class Basis:
    """The n equations that fix a vertex, each in a numbered position called a slot.

    `slots[l]` is p for the equation w·r_p = 1. It is None for w_l = 0, whose vector is
    the unit vector e_l.

    The slots' vectors are the rows of a matrix, and `b[l]` is column l of its inverse.
    A pair in no slot is `penalised`, with w·r_p ≤ 1, or else free, with w·r_p ≥ 1.
    Which pairs are penalised is stored, because it cannot be worked out from w when
    w·r_p = 1.
    """

    slots: list[int | None]
    b: list[Vector]
    penalised: frozenset[int]


@dataclass(frozen=True)
class Edge:
    """A direction d = `sign` × b_l out of a vertex, and the slope of Φ along it."""

    l: int
    sign: int
    slope: Fraction


@dataclass(frozen=True)
class Breakpoint:
    """The point w + t·d on an edge where pair p reaches its margin; `a` is r_p·d."""

    p: int
    t: Fraction
    a: Fraction | int


def start(n: int, P: int) -> Basis:
    """Section 6: the first basis, whose vertex is w = 0. All P pairs are penalised.

    >>> basis = start(n=2, P=5)
    >>> basis.slots, sorted(basis.penalised)
    ([None, None], [0, 1, 2, 3, 4])
    """
    b = [[Fraction(i == l) for i in range(n)] for l in range(n)]
    return Basis([None] * n, b, frozenset(range(P)))


def vertex(basis: Basis) -> Vector:
    """Section 6: the w of a basis, the sum of b_l over the slots that hold a pair.

    >>> print(*vertex(Basis([0, None], [[0.5, 0], [-0.5, 1]], frozenset())))
    0.5 0
    """
    held = [basis.b[l] for l, p in enumerate(basis.slots) if p is not None]
    return [sum((b_l[i] for b_l in held), Fraction(0)) for i in range(len(basis.b))]


def slopes(basis: Basis, g: Vector, gamma: Vector) -> list[Edge]:
    r"""Section 6: step 1, the slope of Φ along each of the 2n edges.

    $$g = \sum_{p \text{ penalised}} \gamma_p r_p, \qquad z_l = g^T b_l$$

    Along +b_l the slope is -z_l. Along -b_l it is z_l, plus γ_p if slot l holds a pair
    p, which then falls short of its margin.

    Reconstructed: the paper spells out no step of the method. We worked this one out
    ourselves.

    >>> print(*(edge.slope for edge in slopes(start(2, 5), g=[5, 2], gamma=[1] * 5)))
    -5 5 -2 2
    """
    edges = []
    for l, p in enumerate(basis.slots):
        z_l = dot(g, basis.b[l])
        edges.append(Edge(l, +1, -z_l))
        edges.append(Edge(l, -1, z_l if p is None else z_l + gamma[p]))
    return edges


def steepest(edges: Sequence[Edge]) -> list[Edge]:
    """Section 6: step 2, the edges with the most negative slope; several if they tie.

    If no slope is negative the list is empty, and the vertex is a minimum of Φ.

    >>> steepest(slopes(start(2, 5), g=[5, 2], gamma=[1] * 5))
    [Edge(l=0, sign=1, slope=Fraction(-5, 1))]
    """
    falling = [edge for edge in edges if edge.slope < 0]
    return [edge for edge in falling if edge.slope == min(e.slope for e in falling)]


def breakpoints(
    basis: Basis, s: Sequence[Fraction | int], a: Sequence[Fraction | int]
) -> list[Breakpoint]:
    r"""Section 6: step 3, where pairs cross their margins along d, the nearest first.

    $$s_p = 1 - w^T r_p, \qquad a_p = r_p^T d, \qquad t_p = s_p / a_p$$

    A penalised pair crosses if a_p > 0, and a free one if a_p < 0.

    Reconstructed: the paper spells out no step of the method. We worked this one out
    ourselves.

    >>> for point in breakpoints(start(2, 5), s=[1] * 5, a=[2, 1, -1, 4, -1]):
    ...     print(point.p, point.t)
    3 1/4
    0 1/2
    1 1
    """
    found = [
        Breakpoint(p, Fraction(s[p], a[p]), a[p])
        for p in range(len(s))
        if p not in basis.slots and (a[p] > 0 if p in basis.penalised else a[p] < 0)
    ]
    return sorted(found, key=lambda point: point.t)


def tie_key(basis: Basis, p: int, r_p: Vector, a_p: Fraction | int) -> TieKey:
    r"""Section 6: a sort key for breakpoints with equal t, by the lexicographic rule.

    Such ties are common. For any four objects with the same features,
    r_ac + r_bd = r_ad + r_bc, so when three of these pairs lie on their margins the
    fourth does too. To break ties, take the margin of pair q as 1 + ε^(q+1), for an
    arbitrarily small ε. Then t_p gains one term for p itself, and one for the pair q in
    each slot l:

    $$\frac{1}{a_p} \, \varepsilon^{p+1}, \qquad
      -\frac{r_p^T b_l}{a_p} \, \varepsilon^{q+1}$$

    Decision: ties are broken by comparing these terms, the lowest power first. No two
    pairs have the same terms, so each exchange lowers the perturbed Φ, no basis
    repeats, and the search ends.

    The key lists the terms that are not 0, in a form that sorts as their sum does. At
    the start, of two equal vectors, the later one is met first:

    >>> tie_key(start(1, 2), 1, [2], a_p=2) < tie_key(start(1, 2), 0, [2], a_p=2)
    True
    """
    c = {q: -dot(r_p, basis.b[l]) for l, q in enumerate(basis.slots) if q is not None}
    c[p] = Fraction(1)
    terms = [(q, c[q] / a_p) for q in sorted(c) if c[q] != 0]
    return [(+1, -q, term) if term > 0 else (-1, q, term) for q, term in terms]


def line_search(
    slope: Fraction,
    points: Sequence[Breakpoint],
    gamma: Vector,
    key: Callable[[Breakpoint], TieKey],
) -> tuple[list[int], Breakpoint]:
    """Section 6: step 4, the pairs that are passed, and the one that enters the basis.

    Each breakpoint that is crossed adds γ_p |a_p| to the slope. The pair that enters is
    the first to bring the slope to 0 or more, and there always is one because Φ cannot
    fall below 0. `key` is called only for the breakpoints that tie at that t.

    >>> points = breakpoints(start(2, 5), s=[1] * 5, a=[2, 1, -1, 4, -1])
    >>> line_search(-5, points, gamma=[1] * 5, key=lambda point: [])
    ([3], Breakpoint(p=0, t=Fraction(1, 2), a=2))
    """
    t = points[_turn(slope, points, gamma)].t
    before = [point for point in points if point.t < t]
    tied = [point for point in points if point.t == t]
    ordered = before + sorted(tied, key=key)
    turn = _turn(slope, ordered, gamma)
    return [point.p for point in ordered[:turn]], ordered[turn]


def marks(basis: Basis, edge: Edge, passed: Sequence[int], q: int) -> frozenset[int]:
    """Section 6: step 5, the pairs that are penalised once pair q has entered.

    Each passed pair changes from penalised to free, or the other way round. A pair that
    leaves slot l becomes free if the edge is +b_l, and penalised if it is -b_l. A unit
    vector that leaves never returns.

    >>> sorted(marks(start(2, 5), Edge(l=0, sign=+1, slope=-5), passed=[3], q=0))
    [1, 2, 4]
    """
    penalised = basis.penalised.symmetric_difference(passed) - {q}
    leaving = basis.slots[edge.l]
    if leaving is not None and edge.sign == -1:
        penalised |= {leaving}
    return penalised


def inverse(b: Sequence[Vector], l: int, r_q: Vector) -> list[Vector]:
    r"""Section 6: step 6, the columns of the inverse once r_q has taken slot l.

    $$b_l' = \frac{b_l}{r_q^T b_l}, \qquad
      b_m' = b_m - (r_q^T b_m) \, b_l' \quad (m \ne l)$$

    Reconstructed: the paper spells out no step of the method. We worked this one out
    ourselves.

    >>> for b_l in inverse(start(2, 5).b, l=0, r_q=[2, 1]):
    ...     print(*b_l)
    1/2 0
    -1/2 1
    """
    n = len(b)
    products = [dot(r_q, b_m) for b_m in b]
    b_l = [b[l][i] / products[l] for i in range(n)]
    return [
        b_l if m == l else [b[m][i] - products[m] * b_l[i] for i in range(n)]
        for m in range(n)
    ]


def _turn(slope: Fraction, points: Sequence[Breakpoint], gamma: Vector) -> int:
    rises = accumulate(abs(gamma[point.p] * point.a) for point in points)
    return next(place for place, rise in enumerate(rises) if slope + rise >= 0)
