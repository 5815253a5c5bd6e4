"""Density-preserving folds, from one sorted list of each class's pairs."""

from math import fsum

import numpy as np


def folds(case):
    X, y = np.array(case["X"], dtype=float), np.array(case["y"])
    parts = [np.arange(len(X))]
    while len(parts) < case["params"]["folds"]:
        parts = [half for part in parts for half in _halve(X, y, part)]
    return [part.tolist() for part in parts]


def _halve(X, y, rows):
    first, second = [], []
    for label in np.unique(y[rows]):
        members = rows[y[rows] == label]
        d = np.zeros((len(members), len(members)))
        for column in X[members].T:
            d += (column[:, None] - column) ** 2
        A, B = _split(d, len(first) - len(second))
        first += members[A].tolist()
        second += members[B].tolist()
    return np.array(sorted(first), dtype=int), np.array(sorted(second), dtype=int)


def _split(d, lead):
    def m(x, group):
        return fsum(d[x, group].tolist()) / len(group) if group else 0

    earlier, later = np.triu_indices(len(d), 1)
    order = np.argsort(d[earlier, later], kind="stable")
    free, A, B = set(range(len(d))), [], []
    for y, x in zip(earlier[order].tolist(), later[order].tolist()):
        if x in free and y in free:
            free -= {x, y}
            if m(x, A) + m(y, B) < m(x, B) + m(y, A):
                x, y = y, x
            A.append(x)
            B.append(y)
            if len(free) < 2:
                break
    for x in free:
        joins_B = lead > 0 if lead else m(x, A) < m(x, B)
        (B if joins_B else A).append(x)
    return A, B
