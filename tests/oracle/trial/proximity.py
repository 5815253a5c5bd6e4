"""Proximity graphs and selectors that read the matrix `d` of the case."""

from fractions import Fraction

import numpy as np

from tests.oracle.trial.integers import class_codes, narrowest

BLOCK = 48
SHORTLIST = 32


def _exact(value):
    return Fraction(repr(float(value)))


def _others(case):
    d = np.array(case["d"], dtype=float)
    np.fill_diagonal(d, np.inf)
    return d


def _gabriel(case):
    d = np.array(case["d"], dtype=float)
    whole = d.max() < 2**30 and np.array_equal(d, np.rint(d))
    squares = d.astype(narrowest(2 * int(d.max()) ** 2)) ** 2 if whole else d * d
    joined = np.zeros(d.shape, dtype=bool)
    for x in range(len(d)):
        left, order = np.arange(x + 1, len(d)), np.argsort(d[x], kind="stable")
        for start in range(0, len(d), BLOCK):
            if not len(left):
                break
            z = order[start : start + BLOCK]
            detours = squares[x, z, None] + squares[np.ix_(z, left)]
            direct = squares[x, left]
            parted = detours < direct
            if not whole:  # doubles cannot settle a near tie
                close = np.abs(detours - direct) <= 1e-12 * direct
                for a, b in zip(*np.nonzero(close)):
                    one, two = _exact(d[x, z[a]]), _exact(d[z[a], left[b]])
                    parted[a, b] = one**2 + two**2 < _exact(d[x, left[b]]) ** 2
            left = left[~parted.any(axis=0)]
        joined[x, left] = True
    return joined


def gabriel_graph(case):
    return np.argwhere(_gabriel(case)).tolist()


def relative_graph(case):
    d = np.array(case["d"], dtype=float)
    edges = []
    for x in range(len(d) - 1):
        open_ = np.arange(x + 1, len(d))
        nearest = np.argsort(d[x], kind="stable")
        # The nearest rows part most pairs; the others see only what is left.
        for part in nearest[:SHORTLIST], nearest[SHORTLIST:]:
            if len(part) and len(open_):
                lune = np.maximum(d[x, part, None], d[np.ix_(part, open_)])
                open_ = open_[lune.min(axis=0) >= d[x, open_]]
        edges += [[x, y] for y in open_.tolist()]
    return edges


def _arcs(case):
    d = _others(case)
    return (d == d.min(axis=1, keepdims=True)) & np.isfinite(d)


def similarity_graph(case):
    return np.argwhere(_arcs(case)).tolist()


def _edit(neighbours, labels):
    _, codes = class_codes(labels)
    count_type = narrowest(len(codes))
    friends = (neighbours * (codes[:, None] == codes)).sum(axis=1, dtype=count_type)
    enemies = neighbours.sum(axis=1, dtype=count_type) - friends
    return np.flatnonzero(enemies <= friends).tolist()


def gge(case):
    upper = _gabriel(case)
    return _edit(upper | upper.T, case["y"])


def mseditb(case):
    arcs = _arcs(case)
    return _edit(arcs | arcs.T, case["y"])


def _outvoted(near, own, one_hot):
    votes = near.astype(np.float32) @ one_hot
    return votes.max(axis=1) > votes[np.arange(len(own)), own]


def renn(case):
    d, (classes, codes) = _others(case), class_codes(case["y"])
    one_hot = np.eye(len(classes), dtype=np.float32)[codes]
    alive = np.ones(len(d), dtype=bool)
    radius = np.zeros(len(d))
    stale = np.arange(len(d))
    while len(stale) and alive.sum() > 1:
        k = min(case["params"].get("k", 3), int(alive.sum()) - 1)
        lines = np.where(alive, d[stale], np.inf)
        radius[stale] = np.partition(lines, k - 1, axis=1)[:, k - 1]
        gone = stale[_outvoted(lines <= radius[stale, None], codes[stale], one_hot)]
        alive[gone] = False
        # Only a row that has lost a neighbour can get another vote.
        stale = np.flatnonzero(alive & (d[:, gone] <= radius[:, None]).any(axis=1))
    return np.flatnonzero(alive).tolist()


def all_knn(case):
    d, (classes, codes) = _others(case), class_codes(case["y"])
    indicator = np.eye(len(classes), dtype=np.float32)[codes]
    deepest = min(case["params"].get("k", 3), len(d) - 1)
    radii = np.sort(d, axis=1)[:, :deepest]
    kept = np.arange(len(d))
    for j in range(deepest):
        within = d[kept] <= radii[kept, j, None]
        kept = kept[~_outvoted(within, codes[kept], indicator)]
    return kept.tolist()


def gcnn(case):
    d, (classes, codes) = np.array(case["d"], dtype=float), class_codes(case["y"])
    across = d[codes[:, None] != codes]
    margin = _exact(case["params"].get("r", 0.5)) * _exact(across.min()) if len(across) else 0
    friend, enemy = np.full(len(d), np.inf), np.full(len(d), np.inf)
    chosen = np.zeros(len(d), dtype=bool)
    waiting = ~chosen
    while waiting.any():
        groups = [np.flatnonzero(waiting & (codes == c)) for c in range(len(classes))]
        for s in [_most_voted(d, group) for group in groups if len(group)]:
            same = codes == codes[s]
            np.minimum(friend, d[s], out=friend, where=same)
            np.minimum(enemy, d[s], out=enemy, where=~same)
            chosen[s] = True
        waiting = ~chosen & ~_absorbed(friend, enemy, margin)
    return np.flatnonzero(chosen).tolist()


def _absorbed(friend, enemy, margin):
    lead = enemy - friend - float(margin)
    absorbed = lead > 0
    for x in np.flatnonzero(np.isfinite(enemy) & (np.abs(lead) <= 1e-12 * enemy)):
        absorbed[x] = _exact(enemy[x]) - _exact(friend[x]) > margin
    return absorbed


def _most_voted(d, group):
    among = d[np.ix_(group, group)]
    np.fill_diagonal(among, np.inf)
    ballots = (among == among.min(axis=1, keepdims=True)).sum(axis=0)
    return group[ballots.argmax()]
