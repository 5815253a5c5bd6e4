"""The Gamma paper in NumPy. At every tie that it may, it takes the last."""

from itertools import combinations

import numpy as np

from tests.oracle.examples.lernmatrix import as_decimals, integers, places


def coded(X, rows):
    X = as_decimals(X)
    decimals = np.array([places(column) for column in X.T], dtype=object)
    return integers(as_decimals(rows), X.min(axis=0), decimals)


def gamma_g(case):
    x, y = np.array(case["x"]), np.array(case["y"])
    extra = len(y) - len(x)
    return extra + np.sum(x != y[extra:]) <= case["theta"]


def classifier(case):
    e, classes = coded(case["X"], case["X"]), np.unique(case["y"])
    members = np.equal.outer(case["y"], classes).astype(int)
    w = np.array(case["params"].get("weights", [1] * e.shape[1]))
    labels = []
    for query in coded(case["X"], case["queries"]):
        tied = classes
        for theta in range(e.max(axis=0).min() + 1):
            c = (np.abs(e - query) <= theta) @ w @ members / members.sum(axis=0)
            tied = classes[c == c.max()]
            if len(tied) == 1:
                break
        labels.append(tied[-1])
    return labels


def gbs(case):
    e = coded(case["X"], case["X"]).astype(object)  # the squares outgrow 64 bits
    N = len(e)
    spread = N * (e**2).sum(axis=0) - e.sum(axis=0) ** 2
    return ((e[:, None] - e) ** 2 * N * (N - 1) <= spread).sum(axis=2)


def others(d):
    return ~np.eye(len(d), dtype=bool)


def gabriel(d):
    return others(d) & ~(d[:, None] ** 2 + d**2 < d[..., None] ** 2).any(axis=2)


def relative(d):
    return others(d) & ~(np.maximum(d[:, None], d) < d[..., None]).any(axis=2)


def nearest(d, k):
    apart = np.where(others(d), d, np.inf)
    radius = np.sort(apart)[:, min(k, len(d)) - 1]
    return np.isfinite(apart) & (apart <= radius[:, None])


def gabriel_graph(case):
    return np.argwhere(np.tril(gabriel(np.array(case["d"]))))


def relative_neighbourhood_graph(case):
    return np.argwhere(np.tril(relative(np.array(case["d"]))))


def maximum_similarity_graph(case):
    return np.argwhere(nearest(np.array(case["d"]), 1))


def survives(graph, y, pool):
    """`pool` makes one count of the enemies' votes, class by class."""
    members = np.equal.outer(y, np.unique(y)).astype(int)
    votes = graph @ members
    return pool(votes * (1 - members), axis=1) <= (votes * members).sum(axis=1)


def unpacked(case):
    return np.array(case["d"]), np.array(case["y"]), case["params"].get("k", 3)


def enn(case):
    d, y, k = unpacked(case)
    return np.flatnonzero(survives(nearest(d, k), y, np.max))


def gge(case):
    d, y, _ = unpacked(case)
    return np.flatnonzero(survives(gabriel(d), y, np.sum))


def rnge(case):
    d, y, _ = unpacked(case)
    return np.flatnonzero(survives(relative(d), y, np.sum))


def mseditb(case):
    d, y, _ = unpacked(case)
    arcs = nearest(d, 1)
    return np.flatnonzero(survives(arcs | arcs.T, y, np.sum))


def renn(case):
    d, y, k = unpacked(case)
    S = np.arange(len(y))
    for _ in y:
        if len(S):
            S = S[survives(nearest(d[np.ix_(S, S)], k), y[S], np.max)]
    return S


def all_knn(case):
    d, y, k = unpacked(case)
    rounds = [survives(nearest(d, j + 1), y, np.max) for j in range(k)]
    return np.flatnonzero(np.all(rounds, axis=0))


def cnn(case):
    d, y, _ = unpacked(case)
    S = [len(y) - 1]
    for _ in y:
        for x in range(len(y)):
            if y[S[d[x, S].argmin()]] != y[x]:
                S.append(x)
    return S


def least(d, among):
    return np.where(among, d, np.inf).min(axis=1)


def snn(case):
    d, y, _ = unpacked(case)
    related = d < least(d, y[:, None] != y)[:, None]
    backwards = range(len(y))[::-1]
    subsets = (
        list(S) for size in range(len(y)) for S in combinations(backwards, size + 1)
    )
    return next(S for S in subsets if related[:, S].any(axis=1).all())


def gcnn(case):
    d, y, _ = unpacked(case)
    friends = y[:, None] == y
    margin = case["params"].get("r", 0.5) * (
        d[~friends].min() if len(set(y)) > 1 else 0
    )
    S, waiting = np.zeros(len(y), bool), np.ones(len(y), bool)
    while waiting.any():
        for label in np.unique(y[waiting]):
            group = np.flatnonzero(waiting & (y == label))[::-1]
            S[group[nearest(d[np.ix_(group, group)], 1).sum(axis=0).argmax()]] = True
        waiting = ~S & (least(d, S & ~friends) - least(d, S & friends) <= margin)
    return np.flatnonzero(S)
