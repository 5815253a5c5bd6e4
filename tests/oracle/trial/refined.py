"""RFMNN with a shelf of boxes for each class, and a hull that lets a shelf be skipped."""

import numpy as np

CAPACITY = 16
DEFAULTS = {"epsilon": 0.001}


class Shelf:
    def __init__(self, width):
        self.ends = np.zeros((2, CAPACITY, width))
        self.size = 0
        self.low, self.high = np.ones(width), np.zeros(width)

    @property
    def v(self):
        return self.ends[0, : self.size]

    @property
    def w(self):
        return self.ends[1, : self.size]

    def add(self, v, w):
        if self.size == self.ends.shape[1]:
            self.ends = np.concatenate([self.ends, np.zeros_like(self.ends)], axis=1)
        self.ends[0, self.size], self.ends[1, self.size] = v, w
        self.size += 1
        self.cover(v, w)

    def cover(self, v, w):
        self.low, self.high = np.minimum(self.low, v), np.maximum(self.high, w)

    def meeting(self, v, w):
        if (v > self.high).any() or (w < self.low).any():
            return []
        return np.flatnonzero(((self.v <= w) & (v <= self.w)).all(axis=1)).tolist()

    def split(self, k, x, epsilon):
        v, w = self.v[k].copy(), self.w[k].copy()
        depth = np.minimum(w - x, x - v)
        depth[depth <= 0] = np.inf
        j = depth.argmin()
        if depth[j] == np.inf:
            return
        self.w[k, j] = max(v[j], x[j] - epsilon)
        v[j] = min(w[j], x[j] + epsilon)
        self.add(v, w)


def _simpson(v, w, x, gamma):
    above = np.maximum(1 - np.maximum((x - w) * gamma, 0), 0)
    below = np.maximum(1 - np.maximum((v - x) * gamma, 0), 0)
    return (above + below).cumsum(axis=1)[:, -1] / (2 * len(x))


def rfmnn(case):
    params = {**DEFAULTS, **case["params"]}
    X, gamma = np.array(case["X"], dtype=float), np.array(params["gamma"], dtype=float)
    shelves = {label: Shelf(X.shape[1]) for label in case["y"]}
    for x, label in zip(X, case["y"]):
        own = shelves[label]
        rivals = [shelf for shelf in shelves.values() if shelf is not own]
        if own.size:
            b = _simpson(own.v, own.w, x, gamma)
            i = b.argmax()
            if b[i] == 1:
                continue
            v, w = np.minimum(own.v[i], x), np.maximum(own.w[i], x)
            if (w - v).max() <= params["theta"] and not any(s.meeting(v, w) for s in rivals):
                own.v[i], own.w[i] = v, w
                own.cover(v, w)
                continue
        own.add(x, x)
        for shelf in rivals:
            for k in shelf.meeting(x, x):
                shelf.split(k, x, params["epsilon"])
    v = np.concatenate([shelf.v for shelf in shelves.values()])
    w = np.concatenate([shelf.w for shelf in shelves.values()])
    labels = [label for label, shelf in shelves.items() for _ in range(shelf.size)]
    boxes = zip(v.tolist(), w.tolist(), labels)
    answer = {"boxes": [{"v": a, "w": z, "label": label} for a, z, label in boxes]}
    if "queries" in case:
        queries = np.array(case["queries"], dtype=float)
        answer["labels"] = [labels[_winner(v, w, x, gamma)] for x in queries]
    return answer


def _winner(v, w, x, gamma):
    b = _simpson(v, w, x, gamma)
    tied = np.flatnonzero(b == b.max())
    away = np.abs(x - v[tied]) + np.abs(x - w[tied])
    return tied[away.cumsum(axis=1)[:, -1].argmin()]
