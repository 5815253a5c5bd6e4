"""EIOL-GFMM: improved online learning for data with both numbers and categories.

It learns as IOL-GFMM does. A box must pass one more test in order to grow: its
categories may not become much more mixed than they were.

Khuat and Gabrys, "An online learning algorithm for a neuro-fuzzy classifier with
mixed-attribute data", Applied Soft Computing (2023), arXiv:2009.14670. We had its
abstract alone.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from reference.common.checks import (
    check_choice,
    check_features,
    check_number,
    check_width,
)
from reference.common.errors import InputError
from reference.fuzzy_min_max.boxes import Real, check_patterns
from reference.fuzzy_min_max.classifier import Model, Score
from reference.fuzzy_min_max.expansion import fits, ranking
from reference.fuzzy_min_max.family.counts import hull
from reference.fuzzy_min_max.family.improved import rivals_met
from reference.fuzzy_min_max.family.tallies import (
    MixedBox,
    absorb,
    clash,
    entropy_growth,
    mixed_membership,
)
from reference.fuzzy_min_max.family.ties import count_rule
from reference.fuzzy_min_max.parameters import Gamma, check_theta, sensitivities
from reference.fuzzy_min_max.ties import Order, later_first


@dataclass(frozen=True)
class Settings:
    """The parameters that EIOL-GFMM has beside γ.

    `theta` is the maximum box size θ. `alpha` is the weight α of the numeric features
    in the membership. `delta` is the most that the entropy may grow, δ, on "every"
    categorical feature or in the "mean", as `entropy_test` says.
    """

    theta: Real
    delta: Real = 0.5
    alpha: Real = 0.5
    entropy_test: str = "every"

    def __post_init__(self) -> None:
        check_theta(self.theta)
        check_number("delta", self.delta, 0, 1)
        check_number("alpha", self.alpha, 0, 1)
        check_choice("entropy_test", self.entropy_test, ["every", "mean"])

    @property
    def membership(self) -> Score:
        """The `mixed_membership` with this α."""
        return partial(mixed_membership, alpha=self.alpha)


def check_mixed(patterns: Sequence[MixedBox], start: Sequence[MixedBox] = ()) -> int:
    """Refuse patterns that are unlike each other, and count their numeric features.

    >>> check_mixed([MixedBox((0.5,), (0.5,), "a", 1, ({"red": 1}, {"long": 1}))])
    1
    """
    n = check_width([X.v for X in patterns], len(start[0].v) if start else None)
    r = check_width([X.tallies for X in [*patterns, *start]])
    check_features(n + r)
    if n:
        check_patterns(patterns)
    for t, X in enumerate(patterns):
        if any(len(h) != 1 for h in X.tallies):
            raise InputError("a pattern has one category on each feature", row=t)
    return n


def stays_pure(B: MixedBox, X: MixedBox, settings: Settings) -> bool:
    r"""EIOL-GFMM: the entropy test, whether B's categories stay pure enough with X.

    The `entropy_growth` must be at most δ, on every feature or else in the mean.

    $$Z_j \le \delta \quad \forall j \in [1, r], \qquad \text{or} \qquad
      \frac{1}{r} \sum_{j=1}^r Z_j \le \delta$$

    Source: the abstract has the idea. Both forms are from hyperbox-brain, where the
    first is the default.

    Here Z is 0 on the first feature, and 1 on the second:

    >>> B = MixedBox((), (), "a", 1, ({"red": 1}, {"round": 1}))
    >>> X = MixedBox((), (), "a", 1, ({"red": 1}, {"long": 1}))
    >>> for test in "every", "mean":
    ...     print(stays_pure(B, X, Settings(1, delta=0.5, entropy_test=test)))
    False
    True
    """
    Z = entropy_growth(B, X)
    if Z and settings.entropy_test == "mean":
        total = 0.0
        for Z_j in Z:
            total += Z_j
        return total / len(Z) <= settings.delta
    return all(Z_j <= settings.delta for Z_j in Z)


def may_grow(
    boxes: Sequence[MixedBox], i: int, X: MixedBox, settings: Settings
) -> bool:
    """EIOL-GFMM: whether box i may grow to contain X.

    It must pass the size test and the entropy test. The grown box, with its new
    tallies, must then `clash` with no rival.

    Source: hyperbox-brain.

    Here box 0 would be too wide, box 1 would meet box 2, and box 3 has another colour:

    >>> from reference.fuzzy_min_max.boxes import on_a_line
    >>> from reference.fuzzy_min_max.family.tallies import with_categories
    >>> points = on_a_line([0, 0.25, 0.375, 0.625, 0.5], "aabaa")
    >>> *boxes, X = map(with_categories, points, ["R", "R", "R", "G", "R"])
    >>> [may_grow(boxes, i, X, Settings(theta=0.25)) for i in (0, 1, 3)]
    [False, False, False]
    >>> may_grow(boxes, 3, X, Settings(theta=0.25, delta=1))
    True
    """
    if not (fits(boxes[i], X, settings.theta) and stays_pure(boxes[i], X, settings)):
        return False
    H = hull(boxes[i], X, absorb)
    return not any(clash(H, boxes[k]) for k in rivals_met(boxes, i, H))


def present(
    boxes: Sequence[MixedBox],
    X: MixedBox,
    settings: Settings,
    gamma: Gamma,
    order: Order = later_first,
) -> list[MixedBox]:
    """EIOL-GFMM: learn one more pattern X, and return the new list of boxes.

    Source: hyperbox-brain.

    The first box is further away, but has the pattern's category, so it grows:

    >>> from reference.fuzzy_min_max.boxes import on_a_line
    >>> from reference.fuzzy_min_max.family.tallies import with_categories
    >>> *boxes, X = map(with_categories, on_a_line([0, 0.75, 0.5], "aaa"), "RGR")
    >>> print(*present(boxes, X, Settings(theta=1, delta=1), gamma=[1]))
    [0, 0.5]×{R: 2}:a(2) [0.75, 0.75]×{G: 1}:a(1)
    """
    B = list(boxes)
    for b, i in order(ranking(B, X, gamma, settings.membership)):
        if b == 1:
            B[i] = absorb(B[i], X)  # it counts X and its categories, and no side moves
            return B
        if may_grow(B, i, X, settings):
            B[i] = hull(B[i], X, absorb)
            return B
    return [*B, X]


def learn(
    patterns: Sequence[MixedBox],
    settings: Settings,
    gamma: Real | Gamma = 1,
    start: Sequence[MixedBox] = (),
) -> Model:
    """EIOL-GFMM: learn the patterns in order, from any boxes in `start`.

    Source: hyperbox-brain.

    Decision: the Manhattan rule, which the count rule falls back on, looks at the
    numeric features alone. If there are none, it takes the earlier box.

    A box may grow across a rival that has another category:

    >>> from reference.fuzzy_min_max.boxes import on_a_line
    >>> from reference.fuzzy_min_max.family.tallies import with_categories
    >>> patterns = list(map(with_categories, on_a_line([0, 0.25, 0.5], "aba"), "RGR"))
    >>> print(*learn(patterns, Settings(theta=0.5)).boxes)
    [0, 0.5]×{R: 2}:a(2) [0.25, 0.25]×{G: 1}:b(1)
    """
    gamma = sensitivities(gamma, check_mixed(patterns, start))
    B = list(start)
    for X in patterns:
        B = present(B, X, settings, gamma)
    return Model([*B], gamma, settings.membership, count_rule)
