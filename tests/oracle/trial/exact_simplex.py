"""The minimiser of the CPL criterion in integer arithmetic, from a good first guess."""

import random
from fractions import Fraction

import numpy as np


def polish(R, prices, guess):
    """A minimiser w, for integer rows and prices; `guess` lists likely basis rows.

    This is the dual simplex method with long steps. The inverse of the basis is kept
    as an integer matrix over a positive determinant.
    """
    size, n = R.shape
    inverse, determinant, basis = np.eye(n, dtype=int).astype(object), 1, [None] * n
    for p in guess:
        image = R[p] @ inverse
        free = [i for i in range(n) if basis[i] is None and image[i]]
        if free:
            inverse, determinant = _pivot(inverse, determinant, image, free[0])
            basis[free[0]] = p
    # Margins that differ by less than any determinant can show rule out cycling.
    one = (n * int(np.abs(R).max()) + 1) ** (n + 1) << 72
    generator = random.Random(0)
    margins = np.array([one + generator.getrandbits(64) for _ in R], dtype=object)
    while True:
        targets = np.array([0 if p is None else margins[p] for p in basis], object)
        slack = margins * determinant - R @ (inverse @ targets)
        missed = slack > 0
        alpha = -(prices[missed] @ R[missed]) @ inverse
        caps = [0 if p is None else prices[p] * determinant for p in basis]
        slope, i = min((min(alpha[i], caps[i] - alpha[i]), i) for i in range(n))
        if slope >= 0:
            ones = np.array([int(p is not None) for p in basis], dtype=object)
            return [Fraction(w_j, determinant) for w_j in inverse @ ones]
        rates = R @ (inverse[:, i] if alpha[i] < 0 else -inverse[:, i])
        resolution = np.abs(rates).max() ** 2
        ahead = [p for p in range(size) if slack[p] * rates[p] > 0]
        for p in sorted(ahead, key=lambda p: slack[p] * resolution // rates[p]):
            slope += prices[p] * abs(rates[p])
            if slope >= 0:
                break
        inverse, determinant = _pivot(inverse, determinant, R[p] @ inverse, i)
        basis[i] = p


def _pivot(inverse, determinant, image, i):
    updated = (inverse * image[i] - np.outer(inverse[:, i], image)) // determinant
    updated[:, i] = inverse[:, i]
    return (updated, image[i]) if image[i] > 0 else (-updated, -image[i])
