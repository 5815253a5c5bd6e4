"""Ranked modelling in NumPy, by trying every vertex. At a tie it takes the last."""

from itertools import combinations

import numpy as np


def minimiser(R, prices):
    """Φ is least where n conditions hold, each w·r = 1 or w_i = 0."""
    n = R.shape[1]
    rows, sides = np.vstack([np.eye(n), R]), np.r_[np.zeros(n), np.ones(len(R))]
    bases = np.array(list(combinations(range(len(rows)), n)))
    bases = bases[np.abs(np.linalg.det(rows[bases])) > 1e-9]
    W = np.linalg.solve(rows[bases], sides[bases][..., None])[..., 0]
    phi = np.maximum(0, 1 - W @ R.T) @ prices
    return W[::-1][phi[::-1].argmin()]


def cpl_minimum(case):
    return {"w": minimiser(np.array(case["vectors"]), np.array(case["prices"]))}


def ranked(case):
    X, y = np.array(case["X"], dtype=float), np.array(case["y"])
    j, k = np.nonzero(y[:, None] < y)
    known = np.nan_to_num(X)
    if case["params"]["equalization"] == "union":
        R = known[k] - known[j]
    else:
        R = np.nan_to_num(X[k] - X[j])
    w = minimiser(R, np.ones(len(R)))
    labels = []
    for x_0 in np.nan_to_num(np.array(case["queries"], dtype=float)):
        distances = np.abs(known @ w - x_0 @ w)
        near = np.argsort(-distances, kind="stable")[-case["params"]["k"] :]
        votes = np.bincount(y[near])
        labels.append(np.flatnonzero(votes == votes.max())[-1])
    return {"w": w, "labels": labels}
