"""Acceleration: two lemmas that rule a box out before it is tested.

A box that is far from a pattern is certain to fail the size test, so it need not be
tried. Our shortcuts apply the size test itself first, which rules out at least as much.
So the lemmas are stated and tested here, and no learner of ours depends on them.

Khuat and Gabrys, "Accelerated learning algorithms of general fuzzy min-max neural
network using a novel hyperbox selection rule", Information Sciences 547 (2021) 887-909,
arXiv:2003.11333. We had its abstract alone, so the statements are ours.
"""

from collections.abc import Sequence

from reference.fuzzy_min_max.boxes import Box, Real
from reference.fuzzy_min_max.expansion import fits
from reference.fuzzy_min_max.membership import membership
from reference.fuzzy_min_max.parameters import Gamma
from reference.fuzzy_min_max.similarity import MEASURES
from reference.fuzzy_min_max.ties import Tier


def floor(theta: Real, gamma: Gamma) -> Real:
    r"""Acceleration: the membership or similarity below which the size test must fail.

    $$1 - \gamma^* \theta, \qquad \gamma^* = \max_{j=1}^n \gamma_j$$

    Source: the abstract has the idea, and hyperbox-brain the threshold.

    >>> floor(0.25, gamma=[1, 2])
    0.5
    """
    return 1 - max(gamma) * theta


def incremental_lemma(B: Box, X: Box, theta: Real, gamma: Gamma) -> bool:
    """Acceleration: if B and X pass the size test, X's membership reaches the `floor`.

    Proof: X lies no further beyond B than the side of the grown box is long, and that
    is at most θ. So no ramp exceeds γ*θ. Rounding keeps order, so this holds in floats
    too.

    Source: our statement, from the threshold in hyperbox-brain. It is about GFMM's
    membership, and not about Simpson's or that of mixed data.

    >>> incremental_lemma(Box((0,), (0,)), Box((0.25,), (0.25,)), 0.25, [2])
    True

    The converse is false. This point is well above the floor, and fails the size test:

    >>> B, X = Box((0,), (0.25,)), Box((0.375,), (0.375,))
    >>> membership(B, X, [1]), floor(0.25, [1]), fits(B, X, 0.25)
    (0.875, 0.75, False)
    """
    return not fits(B, X, theta) or membership(B, X, gamma) >= floor(theta, gamma)


def worth_trying(ranked: Sequence[Tier], theta: Real, gamma: Gamma) -> list[Tier]:
    """Acceleration: a ranking of boxes, cut off below the `floor`.

    By the `incremental_lemma`, the box that an online learner chooses is still in it.

    Source: hyperbox-brain.

    >>> worth_trying([(0.875, [2]), (0.75, [0]), (0.5, [1])], theta=0.25, gamma=[1])
    [(0.875, [2]), (0.75, [0])]
    """
    return [(b, tied) for b, tied in ranked if b >= floor(theta, gamma)]


def agglomerative_lemma(B_i: Box, B_h: Box, theta: Real, gamma: Gamma) -> bool:
    """Acceleration: boxes that pass the size test have no similarity below the floor.

    Proof: each of the four similarities measures distances between ends of the two
    boxes, and none of those is longer than the side of the merged box.

    Source: our statement, from the threshold in hyperbox-brain.

    >>> agglomerative_lemma(Box((0,), (0.125,)), Box((0.25,), (0.25,)), 0.25, [1])
    True

    So σ can be raised to the floor, and every σ up to there gives the same boxes:

    >>> from reference.fuzzy_min_max.agglomerative import learn_2
    >>> from reference.fuzzy_min_max.boxes import on_a_line
    >>> for sigma in 0, floor(0.25, [1]), 0.875:
    ...     print(*learn_2(on_a_line([0, 0.25, 0.75], "aaa"), 0.25, sigma).boxes)
    [0, 0.25]:a [0.75, 0.75]:a
    [0, 0.25]:a [0.75, 0.75]:a
    [0, 0]:a [0.25, 0.25]:a [0.75, 0.75]:a
    """
    least = min(similarity(B_i, B_h, gamma) for similarity in MEASURES.values())
    return not fits(B_i, B_h, theta) or least >= floor(theta, gamma)
