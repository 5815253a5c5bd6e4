"""The four networks that learn one row at a time."""

import math
from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self, cast

from reference.common.checks import check_limit
from reference.common.errors import InputError
from reference.common.inputs import as_labels, plain
from reference.estimators.fuzzy_min_max import units
from reference.estimators.fuzzy_min_max.base import BoxClassifier, StudyClassifier
from reference.estimators.fuzzy_min_max.units import number
from reference.estimators.progress import CountedList
from reference.fuzzy_min_max import incremental, shortcuts, variants
from reference.fuzzy_min_max.boxes import Box, Real, point
from reference.fuzzy_min_max.classifier import Model
from reference.fuzzy_min_max.incremental import check_schedule
from reference.fuzzy_min_max.parameters import Gamma, sensitivities


class IncrementalClassifier(BoxClassifier):
    """A network that can learn more rows after it has been fitted."""

    def partial_fit(self, X: Any, y: Any, classes: Any = None) -> Self:
        """Learn more rows, giving the same boxes as one `fit` on all the rows so far.

        The model must have `scale=False` from its first fit on, and the data must lie
        in [0, 1], because later rows could change the range of a feature. `OnlineGFMM`
        also needs `theta_min=None`, because an adaptive θ passes over all the rows
        again.

        `classes` is accepted for scikit-learn's sake and ignored: a new class may
        appear at any time.
        """
        self._check_can_go_on()
        if not hasattr(self, "classes_"):
            return self.fit(X, y)
        rows, labels = self._queries(X), as_labels(y)
        self._check_labels(labels, len(rows))
        size = len(rows) + len(self._model.boxes)
        check_limit("max_rows", plain(self.max_rows), size, "rows and boxes")
        patterns = self._as_patterns(rows, labels)
        if patterns := [patterns[t] for t in self._rows_to_learn(rows)]:
            self._model = self._network_of(patterns, self._model)
        known = {None, *self.classes_}
        self.classes_ += [c for c in dict.fromkeys(labels) if c not in known]
        return self

    def _check_can_go_on(self) -> None:
        if self.scale or getattr(self, "_ranges", None):
            raise InputError(
                "partial_fit needs `scale=False` from the first fit on, and data in "
                "[0, 1], since later rows could change the range"
            )

    def _network_of(self, patterns: list[Box], earlier: Model | None = None) -> Model:
        rows = CountedList(patterns, "rows")
        return self._learn_boxes(rows, earlier.boxes if earlier else ())

    @abstractmethod
    def _learn_boxes(self, patterns: list[Box], start: Sequence[Box] = ()) -> Model:
        """Run the learner on patterns in the unit cube, from the boxes `start`."""


