"""Friedman's test and Wilcoxon's, on ranks that are doubled to make them whole."""

from fractions import Fraction

import numpy as np
from scipy.special import chdtrc, fdtrc
from scipy.stats import rankdata

from tests.oracle.trial.integers import fixed_point, narrowest

_NULLS = {}


def friedman(case):
    """The `mean_ranks`, the `statistic` and `p`, for the scores in `table`."""
    scores = np.array(case["table"], dtype=float)
    n, k = scores.shape
    if case["higher_is_better"]:
        scores = -scores
    lowest = rankdata(scores, method="min", axis=1).astype(np.int64)
    highest = rankdata(scores, method="max", axis=1).astype(np.int64)
    sums = (lowest + highest).sum(axis=0, dtype=narrowest(2 * n * k)).tolist()
    squares = sum(total * total for total in sums)
    statistic = Fraction(3 * squares, n * k * (k + 1)) - 3 * n * (k + 1)
    if case["tie_correction"] and statistic > 0:
        # Each of t tied scores adds t² - 1, which makes t³ - t for the group.
        ties = int(((highest - lowest + 1) ** 2 - 1).sum())
        statistic /= 1 - Fraction(ties, n * k * (k * k - 1))
    return {
        "mean_ranks": [total / (2 * n) for total in sums],
        "statistic": float(statistic),
        "p": float(chdtrc(k - 1, float(statistic))),
    }


def wilcoxon(case):
    """The exact `p`, for the paired scores `a` and `b`."""
    (a, b), _ = fixed_point([case["a"], case["b"]])
    differences = (a - b)[a != b]
    _, group, tied = np.unique(
        np.abs(differences), return_inverse=True, return_counts=True
    )
    ranks = (2 * np.cumsum(tied) - tied + 1)[group]
    plus, minus = int(ranks[differences > 0].sum()), int(ranks[differences < 0].sum())
    # The distribution is symmetric, so its nearer tail gives both.
    chance = _lower_half(sorted(ranks.tolist()))[: min(plus, minus) + 1]
    near = float(chance.sum())
    far = 1 - near + float(chance[-1])
    less, greater = (near, far) if plus < minus else (far, near)
    tails = {"less": less, "greater": greater, "two-sided": min(1.0, 2 * near)}
    return {"p": tails[case["alternative"]]}


def _lower_half(ranks):
    key = tuple(ranks)
    if key not in _NULLS:
        chance = np.zeros(sum(ranks) // 2 + 1)
        chance[0] = 1
        for rank in ranks:
            chance[rank:] += chance[:-rank].copy()
            chance /= 2
        _NULLS[key] = chance
    return _NULLS[key]


def iman_davenport(case):
    """F, which is None if it is infinite, and its `p`."""
    table = np.array(case["table"], dtype=float)
    sets, methods = table.shape
    doubled = np.rint(2 * rankdata(table, method="average", axis=1)).astype(np.int64)
    offsets = (doubled.sum(axis=0) - sets * (methods + 1)).tolist()
    S = Fraction(3 * sum(o * o for o in offsets), sets * methods * (methods + 1))
    divisor = sets * (methods - 1) - S
    if divisor == 0:
        return {"statistic": None, "p": 0.0}
    F = float((sets - 1) * S / divisor)
    p = fdtrc(methods - 1, (methods - 1) * (sets - 1), F)
    return {"statistic": F, "p": float(p)}


def holm(case):
    """The adjusted p-values and the verdicts, in the order given."""
    whole, places = fixed_point([*case["p_values"], case["alpha"]])
    values, level, one = whole[:-1].astype(object), int(whole[-1]), 10**places
    order = np.argsort(values, kind="stable")
    products = values[order] * np.arange(len(values), 0, -1).astype(object)
    rising = np.maximum.accumulate(products)
    adjusted = [min(value, one) for value in rising[np.argsort(order)]]
    return {
        "adjusted_p": [value / one for value in adjusted],
        "rejected": [value <= level for value in adjusted],
    }
