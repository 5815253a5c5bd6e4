"""Section II: four measures of how alike two boxes are.

The examples are ours, and all compare the same two boxes.
"""

from collections.abc import Mapping

from reference.fuzzy_min_max.boxes import Box, Real, observed_axes
from reference.fuzzy_min_max.classifier import Score
from reference.fuzzy_min_max.membership import ramp as f
from reference.fuzzy_min_max.parameters import Gamma


def middle(B_i: Box, B_h: Box, gamma: Gamma) -> Real:
    r"""Section II: the "middle distance", which is the membership of B_h in B_i.

    $$s_{ih} = \min_{j=1}^n \min\big( 1 - f(w_{hj} - w_{ij}, \gamma_j),\
                                      1 - f(v_{ij} - v_{hj}, \gamma_j) \big)$$

    >>> B_i, B_h = Box((0.125, 0.25), (0.25, 0.5)), Box((0.5, 0.25), (0.875, 0.375))
    >>> middle(B_i, B_h, [1, 1]), middle(B_h, B_i, [1, 1])
    (0.375, 0.625)

    Decision: every measure leaves out an axis that is missing in either box.

    >>> middle(Box((0.25, 1), (0.25, 0)), B_h, [1, 1])
    0.375
    """
    s: Real = 1
    for j in observed_axes(B_i, B_h):
        s = min(
            s,
            1 - f(B_h.w[j] - B_i.w[j], gamma[j]),
            1 - f(B_i.v[j] - B_h.v[j], gamma[j]),
        )
    return s


def mid_min(B_i: Box, B_h: Box, gamma: Gamma) -> Real:
    """Section II: the "mid-min distance", the smaller of s_ih and s_hi.

    >>> B_i, B_h = Box((0.125, 0.25), (0.25, 0.5)), Box((0.5, 0.25), (0.875, 0.375))
    >>> mid_min(B_i, B_h, [1, 1])
    0.375
    """
    return min(middle(B_i, B_h, gamma), middle(B_h, B_i, gamma))


def mid_max(B_i: Box, B_h: Box, gamma: Gamma) -> Real:
    """Section II: the "mid-max distance", the larger of s_ih and s_hi.

    >>> B_i, B_h = Box((0.125, 0.25), (0.25, 0.5)), Box((0.5, 0.25), (0.875, 0.375))
    >>> mid_max(B_i, B_h, [1, 1])
    0.625
    """
    return max(middle(B_i, B_h, gamma), middle(B_h, B_i, gamma))


def shortest(B_i: Box, B_h: Box, gamma: Gamma) -> Real:
    r"""Section II: the "shortest distance", from the gap between the boxes.

    $$\tilde{s}_{ih} = \min_{j=1}^n \min\big( 1 - f(v_{hj} - w_{ij}, \gamma_j),\
                                              1 - f(v_{ij} - w_{hj}, \gamma_j) \big)$$

    >>> B_i, B_h = Box((0.125, 0.25), (0.25, 0.5)), Box((0.5, 0.25), (0.875, 0.375))
    >>> shortest(B_i, B_h, [1, 1])
    0.75
    """
    s: Real = 1
    for j in observed_axes(B_i, B_h):
        s = min(
            s,
            1 - f(B_h.v[j] - B_i.w[j], gamma[j]),
            1 - f(B_i.v[j] - B_h.w[j], gamma[j]),
        )
    return s


def longest(B_i: Box, B_h: Box, gamma: Gamma) -> Real:
    r"""Section II: the "longest distance", from the far ends of the boxes.

    $$\hat{s}_{ih} = \min_{j=1}^n \min\big( 1 - f(w_{hj} - v_{ij}, \gamma_j),\
                                            1 - f(w_{ij} - v_{hj}, \gamma_j) \big)$$

    >>> B_i, B_h = Box((0.125, 0.25), (0.25, 0.5)), Box((0.5, 0.25), (0.875, 0.375))
    >>> longest(B_i, B_h, [1, 1])
    0.25
    """
    s: Real = 1
    for j in observed_axes(B_i, B_h):
        s = min(
            s,
            1 - f(B_h.w[j] - B_i.v[j], gamma[j]),
            1 - f(B_i.w[j] - B_h.v[j], gamma[j]),
        )
    return s


MEASURES: Mapping[str, Score] = {
    "shortest": shortest,
    "longest": longest,
    "mid-min": mid_min,
    "mid-max": mid_max,
}
