"""The tests of significance in NumPy and SciPy, each by its textbook formula."""

from itertools import product

import numpy as np
from scipy.stats import chi2, f, rankdata


def friedman(case):
    table = np.array(case["table"]) * (-1 if case["higher_is_better"] else 1)
    n, k = table.shape
    ranks = rankdata(table, axis=1)
    S = 12 * n / (k * (k + 1)) * ((ranks.mean(axis=0) - (k + 1) / 2) ** 2).sum()
    if case["tie_correction"] and S > 0:
        S *= (k**2 - 1) / 12 / ranks.var()
    return {"mean_ranks": ranks.mean(axis=0), "statistic": S, "p": chi2.sf(S, k - 1)}


def iman_davenport(case):
    N, k = np.shape(case["table"])
    S = friedman(case | {"higher_is_better": True, "tie_correction": False})[
        "statistic"
    ]
    if np.isclose(S, N * (k - 1), rtol=1e-12, atol=0):
        return {"statistic": None, "p": 0}
    F = (N - 1) * S / (N * (k - 1) - S)
    return {"statistic": F, "p": f.sf(F, k - 1, (k - 1) * (N - 1))}


def holm(case):
    p = np.array(case["p_values"])
    order = p.argsort()
    adjusted = np.maximum.accumulate(p[order] * np.arange(len(p), 0, -1))
    adjusted = np.minimum(1, adjusted)[order.argsort()]
    return {"adjusted_p": adjusted, "rejected": adjusted <= case["alpha"]}


def wilcoxon(case):
    d = np.subtract(case["a"], case["b"]).round(12)
    d = d[d != 0]
    ranks = rankdata(np.abs(d))
    W = np.array([ranks @ signs for signs in product([0, 1], repeat=len(d))])
    w_plus = ranks[d > 0].sum()
    less, greater = np.mean(W <= w_plus), np.mean(W >= w_plus)
    both = min(1, 2 * min(less, greater))
    return {"p": {"less": less, "greater": greater}.get(case["alternative"], both)}
