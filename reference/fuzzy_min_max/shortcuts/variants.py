"""Beyond the paper: FMNN, EFMNN and KNEFMNN on the grid."""

from collections.abc import Sequence
from itertools import islice

from reference.common.checks import check_labels
from reference.fuzzy_min_max.boxes import Box, Real, check_patterns
from reference.fuzzy_min_max.membership import simpson_membership
from reference.fuzzy_min_max.parameters import Gamma, check_theta, sensitivities
from reference.fuzzy_min_max.shortcuts import formulas
from reference.fuzzy_min_max.shortcuts.cells import span
from reference.fuzzy_min_max.shortcuts.classifier import Model
from reference.fuzzy_min_max.shortcuts.grid import Grid
from reference.fuzzy_min_max.shortcuts.incremental import grow
from reference.fuzzy_min_max.ties import Order, later_first
from reference.fuzzy_min_max.variants import Network, check_points


class Learner:
    """A network that is learning, with its boxes in a `grid`."""

    def __init__(
        self, start: Sequence[Box], network: Network, theta: Real, gamma: Gamma
    ) -> None:
        self.grid = Grid(start, len(gamma))
        self.network, self.theta, self.gamma = network, theta, gamma
        self.ceilings = formulas.ceilings(simpson_membership, gamma)

    def present(self, X: Box, order: Order = later_first) -> None:
        """Learn one more point, trying boxes of equal membership in this `order`."""
        grid, network = self.grid, self.network
        score = formulas.scorer(simpson_membership, grid, X, self.gamma)
        ranked = grid.tiers(span(X), grid.compatible(X.label), score, self.ceilings)
        for b, i in islice(order(ranked), min(network.K, len(grid.boxes))):
            if b == 1:  # only the first can be, since this ends the search
                return
            if network.fits(grid.boxes[i], X, self.theta):
                grow(grid, i, X, network.contraction(X))
                return
        grid.append(X)


def learn(
    patterns: Sequence[Box],
    network: Network,
    theta: Real,
    gamma: Real | Gamma = 1,
    start: Sequence[Box] = (),
) -> Model:
    """One pass, ranking the boxes only as far as they are tried.

    >>> from reference.fuzzy_min_max.boxes import on_a_line
    >>> from reference.fuzzy_min_max.variants import efmnn
    >>> print(*learn(on_a_line([0, 0.5, 0, 0.25], "aabb"), efmnn(), theta=0.5).boxes)
    [0.25, 0.5]:a [0, 0.25]:b
    """
    n = check_patterns(patterns, len(start[0].v) if start else None)
    check_points(patterns)
    check_labels([X.label for X in patterns], len(patterns))
    gamma = sensitivities(gamma, n)
    check_theta(theta)
    learner = Learner(start, network, theta, gamma)
    for X in patterns:
        learner.present(X)
    return Model(learner.grid.boxes, gamma, simpson_membership)
