"""RFMNN: learning with a `shortlist` for the best box, and the grid for the rivals."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import islice

from reference.common.aliases import Label
from reference.fuzzy_min_max.boxes import Box, Real
from reference.fuzzy_min_max.family.refined import (
    EPSILON,
    axis_to_split,
    check_input,
    split,
)
from reference.fuzzy_min_max.family.shortcuts.growth import grown, rivals_met
from reference.fuzzy_min_max.family.shortcuts.shortlist import Shortlist
from reference.fuzzy_min_max.family.ties import corner_rule
from reference.fuzzy_min_max.membership import simpson_membership
from reference.fuzzy_min_max.parameters import Gamma, sensitivities
from reference.fuzzy_min_max.shortcuts import classifier, formulas
from reference.fuzzy_min_max.shortcuts.grid import Grid
from reference.fuzzy_min_max.shortcuts.rings import members
from reference.fuzzy_min_max.ties import Order, Tier, later_first, tiers


@dataclass(frozen=True)
class Model(classifier.Model):
    """What learning leaves. It predicts by short lists, of all boxes or of a class."""

    @cached_property
    def shortlist(self) -> Shortlist:
        shortlist = Shortlist(self.gamma)
        for i, B in enumerate(self.boxes):
            shortlist.put(i, B)
        return shortlist

    @cached_property
    def shortlists(self) -> dict[Label, Shortlist]:
        return _shortlists(self.boxes, self.gamma)

    def best(self, X: Box, among: int) -> Tier:
        """As on the grid, for the set of all the boxes or of all those of a class."""
        if not 0 <= min(X.v) <= max(X.v) <= 1:  # lanes cannot hold such a point
            return super().best(X, among)
        if among == self.grid.everyone:
            listed = self.shortlist.of(X)
        else:
            listed = self.shortlists[self.boxes[next(members(among))].label].of(X)
        return _ranked(self.boxes, listed, X, self.gamma)[0]


class Learner:
    """RFMNN: a network that is learning, with its boxes in a `grid`.

    >>> learner = Learner([Box((0,), (0.5,), "a")], theta=0.5, gamma=[1], epsilon=0.125)
    >>> learner.present(Box((0.25,), (0.25,), "b"))
    >>> print(*learner.grid.boxes)
    [0, 0.125]:a [0.25, 0.25]:b [0.375, 0.5]:a
    """

    def __init__(
        self, start: Sequence[Box], theta: Real, gamma: Gamma, epsilon: Real
    ) -> None:
        self.grid = Grid(start, len(gamma))
        self._theta, self._gamma, self._epsilon = theta, gamma, epsilon
        self._shortlists = _shortlists(start, gamma)

    def ranking(self, X: Box) -> list[Tier]:
        """The best boxes of X's class, and perhaps a few of the next best."""
        listed = self._shortlists[X.label].of(X)
        return _ranked(self.grid.boxes, listed, X, self._gamma)

    def grown(self, i: int, X: Box) -> Box | None:
        """Box i once it has grown to contain X, or None if it may not."""
        return grown(self.grid, i, X, self._theta)

    def present(self, X: Box, order: Order = later_first) -> None:
        """Learn one more point."""
        B = self.grid.boxes
        for b, i in islice(order(self.ranking(X)), 1):
            if b == 1:
                return
            if H := self.grown(i, X):
                self._replace(i, H)
                return
        for k in sorted(rivals_met(self.grid, self._append(X), X)):
            if (j := axis_to_split(B[k], X)) is not None:
                lower, upper = split(B[k], X, j, self._epsilon)
                self._replace(k, lower)
                self._append(upper)

    def _replace(self, i: int, B: Box) -> None:
        self.grid.replace(i, B)
        self._shortlists[B.label].put(i, B)

    def _append(self, B: Box) -> int:
        i = len(self.grid.boxes)
        self.grid.append(B)
        self._shortlists[B.label].put(i, B)
        return i


def learn(
    patterns: Sequence[Box],
    theta: Real,
    gamma: Real | Gamma = 1,
    epsilon: Real = EPSILON,
    start: Sequence[Box] = (),
) -> Model:
    """RFMNN: one pass over the points, by a `Learner`.

    >>> from reference.fuzzy_min_max.boxes import on_a_line
    >>> print(*learn(on_a_line([0, 0.5, 0.25], "aab"), theta=0.5).boxes)
    [0, 0.249]:a [0.25, 0.25]:b [0.251, 0.5]:a
    """
    gamma = sensitivities(gamma, check_input(patterns, theta, epsilon, start))
    learner = Learner(start, theta, gamma, epsilon)
    for X in patterns:
        learner.present(X)
    return Model(learner.grid.boxes, gamma, simpson_membership, corner_rule)


def _shortlists(boxes: Sequence[Box], gamma: Gamma) -> dict[Label, Shortlist]:
    by_class: dict[Label, Shortlist] = defaultdict(partial(Shortlist, gamma))
    for i, B in enumerate(boxes):
        by_class[B.label].put(i, B)
    return by_class


def _ranked(
    boxes: Sequence[Box], listed: Iterable[int], X: Box, gamma: Gamma
) -> list[Tier]:
    return tiers({i: formulas.simpson_membership(boxes[i], X, gamma) for i in listed})
