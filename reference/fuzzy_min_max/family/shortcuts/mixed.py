"""EIOL-GFMM: the shortcut of IOL-GFMM, with the boxes' numeric parts in the grid."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from reference.fuzzy_min_max.boxes import Box, Real
from reference.fuzzy_min_max.family.counts import hull
from reference.fuzzy_min_max.family.mixed import Settings, check_mixed, stays_pure
from reference.fuzzy_min_max.family.shortcuts import improved
from reference.fuzzy_min_max.family.shortcuts.growth import rivals_met
from reference.fuzzy_min_max.family.tallies import MixedBox, absorb, clash
from reference.fuzzy_min_max.family.ties import count_rule
from reference.fuzzy_min_max.membership import membership
from reference.fuzzy_min_max.parameters import Gamma, sensitivities
from reference.fuzzy_min_max.shortcuts import classifier, formulas
from reference.fuzzy_min_max.shortcuts.grid import Grid
from reference.fuzzy_min_max.shortcuts.incremental import ranker


def ceilings(gamma: Gamma, alpha: Real) -> list[float]:
    """EIOL-GFMM: for each r, more than a box beyond r cells of a pattern can score.

    Proof: the numeric part is below GFMM's ceiling, and the categories add at most
    1 - α. If there is no categorical feature, the membership is the numeric part, which
    is no more than that. If there is no numeric one, no box is beyond any cell.

    >>> round(ceilings(gamma=[2], alpha=0.5)[16], 6)
    0.75
    """
    numeric = formulas.ceilings(membership, gamma or [0])
    return [float(alpha * top + (1 - alpha)) + formulas.MARGIN for top in numeric]


@dataclass(frozen=True)
class Model(classifier.Model):
    """What learning leaves, with the `alpha` that its ceilings depend on."""

    alpha: Real = 0

    @cached_property
    def ceilings(self) -> list[float]:
        return ceilings(self.gamma, self.alpha)


class Learner(improved.Learner):
    """EIOL-GFMM: a network that is learning, with its boxes in a `grid`.

    >>> B, X = (MixedBox((x,), (x,), "a", 1, ({"red": 1},)) for x in (0, 0.5))
    >>> learner = Learner([B], Settings(theta=0.5), gamma=[1])
    >>> learner.present(X)
    >>> print(*learner.grid.boxes)
    [0, 0.5]×{red: 2}:a(2)
    """

    absorb = staticmethod(absorb)

    def __init__(self, start: Sequence[Box], settings: Settings, gamma: Gamma) -> None:
        self.grid, self.settings = Grid(start, len(gamma)), settings
        tops = ceilings(gamma, settings.alpha)
        self.ranking = ranker(
            self.grid, settings.theta, gamma, settings.membership, tops
        )

    def grown(self, i: int, X: Any) -> Box | None:
        boxes: list[Any] = self.grid.boxes
        B, settings = boxes[i], self.settings
        if not (formulas.fits(B, X, settings.theta) and stays_pure(B, X, settings)):
            return None
        H: MixedBox = hull(B, X, absorb)
        return (
            None if any(clash(H, boxes[k]) for k in rivals_met(self.grid, i, H)) else H
        )


def learn(
    patterns: Sequence[MixedBox],
    settings: Settings,
    gamma: Real | Gamma = 1,
    start: Sequence[MixedBox] = (),
) -> Model:
    """EIOL-GFMM: one pass over the patterns, by a `Learner`.

    >>> from reference.fuzzy_min_max.boxes import on_a_line
    >>> from reference.fuzzy_min_max.family.tallies import with_categories
    >>> patterns = list(map(with_categories, on_a_line([0, 0.25, 0.5], "aba"), "RGR"))
    >>> print(*learn(patterns, Settings(theta=0.5)).boxes)
    [0, 0.5]×{R: 2}:a(2) [0.25, 0.25]×{G: 1}:b(1)
    """
    gamma = sensitivities(gamma, check_mixed(patterns, start))
    learner = Learner(start, settings, gamma)
    for X in patterns:
        learner.present(X)
    boxes = learner.grid.boxes
    return Model(boxes, gamma, settings.membership, count_rule, settings.alpha)
