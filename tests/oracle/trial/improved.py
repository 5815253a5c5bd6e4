"""IOL-GFMM and EIOL-GFMM on buffers that grow, with a dense table of tallies."""

from math import log2

import numpy as np

from tests.oracle.trial.integers import narrowest

NONE = -1
CAPACITY = 32
RIVAL_TILE = 128
QUERY_BLOCK = 96
SHORTLIST = 8
_ENTROPIES = {}


def _corners(rows, width):
    low, high = np.ones((len(rows), width)), np.zeros((len(rows), width))
    for t, row in enumerate(rows):
        for j, cell in enumerate(row):
            if cell is not None:
                low[t, j], high[t, j] = cell if isinstance(cell, list) else (cell, cell)
    return low, high


def _entropy(counts):
    key = tuple(counts)
    if key not in _ENTROPIES:
        n, H = sum(counts), 0.0
        for h in counts:
            H -= h / n * log2(h / n)
        _ENTROPIES[key] = H
    return _ENTROPIES[key]


def _doubled(buffer):
    return np.concatenate([buffer, np.zeros_like(buffer)])


class Improved:
    def __init__(self, case):
        self.params = params = case["params"]
        self.width = width = len(case["X"][0]) if case["X"] else 0
        self.theta = params["theta"]
        self.gamma = np.array(params["gamma"], dtype=float)
        self.v, self.w = np.zeros((CAPACITY, width)), np.zeros((CAPACITY, width))
        self.label = np.zeros(CAPACITY, dtype=np.int64)
        self.count = np.zeros(CAPACITY, dtype=narrowest(len(case["y"])))
        self.size = 0
        self.blocker = {}  # the rival that last stopped each box

    def numeric(self, boxes, low, high):
        v, w = self.v[boxes], self.w[boxes]
        loss = np.maximum(high - w, v - low) * self.gamma
        seen = (v <= w) & (low <= high)
        return 1 - np.minimum(loss.max(axis=-1, where=seen, initial=0), 1)

    def membership(self, boxes, low, high, cells):
        return self.numeric(boxes, low, high)

    def present(self, low, high, cells, label):
        held = self.label[: self.size]
        own = np.flatnonzero((held == label) | (held == NONE) | (label == NONE))
        if len(own):
            b = self.membership(own, low, high, cells)
            if b.max() == 1:
                return self.absorb(own[b.argmax()], cells, label)
            lows, highs = np.minimum(self.v[own], low), np.maximum(self.w[own], high)
            small = np.flatnonzero((highs - lows <= self.theta).all(axis=1))
            for place in self.best_first(small, b[small]):
                i = own[place]
                joint = max(held[i], label)
                if self.passes(i, lows[place], highs[place], cells, joint):
                    self.v[i], self.w[i] = lows[place], highs[place]
                    return self.absorb(i, cells, label)
        self.append(low, high, cells, label)

    def best_first(self, places, b):
        bar = np.partition(b, -SHORTLIST)[-SHORTLIST] if len(b) > SHORTLIST else 0
        for part in b >= bar, b < bar:
            yield from places[part][np.argsort(-b[part], kind="stable")]

    def passes(self, i, low, high, cells, label):
        held = self.label[: self.size]
        foreign = (held != label) | (held == NONE)
        foreign[i] = False
        last = self.blocker.get(i)
        if last is not None and foreign[last]:
            if len(self.met(i, np.array([last]), low, high, cells)):
                return False
        rivals = np.flatnonzero(foreign)
        for top in range(0, len(rivals), RIVAL_TILE):
            met = self.met(i, rivals[top : top + RIVAL_TILE], low, high, cells)
            if len(met):
                self.blocker[i] = met[0]
                return False
        return True

    def met(self, i, rivals, low, high, cells):
        shared = np.maximum(low, self.v[rivals]) <= np.minimum(high, self.w[rivals])
        return rivals[shared.all(axis=1)]

    def absorb(self, i, cells, label):
        self.count[i] += 1
        if self.label[i] == NONE:
            self.label[i] = label

    def append(self, low, high, cells, label):
        if self.size == len(self.label):
            self.enlarge()
        i, self.size = self.size, self.size + 1
        self.v[i], self.w[i], self.label[i] = low, high, label
        self.absorb(i, cells, label)

    def enlarge(self):
        self.v, self.w = _doubled(self.v), _doubled(self.w)
        self.label, self.count = _doubled(self.label), _doubled(self.count)

    def predict(self, low, high, cells):
        voters = np.flatnonzero(self.label[: self.size] != NONE)
        if not len(voters):
            return [NONE] * len(low)
        found = []
        for first in range(0, len(low), QUERY_BLOCK):
            block = slice(first, first + QUERY_BLOCK)
            table = self.membership(voters, low[block, None], high[block, None], cells[block])
            for t, b in enumerate(table, start=first):
                tied = voters[b == b.max()]
                if self.params.get("tie_rule") == "manhattan":
                    found.append(self.nearest(tied, low[t], high[t]))
                else:
                    found.append(self.commonest(tied, b.max()))
        return found

    def nearest(self, tied, low, high):
        v, w = self.v[tied], self.w[tied]
        offsets = np.abs((v + w) / 2 - (low + high) / 2)
        offsets[(v > w) | (low > high)] = 0
        away = np.zeros(len(tied))
        for column in offsets.T:
            away += column
        return int(self.label[tied[away.argmin()]])

    def commonest(self, tied, best):
        lone = tied[self.count[tied] == 1]
        if best == 1 and len(lone):
            return int(self.label[lone[0]])
        classes, codes = np.unique(self.label[tied], return_inverse=True)
        return int(classes[np.bincount(codes, weights=self.count[tied]).argmax()])

    def cells(self, case, name, size):
        return np.zeros((size, 0), dtype=int)

    def box(self, i):
        return {
            "v": self.v[i].tolist(),
            "w": self.w[i].tolist(),
            "label": _name(int(self.label[i])),
            "count": int(self.count[i]),
        }


