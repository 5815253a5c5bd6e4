"""RFMNN, which splits a box around a row of another class."""

from collections.abc import Sequence
from dataclasses import dataclass

from reference.estimators.fuzzy_min_max.incremental import PointClassifier
from reference.estimators.fuzzy_min_max.units import number
from reference.fuzzy_min_max.boxes import Box, Real
from reference.fuzzy_min_max.classifier import Model
from reference.fuzzy_min_max.family import refined, shortcuts
from reference.fuzzy_min_max.family.refined import EPSILON
from reference.fuzzy_min_max.parameters import Gamma


@dataclass(kw_only=True, eq=False, repr=False)
class RFMNN(PointClassifier):
    """The refined fuzzy min-max network, for labelled points with no missing values.

    A box grows only if it would then meet no box of another class. If a row falls
    inside such a box, that box is split in two around it. Of boxes with equal
    membership, the one whose corners are nearest to the row wins.

    - `theta`, `gamma`, `scale`, `max_rows`: as for `OnlineGFMM`.
    - `epsilon`: the gap ε, on the scale [0, 1], that a split leaves on each side of the
      row.

    >>> print(*RFMNN(theta=0.5, scale=False).fit([[0], [0.5], [0.25]], "aab").boxes_)
    [0, 0.249]:a [0.25, 0.25]:b [0.251, 0.5]:a
    """

    theta: Real = 0.26
    gamma: Real | Gamma = 1
    scale: bool = True
    epsilon: Real = EPSILON
    max_rows: int = 20_000
    literal: bool = False

    def _learn_boxes(self, patterns: list[Box], start: Sequence[Box] = ()) -> Model:
        theta, epsilon = number(self.theta), number(self.epsilon)
        learn = refined.learn if self._is_literal else shortcuts.refined.learn
        return learn(patterns, theta, self._gamma(), epsilon, start)
