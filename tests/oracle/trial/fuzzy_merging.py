"""AGGLO-2 and AGGLO-SM on arrays in which a merged box leaves a dead slot behind."""

import numpy as np

from tests.oracle.trial.fuzzy_online import UNLABELLED, Network, corners

NO_PARTNER = -1.0
SHORTLIST = 16
OBSTACLE_TILE = 512


class Merger(Network):
    """A network that starts with a box for each row."""

    def __init__(self, case):
        params = case["params"]
        super().__init__(len(case["X"][0]), params)
        self.sigma = params.get("sigma", 0.8)
        self.measure = params.get("measure", "shortest")
        self.v, self.w = corners(case["X"])
        self.label = np.array(self.encode(case["y"]), dtype=np.int32)
        self.count = len(self.label)
        self.alive = np.ones(self.count, dtype=bool)
        self.stopped_by = [set() for _ in self.label]

    def candidates(self, i, first, last):
        """The slots in this range that meet all conditions but that on overlap."""
        labels, own = self.label[first:last], self.label[i]
        compatible = (labels == own) | (labels == UNLABELLED) | (own == UNLABELLED)
        slots = first + np.flatnonzero(compatible & self.alive[first:last])
        slots = slots[slots != i]
        v, w = self.v[slots], self.w[slots]
        sides = np.maximum(w, self.w[i]) - np.minimum(v, self.v[i])
        small = sides.max(axis=1) <= self.theta
        s = self.similarity(self.v[i], self.w[i], v[small], w[small])
        alike = s >= self.sigma
        return slots[small][alike], s[alike]

    def similarity(self, v_i, w_i, v, w):
        observed = (v <= w) & (v_i <= w_i)

        def score(one, other):
            loss = np.maximum(one, other) * self.gamma
            return 1 - np.minimum(loss.max(axis=1, where=observed, initial=0), 1)

        if self.measure == "shortest":
            return score(v - w_i, v_i - w)
        if self.measure == "longest":
            return score(w - v_i, w_i - v)
        pick = np.minimum if self.measure == "mid-min" else np.maximum
        return pick(score(w - w_i, v_i - v), score(w_i - w, v - v_i))

    def partner(self, i, first):
        """The best box from this slot on that may merge with box i, and how alike."""
        slots, s = self.candidates(i, first, self.count)
        lows = np.minimum(self.v[i], self.v[slots])
        highs = np.maximum(self.w[i], self.w[slots])
        labels = np.maximum(self.label[i], self.label[slots])
        refused = np.zeros(len(slots), dtype=bool)
        for place in _best_first(s):
            if refused[place]:
                continue
            k = self.obstacle(i, slots[place], lows[place], highs[place], labels[place])
            if k is None:
                return slots[place], s[place]
            # A box that stops one merge usually stops many.
            stopped = _meet(lows, highs, self.v[k], self.w[k])
            refused |= stopped & (labels != self.label[k]) & (slots != k)
            self.stopped_by[k].add(i)
        return None, NO_PARTNER

    def obstacle(self, i, h, low, high, label):
        """A box of another class that the merger of boxes i and h would meet."""
        foreign = self.alive & (self.label != label)
        foreign[[i, h]] = False
        obstacles = np.flatnonzero(foreign)
        for top in range(0, len(obstacles), OBSTACLE_TILE):
            tile = obstacles[top : top + OBSTACLE_TILE]
            met = _meet(low, high, self.v[tile], self.w[tile])
            if met.any():
                return tile[met.argmax()]
        return None

    def merge(self, i, h):
        kept, dead = min(i, h), max(i, h)
        self.v[kept] = np.minimum(self.v[i], self.v[h])
        self.w[kept] = np.maximum(self.w[i], self.w[h])
        self.label[kept] = max(self.label[i], self.label[h])
        self.alive[dead] = False

    def compact(self):
        live = np.flatnonzero(self.alive)
        self.v, self.w, self.label = self.v[live], self.w[live], self.label[live]
        self.alive, self.count = self.alive[live], len(live)


def _meet(low, high, v, w):
    return (np.maximum(low, v) <= np.minimum(high, w)).all(axis=1)


def _best_first(s):
    """Positions by falling score, the later of equals first. Few are ever needed."""
    bar = np.partition(s, -SHORTLIST)[-SHORTLIST] if len(s) > SHORTLIST else 0
    for part in s >= bar, s < bar:
        places = np.flatnonzero(part)
        yield from places[np.argsort(s[places], kind="stable")[::-1]]


def agglo_2(case):
    boxes = Merger(case)
    while True:
        before = boxes.count
        for i in range(before):
            if boxes.alive[i]:
                h, _ = boxes.partner(i, 0)
                if h is not None:
                    boxes.merge(i, h)
        boxes.compact()
        if boxes.count == before:
            return boxes.answer(case)


def agglo_sm(case):
    boxes = Merger(case)
    # No later box that may merge with box i is more similar to it than bound[i].
    bound = np.ones(boxes.count)
    while bound.max() > NO_PARTNER:
        i = len(bound) - 1 - bound[::-1].argmax()
        h, s = boxes.partner(i, i + 1)
        if s < bound[i]:
            bound[i] = s
            continue
        gains_label = boxes.label[i] != boxes.label[h]
        boxes.merge(i, h)
        bound[i], bound[h] = 1, NO_PARTNER
        earlier, alike = boxes.candidates(i, 0, i)
        bound[earlier] = np.maximum(bound[earlier], alike)
        boxes.stopped_by[i] |= boxes.stopped_by[h]
        if gains_label:  # the box no longer stands in the way of its new class
            bound[[k for k in boxes.stopped_by[i] if boxes.alive[k]]] = 1
            boxes.stopped_by[i].clear()
    boxes.compact()
    return boxes.answer(case)
