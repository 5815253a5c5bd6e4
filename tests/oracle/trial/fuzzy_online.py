"""The four fuzzy min-max networks that learn row by row, on arrays of boxes."""

import numpy as np

UNLABELLED = -1
FIRST_CAPACITY = 64
QUERY_BLOCK = 128
BOX_TILE = 256


def corners(rows):
    """The lower and upper ends of the cells. A missing one runs from 1 down to 0."""
    ends = np.array([[_ends(cell) for cell in row] for row in rows], dtype=float)
    return ends[..., 0].copy(), ends[..., 1].copy()


def _ends(cell):
    if cell is None:
        return 1, 0
    return cell if isinstance(cell, list | tuple) else (cell, cell)


class Network:
    """Boxes in buffers that double when full, and the prediction that they give."""

    def __init__(self, width, params):
        self.theta = params.get("theta", 0.26)
        self.gamma = np.broadcast_to(np.array(params.get("gamma", 1), float), width)
        self.v = np.empty((FIRST_CAPACITY, width))
        self.w = np.empty((FIRST_CAPACITY, width))
        self.label = np.full(FIRST_CAPACITY, UNLABELLED, dtype=np.int32)
        self.count = 0
        self.code_of = {None: UNLABELLED}

    def encode(self, labels):
        return [self.code_of.setdefault(c, len(self.code_of) - 1) for c in labels]

    def append(self, low, high, label):
        if self.count == len(self.v):
            self.v = np.concatenate([self.v, np.zeros_like(self.v)])
            self.w = np.concatenate([self.w, np.zeros_like(self.w)])
            self.label = np.concatenate([self.label, np.zeros_like(self.label)])
        self.v[self.count], self.w[self.count] = low, high
        self.label[self.count] = label
        self.count += 1

    def membership(self, v, w, low, high):
        outside = np.maximum(high - w, v - low) * self.gamma
        observed = (v <= w) & (low <= high)
        return 1 - np.minimum(outside.max(axis=-1, where=observed, initial=0), 1)

    def predict(self, low, high):
        """The code of the winning class for each pattern."""
        voters = np.flatnonzero(self.label[: self.count] != UNLABELLED)
        if not len(voters):
            return [UNLABELLED] * len(low)
        v, w, labels = self.v[voters], self.w[voters], self.label[voters]
        step = max(1, min(QUERY_BLOCK, 2**13 // v.shape[1]))
        found = []
        for first in range(0, len(low), step):
            lows, highs = low[first : first + step], high[first : first + step]
            b = np.zeros((len(lows), len(v)))
            for top in range(0, len(v), BOX_TILE):
                tile = slice(top, top + BOX_TILE)
                b[:, tile] = self.membership(
                    v[tile], w[tile], lows[:, None], highs[:, None]
                )
            for line, x_l, x_u in zip(b, lows, highs, strict=True):
                tied = np.flatnonzero(line == line.max())
                if len(tied) > 1:
                    tied = tied[[_nearest_centre(v[tied], w[tied], x_l, x_u)]]
                found.append(int(labels[tied[0]]))
        return found

    def answer(self, case):
        names = {code: label for label, code in self.code_of.items()}
        boxes = [
            {"v": self.v[i].tolist(), "w": self.w[i].tolist(), "label": names[code]}
            for i, code in enumerate(self.label[: self.count].tolist())
        ]
        if "queries" not in case:
            return {"boxes": boxes}
        found = self.predict(*corners(case["queries"])) if case["queries"] else []
        return {"boxes": boxes, "labels": [names[code] for code in found]}


def _nearest_centre(v, w, low, high):
    offsets = np.abs((v + w) / 2 - (low + high) / 2)
    return _sum_in_order(offsets * ((v <= w) & (low <= high))).argmin()


def _sum_in_order(terms):
    # NumPy's own sum adds in pairs, and so rounds differently.
    return terms.cumsum(axis=-1)[..., -1]


class Gfmm(Network):
    """The general network. The others change its membership, tests and contraction."""

    tries = None

    def partial_fit(self, low, high, labels):
        for x_l, x_u, label in zip(low, high, self.encode(labels), strict=True):
            self.present(x_l, x_u, label)

    def present(self, low, high, label):
        held = self.label[: self.count]
        compatible = (held == label) | (held == UNLABELLED) | (label == UNLABELLED)
        own = np.flatnonzero(compatible)[::-1]  # of equals, the later box comes first
        if len(own):
            v, w = self.v[own], self.w[own]
            b = self.membership(v, w, low, high)
            best = b.argmax()
            if b[best] == 1 and label in (UNLABELLED, held[own[best]]):
                return
            tried = np.argsort(-b, kind="stable")[: self.tries]
            sides = np.maximum(w[tried], high) - np.minimum(v[tried], low)
            passing = tried[self.fits(sides)]
            if len(passing):
                self.grow(own[passing[0]], low, high, label)
                return
        self.append(low, high, label)

    def fits(self, sides):
        return sides.max(axis=1) <= self.theta

    def grow(self, i, low, high, label):
        np.minimum(self.v[i], low, out=self.v[i])
        np.maximum(self.w[i], high, out=self.w[i])
        if self.label[i] == UNLABELLED:
            self.label[i] = label
        held = self.label[: self.count]
        is_rival = (held != held[i]) | (held == UNLABELLED)
        is_rival[i] = False
        rivals = np.flatnonzero(is_rival)
        while len(rivals):
            v, w = self.v[rivals], self.w[rivals]
            depth = np.minimum(self.w[i] - v, w - self.v[i])
            flat = (v == w) & (v == self.v[i]) & (w == self.w[i])
            depth[flat] = np.inf
            least = depth.min(axis=1)
            hits = np.flatnonzero((least > 0) & (least < np.inf))
            if not len(hits):
                return
            k, j = rivals[hits[0]], depth[hits[0]].argmin()
            ends = self.v[i, j], self.w[i, j], self.v[k, j], self.w[k, j]
            moved = self.contract(*ends, low[j])
            self.v[i, j], self.w[i, j], self.v[k, j], self.w[k, j] = moved
            rivals = rivals[hits[0] + 1 :]

    def contract(self, v_i, w_i, v_k, w_k, x):
        if v_i <= v_k and w_i <= w_k:
            middle = (w_i + v_k) / 2
            return v_i, middle, middle, w_k
        if v_k <= v_i and w_k <= w_i:
            middle = (w_k + v_i) / 2
            return middle, w_i, v_k, middle
        upwards = w_k - v_i <= w_i - v_k
        if v_i < v_k:
            return (w_k, w_i, v_k, w_k) if upwards else (v_i, v_k, v_k, w_k)
        return (v_i, w_i, v_k, v_i) if upwards else (v_i, w_i, w_i, w_k)


class Simpson(Gfmm):
    """What FMNN and its two successors share."""

    tries = 1

    def membership(self, v, w, low, high):
        above = np.clip(1 - self.gamma * np.maximum(low - w, 0), 0, 1)
        below = np.clip(1 - self.gamma * np.maximum(v - low, 0), 0, 1)
        return _sum_in_order(above + below) / (2 * len(self.gamma))


class Fmnn(Simpson):
    def fits(self, sides):
        return _sum_in_order(sides) <= sides.shape[1] * self.theta


class Efmnn(Simpson):
    def contract(self, v_i, w_i, v_k, w_k, x):
        if v_i == v_k and w_i == w_k:
            half = (v_i + w_i) / 2
            return (v_i, half, half, w_k) if x == w_i else (half, w_i, v_k, half)
        if v_i == v_k:
            return (v_i, w_i, w_i, w_k) if w_i < w_k else (w_k, w_i, v_k, w_k)
        if w_i == w_k:
            return (v_i, v_k, v_k, w_k) if v_i < v_k else (v_i, w_i, v_k, v_i)
        if (v_i < v_k) == (w_i < w_k):
            return super().contract(v_i, w_i, v_k, w_k, x)
        if w_k - v_i < w_i - v_k:
            return (w_k, w_i, v_k, w_k) if v_i < v_k else (v_i, w_i, v_k, v_i)
        return (v_i, v_k, v_k, w_k) if v_i < v_k else (v_i, w_i, w_i, w_k)


class Knefmnn(Efmnn):
    def __init__(self, width, params):
        super().__init__(width, params)
        self.tries = params.get("k", 5)


def _learn(kind, case):
    low, high = corners(case["X"])
    network = kind(low.shape[1], case["params"])
    done = 0
    for size in case.get("batches") or [len(low)]:
        batch = slice(done, done + size)
        network.partial_fit(low[batch], high[batch], case["y"][batch])
        done += size
    if case["params"].get("theta_min") is not None:
        _adapt(network, low, high, case["y"], case["params"])
    return network.answer(case)


def _adapt(network, low, high, labels, params):
    """Learn again with a falling θ, while some labelled row is misclassified."""
    phi, codes = params.get("phi", 0.9), np.array(network.encode(labels))
    known = codes != UNLABELLED
    while params["theta_min"] <= phi * network.theta < network.theta:
        if np.array_equal(network.predict(low[known], high[known]), codes[known]):
            break
        network.theta *= phi
        network.partial_fit(low, high, labels)


def gfmm(case):
    return _learn(Gfmm, case)


def fmnn(case):
    return _learn(Fmnn, case)


def efmnn(case):
    return _learn(Efmnn, case)


def knefmnn(case):
    return _learn(Knefmnn, case)
