"""The Gamma classifier, which here visits only the θ at which a score changes."""

import math

import numpy as np

from tests.oracle.trial.integers import class_codes, cut, fixed_point, narrowest, times

THETA_BLOCK = 256
_MODELS = {}


def classify(case):
    """The label of each query."""
    params, size = case["params"], len(case["X"])
    coded = code(case["X"] + case["queries"], size, params)
    identity = repr((case["X"], case["y"], params))
    if identity not in _MODELS:
        _MODELS.clear()
        _MODELS[identity] = Model(coded[:size], case["y"], params), {}
    model, cache = _MODELS[identity]
    answers = []
    for query in model.clipped(coded[size:]):
        key = tuple(query.tolist())
        if key not in cache:
            cache[key] = model.label(query)
        answers.append(cache[key])
    return answers


def code(table, size, params):
    """The table as integers, on the scales of its first `size` rows."""
    levels = params.get("levels")
    columns = []
    for column in np.array(table, dtype=float).T:
        whole, places = fixed_point(column)
        shifted = whole - whole[:size].min()
        if levels is None:
            kept = fixed_point(column[:size])[1]
            columns.append(cut(shifted, places, kept))
        else:
            span = int(shifted[:size].max())
            span, steps = (span, levels - 1) if span else (10**places, 1)
            doubled = times(shifted, 2 * steps).astype(object) + span
            columns.append(doubled // (2 * span))
    return np.stack(columns, axis=1)


class Model:
    """The coded rows, and the factors that turn each class's mean into an integer."""

    def __init__(self, rows, labels, params):
        self.classes, self.codes = class_codes(labels)
        self.spans = rows.max(axis=0).tolist()
        self.pause = min(self.spans)
        stop = params.get("stop", "min")
        self.stop = {"min": self.pause, "max": max(self.spans)}.get(stop, stop)
        self.rows = rows.astype(narrowest(max(self.spans) + self.stop + 1))
        weights, places = fixed_point(params.get("weights") or [1] * rows.shape[1])
        sizes = np.bincount(self.codes).tolist()
        common = math.lcm(*sizes)
        score_type = narrowest(common * sum(weights.tolist()))
        self.weights = weights.astype(score_type)
        self.factors = np.array([common // size for size in sizes], score_type)

    def clipped(self, queries):
        """The queries in the rows' type. Past the last θ, all values are alike."""
        reach = self.stop + 1
        highest = np.array([span + reach for span in self.spans], dtype=object)
        return np.clip(queries.astype(object), -reach, highest).astype(self.rows.dtype)

    def label(self, query):
        gaps = np.abs(self.rows - query)
        for thetas, scores in self._rounds(gaps):
            best = scores.max(axis=1)
            decided = (scores == best[:, None]).sum(axis=1) == 1
            if decided.any():
                return self.classes[scores[decided.argmax()].argmax()]
        return self.classes[scores[-1].argmax()]

    def _rounds(self, gaps):
        """Blocks of θ with their scores. Most queries end at 0, before any sorting."""
        totals = np.zeros(len(self.classes), dtype=self.weights.dtype)
        row, feature = np.nonzero(gaps == 0)
        np.add.at(totals, self.codes[row], self.weights[feature])
        yield np.zeros(1, dtype=int), (totals * self.factors)[None]
        row, feature = np.nonzero((gaps > 0) & (gaps <= self.stop))
        order = np.argsort(gaps[row, feature])
        row, feature = row[order], feature[order]
        events = gaps[row, feature]
        thetas = np.union1d(events, np.array([min(self.pause, self.stop)], gaps.dtype))
        for first in range(0, len(thetas), THETA_BLOCK):
            block = thetas[first : first + THETA_BLOCK]
            low = np.searchsorted(events, block[0])
            high = np.searchsorted(events, block[-1], side="right")
            gains = np.zeros((len(block), len(totals)), dtype=totals.dtype)
            cells = np.searchsorted(block, events[low:high]), self.codes[row[low:high]]
            np.add.at(gains, cells, self.weights[feature[low:high]])
            running = totals + gains.cumsum(axis=0)
            totals = running[-1]
            yield block, running * self.factors
