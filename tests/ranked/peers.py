"""Answers that owe nothing to basis exchange."""

from fractions import Fraction
from itertools import combinations


def highs_minimum(R, prices=None):
    """SciPy's HiGHS on the dual: the largest Σ α with Σ α r = 0 and 0 ≤ α ≤ γ."""
    import numpy as np
    from scipy.optimize import linprog

    R = np.asarray(R, float)
    gamma = np.ones(len(R)) if prices is None else np.asarray(prices, float)
    result = linprog(
        -np.ones(len(R)),
        A_eq=R.T,
        b_eq=np.zeros(R.shape[1]),
        bounds=np.column_stack([0 * gamma, gamma]),
        method="highs",
        options={"presolve": False},
    )
    assert result.success, result.message
    return -result.fun


def separable_by_elimination(R):
    """Fourier-Motzkin on w·r > 0: a row that outlives all the variables says 0 > 0."""
    rows = {tuple(map(Fraction, r)) for r in R}
    while rows and next(iter(rows)):
        mixed = {
            tuple(a / abs(r[0]) + b / abs(s[0]) for a, b in zip(r, s, strict=True))
            for r, s in combinations(rows, 2)
            if r[0] * s[0] < 0
        }
        rows = {r[1:] for r in rows | mixed if r[0] == 0}
    return not rows
