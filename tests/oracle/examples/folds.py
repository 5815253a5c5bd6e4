"""Density-preserving folds in NumPy."""

import numpy as np


def halves(d, y, rows):
    def apart(x, group):
        return d[x, group].mean() if group else 0

    first, second = [], []
    for label in np.unique(y[rows]):
        members, A, B = rows[y[rows] == label], [], []
        pairs = members[np.transpose(np.triu_indices(len(members), 1))]
        left = set(members)
        for a, b in pairs[d[*pairs.T].argsort(kind="stable")].tolist():
            if a in left and b in left:
                left -= {a, b}
                swap = apart(b, A) + apart(a, B) < apart(b, B) + apart(a, A)
                A.append(a if swap else b)
                B.append(b if swap else a)
        for x in left:
            lead = len(first) - len(second) or apart(x, B) - apart(x, A)
            (B if lead > 0 else A).append(x)
        first, second = first + A, second + B
    return np.sort(first), np.sort(second)


def density_preserving_folds(case):
    X, y = np.array(case["X"], dtype=float), np.array(case["y"])
    d = np.array([((X - x) ** 2).sum(axis=1) for x in X])
    parts = [np.arange(len(y))]
    while len(parts) < case["params"]["folds"]:
        parts = [half for part in parts for half in halves(d, y, part)]
    return parts
