"""The Lernmatrix paper in NumPy. Of tied classes it takes the greatest."""

from decimal import Decimal

import numpy as np


def as_decimals(values):
    return np.vectorize(lambda value: Decimal(str(value)), otypes=[object])(values)


def places(values):
    """The decimal places that write every value in full."""
    return max(max(0, -v.normalize().as_tuple().exponent) for v in np.ravel(values))


def integers(values, minimum, decimals):
    scaled = (values - minimum) * 10**decimals
    return np.floor(scaled).astype(int)


def last_best(classes, scores):
    return classes[::-1][scores[:, ::-1].argmax(axis=1)]


def johnson_mobius(case):
    values = as_decimals(case["values"])
    decimals = places(values) if case["decimals"] is None else case["decimals"]
    e = integers(values, values.min(), decimals)
    return np.arange(e.max())[::-1] < e[:, None]


def original(case):
    classes, y = np.unique(case["y"], return_inverse=True)
    M = np.zeros((len(classes), len(case["X"][0])))
    np.add.at(M, y, 2 * np.array(case["X"]) - 1)
    return last_best(classes, np.array(case["queries"]) @ M.T)


def tau9(case):
    X, Q = as_decimals(case["X"]), as_decimals(case["queries"])
    decimals = case["params"].get("decimals", places(X))
    e, q = (integers(rows, X.min(axis=0), decimals) for rows in (X, Q))
    distances = np.abs(q[:, None] - e).sum(axis=2)
    nearest = distances == distances.min(axis=1, keepdims=True)
    classes = np.unique(case["y"])
    members = np.equal.outer(case["y"], classes).astype(int)
    return last_best(classes, nearest @ members / members.sum(axis=0))
