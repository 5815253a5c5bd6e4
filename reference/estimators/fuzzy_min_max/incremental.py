"""The four networks that learn one row at a time."""

import math
from abc import abstractmethod
from collections import Counter
from collections.abc import Sequence
from typing import Any, Self

from reference.common.checks import check_limit
from reference.common.errors import InputError
from reference.common.inputs import as_labels, plain
from reference.estimators.fuzzy_min_max import units
from reference.estimators.fuzzy_min_max.base import BoxClassifier
from reference.estimators.fuzzy_min_max.units import number
from reference.estimators.progress import warn_of_long_wait
from reference.fuzzy_min_max import shortcuts, variants
from reference.fuzzy_min_max.boxes import Box, Real
from reference.fuzzy_min_max.incremental import check_schedule
from reference.fuzzy_min_max.parameters import Gamma
from reference.fuzzy_min_max.shortcuts.classifier import Model


class IncrementalClassifier(BoxClassifier):
    """A network that can go on learning."""

    def partial_fit(self, X: Any, y: Any, classes: Any = None) -> Self:
        """Learn more rows, to the same boxes as one `fit` on all the rows so far.

        `classes` is scikit-learn's, and is not needed: a new class may come any time.
        """
        self._check_can_go_on()
        if not hasattr(self, "classes_"):
            return self.fit(X, y)
        rows, labels = self._queries(X), as_labels(y)
        self._check_labels(labels, len(rows))
        size = len(rows) + len(self._model.boxes)
        check_limit("max_rows", plain(self.max_rows), size, "rows and boxes")
        patterns = units.as_patterns(rows, labels)
        self._warn_of_empty_rows(patterns)
        self._model = self._learn_boxes(patterns, self._model.boxes)
        known = {None, *self.classes_}
        self.classes_ += [c for c in dict.fromkeys(labels) if c not in known]
        return self

    def _check_can_go_on(self) -> None:
        if self.scale or getattr(self, "_ranges", None):
            raise InputError(
                "partial_fit needs `scale=False` from the first fit on, and data in "
                "[0, 1], since later rows could change the range"
            )

    @abstractmethod
    def _learn_boxes(self, patterns: list[Box], start: Sequence[Box] = ()) -> Model:
        """Run the learner on patterns in the unit cube, from the boxes `start`."""


class OnlineGFMM(IncrementalClassifier):
    """The general fuzzy min-max network, learned incrementally.

    `theta` is the longest side that a box may grow to, and `gamma` how fast membership
    falls outside it: one number, or one for each feature. `scale` maps each feature's
    learning range to [0, 1]; without it, the data must lie there. With a `theta_min`,
    learning is repeated with θ times `phi` until no row is wrong or θ is below it.

    >>> model = OnlineGFMM(theta=0.3).fit([[10], [20], [40], [50]], "aabb")
    >>> print(*model.boxes_, model.predict([[25], [60]]))
    [0, 0.25]:a [0.75, 1]:b ['a', 'b']
    >>> model.explain([[25]])[0].boxes["a"]
    BestBox(index=0, membership=0.875, ranges=[(10.0, 20.0)])

    A cell may be an interval (low, high) or None, and a label may be None.

    >>> model.fit([[(10, 15), 0], [20, None], [50, 1]], ["a", None, "b"]).boxes_[0]
    Box(v=(0.0, 0.0), w=(0.25, 0.0), label='a')
    """

    def __init__(
        self,
        *,
        theta: Real = 0.26,
        gamma: Real | Gamma = 1,
        scale: bool = True,
        theta_min: Real | None = None,
        phi: Real = 0.9,
        max_rows: int = 100_000,
        max_passes: int = 1000,
    ) -> None:
        self.theta = theta
        self.gamma = gamma
        self.scale = scale
        self.theta_min = theta_min
        self.phi = phi
        self.max_rows = max_rows
        self.max_passes = max_passes

    def _check_can_go_on(self) -> None:
        super()._check_can_go_on()
        if self.theta_min is not None:
            raise InputError(
                "partial_fit needs `theta_min=None`, since an adaptive θ goes over all "
                "the rows again"
            )

    def _learn_boxes(self, patterns: list[Box], start: Sequence[Box] = ()) -> Model:
        theta, gamma, phi = number(self.theta), self._gamma(), number(self.phi)
        if self.theta_min is None:
            check_schedule(theta, 1, phi)
            return shortcuts.incremental.learn(patterns, theta, gamma, start)
        theta_min = number(self.theta_min)
        check_schedule(theta, theta_min, phi)
        passes = _most_passes(theta, theta_min, phi)
        check_limit("max_passes", plain(self.max_passes), passes, "possible passes")
        return shortcuts.incremental.learn_adaptive(
            patterns, theta, theta_min, phi, gamma
        )