@dataclass(kw_only=True, eq=False, repr=False)
class OnlineGFMM(StudyClassifier, IncrementalClassifier):
    """The general fuzzy min-max network (GFMM), trained one row at a time.

    It covers each class with boxes, which it keeps in `boxes_`. A row gets the class of
    the box in which its membership is highest. A class's support in `shares` is the
    row's membership in the best box of that class.

    - `theta`: the maximum box size θ, from 0 to 1. No side may grow longer than this,
      so a smaller θ usually gives more boxes.
    - `gamma`: the sensitivity γ, which says how fast membership falls with the distance
      from a box. Give one number, or one for each feature.
    - `scale`: whether to map each feature's range in the learning rows to [0, 1]. If it
      is false, the data must already lie in [0, 1].
    - `theta_min`: if given, θ is adaptive. Learning passes over the rows again, each
      time with a smaller θ, until no row is misclassified or θ falls below this value.
    - `phi`: the factor φ, below 1, by which an adaptive θ is multiplied after a pass.
    - `tie_rule`: how to choose between classes with equal membership, which the paper
      leaves open. With "count", the class with more learning rows equal to the query
      wins, then the one with more rows inside its tied boxes, and then the box with the
      nearest centre. The model keeps its distinct learning rows for that. With
      "manhattan" it keeps only the boxes, and the nearest centre wins at once.
    - `max_rows`: the most rows that `fit` accepts, and the most new rows plus stored
      boxes that `partial_fit` accepts. Raise it to allow a longer run.
    - `max_passes`: the most passes that an adaptive θ may need. `fit` refuses to start
      if `theta`, `theta_min` and `phi` could lead to more.

    >>> model = OnlineGFMM(theta=0.3).fit([[10], [20], [40], [50]], "aabb")
    >>> print(*model.boxes_, model.predict([[25], [60]]))
    [0, 0.25]:a [0.75, 1]:b ['a', 'b']
    >>> model.explain([[25]])[0].boxes["a"]
    BestBox(index=0, membership=0.875, ranges=[(10.0, 20.0)])

    A cell of X may be an interval (low, high), or None for a missing value. A label may
    be None for an unlabelled row. A learning row with nothing measured is left out.

    >>> model.fit([[(10, 15), 0], [20, None], [50, 1]], ["a", None, "b"]).boxes_[0]
    Box(v=(0.0, 0.0), w=(0.25, 0.0), label='a')
    """

    theta: Real = 0.26
    gamma: Real | Gamma = 1
    scale: bool = True
    theta_min: Real | None = None
    phi: Real = 0.9
    tie_rule: str = "count"
    max_rows: int = 100_000
    max_passes: int = 1000
    literal: bool = False

    def _trial_results(self, X: Any, y: Any, queries: Any) -> list[Any]:
        results = super()._trial_results(X, y, queries)
        return [*results, self.set_params(theta_min=0.3, phi=0.4).fit(X, y).boxes_]

    def _check_can_go_on(self) -> None:
        super()._check_can_go_on()
        if self.theta_min is not None:
            raise InputError(
                "partial_fit needs `theta_min=None`, since an adaptive θ goes over all "
                "the rows again"
            )

    def _learn_boxes(self, patterns: list[Box], start: Sequence[Box] = ()) -> Model:
        theta, gamma, phi = number(self.theta), self._gamma(), number(self.phi)
        form: Any = incremental if self._is_literal else shortcuts.incremental
        if self.theta_min is None:
            check_schedule(theta, 1, phi)
            return cast(Model, form.learn(patterns, theta, gamma, start))
        theta_min = number(self.theta_min)
        check_schedule(theta, theta_min, phi)
        passes = _most_passes(theta, theta_min, phi)
        check_limit("max_passes", plain(self.max_passes), passes, "possible passes")
        return cast(Model, form.learn_adaptive(patterns, theta, theta_min, phi, gamma))


class PointClassifier(IncrementalClassifier):
    """A network that takes only complete, labelled points.

    Its formulas take means over the features, which a constant feature would dilute. So
    under `scale` it learns without such features, and `boxes_` shows them at 0.
    """

    _accepts_missing = False
    # The positions of the features that it learns from, unless that is all of them.
    _axes: list[int] | None = None

    @property
    def boxes_(self) -> list[Box]:
        """The boxes, on the scale [0, 1]."""
        return list(map(self._on_all_axes, self._learned.boxes))

    def _check_patterns(self, patterns: Sequence[Box], scale: bool) -> None:
        variants.check_points(patterns)
        super()._check_patterns(patterns, scale)

    def _set_ranges(self, ranges: list[units.Range] | None) -> None:
        super()._set_ranges(ranges)
        has_constant = ranges and len(units.varying(ranges)) < len(ranges)
        self._axes = units.varying(ranges) if ranges and has_constant else None

    def _in_cube(self, X: Box) -> Box:
        X = super()._in_cube(X)
        return point([X.v[j] for j in self._axes], X.label) if self._axes else X

    def _gamma(self) -> Any:
        if not (self._axes and self._ranges):
            return super()._gamma()
        gamma = sensitivities(super()._gamma(), len(self._ranges))
        return [gamma[j] for j in self._axes]

    def _sides(self, B: Box) -> list[Any]:
        return super()._sides(self._on_all_axes(B))

    def _on_all_axes(self, B: Box) -> Box:
        if not (self._axes and self._ranges):
            return B
        v: list[Real] = [0.0] * len(self._ranges)
        w = list(v)
        for j, v_j, w_j in zip(self._axes, B.v, B.w, strict=True):
            v[j], w[j] = v_j, w_j
        return Box(tuple(v), tuple(w), B.label)


