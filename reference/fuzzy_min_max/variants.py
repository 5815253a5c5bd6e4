"""FMNN, EFMNN and KNEFMNN, the networks that the study compares GFMM with.

They learn labelled points in the steps of GFMM, with Simpson's membership. They differ
in how many boxes they try, in the test of size, and in the cases of contraction.
"""

import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from reference.common.checks import check_integer, check_labels
from reference.common.errors import InputError
from reference.fuzzy_min_max import nine_cases, overlap
from reference.fuzzy_min_max.boxes import Box, Real
from reference.fuzzy_min_max.classifier import Model
from reference.fuzzy_min_max.expansion import (
    expand,
    fits,
    initial_box,
    is_covered,
    ranking,
)
from reference.fuzzy_min_max.incremental import remove_overlaps
from reference.fuzzy_min_max.membership import simpson_membership
from reference.fuzzy_min_max.parameters import Gamma, checked_gamma
from reference.fuzzy_min_max.ties import Order, later_first


@dataclass(frozen=True)
class Network:
    """What distinguishes the three networks.

    `K` is how many of the best boxes are tried for expansion, `fits` is the size test,
    and `cases` is the number of cases of overlap, 4 or 9.
    """

    K: int
    fits: Callable[[Box, Box, Real], bool]
    cases: int

    def contraction(self, X: Box) -> overlap.Contraction:
        nine = partial(nine_cases.contract, X=X)
        return nine if self.cases == 9 else overlap.contract


def fits_on_average(B: Box, X: Box, theta: Real) -> bool:
    r"""Simpson Eq. (3): his size test, which limits only the mean side length.

    $$\sum_{j=1}^n \big( \max(w_j, x_j) - \min(v_j, x_j) \big) \le n\theta$$

    >>> B, X = Box((0, 0), (0, 0)), Box((0.5, 0), (0.5, 0))
    >>> fits_on_average(B, X, theta=0.25), fits(B, X, theta=0.25)
    (True, False)

    Mohammed and Lim Eq. (4), Figure 5, Worked example: at θ = 0.3 the box of class 1
    takes three points in turn. Its width passes θ, and it ends up overlapping the box
    of class 2.

    >>> from reference.fuzzy_min_max.boxes import point
    >>> B_1, B_2 = Box((0.2, 0.2), (0.3, 0.3), 1), Box((0.65, 0.28), (0.75, 0.4), 2)
    >>> for A in [0.4, 0.3], [0.6, 0.25], [0.7, 0.2]:
    ...     if fits_on_average(B_1, point(A), theta=0.3):
    ...         B_1 = expand(B_1, point(A))
    ...     print(B_1.v, B_1.w, "overlaps:", bool(overlap.shallowest_axes(B_1, B_2)))
    (0.2, 0.2) (0.4, 0.3) overlaps: False
    (0.2, 0.2) (0.6, 0.3) overlaps: False
    (0.2, 0.2) (0.7, 0.3) overlaps: True

    We take the upper corner of class 2 from the figure. The text swaps its two numbers.
    """
    n = len(B.v)
    total: Real = 0
    for j in range(n):
        total += max(B.w[j], X.w[j]) - min(B.v[j], X.v[j])
    return total <= n * theta


def simpsons_fmnn() -> Network:
    """Simpson Section V-A (FMNN): his own choice, the best of all boxes that fit.

    The test of size and the contraction are those of `fmnn`.

    Simpson Figure 8, Worked example: four points in two classes, at θ = 0.3. The last
    makes the boxes overlap, and they meet at 0.45.

    >>> from reference.fuzzy_min_max.boxes import point
    >>> rows = [[0.2, 0.2], [0.6, 0.6], [0.5, 0.5], [0.4, 0.3]]
    >>> boxes = []
    >>> for X in map(point, rows, [1, 2, 1, 2]):
    ...     boxes = present(boxes, X, simpsons_fmnn(), theta=0.3, gamma=[1, 1])
    ...     print(*boxes)
    [0.2, 0.2]×[0.2, 0.2]:1
    [0.2, 0.2]×[0.2, 0.2]:1 [0.6, 0.6]×[0.6, 0.6]:2
    [0.2, 0.5]×[0.2, 0.5]:1 [0.6, 0.6]×[0.6, 0.6]:2
    [0.2, 0.45]×[0.2, 0.5]:1 [0.45, 0.6]×[0.3, 0.6]:2
    """
    return Network(sys.maxsize, fits_on_average, cases=4)  # K sets no limit


def fmnn() -> Network:
    """Section IV-F (FMNN): the fuzzy min-max network, as the study runs it.

    It tries to expand only the best box, limits the mean length of the sides, and
    contracts by the four cases.

    Caveat: the study's FMNN is not Simpson's. If the best box cannot expand, it makes a
    new box, where he tries the next best: see `simpsons_fmnn`. Ours also contracts
    sides with equal ends, which his strict cases miss.

    >>> from reference.fuzzy_min_max.boxes import on_a_line
    >>> patterns = on_a_line([0, 0.25, 0.625, 0.375], "aaaa")
    >>> for network in fmnn(), simpsons_fmnn():
    ...     print(*learn(patterns, network, theta=0.25).boxes)
    [0, 0.25]:a [0.625, 0.625]:a [0.375, 0.375]:a
    [0, 0.25]:a [0.375, 0.625]:a
    >>> print(*learn(on_a_line([0, 0.5, 0, 0.25], "aabb"), fmnn(), theta=0.5).boxes)
    [0.125, 0.5]:a [0, 0.125]:b
    """
    return Network(1, fits_on_average, cases=4)


