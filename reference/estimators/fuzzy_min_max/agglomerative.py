"""The two networks that learn by merging boxes."""

from collections.abc import Callable
from typing import ClassVar

from reference.estimators.fuzzy_min_max.base import BoxClassifier
from reference.estimators.fuzzy_min_max.units import number
from reference.fuzzy_min_max.boxes import Box, Real
from reference.fuzzy_min_max.parameters import Gamma
from reference.fuzzy_min_max.shortcuts import agglomerative
from reference.fuzzy_min_max.shortcuts.classifier import Model


class AgglomerativeClassifier(BoxClassifier):
    """A network that starts with a box for each row."""

    _learner: ClassVar[Callable[..., Model]]

    def __init__(
        self,
        *,
        theta: Real = 0.26,
        gamma: Real | Gamma = 1,
        scale: bool = True,
        sigma: Real = 0.8,
        measure: str = "shortest",
        max_rows: int = 20_000,
    ) -> None:
        self.theta = theta
        self.gamma = gamma
        self.scale = scale
        self.sigma = sigma
        self.measure = measure
        self.max_rows = max_rows

    def _learn_boxes(self, patterns: list[Box]) -> Model:
        theta, sigma = number(self.theta), number(self.sigma)
        return type(self)._learner(patterns, theta, sigma, self.measure, self._gamma())


class Agglo2(AgglomerativeClassifier):
    """GFMM learned by AGGLO-2, which lets each box in turn merge with its best partner.

    Two boxes may merge if their similarity is at least `sigma`, by the `measure`
    shortest, longest, mid-min or mid-max. `theta`, `gamma` and `scale` are as for
    `OnlineGFMM`.

    >>> print(*Agglo2(sigma=0.5, scale=False).fit([[0], [0.25], [0.5]], "aaa").boxes_)
    [0, 0.25]:a [0.5, 0.5]:a
    """

    _learner = agglomerative.learn_2


class AggloSM(AgglomerativeClassifier):
    """GFMM learned by AGGLO-SM, which always merges the best pair of all.

    The parameters are those of `Agglo2`.

    >>> print(*AggloSM(sigma=0.5, scale=False).fit([[0], [0.25], [0.5]], "aaa").boxes_)
    [0, 0]:a [0.25, 0.5]:a
    """

    _learner = agglomerative.learn_sm
