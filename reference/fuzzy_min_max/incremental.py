"""Incremental learning, with a fixed or an adaptive θ."""

from collections.abc import Iterator, Sequence
from functools import partial

from reference.common.checks import check_number
from reference.common.errors import InputError
from reference.fuzzy_min_max.boxes import Box, Real, rivals
from reference.fuzzy_min_max.classifier import Model, classify
from reference.fuzzy_min_max.expansion import (
    expand,
    fits,
    initial_box,
    is_covered,
    ranking,
)
from reference.fuzzy_min_max.overlap import Contraction, contract, shallowest_axes
from reference.fuzzy_min_max.parameters import Gamma, check_theta, checked_gamma
from reference.fuzzy_min_max.ties import Order, later_first
from reference.fuzzy_min_max.working import Step, record


def remove_overlaps(
    boxes: Sequence[Box], i: int, contraction: Contraction = contract
) -> list[Box]:
    """Test box i against each rival, and contract where they overlap.

    A rival is a box that it may not overlap, such as one of another class.

    Decision: the rivals are taken in order of creation, and each contraction is made
    before the next test.

    >>> boxes = [Box((0,), (0.5,), "a"), Box((0.25,), (1,), "b")]
    >>> print(*remove_overlaps(boxes, 0))
    [0, 0.375]:a [0.375, 1]:b
    """
    B = list(boxes)
    for k in range(len(B)):
        if k != i and rivals(B[i].label, B[k].label):
            if axes := shallowest_axes(B[i], B[k]):  # the overlap test
                B[i], B[k] = contraction(B[i], B[k], axes[0])
    return B


def present(
    boxes: Sequence[Box],
    X: Box,
    theta: Real,
    gamma: Gamma,
    order: Order = later_first,
    contraction: Contraction = contract,
) -> list[Box]:
    """Section II-A: learn one more pattern X, and return the new list of boxes.

    Gabrys and Bargiela Section III-B: the best box that passes the size test grows.
    Boxes of equal membership are tried in the given `order`. Here two tie, and the
    later one is taken:

    >>> from reference.fuzzy_min_max.boxes import on_a_line, point
    >>> print(*present(on_a_line([0, 0.5], "aa"), point([0.25], "a"), 0.25, [1]))
    [0, 0]:a [0.25, 0.5]:a

    If none passes, X becomes a box, even one wider than θ. It gets no overlap test.

    >>> print(*present([Box((0,), (0.5,), "a")], Box((0.25,), (1,), "b"), 0.5, [1]))
    [0, 0.5]:a [0.25, 1]:b
    """
    B = list(boxes)
    ranked = ranking(B, X, gamma)  # the boxes with a compatible label, by (1)
    if is_covered(B, ranked, X, order):  # the best box needs no expansion
        return B
    for _, i in order(ranked):
        if fits(B[i], X, theta):  # (4)
            B[i] = expand(B[i], X)  # (5), (6); an unlabelled box takes X's label
            return remove_overlaps(B, i, contraction)
    return [*B, expand(initial_box(len(X.v)), X)]


def learn(
    patterns: Sequence[Box],
    theta: Real,
    gamma: Real | Gamma = 1,
    start: Sequence[Box] = (),
    order: Order = later_first,
    contraction: Contraction = contract,
) -> Model:
    """Section II-A (Online GFMM): learn the patterns one at a time, in one pass.

    `theta` is the maximum box size θ, and `gamma` the sensitivity γ of the membership.
    Learning begins from the boxes in `start`, by default none. `order` settles ties
    between boxes, and `contraction` may be the second one, `contract_grown_box`.

    Here are four points in two classes, as lwthatcher/gfmm quotes them from the article
    on KNEFMNN:

    >>> from reference.fuzzy_min_max.boxes import point
    >>> rows = [[0.1, 0.1], [0.7, 0.7], [0.5, 0.5], [0.4, 0.3]]
    >>> print(*learn(list(map(point, rows, "abab")), theta=0.4).boxes)
    [0.1, 0.45]×[0.1, 0.5]:a [0.45, 0.7]×[0.3, 0.7]:b
    """
    gamma = checked_gamma(patterns, theta, gamma, start)
    B = list(start)
    for X in patterns:
        B = present(B, X, theta, gamma, order, contraction)
    return Model(B, gamma)


