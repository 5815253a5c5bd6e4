"""Gamma Based Similarity in tiles, and three selection methods that read the tiles."""

import math

import numpy as np

from tests.oracle.trial.gamma import code
from tests.oracle.trial.integers import class_codes, narrowest

TILE = 256
WITNESSES = 32


class Gbs:
    """The dissimilarity under GBS: how many features differ by more than their σ."""

    def __init__(self, X, params):
        coded = code(X, len(X), {})
        self.columns = [c.astype(narrowest(int(c.max()))) for c in coded.T]
        self.sigmas = [_sigma(c, params.get("ddof", 1)) for c in self.columns]
        self.count_type = narrowest(len(self.columns) + 1)
        self.far = len(self.columns) + 1

    def tile(self, first, last):
        """The dissimilarities from these rows to all the rows."""
        apart = np.zeros((last - first, len(self.columns[0])), dtype=self.count_type)
        for column, sigma in zip(self.columns, self.sigmas, strict=True):
            apart += np.abs(column[first:last, None] - column) > sigma
        return apart


class Euclidean:
    """Distances by `math.dist`, whose rounding decides the estimators' ties."""

    far = math.inf

    def __init__(self, X):
        self.X = X

    def tile(self, first, last):
        return np.array([[math.dist(a, b) for b in self.X] for a in self.X[first:last]])


def _sigma(column, ddof):
    n = len(column)
    if n == 1:
        return 0
    values = column.astype(narrowest(n * int(column.max()) ** 2))
    total, squares = int(values.sum()), int((values * values).sum())
    return math.isqrt((n * squares - total**2) // (n * (n - ddof)))


def _measure(case):
    if case["params"].get("dissimilarity") == "euclidean":
        return Euclidean(case["X"])
    return Gbs(case["X"], case["params"])


def _tiles(measure, size):
    for first in range(0, size, TILE):
        yield first, measure.tile(first, min(first + TILE, size))


def _matrix(measure, size):
    return np.concatenate([tile for _, tile in _tiles(measure, size)])


def _survives(own, voters, rule):
    votes = np.bincount(voters, minlength=own + 1)
    friends = votes[own]
    if rule == "any":
        return friends == len(voters)
    if rule == "majority":
        return 2 * friends >= len(voters)
    return friends == votes.max()


def gbs(case):
    """The matrix of similarities between all the rows."""
    X = case["X"]
    return (len(X[0]) - _matrix(Gbs(X, {}), len(X))).tolist()


def enn(case):
    """The rows that their k nearest others, with their ties, do not outvote."""
    _, codes = class_codes(case["y"])
    if len(codes) == 1:
        return [0]
    measure, rule = _measure(case), case["params"].get("rule", "plurality")
    k = min(case["params"].get("k", 3), len(codes) - 1)
    kept = []
    for first, tile in _tiles(measure, len(codes)):
        lines = np.arange(len(tile))
        tile[lines, first + lines] = measure.far
        radii = np.partition(tile, k - 1, axis=1)[:, k - 1]
        for x, near in enumerate(tile <= radii[:, None], start=first):
            if _survives(codes[x], codes[near], rule):
                kept.append(x)
    return kept


def rnge(case):
    """The rows that their relative neighbours do not outvote."""
    _, codes = class_codes(case["y"])
    rule = case["params"].get("rule", "majority")
    D = _matrix(_measure(case), len(codes))
    return [
        x
        for x in range(len(D))
        if _survives(codes[x], codes[_relative_neighbours(D, x)], rule)
    ]


def _relative_neighbours(D, x):
    # The nearest rows part the most pairs, so they are tried first.
    order = np.argsort(D[x], kind="stable")
    joined = order[order != x]
    for start in range(0, len(order), WITNESSES):
        z = order[start : start + WITNESSES]
        if not len(joined) or D[x, z[0]] >= D[x, joined[-1]]:
            break
        detours = np.maximum(D[x, z, None], D[np.ix_(z, joined)])
        joined = joined[detours.min(axis=0) >= D[x, joined]]
    return joined


def cnn(case):
    """Rows on which 1-NN gets the others right, from the first row of each class."""
    _, codes = class_codes(case["y"])
    measure = _measure(case)
    friend = np.full(len(codes), measure.far, dtype=float)
    enemy = friend.copy()
    kept = np.zeros(len(codes), dtype=bool)

    def keep(s):
        distances, same = measure.tile(s, s + 1)[0], codes == codes[s]
        np.minimum(friend, distances, out=friend, where=same)
        np.minimum(enemy, distances, out=enemy, where=~same)
        kept[s] = True

    for s in np.unique(codes, return_index=True)[1]:
        keep(s)
    cursor = 0
    while len(wrong := np.flatnonzero((friend >= enemy) & ~kept)):
        # The pass goes on from the cursor, and the next begins when none is ahead.
        cursor = wrong[np.searchsorted(wrong, cursor) % len(wrong)]
        keep(cursor)
    return np.flatnonzero(kept).tolist()
