"""Friedman's test and Wilcoxon's, on ranks that are doubled to make them whole."""

from fractions import Fraction

import numpy as np
from scipy.special import chdtrc
from scipy.stats import rankdata

from tests.oracle.trial.integers import fixed_point, narrowest


def friedman(case):
    """The `mean_ranks`, the `statistic` and `p`, for the scores in `table`."""
    params = case["params"]
    scores = np.array(case["table"], dtype=float)
    n, k = scores.shape
    if params.get("higher_is_better", True):
        scores = -scores
    lowest = rankdata(scores, method="min", axis=1).astype(np.int64)
    highest = rankdata(scores, method="max", axis=1).astype(np.int64)
    sums = (lowest + highest).sum(axis=0, dtype=narrowest(2 * n * k)).tolist()
    squares = sum(total * total for total in sums)
    statistic = Fraction(3 * squares, n * k * (k + 1)) - 3 * n * (k + 1)
    if params.get("tie_correction") and statistic > 0:
        # Each of t tied scores adds t² - 1, which makes t³ - t for the group.
        ties = int(((highest - lowest + 1) ** 2 - 1).sum())
        statistic /= 1 - Fraction(ties, n * k * (k * k - 1))
    return {
        "mean_ranks": [total / (2 * n) for total in sums],
        "statistic": float(statistic),
        "p": float(chdtrc(k - 1, float(statistic))),
    }


def wilcoxon(case):
    """`n`, `w_plus`, `w_minus` and the exact `p`, for the paired scores `a` and `b`."""
    (a, b), _ = fixed_point([case["a"], case["b"]])
    differences = (a - b)[a != b]
    _, group, tied = np.unique(
        np.abs(differences), return_inverse=True, return_counts=True
    )
    ranks = (2 * np.cumsum(tied) - tied + 1)[group]
    plus, minus = int(ranks[differences > 0].sum()), int(ranks[differences < 0].sum())
    # The distribution is symmetric, so its nearer tail gives both.
    chance = np.zeros(min(plus, minus) + 1)
    chance[0] = 1
    for rank in ranks.tolist():
        chance[rank:] += chance[:-rank].copy()
        chance /= 2
    near = float(chance.sum())
    far = 1 - near + float(chance[-1])
    less, greater = (near, far) if plus < minus else (far, near)
    tails = {"less": less, "greater": greater, "two-sided": min(1.0, 2 * near)}
    return {
        "n": len(ranks),
        "w_plus": plus / 2,
        "w_minus": minus / 2,
        "p": tails[case["params"].get("alternative", "two-sided")],
    }
