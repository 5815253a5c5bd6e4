"""Section IV-F: FMNN, EFMNN and KNEFMNN, the networks that GFMM is compared with.

They learn labelled points in the steps of GFMM, with Simpson's membership. They differ
in how many boxes they try, in the test of size, and in the cases of contraction.

Reconstructed: the paper only cites them. They are as in the authors' two programs,
except where a decision on ties or on contraction says otherwise.
"""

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
    r"""Section IV-F: Simpson's size test, which limits only the mean side length.

    $$\sum_{j=1}^n \big( \max(w_j, x_j) - \min(v_j, x_j) \big) \le n\theta$$

    Reconstructed: the paper only cites it. This is the test of the authors' programs.

    >>> B, X = Box((0, 0), (0, 0)), Box((0.5, 0), (0.5, 0))
    >>> fits_on_average(B, X, theta=0.25), fits(B, X, theta=0.25)
    (True, False)
    """
    n = len(B.v)
    total: Real = 0
    for j in range(n):
        total += max(B.w[j], X.w[j]) - min(B.v[j], X.v[j])
    return total <= n * theta


def fmnn() -> Network:
    """Section IV-F: Simpson's fuzzy min-max network, FMNN.

    It tries to expand only the best box, limits the mean length of the sides, and
    contracts by the four cases.

    >>> from reference.fuzzy_min_max.boxes import on_a_line
    >>> print(*learn(on_a_line([0, 0.5, 0, 0.25], "aabb"), fmnn(), theta=0.5).boxes)
    [0.125, 0.5]:a [0, 0.125]:b
    """
    return Network(1, fits_on_average, cases=4)


def efmnn() -> Network:
    """Section IV-F: the enhanced fuzzy min-max network, EFMNN.

    It tries to expand only the best box, limits every side as in (4), and contracts by
    the nine cases.

    >>> from reference.fuzzy_min_max.boxes import on_a_line
    >>> print(*learn(on_a_line([0, 0.5, 0, 0.25], "aabb"), efmnn(), theta=0.5).boxes)
    [0.25, 0.5]:a [0, 0.25]:b
    """
    return Network(1, fits, cases=9)


def knefmnn(k: int) -> Network:
    """Section IV-F: KNEFMNN, an EFMNN that tries to expand each of the k best boxes.

    It makes a new box only if none of them passes the size test.

    >>> from reference.fuzzy_min_max.boxes import on_a_line
    >>> patterns = on_a_line([0, 0.25, 0.625, 0.375], "aaaa")
    >>> for k in 1, 2:
    ...     print(*learn(patterns, knefmnn(k), theta=0.25).boxes)
    [0, 0.25]:a [0.625, 0.625]:a [0.375, 0.375]:a
    [0, 0.25]:a [0.375, 0.625]:a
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
    """Section IV-F: learn one more point X, and return the new list of boxes.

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
    """Section IV-F: learn the points one at a time, from any boxes in `start`.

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
