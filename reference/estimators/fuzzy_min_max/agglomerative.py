"""The two networks that learn by merging boxes."""

from abc import abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from itertools import product
from typing import Any

from reference.estimators.fuzzy_min_max.base import StudyClassifier
from reference.estimators.fuzzy_min_max.units import number
from reference.fuzzy_min_max import agglomerative, shortcuts
from reference.fuzzy_min_max.boxes import Box, Real
from reference.fuzzy_min_max.classifier import Model
from reference.fuzzy_min_max.parameters import Gamma
from reference.fuzzy_min_max.shortcuts.formulas import scorer
from reference.fuzzy_min_max.shortcuts.grid import Grid
from reference.fuzzy_min_max.similarity import MEASURES


@dataclass(kw_only=True, eq=False, repr=False)
class AgglomerativeClassifier(StudyClassifier):
    """A network that starts with a box for each row."""

    theta: Real = 0.26
    gamma: Real | Gamma = 1
    scale: bool = True
    sigma: Real = 0.8
    measure: str = "shortest"
    tie_rule: str = "count"
    max_rows: int = 20_000
    literal: bool = False

    _trials = ({"theta": 0.5, "gamma": [1, 2, 1], "sigma": 0.375},)
    _most_literal_rows = 200

    def _learn_boxes(self, patterns: list[Box]) -> Model:
        theta, sigma = number(self.theta), number(self.sigma)
        form = agglomerative if self._is_literal else shortcuts.agglomerative
        return self._learner(form)(patterns, theta, sigma, self.measure, self._gamma())

    def _trial_results(self, X: Any, y: Any, queries: Any) -> list[Any]:
        results = super()._trial_results(X[:9], y[:9], queries)  # merging is slow
        # A fit takes only one of the measures, so all four then compare its boxes.
        boxes, gamma = self.boxes_[:4], [1, 2, 1]
        grid = Grid(boxes, len(gamma))
        for measure, A in product(MEASURES.values(), boxes):
            s = scorer(measure, grid, A, gamma)
            results += (measure(B, A, gamma) if self.literal else s(B) for B in boxes)
        # Rows of one class go on merging for several sweeps.
        return [*results, self.fit(X[:7], [1] * 7).boxes_]

    @abstractmethod
    def _learner(self, form: Any) -> Callable[..., Model]:
        """The function that learns, in the literal module or in the shortcut's."""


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

    def _learner(self, form: Any) -> Any:
        return form.learn_2


class AggloSM(AgglomerativeClassifier):
    """The general fuzzy min-max network, trained by the agglomerative method AGGLO-SM.

    It starts with one box for each row. Of all the pairs that may merge, it always
    merges the most similar, until no more merges are possible.

    - `theta`, `gamma`, `scale`, `sigma`, `measure`, `tie_rule`, `max_rows`: as for
      `Agglo2`.

    >>> print(*AggloSM(sigma=0.5, scale=False).fit([[0], [0.25], [0.5]], "aaa").boxes_)
    [0, 0]:a [0.25, 0.5]:a
    """

    def _learner(self, form: Any) -> Any:
        return form.learn_sm
