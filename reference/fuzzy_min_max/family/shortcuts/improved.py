"""IOL-GFMM: learning that looks only at the boxes near by."""

from collections.abc import Sequence
from typing import Any

from reference.fuzzy_min_max.boxes import Box, Real, check_patterns
from reference.fuzzy_min_max.family.counts import CountedBox, absorb, counted
from reference.fuzzy_min_max.family.shortcuts.growth import grown
from reference.fuzzy_min_max.family.ties import count_rule
from reference.fuzzy_min_max.parameters import Gamma, check_theta, sensitivities
from reference.fuzzy_min_max.shortcuts.classifier import Model
from reference.fuzzy_min_max.shortcuts.grid import Grid
from reference.fuzzy_min_max.shortcuts.incremental import ranker
from reference.fuzzy_min_max.ties import Order, later_first


class Learner:
    """IOL-GFMM: a network that is learning, with its boxes in a `grid`.

    Its `ranking` of a pattern has only the boxes that may pass the size test or give
    membership 1. No other box can take the pattern, so the same one does.

    >>> learner = Learner([CountedBox((0,), (0,), "a")], theta=0.5, gamma=[1])
    >>> learner.present(CountedBox((0.5,), (0.5,), "a"))
    >>> print(*learner.grid.boxes)
    [0, 0.5]:a(2)
    """

    absorb: Any = staticmethod(absorb)

    def __init__(self, start: Sequence[Box], theta: Real, gamma: Gamma) -> None:
        self.grid, self.theta = Grid(start, len(gamma)), theta
        self.ranking = ranker(self.grid, theta, gamma)

    def grown(self, i: int, X: Any) -> Box | None:
        """Box i once it has grown to contain X, or None if it may not."""
        B: Any = self.grid.boxes[i]
        H = grown(self.grid, i, X, self.theta)
        return H and CountedBox(H.v, H.w, H.label, B.count + X.count)

    def present(self, X: Box, order: Order = later_first) -> None:
        """Learn one more pattern, which has its count."""
        grid = self.grid
        for b, i in order(self.ranking(X)):
            taker = self.absorb(grid.boxes[i], X) if b == 1 else self.grown(i, X)
            if taker:
                grid.replace(i, taker)
                return
        grid.append(X)


def learn(
    patterns: Sequence[Box],
    theta: Real,
    gamma: Real | Gamma = 1,
    start: Sequence[Box] = (),
) -> Model:
    """IOL-GFMM: one pass over the patterns, by a `Learner`.

    >>> from reference.fuzzy_min_max.boxes import on_a_line
    >>> print(*learn(on_a_line([0, 0.5, 0.25], "aab"), theta=0.5).boxes)
    [0, 0.5]:a(2) [0.25, 0.25]:b(1)
    """
    n = check_patterns(patterns, len(start[0].v) if start else None)
    gamma = sensitivities(gamma, n)
    check_theta(theta)
    learner = Learner([counted(B) for B in start], theta, gamma)
    for X in patterns:
        learner.present(counted(X))
    return Model(learner.grid.boxes, gamma, tie_rule=count_rule)
