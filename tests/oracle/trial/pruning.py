"""Pruning from one table of memberships, and the membership of a single box."""

from fractions import Fraction

import numpy as np

ROW_BLOCK = 200


def membership(case):
    v, w, lower, upper, gamma = (
        np.array(case[name], dtype=float) for name in ("v", "w", "lower", "upper", "gamma")
    )
    worst = (np.maximum(upper - w, v - lower) * gamma).max()
    return float(1 - min(max(worst, 0), 1))


def prune(case):
    boxes, params = case["boxes"], case["params"]
    v = np.array([box["v"] for box in boxes], dtype=float)
    w = np.array([box["w"] for box in boxes], dtype=float)
    labels, y = np.array([box["label"] for box in boxes]), np.array(case["y"])
    X, gamma = np.array(case["X"], dtype=float), np.array(params["gamma"], dtype=float)
    table = np.zeros((len(X), len(boxes)))
    for top in range(0, len(X), ROW_BLOCK):
        rows = X[top : top + ROW_BLOCK, None]
        loss = (np.maximum(rows - w, v - rows) * gamma).max(axis=2)
        table[top : top + ROW_BLOCK] = 1 - np.clip(loss, 0, 1)

    def winners(kept):
        b = table[:, kept]
        tied = b == b.max(axis=1, keepdims=True)
        won = kept[tied.argmax(axis=1)]
        for t in np.flatnonzero(tied.sum(axis=1) > 1):
            some = kept[tied[t]]
            away = np.abs((v[some] + w[some]) / 2 - X[t]).cumsum(axis=1)[:, -1]
            won[t] = some[away.argmin()]
        return won

    first = winners(np.arange(len(boxes)))
    wins = np.bincount(first, minlength=len(boxes))
    hits = np.bincount(first[labels[first] == y], minlength=len(boxes))
    bar = Fraction(str(params["threshold"]))
    good = np.array([int(h) >= bar * int(n) for h, n in zip(hits, wins)])
    options = [np.flatnonzero(good & (wins > 0)), np.flatnonzero(good)]
    options = [kept for kept in options if len(kept)]
    if not options:
        return list(range(len(boxes)))
    return min(options, key=lambda kept: (labels[winners(kept)] != y).sum()).tolist()
