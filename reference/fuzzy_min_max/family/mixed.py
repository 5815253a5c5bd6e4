"""EIOL-GFMM: improved online learning for data with both numbers and categories.

It learns as IOL-GFMM does. A box must pass one more test in order to grow: its
categories may not become much more mixed than they were.

Khuat and Gabrys, "An online learning algorithm for a neuro-fuzzy classifier with
mixed-attribute data", Applied Soft Computing (2023), arXiv:2009.14670. We had its
abstract alone.
"""

from collections.abc import Iterator, Sequence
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
from reference.fuzzy_min_max.family.improved import (
    Refusal,
    Step,
    adjust,
    best_takers,
    rivals_met,
)
from reference.fuzzy_min_max.family.tallies import (
    MixedBox,
    absorb,
    clash,
    entropy_growth,
    mixed_membership,
)
from reference.fuzzy_min_max.family.ties import count_rule
from reference.fuzzy_min_max.parameters import Gamma, check_theta, sensitivities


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


def refusal(
    boxes: Sequence[MixedBox], i: int, X: MixedBox, settings: Settings
) -> Refusal | None:
    """EIOL-GFMM: why box i may not grow to contain X, or None if it may.

    It must pass the size test and the entropy test. The grown box, with its new
    tallies, must then `clash` with no rival.

    Source: hyperbox-brain.

    >>> from reference.fuzzy_min_max.boxes import on_a_line
    >>> from reference.fuzzy_min_max.family.tallies import with_categories
    >>> points = on_a_line([0, 0.25, 0.375, 0.625, 0.5], "aabaa")
    >>> *boxes, X = map(with_categories, points, ["R", "R", "R", "G", "R"])
    >>> [refusal(boxes, i, X, Settings(theta=0.25)).test for i in (0, 1, 3)]
    ['size', 'overlap', 'entropy']
    """
    if not fits(boxes[i], X, settings.theta):
        return Refusal(i, "size")
    if not stays_pure(boxes[i], X, settings):
        return Refusal(i, "entropy")
    H = hull(boxes[i], X, absorb)
    for k in rivals_met(boxes, i, H):
        if clash(H, boxes[k]):
            return Refusal(i, "overlap", k)
    return None


def choices(
    boxes: Sequence[MixedBox], X: MixedBox, settings: Settings, gamma: Gamma
) -> list[int | None]:
    """EIOL-GFMM: the boxes that tie to take X, our choice first, or [None] for none.

    Source: hyperbox-brain.

    The first box is further away, but has the pattern's category:

    >>> from reference.fuzzy_min_max.boxes import on_a_line
    >>> from reference.fuzzy_min_max.family.tallies import with_categories
    >>> *boxes, X = map(with_categories, on_a_line([0, 0.75, 0.5], "aaa"), "RGR")
    >>> [choices(boxes, X, Settings(1, 1, alpha), [1]) for alpha in (0.5, 1)]
    [[0], [1]]
    """
    ranked = ranking(boxes, X, gamma, settings.membership)
    return best_takers(ranked, lambda i: refusal(boxes, i, X, settings) is None)


def step(
    boxes: Sequence[MixedBox],
    X: MixedBox,
    i: int | None,
    settings: Settings,
    gamma: Gamma,
) -> Step[MixedBox]:
    """EIOL-GFMM: learn one pattern X, where i is one of its `choices` of box.

    Source: hyperbox-brain.

    >>> from reference.fuzzy_min_max.boxes import on_a_line
    >>> from reference.fuzzy_min_max.family.tallies import with_categories
    >>> B, X = map(with_categories, on_a_line([0, 0.25], "aa"), "RG")
    >>> step([B], X, None, Settings(theta=0.5, delta=0.5), [1]).refused
    [Refusal(i=0, test='entropy', k=None)]
    >>> print(*step([B], X, 0, Settings(theta=0.5, delta=1), [1]).boxes)
    [0, 0.25]×{R: 1, G: 1}:a(2)
    """
    ranked = ranking(boxes, X, gamma, settings.membership)
    return adjust(boxes, X, ranked, i, lambda k: refusal(boxes, k, X, settings), absorb)


def steps(
    patterns: Sequence[MixedBox],
    settings: Settings,
    gamma: Real | Gamma = 1,
    start: Sequence[MixedBox] = (),
) -> Iterator[Step[MixedBox]]:
    """EIOL-GFMM: learn the patterns in order, and yield a `Step` for each.

    Learning begins from the boxes in `start`, by default none.

    Source: hyperbox-brain.

    >>> from reference.fuzzy_min_max.boxes import on_a_line
    >>> from reference.fuzzy_min_max.family.tallies import with_categories
    >>> patterns = list(map(with_categories, on_a_line([0, 0.25, 0.5], "aaa"), "RGR"))
    >>> [each.i for each in steps(patterns, Settings(theta=0.5))]
    [None, None, 0]
    """
    gamma = sensitivities(gamma, check_mixed(patterns, start))
    boxes = start
    for X in patterns:
        ours = choices(boxes, X, settings, gamma)[0]
        done = step(boxes, X, ours, settings, gamma)
        yield done
        boxes = done.boxes


def learn(
    patterns: Sequence[MixedBox],
    settings: Settings,
    gamma: Real | Gamma = 1,
    start: Sequence[MixedBox] = (),
) -> Model:
    """EIOL-GFMM: run all the `steps`, and return a network that uses the `count_rule`.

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
    boxes = start
    for done in steps(patterns, settings, gamma, start):
        boxes = done.boxes
    gamma = sensitivities(gamma, len(boxes[0].v))
    return Model([*boxes], gamma, settings.membership, count_rule)
