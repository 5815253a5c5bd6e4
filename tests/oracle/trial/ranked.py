"""The CPL criterion minimised by HiGHS, and the K-NN rule on the sorted line."""

import math
from bisect import bisect_left, bisect_right
from collections import Counter
from fractions import Fraction

import numpy as np
from scipy.optimize import linprog

from tests.oracle.trial.exact_simplex import polish
from tests.oracle.trial.integers import fixed_point

ALWAYS_POLISHED = 16
PAIR_BLOCK = 4096
_LINES = {}


def cpl_minimum(case):
    """A minimiser `w` for the differential `vectors` and their `prices`."""
    R, places = fixed_point(case["vectors"])
    prices, _ = fixed_point(case["prices"])
    merged = Counter()
    for r, price in zip(R.tolist(), prices.tolist(), strict=True):
        merged[tuple(r)] += price
    w, _ = _minimise(merged)
    return {"w": [w_j * 10**places for w_j in w]}


def _minimise(merged):
    """The best w and its Φ, from each distinct integer vector's total price."""
    R = np.array(list(merged), dtype=object)
    prices = np.array(list(merged.values()), dtype=object)
    scales = np.maximum(np.abs(R).max(axis=0), 1)
    A, dearest = (R / scales).astype(float), prices.max()
    # The dual has a constraint for each feature, and its multipliers are w.
    bounds = np.column_stack([np.zeros(len(A)), (prices / dearest).astype(float)])
    solved = linprog(
        -np.ones(len(A)),
        A_eq=A.T,
        b_eq=np.zeros(len(scales)),
        bounds=bounds,
        method="highs-ds",
    )
    guess = []
    if solved.success:
        rough = -solved.eqlin.marginals
        if len(scales) > ALWAYS_POLISHED and _is_tame(A, scales):
            w = [Fraction(x) / scale for x, scale in zip(rough, scales, strict=True)]
            value = _criterion(R, prices, w)
            if math.isclose(value, -solved.fun * dearest, rel_tol=1e-11, abs_tol=1e-11):
                return w, value
        guess = np.argsort(np.abs(A @ rough - 1))[: 2 * len(scales)].tolist()
    w = polish(R, prices, guess)
    return w, _criterion(R, prices, w)


def _is_tame(A, scales):
    """Whether the solver's tolerances are far below all that matters in the data."""
    if scales.max() < 2**12:
        return True
    return np.abs(A).min(where=A != 0, initial=1) > 1e-7 and np.linalg.cond(A) < 1e5


def _over_one_denominator(w):
    denominator = math.lcm(*(w_j.denominator for w_j in w))
    return np.array([int(w_j * denominator) for w_j in w], dtype=object), denominator


def _criterion(R, prices, w):
    numerators, denominator = _over_one_denominator(w)
    return Fraction(prices @ np.maximum(denominator - R @ numerators, 0), denominator)


def ranked(case):
    """The weights `w` of the ranked line, and the `labels` of the queries."""
    params, y = case["params"], case["y"]
    key = repr((case["X"], y, params["equalization"]))
    if key not in _LINES:
        _LINES.clear()
        _LINES[key] = _direction(case["X"], y, params["equalization"])
    w = _LINES[key]
    everything = np.array(case["X"] + case["queries"], dtype=float)
    filled, _ = fixed_point(np.nan_to_num(everything, nan=0))
    line = (filled.astype(object) @ _over_one_denominator(w)[0]).tolist()
    labels = _vote(line[: len(y)], y, line[len(y) :], params["k"])
    return {"w": list(w), "labels": labels}


def _direction(X, y, equalization):
    table = np.array(X, dtype=float)
    missing = np.isnan(table)
    whole, places = fixed_point(np.where(missing, 0, table))
    order = sorted(set(y))
    rank_of = {label: rank for rank, label in enumerate(order)}
    ranks = np.array([rank_of[label] for label in y])
    earlier, later = _pairs(ranks)
    merged = Counter()
    for first in range(0, len(earlier), PAIR_BLOCK):
        j, k = earlier[first : first + PAIR_BLOCK], later[first : first + PAIR_BLOCK]
        differences = whole[k] - whole[j]
        if equalization == "intersection":
            differences[missing[j] | missing[k]] = 0
        merged.update(map(tuple, differences.tolist()))
    return [weight * 10**places for weight in _minimise(merged)[0]]


def _pairs(ranks):
    earlier, later = [], []
    for rank in np.unique(ranks):
        these, above = np.flatnonzero(ranks == rank), np.flatnonzero(ranks > rank)
        earlier.append(np.repeat(these, len(above)))
        later.append(np.tile(above, len(these)))
    return np.concatenate(earlier), np.concatenate(later)


def _vote(learned, y, asked, k):
    k = min(k, len(y))
    order = sorted(range(len(y)), key=learned.__getitem__)
    line = [learned[j] for j in order]
    label_at = {}
    for place in set(asked):
        middle = bisect_left(line, place)
        window = line[max(middle - k, 0) : middle + k]
        radius = sorted(abs(other - place) for other in window)[k - 1]
        low = bisect_left(line, place - radius)
        high = bisect_right(line, place + radius)
        near = sorted(order[low:high], key=lambda j: (abs(learned[j] - place), j))
        label_at[place] = Counter(y[j] for j in near[:k]).most_common(1)[0][0]
    return [label_at[place] for place in asked]