class Mixed(Improved):
    def __init__(self, case):
        super().__init__(case)
        rows = case.get("categories") or [[]]
        self.r = len(rows[0])
        self.pairs = sorted({pair for row in rows for pair in enumerate(row)})
        self.column = {pair: c for c, pair in enumerate(self.pairs)}
        # The last column stays 0, for the categories that learning never met.
        self.tally = np.zeros((CAPACITY, len(self.pairs) + 1), dtype=np.int32)
        self.present_in = {}  # each box's columns on each feature, in the order met

    def cells(self, case, name, size):
        rows = case.get(name) or [[]] * size
        unseen = len(self.pairs)
        found = [[self.column.get(pair, unseen) for pair in enumerate(row)] for row in rows]
        return np.array(found, dtype=np.intp).reshape(size, self.r)

    def membership(self, boxes, low, high, cells):
        if not self.r:
            return self.numeric(boxes, low, high)
        matches = self.tally[boxes[:, None], cells[..., None, :]].sum(axis=-1)
        share = matches / (self.r * self.count[boxes].astype(np.int64))
        if not self.width:
            return share
        alpha = self.params["alpha"]
        return alpha * self.numeric(boxes, low, high) + (1 - alpha) * share

    def passes(self, i, low, high, cells, label):
        return self.pure(i, cells) and super().passes(i, low, high, cells, label)

    def pure(self, i, cells):
        n, line, delta = int(self.count[i]), self.tally[i], self.params["delta"]
        total, worst = 0.0, 0.0
        for columns, cell in zip(self.present_in[i], cells.tolist()):
            before = line[columns].tolist()
            if columns == [cell]:
                continue
            after = [h + (c == cell) for c, h in zip(columns, before)]
            if cell not in columns:
                after.append(1)
            Z = _entropy(after) - n / (n + 1) * _entropy(before)
            total, worst = total + Z, max(worst, Z)
        if self.r and self.params["entropy_test"] == "mean":
            return total / self.r <= delta
        return worst <= delta

    def met(self, i, rivals, low, high, cells):
        rivals = super().met(i, rivals, low, high, cells)
        grown, n = self.tally[i].astype(np.int64), int(self.count[i]) + 1
        grown[cells] += 1
        for known, cell in zip(self.present_in[i], cells.tolist()):
            if not len(rivals):
                break
            used = known + [cell]
            theirs = self.tally[np.ix_(rivals, used)].astype(np.int64)
            level = grown[used] * self.count[rivals, None] == theirs * n
            rivals = rivals[level.any(axis=1)]
        return rivals

    def absorb(self, i, cells, label):
        super().absorb(i, cells, label)
        lists = self.present_in.setdefault(i, [[] for _ in range(self.r)])
        for columns, cell in zip(lists, cells.tolist()):
            if not self.tally[i, cell]:
                columns.append(cell)
        self.tally[i, cells] += 1

    def enlarge(self):
        super().enlarge()
        self.tally = _doubled(self.tally)

    def box(self, i):
        tallies = [
            [[self.pairs[c][1], int(self.tally[i, c])] for c in columns]
            for columns in self.present_in[i]
        ]
        return super().box(i) | {"tallies": tallies}


def _name(label):
    return None if label == NONE else label


def _run(network, case):
    y = [NONE if label is None else label for label in case["y"]]
    low, high = _corners(case["X"] or [[]] * len(y), network.width)
    cells = network.cells(case, "categories", len(y))
    done = 0
    for size in case.get("batches") or [len(y)]:
        for t in range(done, done + size):
            network.present(low[t], high[t], cells[t], y[t])
        done += size
    answer = {"boxes": [network.box(i) for i in range(network.size)]}
    if "queries" in case:
        queries = case["queries"] or [[]] * len(case.get("query_categories", []))
        asked = network.cells(case, "query_categories", len(queries))
        found = network.predict(*_corners(queries, network.width), asked)
        answer["labels"] = [_name(label) for label in found]
    return answer


def iol_gfmm(case):
    return _run(Improved(case), case)


def eiol_gfmm(case):
    return _run(Mixed(case), case)
