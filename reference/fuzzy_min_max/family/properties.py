"""IOL-GFMM, EIOL-GFMM, RFMNN: properties of the learners, each as a function.

Each function returns whether its property holds for the given arguments. They are our
own observations, and not the articles' theorems. They hold on labelled points with γ
above 0, and the tests try them on floats and on fractions.

Some of the comparative study's `properties` hold too. All three learners keep every
side within θ. IOL-GFMM keeps each pattern in a box of its class, and RFMNN's rivals
share no volume.
"""

from collections.abc import Sequence
from itertools import combinations, pairwise

from reference.fuzzy_min_max.agglomerative import meet
from reference.fuzzy_min_max.boxes import Box
from reference.fuzzy_min_max.classifier import Model, classify
from reference.fuzzy_min_max.expansion import expand
from reference.fuzzy_min_max.family import improved
from reference.fuzzy_min_max.family.counts import CountedBox
from reference.fuzzy_min_max.family.tallies import MixedBox, entropy, entropy_growth

# An entropy has logarithms, so it is rounded even if the data are fractions.
_ROUNDING = 1e-12


def counts_add_up(patterns: Sequence[Box], boxes: Sequence[CountedBox]) -> bool:
    """IOL-GFMM, EIOL-GFMM: each class's counts add up to its number of patterns.

    >>> X = Box((0,), (0,), "a")
    >>> [counts_add_up([X, X], [CountedBox((0,), (0,), "a", n)]) for n in (2, 1)]
    [True, False]
    """
    absorbed = [B.label for B in boxes for _ in range(B.count)]
    labels = [X.label for X in patterns]
    return all(absorbed.count(c) == labels.count(c) for c in absorbed + labels)


def ends_are_values(patterns: Sequence[Box], boxes: Sequence[Box]) -> bool:
    """IOL-GFMM, EIOL-GFMM: every end of a side is a value of the data.

    There is no contraction, which would make new values.

    >>> patterns = [Box((0,), (0,)), Box((0.5,), (0.5,))]
    >>> [ends_are_values(patterns, [Box((0,), (w,))]) for w in (0.5, 0.25)]
    [True, False]
    """
    return all(
        {B.v[j], B.w[j]} <= {X.v[j] for X in patterns}
        for B in boxes
        for j in range(len(B.v))
    )


def boxes_only_grow(history: Sequence[Sequence[Box]]) -> bool:
    """IOL-GFMM, EIOL-GFMM: from step to step, no box shrinks or leaves its place.

    `history` has the list of boxes after each step.

    >>> before = [Box((0.25,), (0.5,), "a")]
    >>> [boxes_only_grow([before, [Box((0,), (w,), "a")]]) for w in (0.5, 0.25)]
    [True, False]
    """
    return all(
        len(before) <= len(after)
        and all(_holds(after[i], B) for i, B in enumerate(before))
        for before, after in pairwise(history)
    )


def later_rival_is_a_point(boxes: Sequence[Box]) -> bool:
    """IOL-GFMM: if boxes of two classes meet, the later one is a single point.

    It was made inside the earlier one, and neither has grown since.

    >>> A = Box((0,), (0.5,), "a")
    >>> [later_rival_is_a_point([A, Box((0.25,), (w,), "b")]) for w in (0.25, 0.375)]
    [True, False]
    """
    pairs = combinations(boxes, 2)
    return all(B.v == B.w for A, B in pairs if A.label != B.label and meet(A, B))


def zero_size_counts_points(patterns: Sequence[Box]) -> bool:
    """IOL-GFMM: θ = 0 gives one box for each distinct labelled point.

    >>> from reference.fuzzy_min_max.boxes import on_a_line
    >>> zero_size_counts_points(on_a_line([0, 0, 0, 1], "aaba"))
    True
    """
    return len(improved.learn(patterns, theta=0).boxes) == len(set(patterns))


def recalls_every_pattern(patterns: Sequence[Box], model: Model) -> bool:
    """IOL-GFMM: if no point occurs twice, every learning pattern gets its own class.

    A pattern that fell inside a rival became a box of count 1, which the count rule
    puts first.

    >>> from reference.fuzzy_min_max.boxes import on_a_line
    >>> patterns = on_a_line([0, 0.5, 0.25], "aab")
    >>> model = improved.learn(patterns, theta=0.5)
    >>> recalls_every_pattern(patterns, model)
    True
    >>> recalls_every_pattern(patterns, Model(model.boxes, [1]))  # the Manhattan rule
    False
    """
    return all(classify(model, X) == X.label for X in patterns)


def entropy_growth_is_bounded(B: MixedBox, X: MixedBox) -> bool:
    """EIOL-GFMM: 0 ≤ Z_j ≤ H(1, n) ≤ 1, where the box has count n and X has count 1.

    H(1, n) is the entropy of a tally of 1 against n. Z_j equals it exactly if the
    category is new to the box. So δ = 1 refuses nothing. And δ = 0 leaves one category
    in each tally if α < 1; at α = 1, a box counts any pattern that lies inside it, with
    no entropy test.

    >>> B = MixedBox((), (), "a", 3, ({"red": 2, "green": 1}, {"round": 3}))
    >>> X = MixedBox((), (), "a", 1, ({"green": 1}, {"long": 1}))
    >>> entropy_growth_is_bounded(B, X)
    True
    """
    most = entropy({"new": 1, "old": B.count})
    for j, Z_j in enumerate(entropy_growth(B, X)):
        is_new = not B.tallies[j].keys() & X.tallies[j].keys()
        is_most = abs(Z_j - most) < _ROUNDING
        if is_most != is_new or not 0 <= Z_j < most + _ROUNDING:
            return False
    return most <= 1


def tallies_add_up(boxes: Sequence[MixedBox]) -> bool:
    """EIOL-GFMM: each tally of a box adds up to its count.

    >>> h = {"red": 2, "green": 1}
    >>> [tallies_add_up([MixedBox((), (), "a", n, (h,))]) for n in (3, 2)]
    [True, False]
    """
    return all(sum(h.values()) == B.count for B in boxes for h in B.tallies)


def patterns_stay_tallied(
    patterns: Sequence[MixedBox], boxes: Sequence[MixedBox]
) -> bool:
    """EIOL-GFMM: if α > 0, a box of its class contains and has tallied each pattern.

    >>> X = MixedBox((0.5,), (0.5,), "a", 1, ({"red": 1},))
    >>> for category in "red", "green":
    ...     B = MixedBox((0,), (0.5,), "a", 2, ({category: 2},))
    ...     print(patterns_stay_tallied([X], [B]))
    True
    False
    """

    def has(B: MixedBox, X: MixedBox) -> bool:
        tallied = (h.keys() <= B.tallies[j].keys() for j, h in enumerate(X.tallies))
        return _holds(B, X) and all(tallied)

    return all(any(has(B, X) for B in boxes) for X in patterns)


def _holds(B: Box, X: Box) -> bool:
    """Whether B has the label of X, and need not grow to contain it."""
    return expand(X, B) == Box(B.v, B.w, B.label)