def efmnn() -> Network:
    """Section IV-F (EFMNN): the enhanced fuzzy min-max network.

    Mohammed and Lim Eq. (15): it limits every side, as GFMM does. It tries to expand
    only the best box, and contracts by the nine cases.

    Mohammed and Lim Figure 7, Worked example: the boxes and points of Figure 5 again.
    The second point now starts a box, the third joins it, and nothing overlaps.

    >>> from reference.fuzzy_min_max.boxes import point
    >>> boxes = [Box((0.2, 0.2), (0.3, 0.3), 1), Box((0.65, 0.28), (0.75, 0.4), 2)]
    >>> for A in [0.4, 0.3], [0.6, 0.25], [0.7, 0.2]:
    ...     boxes = present(boxes, point(A, 1), efmnn(), theta=0.3, gamma=[1, 1])
    ...     print(*boxes)
    [0.2, 0.4]×[0.2, 0.3]:1 [0.65, 0.75]×[0.28, 0.4]:2
    [0.2, 0.4]×[0.2, 0.3]:1 [0.65, 0.75]×[0.28, 0.4]:2 [0.6, 0.6]×[0.25, 0.25]:1
    [0.2, 0.4]×[0.2, 0.3]:1 [0.65, 0.75]×[0.28, 0.4]:2 [0.6, 0.7]×[0.2, 0.25]:1
    """
    return Network(1, fits, cases=9)


def knefmnn(k: int) -> Network:
    """Section IV-F (KNEFMNN): an EFMNN that tries to expand each of the k best boxes.

    It makes a new box only if none of them passes the size test.

    Reconstructed: we have not read the article on KNEFMNN. The rule is that of the
    study's text and its authors' programs. The example is the article's Figures 5 and
    6, as lwthatcher/gfmm quotes them.

    >>> boxes = [Box((0.1, 0.2), (0.4, 0.5), 1), Box((0.55, 0.2), (0.75, 0.4), 2),
    ...          Box((0.2, 0.6), (0.25, 0.7), 1)]
    >>> X = Box((0.3, 0.53), (0.3, 0.53), 1)
    >>> for k in 1, 3:
    ...     print(*present(boxes, X, knefmnn(k), theta=0.3, gamma=[1, 1])[2:])
    [0.2, 0.25]×[0.6, 0.7]:1 [0.3, 0.3]×[0.53, 0.53]:1
    [0.2, 0.3]×[0.53, 0.7]:1
    """
    check_integer("k", k, 1)
    return Network(k, fits, cases=9)


def check_points(patterns: Sequence[Box]) -> None:
    """Refuse intervals and missing values, for which these networks have no rule.

    >>> check_points([Box((0.25,), (0.5,), "a")])  # doctest: +ELLIPSIS
    Traceback (most recent call last):
    reference.common.errors.InputError: row 0, column 0: this network takes points...
    """
    for i, X in enumerate(patterns):
        for j in range(len(X.v)):
            if X.v[j] != X.w[j]:
                fault = "an interval" if X.v[j] < X.w[j] else "a missing value"
                cause = f"this network takes points, and has no rule for {fault}"
                raise InputError(f"{cause}; GFMM has one", i, j)


def present(
    boxes: Sequence[Box],
    X: Box,
    network: Network,
    theta: Real,
    gamma: Gamma,
    order: Order = later_first,
) -> list[Box]:
    """Simpson Section V: learn one more point X, and return the new list of boxes.

    Only the K best boxes are tried, and those of equal membership in the given `order`.

    >>> print(*present([Box((0,), (0,), "a")], Box((1,), (1,), "a"), fmnn(), 1, [1]))
    [0, 1]:a
    """
    B = list(boxes)
    ranked = ranking(B, X, gamma, simpson_membership)
    if is_covered(B, ranked, X):
        return B
    for _, i in list(order(ranked))[: network.K]:
        if network.fits(B[i], X, theta):
            B[i] = expand(B[i], X)
            return remove_overlaps(B, i, network.contraction(X))
    return [*B, expand(initial_box(len(X.v)), X)]


def learn(
    patterns: Sequence[Box],
    network: Network,
    theta: Real,
    gamma: Real | Gamma = 1,
    start: Sequence[Box] = (),
) -> Model:
    """Learn the points one at a time, from any boxes in `start`.

    >>> from reference.fuzzy_min_max.boxes import on_a_line, point
    >>> from reference.fuzzy_min_max.classifier import class_outputs
    >>> model = learn(on_a_line([0, 0.25, 1], "aab"), fmnn(), theta=0.25)
    >>> class_outputs(model, point([0.5]))
    {'a': 0.875, 'b': 0.75}
    """
    gamma = checked_gamma(patterns, theta, gamma, start)
    check_points(patterns)
    check_labels([X.label for X in patterns], len(patterns))
    B = list(start)
    for X in patterns:
        B = present(B, X, network, theta, gamma)
    return Model(B, gamma, simpson_membership)
