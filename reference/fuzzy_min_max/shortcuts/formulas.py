"""Beyond the paper: the formulas in fewer operations, with the same bits in floats."""

from collections.abc import Callable, Mapping, Sequence

from reference.fuzzy_min_max import membership as literal
from reference.fuzzy_min_max import similarity
from reference.fuzzy_min_max.boxes import Box, Real
from reference.fuzzy_min_max.classifier import Score
from reference.fuzzy_min_max.parameters import Gamma
from reference.fuzzy_min_max.shortcuts.cells import CELLS, is_complete
from reference.fuzzy_min_max.shortcuts.grid import Grid

Corner = Sequence[Real]

# Far above the rounding error of any score, so that a ceiling is never too low.
MARGIN = 1e-9


def closeness(a: Corner, b: Corner, c: Corner, d: Corner, gamma: Gamma) -> Real:
    r"""The shape that the membership and the similarities all have.

    $$\begin{split}
      \min_j \min\big( 1 - f(a_j - b_j, \gamma_j),\ 1 - f(c_j - d_j, \gamma_j) \big) \\
      = 1 - f\big( \max_j \gamma_j \max(a_j - b_j,\ c_j - d_j),\ 1 \big)
    \end{split}$$

    Proof: f never falls, so the least of 1 - f is at the greatest argument. Boxes are
    still ranked by this value and not by the distance, as rounding can make two equal.

    >>> closeness([0.625], [0.5], [0.25], [0.625], gamma=[4])
    0.5
    """
    z: Real = 0
    for a_j, b_j, c_j, d_j, gamma_j in zip(a, b, c, d, gamma, strict=True):
        if a_j > b_j and (loss := (a_j - b_j) * gamma_j) > z:
            z = loss
        if c_j > d_j and (loss := (c_j - d_j) * gamma_j) > z:
            z = loss
    return 0 if z > 1 else 1 - z


def simpson_membership(B: Box, X: Box, gamma: Gamma) -> Real:
    """Simpson's membership, with one term of each axis known.

    Proof: a point is beyond one end of a side at most, and the other end's term is 1.

    >>> B, X = Box((0.25, 0.25), (0.5, 0.5)), Box((0.625, 0.125), (0.625, 0.125))
    >>> simpson_membership(B, X, gamma=[1, 1])
    0.9375
    """
    total = 0 * X.v[0]
    for v, w, x, gamma_j in zip(B.v, B.w, X.v, gamma, strict=True):
        if v <= x <= w:
            total += 2
        else:
            z = x - w if x > w else v - x
            loss = gamma_j * z if z < 1 else gamma_j
            total += (1 - loss) + 1 if loss < 1 else 1
    return total / (2 * len(gamma))


def fits(B: Box, X: Box, theta: Real) -> bool:
    """The test (4), stopping at the first axis that fails.

    >>> fits(Box((0.25,), (0.375,)), Box((0.5,), (0.5,)), theta=0.25)
    True
    """
    for v, w, x_l, x_u in zip(B.v, B.w, X.v, X.w, strict=True):
        if (w if w > x_u else x_u) - (v if v < x_l else x_l) > theta:
            return False
    return True


def ceilings(formula: Score, gamma: Gamma) -> list[float]:
    """For each r, more than a box beyond r cells of X can score.

    Proof: on some axis the gap is at least r / CELLS. That axis alone costs the ramp of
    the gap, or 1 / 2n of it in Simpson's membership. And no similarity is above the
    shortest, which looks at the gaps alone.

    >>> round(ceilings(literal.membership, gamma=[2, 4])[16], 6)
    0.5
    """
    share = 2 * len(gamma) if formula is literal.simpson_membership else 1
    least = float(min(gamma))
    return [1 - min(1, r / CELLS * least) / share + MARGIN for r in range(CELLS)]


def scorer(formula: Score, grid: Grid, X: Box, gamma: Gamma) -> Callable[[Box], Real]:
    """A formula's value for each box of the grid against X.

    The quick forms know nothing of missing sides, so those go to the literal form.

    >>> B = Box((0.25,), (0.5,))
    >>> scorer(literal.membership, Grid([B], n=1), Box((0.75,), (0.75,)), [1])(B)
    0.75
    """
    if not grid.incomplete and is_complete(X):
        formula = _QUICK.get(formula, formula)
    return lambda B: formula(B, X, gamma)


def _middle(A: Box, B: Box, gamma: Gamma) -> Real:
    return closeness(B.w, A.w, A.v, B.v, gamma)


_QUICK: Mapping[Score, Score] = {
    literal.membership: _middle,
    literal.simpson_membership: simpson_membership,
    similarity.shortest: lambda A, B, gamma: closeness(B.v, A.w, A.v, B.w, gamma),
    similarity.longest: lambda A, B, gamma: closeness(B.w, A.v, A.w, B.v, gamma),
    similarity.mid_min: lambda A, B, g: min(_middle(A, B, g), _middle(B, A, g)),
    similarity.mid_max: lambda A, B, g: max(_middle(A, B, g), _middle(B, A, g)),
}
