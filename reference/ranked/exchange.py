"""Section 6: the minimum of Φ by basis exchange, in exact fractions.

The search starts at w = 0 and walks from vertex to vertex, downhill on Φ. The module
`steps` explains the terms, and has the six steps of each move. Throughout, R holds the
differential vectors and `gamma` their prices.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction

from reference.common.aliases import Row
from reference.common.checks import check_numbers
from reference.common.decimals import exact
from reference.ranked import steps
from reference.ranked.certificate import Solution
from reference.ranked.criterion import cpl, price_list
from reference.ranked.line import Vector, dot
from reference.ranked.steps import Basis, Breakpoint, Edge


@dataclass(frozen=True)
class Exchange:
    """One move from a vertex to the next.

    The move follows `edge` and crosses the margins of the `passed` pairs. It stops at
    the margin of the `entering` pair, which joins the new `basis`.
    """

    edge: Edge
    passed: list[int]
    entering: Breakpoint
    basis: Basis


def pull(basis: Basis, R: Sequence[Vector], gamma: Vector) -> Vector:
    """Section 6: the vector g of step 1, the sum of γ_p r_p over the penalised pairs.

    It is minus the gradient of their penalties, so it points the way that lowers them.

    >>> R = [[2, 1], [1, -1], [-1, 2], [4, 0], [-1, 0]]
    >>> print(*pull(steps.start(2, 5), R, gamma=[1] * 5))
    5 2
    """
    return [
        sum((gamma[p] * R[p][i] for p in basis.penalised), Fraction(0))
        for i in range(len(basis.b))
    ]


def exchange(basis: Basis, edge: Edge, R: Sequence[Vector], gamma: Vector) -> Exchange:
    """Section 6: steps 3 to 6, which follow a downhill edge to the next basis.

    >>> R = [[2, 1], [1, -1], [-1, 2], [4, 0], [-1, 0]]
    >>> move = exchange(steps.start(2, 5), Edge(0, +1, slope=-5), R, gamma=[1] * 5)
    >>> move.basis.slots, sorted(move.basis.penalised)
    ([0, None], [1, 2, 4])
    """
    w = steps.vertex(basis)
    d = [edge.sign * b_li for b_li in basis.b[edge.l]]
    s = [1 - dot(w, r) for r in R]
    a = [dot(r, d) for r in R]
    points = steps.breakpoints(basis, s, a)  # step 3
    passed, entering = steps.line_search(  # step 4
        edge.slope, points, gamma, lambda at: steps.tie_key(basis, at.p, R[at.p], at.a)
    )
    q = entering.p
    penalised = steps.marks(basis, edge, passed, q)  # step 5
    b = steps.inverse(basis.b, edge.l, R[q])  # step 6
    slots = [q if l == edge.l else p for l, p in enumerate(basis.slots)]
    return Exchange(edge, passed, entering, Basis(slots, b, penalised))


def exchanges(R: Sequence[Row], prices: Row | None = None) -> Iterator[Exchange]:
    """Section 6 (Basis exchange): yield each exchange, until no edge leads downhill.

    Decision: of equally steep edges we take that of the lowest slot.

    Each line has the slot, the slope, the pairs passed, the pair that enters, its t,
    and then the new w and Φ:

    >>> R = [[2, 1], [1, -1], [-1, 2], [4, 0], [-1, 0]]
    >>> for move in exchanges(R):
    ...     edge, q, w = move.edge, move.entering, steps.vertex(move.basis)
    ...     print(edge.l, edge.slope, move.passed, q.p, q.t, "|", *w, "|", cpl(w, R))
    0 -5 [3] 0 1/2 | 1/2 0 | 7/2
    1 -3/2 [] 3 1/2 | 1/4 1/2 | 11/4
    0 -1 [] 2 1/8 | 1/4 5/8 | 21/8

    Where more than n pairs lie on the margin, a step may have length 0, so that the
    basis changes and w does not:

    >>> for move in exchanges([[1, 0], [0, 1], [1, 0], [2, -1], [-1, 2]]):
    ...     print(move.entering.p, move.entering.t, "|", *steps.vertex(move.basis))
    2 1 | 1 0
    3 1 | 1 1
    0 0 | 1 1
    """
    basis, gamma = steps.start(_width(R), len(R)), price_list(prices, len(R))
    vectors, visited = _exactly(R), []
    while True:
        # The search ends because there are finitely many bases, and none comes twice.
        assert (basis.slots, basis.penalised) not in visited, "the search has cycled"
        visited.append((basis.slots, basis.penalised))
        edges = steps.slopes(basis, pull(basis, vectors, gamma), gamma)  # step 1
        tied = steps.steepest(edges)  # step 2
        if not tied:
            return
        move = exchange(basis, tied[0], vectors, gamma)
        yield move
        basis = move.basis


def vertices(R: Sequence[Row], prices: Row | None = None) -> list[Vector]:
    """Section 6: the vertices that the search visits, from w = 0 to the minimiser w*.

    >>> for w in vertices([[2, 1], [1, -1], [-1, 2], [4, 0], [-1, 0]]):
    ...     print(*w)
    0 0
    1/2 0
    1/4 1/2
    1/4 5/8
    """
    return [steps.vertex(basis) for basis in _bases(R, prices)]


def multipliers(basis: Basis, g: Vector, gamma: Vector) -> Vector:
    """Beyond the paper: the multipliers α of a basis, one for each pair.

    If no edge leads downhill from the basis, they are a certificate of the minimum.

    A penalised pair has α = γ, a free one has 0, and the pair in slot l has -z_l.

    >>> basis = Basis([1], b=[[Fraction(-1, 2)]], penalised=frozenset([0]))
    >>> print(*multipliers(basis, g=[1], gamma=[1, 1, 1]))
    1 1/2 0
    """
    alpha = [Fraction(0)] * len(gamma)
    for p in basis.penalised:
        alpha[p] = gamma[p]
    for l, q in enumerate(basis.slots):
        if q is not None:
            alpha[q] = -dot(g, basis.b[l])
    return alpha


def minimise(R: Sequence[Row], prices: Row | None = None) -> Solution:
    r"""Eq. (23): the minimum of Φ, a vector w* that reaches it, and their certificate.

    $$\Phi^* = \Phi(w^*) = \min_w \Phi(w)$$

    Reconstructed: (23) follows from the statement of Lemma 3.

    >>> best = minimise([[2, 1], [1, -1], [-1, 2], [4, 0], [-1, 0]])
    >>> print(*best.w, "|", best.minimum, "|", *best.alpha)
    1/4 5/8 | 21/8 | 0 1 1/2 1/8 1

    The minimiser is often not unique, so compare two solvers by Φ* and never by w*. In
    the first example below, every w from -1 to 1 is a minimiser. And if Φ* = 0, as in
    the second, w* times any factor above 1 is a minimiser too:

    >>> R = [[1], [-1]]
    >>> print(minimise(R).minimum, *(cpl([w], R) for w in (-1, 0, 0.5, 1)))
    2 2 2 2 2
    >>> print(*minimise([[2]]).w, cpl([0.5], [[2]]), cpl([7], [[2]]))
    1/2 0 0

    The zero vector is best exactly when Σ γ r = 0. Then all objects tie on the line:

    >>> print(*minimise([[1, 2], [1, -1], [-2, -1]]).w)
    0 0

    Adding the pairs that transitivity implies changes Φ. For the objects 0, 2, 1,
    ranked in that order, here is Φ* for the two neighbouring pairs, and then with the
    implied pair too:

    >>> print(minimise([[2], [-1]]).minimum, minimise([[2], [-1], [1]]).minimum)
    3/2 2

    Decision: with no pairs, Φ* = 0. There is then no vector to give the number of
    features, so w* is empty.

    >>> minimise([])
    Solution(w=[], minimum=Fraction(0, 1))
    """
    basis, gamma = _bases(R, prices)[-1], price_list(prices, len(R))
    w = steps.vertex(basis)
    alpha = multipliers(basis, pull(basis, _exactly(R), gamma), gamma)
    return Solution(w, cpl(w, R, prices), alpha)


def _bases(R: Sequence[Row], prices: Row | None) -> list[Basis]:
    first = steps.start(_width(R), len(R))
    return [first, *(move.basis for move in exchanges(R, prices))]


def _width(R: Sequence[Row]) -> int:
    return check_numbers(R) if R else 0


def _exactly(R: Sequence[Row]) -> list[Vector]:
    return [[exact(r_i) for r_i in r] for r in R]