def check_schedule(theta: Real, theta_min: Real, phi: Real) -> None:
    """Refuse parameters with which the passes of an adaptive θ might never end.

    >>> check_schedule(0.26, theta_min=0.01, phi=1)
    Traceback (most recent call last):
    reference.common.errors.InputError: `phi` must be below 1, or θ would never fall
    """
    check_theta(theta)
    check_number("theta_min", theta_min, 0, 1)
    check_number("phi", phi, 0, 1)
    if phi == 1:
        raise InputError("`phi` must be below 1, or θ would never fall")
    if theta_min == 0:
        raise InputError("`theta_min` must be above 0, or θ would never fall below it")


def schedule(theta: Real, theta_min: Real, phi: Real) -> Iterator[Real]:
    r"""Gabrys and Bargiela Eq. (9): θ for each pass, until it falls below θ_min.

    $$\theta \leftarrow \varphi \theta$$

    Decision: the study allows φ = 1 and puts no bound on θ_min. We require φ < 1, as
    the article does, and θ_min > 0, since the learning error may never reach 0.

    >>> list(schedule(0.5, theta_min=0.125, phi=0.5))
    [0.5, 0.25, 0.125]
    >>> [len(list(schedule(theta, 0.01, phi=0.9))) for theta in (0.26, 0.56)]
    [31, 39]
    """
    check_schedule(theta, theta_min, phi)
    yield theta
    while theta_min <= phi * theta < theta:  # a tiny float may fall no further
        theta = phi * theta
        yield theta


def learn_adaptive(
    patterns: Sequence[Box],
    theta: Real,
    theta_min: Real,
    phi: Real = 0.9,
    gamma: Real | Gamma = 1,
    contraction: Contraction = contract,
) -> Model:
    """Section II-A (Adaptive GFMM): lower θ at each pass, until no pattern is wrong.

    Gabrys and Bargiela Section III-B: learning also ends at θ_min. The boxes are kept
    from pass to pass, so only the first θ bounds their sides.

    Decision: a pattern is misclassified if `classify` gives it the wrong label, so a
    tie that is broken in favour of the right class is not an error. Unlabelled patterns
    do not count.

    >>> from reference.fuzzy_min_max.boxes import on_a_line
    >>> print(*learn_adaptive(on_a_line([0.25, 0, 1], "baa"), 1, theta_min=0.1).boxes)
    [0.25, 0.25]:b [0.25, 1]:a [0, 0]:a
    """
    labelled = [X for X in patterns if X.label is not None]
    B: list[Box] = []
    for theta_now in schedule(theta, theta_min, phi):
        model = learn(patterns, theta_now, gamma, start=B, contraction=contraction)
        B = model.boxes
        if all(classify(model, X) == X.label for X in labelled):
            break
    return model


def steps(
    patterns: Sequence[Box],
    theta: Real,
    gamma: Real | Gamma = 1,
    start: Sequence[Box] = (),
) -> Iterator[Step]:
    """Beyond the paper: what `learn` does with each pattern, as a `working.Step`.

    >>> from reference.fuzzy_min_max.boxes import on_a_line
    >>> for each in steps(on_a_line([0, 0.5, 0.75, 0.25], "aabb"), theta=0.5):
    ...     print(each.i, len(each.cuts), *each.boxes)
    None 0 [0, 0]:a
    0 0 [0, 0.5]:a
    None 0 [0, 0.5]:a [0.75, 0.75]:b
    1 1 [0, 0.375]:a [0.375, 0.75]:b
    """
    gamma, B = checked_gamma(patterns, theta, gamma, start), start
    for X in patterns:
        step = record(B, X, ranking(B, X, gamma), partial(fits, theta=theta))
        yield step
        B = step.boxes
