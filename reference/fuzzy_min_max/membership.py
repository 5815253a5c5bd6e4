"""Section II: how well a pattern belongs to a box."""

from reference.fuzzy_min_max.boxes import Box, Real, observed_axes
from reference.fuzzy_min_max.parameters import Gamma


def ramp(z: Real, gamma: Real) -> Real:
    r"""Eqs. (1)-(3): the ramp, which turns a distance z into a fall in membership.

    It rises from 0 with the slope γ, and levels off at 1.

    $$f(z, \gamma) = \begin{cases}
        0 & z\gamma < 0 \\
        z\gamma & 0 \le z\gamma \le 1 \\
        1 & z\gamma > 1
    \end{cases}$$

    Reconstructed: the ramp, the membership and the class output are as both of the
    authors' programs have them. They should be (1) to (3), but which has which number
    is unknown.

    >>> [ramp(z, gamma=4) for z in (-0.125, 0.125, 0.5)]
    [0, 0.5, 1]
    """
    if z * gamma < 0:
        return 0
    if z * gamma > 1:
        return 1
    return z * gamma


def membership(B: Box, X: Box, gamma: Gamma) -> Real:
    r"""Eqs. (1)-(3): the membership of the pattern X in the box B, from 0 to 1.

    It is 1 if X lies inside B. Otherwise the feature on which X lies furthest outside
    decides it, with each distance multiplied by that feature's γ_j.

    $$b = \min_{j=1}^n \min\big( 1 - f(x_j^u - w_j, \gamma_j),\
                                 1 - f(v_j - x_j^l, \gamma_j) \big)$$

    Reconstructed: from both of the authors' programs. Its number among (1) to (3) is
    unknown.

    >>> from reference.fuzzy_min_max.boxes import interval, point
    >>> B = interval([0.25, 0.25], [0.5, 0.5])
    >>> membership(B, point([0.625, 0.125]), gamma=[4, 4])
    0.5
    >>> membership(B, interval([0.375, 0.375], [0.75, 0.375]), gamma=[1, 1])
    0.75

    Decision: a feature that is missing in X does not lower the membership, and neither
    does one for which B has never seen a value. hyperbox-brain agrees; the 2019 code
    applies the formula to the box's initial bounds on such a feature.

    >>> membership(point([None, 0.5]), point([0.9, None]), gamma=[1, 1])
    1

    So a learning row with nothing measured can make a box in which every pattern has
    membership 1. The estimators warn of such a row.

    >>> membership(point([None, None]), point([0.9, 0.1]), gamma=[1, 1])
    1
    """
    b: Real = 1
    for j in observed_axes(B, X):
        above = ramp(X.w[j] - B.w[j], gamma[j])
        below = ramp(B.v[j] - X.v[j], gamma[j])
        b = min(b, 1 - above, 1 - below)
    return b


def simpson_membership(B: Box, X: Box, gamma: Gamma) -> Real:
    r"""Section IV-F: Simpson's membership of the point X in the box B.

    It averages over the features, where the membership of GFMM takes their minimum.

    $$\begin{split} b = \frac{1}{2n} \sum_{j=1}^n \big[
        & \max(0, 1 - \max(0, \gamma_j \min(1, x_j - w_j))) \\
        + & \max(0, 1 - \max(0, \gamma_j \min(1, v_j - x_j))) \big] \end{split}$$

    Reconstructed: the paper only cites FMNN. This is the formula of both of the
    authors' programs.

    Decision: the axes are added one by one, from the first. In floats another order
    can make or break a tie.

    >>> from reference.fuzzy_min_max.boxes import interval, point
    >>> B = interval([0.25, 0.25], [0.5, 0.5])
    >>> simpson_membership(B, point([0.625, 0.125]), gamma=[1, 1])
    0.9375
    """
    x, n = X.v, len(X.v)
    total = 0 * x[0]  # a zero of the data's own type, so that fractions stay exact
    for j in range(n):
        above = max(0, 1 - max(0, gamma[j] * min(1, x[j] - B.w[j])))
        below = max(0, 1 - max(0, gamma[j] * min(1, B.v[j] - x[j])))
        total += above + below
    return total / (2 * n)
