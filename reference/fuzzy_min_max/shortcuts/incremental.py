"""Beyond the paper: incremental learning that looks only at the boxes near by."""

from collections.abc import Callable, Sequence

from reference.fuzzy_min_max.boxes import Box, Real, check_patterns
from reference.fuzzy_min_max.classifier import Score
from reference.fuzzy_min_max.expansion import expand, is_covered
from reference.fuzzy_min_max.incremental import schedule
from reference.fuzzy_min_max.membership import membership
from reference.fuzzy_min_max.overlap import Contraction, contract, shallowest_axes
from reference.fuzzy_min_max.parameters import Gamma, check_theta, sensitivities
from reference.fuzzy_min_max.shortcuts import formulas
from reference.fuzzy_min_max.shortcuts.classifier import Model, classify
from reference.fuzzy_min_max.shortcuts.grid import Grid
from reference.fuzzy_min_max.shortcuts.rings import members
from reference.fuzzy_min_max.ties import Order, Tier, later_first, tiers


def grow(grid: Grid, i: int, X: Box, contraction: Contraction = contract) -> None:
    """Expand box i of the grid, and contract it against its rivals.

    Proof: contraction only shrinks boxes. So a rival that does not share a cell with
    the expanded box cannot overlap it later in the same round.

    >>> grid = Grid([Box((0,), (0,), "a"), Box((0.25,), (1,), "b")], n=1)
    >>> grow(grid, 0, Box((0.5,), (0.5,), "a"))
    >>> print(*grid.boxes)
    [0, 0.375]:a [0.375, 1]:b
    """
    B = grid.boxes
    grid.replace(i, expand(B[i], X))
    rivals = grid.rivals(B[i].label) & ~(1 << i)
    for k in sorted(members(grid.near(grid.spans[i], 0, rivals))):
        if axes := shallowest_axes(B[i], B[k]):
            B_i, B_k = contraction(B[i], B[k], axes[0])
            grid.replace(i, B_i)
            grid.replace(k, B_k)


def ranker(
    grid: Grid,
    theta: Real,
    gamma: Gamma,
    formula: Score = membership,
    ceilings: Sequence[float] = (),
) -> Callable[[Box], list[Tier]]:
    """A function that ranks only the boxes that a pattern can choose.

    Proof: a box matters only if it passes (4) or has membership 1. The ranking of any
    set that holds all those leads to the same choice.

    The boxes are scored by the `formula`. One that `formulas` does not know needs its
    own `ceilings`.

    >>> from reference.fuzzy_min_max.boxes import on_a_line, point
    >>> ranker(Grid(on_a_line([0, 1], "aa"), n=1), 0.25, [1])(point([0.25], "a"))
    [(0.75, [0])]
    """
    reach_of_1 = sum(top >= 1 for top in ceilings or formulas.ceilings(formula, gamma))

    def ranking(X: Box) -> list[Tier]:
        cells, compatible = grid.cells(X), grid.compatible(X.label)
        among = grid.fitting(cells, theta, compatible)
        among |= grid.near(cells, reach_of_1, compatible)
        b = formulas.scorer(formula, grid, X, gamma)
        return tiers({i: b(grid.boxes[i]) for i in members(among)})

    return ranking


class Learner:
    """A network that is learning, with its boxes in a `grid`."""

    def __init__(self, start: Sequence[Box], theta: Real, gamma: Gamma) -> None:
        self.grid, self.theta = Grid(start, len(gamma)), theta
        self.ranking = ranker(self.grid, theta, gamma)

    def present(self, X: Box, order: Order = later_first) -> None:
        """Learn one more pattern, trying boxes of equal membership in this `order`."""
        grid, ranked = self.grid, self.ranking(X)
        if is_covered(grid.boxes, ranked, X, order):
            return
        for _, i in order(ranked):
            if formulas.fits(grid.boxes[i], X, self.theta):
                grow(grid, i, X)
                return
        grid.append(X)


def learn(
    patterns: Sequence[Box],
    theta: Real,
    gamma: Real | Gamma = 1,
    start: Sequence[Box] = (),
) -> Model:
    """One pass, with the short ranking of `ranker`.

    >>> from reference.fuzzy_min_max.boxes import on_a_line
    >>> print(*learn(on_a_line([0, 0.5, 0, 0.5], "aabb"), theta=0.5).boxes)
    [0.25, 0.5]:a [0, 0.25]:b
    """
    n = check_patterns(patterns, len(start[0].v) if start else None)
    gamma = sensitivities(gamma, n)
    check_theta(theta)
    learner = Learner(start, theta, gamma)
    for X in patterns:
        learner.present(X)
    return Model(learner.grid.boxes, gamma)


def learn_adaptive(
    patterns: Sequence[Box],
    theta: Real,
    theta_min: Real,
    phi: Real = 0.9,
    gamma: Real | Gamma = 1,
) -> Model:
    """Passes with a falling θ, each of them by the shortcut.

    >>> from reference.fuzzy_min_max.boxes import on_a_line
    >>> print(*learn_adaptive(on_a_line([0.25, 0, 1], "baa"), 1, theta_min=0.1).boxes)
    [0.25, 0.25]:b [0.25, 1]:a [0, 0]:a
    """
    boxes: list[Box] = []
    for theta_now in schedule(theta, theta_min, phi):
        model = learn(patterns, theta_now, gamma, start=boxes)
        boxes = model.boxes
        if all(X.label is None or classify(model, X) == X.label for X in patterns):
            break
    return model
