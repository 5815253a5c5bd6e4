"""Density-preserving sampling: folds that each resemble the whole data set."""

from collections.abc import Sequence
from itertools import combinations
from statistics import fmean
from typing import Any

from reference.common.aliases import Label, Row
from reference.common.checks import (
    check_integer,
    check_labels,
    check_limit,
    check_numbers,
)
from reference.common.classes import class_indices
from reference.common.errors import InputError
from reference.common.inputs import as_labels, as_rows, plain_parameter
from reference.evaluation.validation import Split

Points = Sequence[Sequence[float]]

# Beyond this a sum of squared distances could overflow.
LARGEST = 1e140


def density_preserving_folds(
    X: Sequence[Row],
    labels: Sequence[Label],
    folds: int = 4,
    *,
    max_pairs: int = 20_000_000,
) -> list[Split]:
    """Fuzzy Section IV: Budka and Gabrys's density-preserving folds.

    The rows are halved again and again, with close neighbours sent to different halves,
    so `folds` must be a power of two. Nothing is random. Distances are Euclidean,
    computed in floats, and X is not scaled first. `max_pairs` limits the number of
    pairs of rows that share a class, since all those pairs are sorted by distance.

    >>> X = [[0], [1], [3], [5], [9], [12], [16], [20]]
    >>> for split in density_preserving_folds(X, "aaaaaaaa"):
    ...     print([X[i][0] for i in split.testing])
    [3, 12]
    [1, 16]
    [0, 9]
    [5, 20]

    Reconstructed: the paper only cites the method. This follows a MATLAB routine, found
    in public, that names the same article. It recovers the authors' folds for some
    of their data sets and not for others, so the experiments read their stored folds.
    """
    X, labels, folds = as_rows(X), as_labels(labels), plain_parameter(folds)
    check_numbers(X)
    check_labels(labels, len(X))
    check_integer("folds", folds, 2)
    if folds.bit_count() != 1:
        raise InputError(f"`folds` must be a power of two, such as 4 or 8, not {folds}")
    if folds > len(X):
        raise InputError(f"{len(X)} rows are too few for {folds} folds")
    sizes = map(len, class_indices(labels).values())
    pairs = sum(m * (m - 1) // 2 for m in sizes)
    check_limit(
        "max_pairs", plain_parameter(max_pairs), pairs, "pairs of rows within a class"
    )
    points = [_as_floats(row, i) for i, row in enumerate(X)]
    everyone = range(len(X))
    parts = [list(everyone)]
    while len(parts) < folds:
        parts = [half for part in parts for half in halve(points, labels, part)]
    return [Split(sorted(set(everyone) - set(part)), part) for part in parts]


def halve(
    X: Points, labels: Sequence[Label], rows: Sequence[int]
) -> tuple[list[int], list[int]]:
    """Fuzzy Section IV: split these rows into two halves, separating each close pair.

    The two rows of a pair are placed so that they are, on average, as far as possible
    from the rows of their class already in their halves. A row left over joins the
    smaller half or, if the sizes are equal, the half that is farther from it.

    >>> halve([[0], [1], [3], [5], [9], [12], [16], [20]], "aaaaaaaa", range(8))
    ([1, 2, 5, 6], [0, 3, 4, 7])

    Decision: the classes are taken in the order of their labels, as in the routine; if
    the labels cannot be sorted, in the order in which they are met.
    """
    first: list[int] = []
    second: list[int] = []
    for members in _classes_in_order(labels, rows):
        A: list[int] = []
        B: list[int] = []
        for x, y in closest_pairs(X, members):
            as_given = _mean_distance(X, x, A) + _mean_distance(X, y, B)
            swapped = _mean_distance(X, x, B) + _mean_distance(X, y, A)
            A.append(y if as_given < swapped else x)
            B.append(x if as_given < swapped else y)
        for x in set(members).difference(A, B):
            if len(first) != len(second):
                joins_B = len(second) < len(first)
            else:
                joins_B = _mean_distance(X, x, A) < _mean_distance(X, x, B)
            (B if joins_B else A).append(x)
        first += A
        second += B
    return sorted(first), sorted(second)


def closest_pairs(X: Points, rows: Sequence[int]) -> list[tuple[int, int]]:
    """Fuzzy Section IV: pair off the rows, always taking the closest pair that is left.

    Each pair lists its later row first. Of equally close pairs, we take the one with
    the lowest earlier row, and then the one with the lowest later row.

    >>> closest_pairs([[0], [5], [6], [7], [20]], range(5))
    [(2, 1), (3, 0)]
    """
    left, pairs = set(rows), []
    for y, x in sorted(combinations(rows, 2), key=lambda p: _distance(X, *p)):
        if x in left and y in left:
            left -= {x, y}
            pairs.append((x, y))
    return pairs


def _distance(X: Points, x: int, y: int) -> float:
    """The squared Euclidean distance, summed in the same order in every Python."""
    total = 0.0
    for a, b in zip(X[x], X[y], strict=True):
        total += (a - b) * (a - b)
    return total


def _mean_distance(X: Points, x: int, S: Sequence[int]) -> float:
    return fmean(_distance(X, x, y) for y in S) if S else 0


def _classes_in_order(labels: Sequence[Label], rows: Sequence[int]) -> list[list[int]]:
    classes: dict[Any, list[int]] = class_indices(labels[i] for i in rows)
    try:
        order = sorted(classes)
    except TypeError:
        order = list(classes)
    return [[rows[i] for i in classes[label]] for label in order]


def _as_floats(row: Row, i: int) -> list[float]:
    for j, value in enumerate(row):
        if not -LARGEST <= value <= LARGEST:
            cause = f"the value is beyond ±{LARGEST}, too large to square; scale it"
            raise InputError(cause, row=i, column=j)
    return [float(value) for value in row]