class SimpsonClassifier(IncrementalClassifier):
    """A network of Simpson's family, which takes only complete, labelled points."""

    _accepts_missing = False

    def __init__(
        self,
        *,
        theta: Real = 0.26,
        gamma: Real | Gamma = 1,
        scale: bool = True,
        max_rows: int = 20_000,
    ) -> None:
        self.theta = theta
        self.gamma = gamma
        self.scale = scale
        self.max_rows = max_rows

    def _check_patterns(self, patterns: Sequence[Box], scale: bool) -> None:
        variants.check_points(patterns)
        super()._check_patterns(patterns, scale)

    def _learn_boxes(self, patterns: list[Box], start: Sequence[Box] = ()) -> Model:
        # At worst each row makes a box, and is compared with all those of its class.
        pairs = sum(m * m // 2 for m in Counter(X.label for X in patterns).values())
        if pairs * len(patterns[0].v) > 10**9:
            warn_of_long_wait(
                "with so many rows and features, it is slow if it makes many boxes. "
                "Use fewer rows or features, or a larger `theta`, which makes fewer"
            )
        return shortcuts.variants.learn(
            patterns, self.network(), number(self.theta), self._gamma(), start
        )

    @abstractmethod
    def network(self) -> variants.Network:
        """Which of the three it is, as the paper's package describes a network."""


class FMNN(SimpsonClassifier):
    """Simpson's fuzzy min-max network, for complete, labelled points.

    `gamma` and `scale` are as for `OnlineGFMM`, but `theta` bounds only the mean side.

    >>> print(*FMNN(scale=False).fit([[0, 0], [0.5, 0]], "aa").boxes_)
    [0, 0.5]×[0, 0]:a
    """

    def network(self) -> variants.Network:
        return variants.fmnn()


class EFMNN(SimpsonClassifier):
    """The enhanced FMNN: `theta` bounds every side, and overlap has nine cases.

    >>> print(*EFMNN(scale=False).fit([[0, 0], [0.5, 0]], "aa").boxes_)
    [0, 0]×[0, 0]:a [0.5, 0.5]×[0, 0]:a
    """

    def network(self) -> variants.Network:
        return variants.efmnn()


class KNEFMNN(SimpsonClassifier):
    """The enhanced FMNN that tries the best `k` boxes before it makes a new one.

    >>> X = [[0], [0.25], [0.625], [0.375]]
    >>> [len(KNEFMNN(k=k, scale=False).fit(X, "aaaa").boxes_) for k in (1, 2)]
    [3, 2]
    """

    def __init__(
        self,
        *,
        theta: Real = 0.26,
        gamma: Real | Gamma = 1,
        scale: bool = True,
        k: int = 5,
        max_rows: int = 20_000,
    ) -> None:
        super().__init__(theta=theta, gamma=gamma, scale=scale, max_rows=max_rows)
        self.k = k

    def network(self) -> variants.Network:
        return variants.knefmnn(plain(self.k))


def _most_passes(theta: Real, theta_min: Real, phi: Real) -> int:
    """The length of the schedule, to within rounding, without running through it."""
    if phi * theta < theta_min:
        return 1
    fall = math.log(theta) - math.log(max(theta_min, math.ulp(0)))
    return 1 + int(fall / -math.log(min(phi, math.nextafter(1, 0))))
