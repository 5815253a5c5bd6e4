"""IOL-GFMM, RFMNN: two more rules for the boxes that tie for the highest membership.

The comparative study's networks use the Manhattan rule, `classifier.nearest_first`.
"""

from collections import Counter
from collections.abc import Iterable

from reference.common.aliases import Label
from reference.fuzzy_min_max.boxes import Box, Real
from reference.fuzzy_min_max.classifier import Model, nearest_first
from reference.fuzzy_min_max.family.counts import counted


def lone_holders(model: Model, tied: Iterable[int], X: Box) -> list[int]:
    """IOL-GFMM: those of the tied boxes that have count 1 and give X membership 1.

    Such a box is one learning pattern, and X repeats it.

    Source: the research code and hyperbox-brain.

    >>> from reference.fuzzy_min_max.family.counts import CountedBox
    >>> boxes = [CountedBox((0,), (0.5,), "a", 9), CountedBox((0.25,), (0.25,), "b")]
    >>> lone_holders(Model(boxes, [1]), [0, 1], Box((0.25,), (0.25,)))
    [1]
    """
    B = model.boxes
    lone = [i for i in sorted(tied) if counted(B[i]).count == 1]
    return [i for i in lone if model.membership(B[i], X, model.gamma) == 1]


def class_counts(model: Model, tied: Iterable[int]) -> Counter[Label]:
    """IOL-GFMM: for each class, the sum of the counts of its boxes among the tied ones.

    Source: the research code and hyperbox-brain.

    Decision: those programs weight each count by the membership, and divide by the
    total. All the tied boxes have the same membership, so we compare the whole numbers.

    >>> from reference.fuzzy_min_max.family.counts import CountedBox
    >>> boxes = [CountedBox((0,), (0,), c, n) for c, n in zip("aba", (2, 3, 2))]
    >>> class_counts(Model(boxes, [1]), [0, 1, 2])
    Counter({'a': 4, 'b': 3})
    """
    total: Counter[Label] = Counter()
    for i in tied:
        total[model.boxes[i].label] += counted(model.boxes[i]).count
    return total


def count_rule(model: Model, tied: Iterable[int], X: Box) -> list[int]:
    """IOL-GFMM: the indices of tied boxes, sorted by the count rule, the winner first.

    If there is one of the `lone_holders`, the earliest wins. Otherwise the class with
    the largest of the `class_counts` wins.

    Source: the research code. hyperbox-brain draws one of the lone holders at random.

    At 0.5 both of these boxes give membership 0.75. The second has the nearer centre,
    but the first has absorbed more patterns:

    >>> from reference.fuzzy_min_max.family.counts import CountedBox
    >>> boxes = [CountedBox((0,), (0.25,), "a", 3), CountedBox((0.75,), (0.75,), "b")]
    >>> model, X = Model(boxes, gamma=[1]), Box((0.5,), (0.5,))
    >>> count_rule(model, [0, 1], X), nearest_first(model, [0, 1], X)
    ([0, 1], [1, 0])

    Decision: between classes with equal counts, the Manhattan rule decides. The
    authors' programs take the lowest label, but our labels need have no order.

    >>> boxes[1] = CountedBox((0.75,), (0.75,), "b", 3)
    >>> count_rule(Model(boxes, gamma=[1]), [0, 1], X)
    [1, 0]
    """
    nearest = nearest_first(model, tied, X)
    lone, total = lone_holders(model, nearest, X), class_counts(model, nearest)
    others = [i for i in nearest if i not in lone]
    return lone + sorted(others, key=lambda i: -total[model.boxes[i].label])


def corner_distance(B: Box, X: Box) -> Real:
    r"""RFMNN: the mean distance from the point X to the two corners of the box B.

    $$d = \frac{1}{2n} \sum_{j=1}^n \big( |x_j - v_j| + |x_j - w_j| \big)$$

    Source: the abstract says that a distance settles ties. The formula is from
    hyperbox-brain.

    >>> corner_distance(Box((0, 0), (0.25, 0.5)), Box((0.5, 0.5), (0.5, 0.5)))
    0.3125
    """
    x, n = X.v, len(X.v)
    total: Real = 0
    for j in range(n):
        total += max(x[j] - B.v[j], B.v[j] - x[j]) + max(x[j] - B.w[j], B.w[j] - x[j])
    return total / (2 * n)


def corner_rule(model: Model, tied: Iterable[int], X: Box) -> list[int]:
    """RFMNN: the indices of tied boxes, sorted by the corner rule, the winner first.

    The box with the least `corner_distance` wins, and then the earlier box.

    Source: hyperbox-brain.

    Both of these boxes contain the point. The first has its centre there, but the
    second is smaller:

    >>> model = Model([Box((0,), (1,), "a"), Box((0.5,), (0.75,), "b")], gamma=[1])
    >>> X = Box((0.5,), (0.5,))
    >>> corner_rule(model, [0, 1], X), nearest_first(model, [0, 1], X)
    ([1, 0], [0, 1])
    """
    return sorted(tied, key=lambda i: (corner_distance(model.boxes[i], X), i))
