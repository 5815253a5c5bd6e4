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
    if x <= 0:
        return 1.0
    h = x / 2
    tail = normal_two_sided(math.sqrt(x)) if degrees % 2 else 0.0
    for d in range(degrees % 2, degrees, 2):
        a = d / 2
        # In logarithms, since the power and Γ overflow long before their ratio does.
        tail += math.exp(a * math.log(h) - h - math.lgamma(a + 1))
    return min(tail, 1.0)
