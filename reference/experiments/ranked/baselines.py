"""Two simple classifiers to compare with, which ignore the order of the classes."""

import math
from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from statistics import pstdev
from typing import Any

from reference.common.aliases import Label
from reference.ranked.classifier import votes, winners
from reference.ranked.defaults import means, voters
from reference.ranked.relations import Object, reduced


def majority(labels: Sequence[Label]) -> Label:
    """The largest class, or the first of several.

    >>> majority("abba"), majority("abb")
    ('a', 'b')
    """
    return winners(Counter(labels))[0]


def plain_knn(
    X: Sequence[Object], labels: Sequence[Any], queries: Sequence[Object], k: int
) -> list[Label]:
    """Euclidean k-NN on standardised features, with the mean for a missing value.

    The means and standard deviations come from the values that are not missing. Ties
    are broken as in the ranked model, so that only the distance differs.

    >>> plain_knn([[0, 0], [1, 100]], "ab", queries=[[1, 40], [None, 40]], k=1)
    ['b', 'a']
    """
    centre = list(map(float, means(X)))
    spread = [pstdev(values) or 1 for values in _measured(X)]

    def standardised(row: Object) -> list[float]:
        return [
            0.0 if value is None else (float(value) - c) / s
            for value, c, s in zip(row, centre, spread, strict=True)
        ]

    points, answers = list(map(standardised, X)), []
    for query in map(standardised, queries):
        d = {j: Fraction(math.dist(point, query)) for j, point in enumerate(points)}
        answers.append(winners(votes(labels, voters(d, k, ranks=labels)))[0])
    return answers


def _measured(X: Sequence[Object]) -> list[list[Fraction]]:
    """Each feature's values, with a lone 0 for a feature that has none."""
    columns = (reduced(column).values() for column in zip(*X, strict=True))
    return [list(values) or [Fraction(0)] for values in columns]