@dataclass(kw_only=True, eq=False, repr=False)
class SimpsonClassifier(StudyClassifier, PointClassifier):
    """A network that has Simpson's membership, and grows and contracts its boxes."""

    theta: Real = 0.26
    gamma: Real | Gamma = 1
    scale: bool = True
    tie_rule: str = "count"
    max_rows: int = 20_000
    literal: bool = False

    def _learn_boxes(self, patterns: list[Box], start: Sequence[Box] = ()) -> Model:
        learn = variants.learn if self._is_literal else shortcuts.variants.learn
        return learn(patterns, self.network(), number(self.theta), self._gamma(), start)

    @abstractmethod
    def network(self) -> variants.Network:
        """The `variants.Network` that says how this network grows and contracts."""


class FMNN(SimpsonClassifier):
    """The fuzzy min-max network, for labelled points with no missing values.

    This is the comparative study's FMNN, which tries to expand only the best box.
    Simpson's own network goes on to the next best, and so tends to make fewer boxes.

    - `theta`: the maximum box size θ. It limits only the mean length of a box's sides,
      so a single side may be longer. Under `scale`, a constant feature does not count.
    - `gamma`, `scale`, `tie_rule`, `max_rows`: as for `OnlineGFMM`.

    >>> print(*FMNN(scale=False).fit([[0, 0], [0.5, 0]], "aa").boxes_)
    [0, 0.5]×[0, 0]:a
    """

    def network(self) -> variants.Network:
        return variants.fmnn()


class EFMNN(SimpsonClassifier):
    """The enhanced fuzzy min-max network, for labelled points with no missing values.

    Unlike `FMNN`, it limits every side of a box, and tells apart nine cases of overlap
    instead of four.

    - `theta`, `gamma`, `scale`, `tie_rule`, `max_rows`: as for `OnlineGFMM`.

    >>> print(*EFMNN(scale=False).fit([[0, 0], [0.5, 0]], "aa").boxes_)
    [0, 0]×[0, 0]:a [0.5, 0.5]×[0, 0]:a
    """

    def network(self) -> variants.Network:
        return variants.efmnn()


@dataclass(kw_only=True, eq=False, repr=False)
class KNEFMNN(SimpsonClassifier):
    """An `EFMNN` that tries to expand several boxes before it makes a new one.

    - `k`: how many boxes of the row's class are tried, from the highest membership
      down.
    - `theta`, `gamma`, `scale`, `tie_rule`, `max_rows`: as for `OnlineGFMM`.

    >>> X = [[0], [0.25], [0.625], [0.375]]
    >>> [len(KNEFMNN(k=k, scale=False).fit(X, "aaaa").boxes_) for k in (1, 2)]
    [3, 2]
    """

    k: int = 5

    _trials = ({"theta": 0.5, "gamma": [2, 1, 4], "k": 2},)

    def network(self) -> variants.Network:
        return variants.knefmnn(plain(self.k))


def _most_passes(theta: Real, theta_min: Real, phi: Real) -> int:
    """The most passes that an adaptive θ can take, computed to within rounding."""
    if phi * theta < theta_min:
        return 1
    fall = math.log(theta) - math.log(max(theta_min, math.ulp(0)))
    return 1 + int(fall / -math.log(min(phi, math.nextafter(1, 0))))
