"""How well a pattern belongs to a box.

Reconstructed: only the study's numbers. Its (1) to (3) should be the ramp, the
membership and the class output, but we do not know which has which number.
"""

from reference.fuzzy_min_max.boxes import Box, Real, observed_axes
from reference.fuzzy_min_max.parameters import Gamma


def ramp(z: Real, gamma: Real) -> Real:
    r"""Gabrys and Bargiela Eq. (3): the ramp, which turns a distance z into a loss.

    Eqs. (1)-(3): the loss of membership rises from 0 with the slope γ, and levels off
    at 1.

    $$f(z, \gamma) = \begin{cases}
        0 & z\gamma < 0 \\
        z\gamma & 0 \le z\gamma \le 1 \\
        1 & z\gamma > 1
    \end{cases}$$

    >>> [ramp(z, gamma=4) for z in (-0.125, 0.125, 0.5)]
    [0, 0.5, 1]
    """
    if z * gamma < 0:
        return 0
    if z * gamma > 1:
        return 1
    return z * gamma


def membership(B: Box, X: Box, gamma: Gamma) -> Real:
    r"""Gabrys and Bargiela Eq. (3): the membership of the pattern X in the box B.

    Eqs. (1)-(3): it is 1 if X lies inside B. Otherwise the feature on which X lies
    furthest outside decides it, with each distance multiplied by that feature's γ_j.

    $$b = \min_{j=1}^n \min\big( 1 - f(x_j^u - w_j, \gamma_j),\
                                 1 - f(v_j - x_j^l, \gamma_j) \big)$$

    Gabrys and Bargiela Figure 1, Worked example: the side from 0.3 to 0.6. At γ = 1
    the curve ends at 0.7 on the left and 0.6 on the right. At γ = 4 it reaches 0 at
    0.05 and 0.85, and at γ = 10 at 0.2 and 0.7. We read these values from the plot.

    >>> from reference.fuzzy_min_max.boxes import interval, point
    >>> def curve(B, gamma, *points):
    ...     b = [membership(B, point(x), gamma) for x in points]
    ...     print(*(f"{value:.2f}" for value in b))
    >>> B = interval([0.3], [0.6])
    >>> curve(B, [1], [0], [0.3], [0.6], [1])
    0.70 1.00 1.00 0.60
    >>> curve(B, [4], [0.05], [0.06], [0.84], [0.85])
    0.00 0.04 0.04 0.00
    >>> curve(B, [10], [0.2], [0.21], [0.69], [0.7])
    0.00 0.10 0.10 0.00

    Gabrys and Bargiela Figure 5, Worked example: at γ = 4 the contours are rectangles
    around the box. That of 0.6 runs from (0.1, 0.1) to (0.5, 0.4), and that of 0.2 from
    (0, 0) to (0.6, 0.5). The plot has W = (0.4, 0.3); its caption swaps the two.

    >>> from reference.fuzzy_min_max.boxes import interval, point
    >>> B = interval([0.2, 0.2], [0.4, 0.3])
    >>> for x in [0.1, 0.1], [0.5, 0.25], [0.5, 0.4], [0, 0], [0.6, 0.5]:
    ...     print(x, round(membership(B, point(x), gamma=[4, 4]), 2))
    [0.1, 0.1] 0.6
    [0.5, 0.25] 0.6
    [0.5, 0.4] 0.6
    [0, 0] 0.2
    [0.6, 0.5] 0.2

    An interval is judged by the end that lies further outside:

    >>> membership(interval([0.25], [0.5]), interval([0.375], [0.75]), gamma=[1])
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
    r"""Simpson Eq. (1): the membership of the point X in the box B.

    Mohammed and Lim Eq. (3): EFMNN has it too. It averages over the features, where the
    membership of GFMM takes their minimum.

    $$\begin{split} b = \frac{1}{2n} \sum_{j=1}^n \big[
        & \max(0, 1 - \max(0, \gamma_j \min(1, x_j - w_j))) \\
        + & \max(0, 1 - \max(0, \gamma_j \min(1, v_j - x_j))) \big] \end{split}$$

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
