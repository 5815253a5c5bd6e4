"""Tail probabilities, from the standard library's special functions."""

import math


def normal_two_sided(z: float) -> float:
    """P(|Z| ≥ |z|) for a standard normal Z.

    >>> round(normal_two_sided(1.959964), 6)
    0.05
    """
    return math.erfc(abs(z) / math.sqrt(2))


def chi_square_tail(x: float, degrees: int) -> float:
    """P(χ² ≥ x), which for whole degrees of freedom is a finite sum.

    Going from d to d + 2 degrees adds h^a e^-h / Γ(a + 1) to the tail, where h = x/2
    and a = d/2. The sum starts from 0 at d = 0, or from the normal tail at d = 1.

    >>> round(chi_square_tail(14.06714, degrees=7), 6)
    0.05
    """
    h = x / 2
    if h <= 0:
        return 1.0
    tail = normal_two_sided(math.sqrt(x)) if degrees % 2 else 0.0
    for d in range(degrees % 2, degrees, 2):
        a = d / 2
        # In logarithms, since the power and Γ overflow long before their ratio does.
        tail += math.exp(a * math.log(h) - h - math.lgamma(a + 1))
    return min(tail, 1.0)


def f_tail(x: float, d1: int, d2: int) -> float:
    """P(F ≥ x), for the F distribution with d1 and d2 degrees of freedom.

    With d1 = d2 = 2 it is 1 / (1 + x):

    >>> round(f_tail(3, 2, 2), 12)
    0.25
    """
    if x <= 0:
        return 1.0
    whole = d2 + d1 * x
    a, b, t, rest = d2 / 2, d1 / 2, d2 / whole, d1 * x / whole
    if t < (a + 1) / (a + b + 2):
        return _incomplete_beta(t, rest, a, b)
    return 1 - _incomplete_beta(rest, t, b, a)


def f_critical(alpha: float, d1: int, d2: int) -> float:
    """The x at which `f_tail` falls to α, by bisection.

    >>> round(f_critical(0.25, 2, 2), 9)
    3.0
    """
    low, high = 0.0, 1.0
    while f_tail(high, d1, d2) > alpha:
        low, high = high, 2 * high
    while low < (middle := (low + high) / 2) < high:
        if f_tail(middle, d1, d2) > alpha:
            low = middle
        else:
            high = middle
    return high


def _incomplete_beta(t: float, rest: float, a: float, b: float) -> float:
    """I_t(a, b), where rest = 1 - t, by a series that converges fast for small t.

    Its terms are I_t(a, b) - I_t(a + 1, b), and so on. All are positive, so even a far
    tail keeps its digits.
    """
    if t == 0:
        return 0.0
    log_beta = math.lgamma(a) + math.lgamma(b) - math.lgamma(a + b)
    term = math.exp(a * math.log(t) + b * math.log(rest) - log_beta) / a
    total = 0.0
    while total + term > total:
        total += term
        term *= t * (a + b) / (a + 1)
        a += 1
    return total
