"""The two networks that learn by merging boxes."""

from collections.abc import Callable
from typing import ClassVar

from reference.estimators.fuzzy_min_max.base import StudyClassifier
from reference.estimators.fuzzy_min_max.units import number
from reference.fuzzy_min_max.boxes import Box, Real
from reference.fuzzy_min_max.parameters import Gamma
from reference.fuzzy_min_max.shortcuts import agglomerative
from reference.fuzzy_min_max.shortcuts.classifier import Model


class AgglomerativeClassifier(StudyClassifier):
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
        tie_rule: str = "count",
        max_rows: int = 20_000,
    ) -> None:
        self.theta = theta
        self.gamma = gamma
        self.scale = scale
        self.sigma = sigma
        self.measure = measure
        self.tie_rule = tie_rule
        self.max_rows = max_rows

    def _learn_boxes(self, patterns: list[Box]) -> Model:
        theta, sigma = number(self.theta), number(self.sigma)
        return type(self)._learner(patterns, theta, sigma, self.measure, self._gamma())


class Agglo2(AgglomerativeClassifier):
    """The general fuzzy min-max network, trained by the agglomerative method AGGLO-2.

    It starts with one box for each row. Each box in turn then merges with the most
    similar box that it may merge with, until no more merges are possible.

    - `theta`: the maximum box size θ. No side of a merged box may be longer.
    - `gamma`, `scale`, `tie_rule`: as for `OnlineGFMM`.
    - `sigma`: the similarity σ, from 0 to 1, that two boxes need in order to merge.
    - `measure`: how the similarity of two boxes is measured. "shortest" uses the gap
      between them, and "longest" their far ends. "mid-min" and "mid-max" take the
      smaller and the larger of each box's membership in the other.
    - `max_rows`: the most rows that `fit` accepts. Raise it to allow a longer run.

    >>> print(*Agglo2(sigma=0.5, scale=False).fit([[0], [0.25], [0.5]], "aaa").boxes_)
    [0, 0.25]:a [0.5, 0.5]:a
    """

    _learner = agglomerative.learn_2


class AggloSM(AgglomerativeClassifier):
    """The general fuzzy min-max network, trained by the agglomerative method AGGLO-SM.

    It starts with one box for each row. Of all the pairs that may merge, it always
    merges the most similar, until no more merges are possible.

    - `theta`, `gamma`, `scale`, `sigma`, `measure`, `tie_rule`, `max_rows`: as for
      `Agglo2`.

    >>> print(*AggloSM(sigma=0.5, scale=False).fit([[0], [0.25], [0.5]], "aaa").boxes_)
    [0, 0]:a [0.25, 0.5]:a
    """

    _learner = agglomerative.learn_sm
