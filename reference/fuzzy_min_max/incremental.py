"""Section II-A: incremental learning, with a fixed or an adaptive θ."""

from collections.abc import Callable, Iterator, Sequence

from reference.common.checks import check_number
from reference.common.errors import InputError
from reference.fuzzy_min_max.boxes import Box, Real, check_patterns, rivals
from reference.fuzzy_min_max.classifier import Model, classify
from reference.fuzzy_min_max.expansion import (
    box_to_expand,
    expand,
    initial_box,
    is_covered,
    ranking,
)
from reference.fuzzy_min_max.overlap import Pair, contract, shallowest_axes
from reference.fuzzy_min_max.parameters import Gamma, check_theta, sensitivities

Contraction = Callable[[Box, Box, int], Pair]


def remove_overlaps(
    boxes: Sequence[Box], i: int, contraction: Contraction = contract
) -> list[Box]:
    """Section II-A: test box i against each rival, and contract where they overlap.

    Decision: the rivals are taken in order of creation, and each contraction is made
    before the next test. Of axes that tie for the least overlap, the first moves.

    >>> boxes = [Box((0,), (0.5,), "a"), Box((0.25,), (1,), "b")]
    >>> print(*remove_overlaps(boxes, 0))
    [0, 0.375]:a [0.375, 1]:b
    """
    B = list(boxes)
    for k in range(len(B)):
        if k != i and rivals(B[i].label, B[k].label):
            if axes := shallowest_axes(B[i], B[k]):
                B[i], B[k] = contraction(B[i], B[k], axes[0])
    return B


def present(boxes: Sequence[Box], X: Box, theta: Real, gamma: Gamma) -> list[Box]:
    """Section II-A: the boxes after one more pattern.

    The best box that passes (4) grows. Here two tie, and the later one is taken:

    >>> from reference.fuzzy_min_max.boxes import on_a_line, point
    >>> print(*present(on_a_line([0, 0.5], "aa"), point([0.25], "a"), 0.25, [1]))
    [0, 0]:a [0.25, 0.5]:a

    If none passes, X becomes a box, even one wider than θ. It gets no overlap test.

    >>> print(*present([Box((0,), (0.5,), "a")], Box((0.25,), (1,), "b"), 0.5, [1]))
    [0, 0.5]:a [0.25, 1]:b
    """
    B = list(boxes)
    ranked = ranking(B, X, gamma)
    if is_covered(B, ranked, X):
        return B
    i = box_to_expand(B, ranked, X, theta)  # (4)
    if i is None:
        return [*B, expand(initial_box(len(X.v)), X)]
    B[i] = expand(B[i], X)  # (5), (6)
    return remove_overlaps(B, i)


def learn(
    patterns: Sequence[Box],
    theta: Real,
    gamma: Real | Gamma = 1,
    start: Sequence[Box] = (),
) -> Model:
    """Section II-A: one pass over the patterns, going on from the boxes `start`.

    The example that lwthatcher/gfmm quotes from the article on KNEFMNN:

    >>> from reference.fuzzy_min_max.boxes import point
    >>> rows = [[0.1, 0.1], [0.7, 0.7], [0.5, 0.5], [0.4, 0.3]]
    >>> print(*learn(list(map(point, rows, "abab")), theta=0.4).boxes)
    [0.1, 0.45]×[0.1, 0.5]:a [0.45, 0.7]×[0.3, 0.7]:b
    """
    n = check_patterns(patterns, len(start[0].v) if start else None)
    gamma = sensitivities(gamma, n)
    check_theta(theta)
    boxes = list(start)
    for X in patterns:
        boxes = present(boxes, X, theta, gamma)
    return Model(boxes, gamma)


def check_schedule(theta: Real, theta_min: Real, phi: Real) -> None:
    """Section II-A: an adaptive θ must come to an end.

    Decision: the paper allows φ = 1 and puts no bound on θ_min. We require φ < 1 and
    θ_min > 0, since the learning error may never reach 0.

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
        raise InputError("`theta_min` must be above 0, or θ would never pass it")


def schedule(theta: Real, theta_min: Real, phi: Real) -> Iterator[Real]:
    r"""Section II-A: θ for each pass, until it falls below θ_min.

    $$\theta \leftarrow \varphi \theta$$

    Reconstructed: from both of the authors' programs, and the paper's words on φ.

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
) -> Model:
    """Section II-A: passes with a falling θ, until no pattern is misclassified.

    The boxes are kept from pass to pass, so only the first θ bounds their sides.

    Decision: a pattern is misclassified if `classify` misses its label, so a tie that
    is settled rightly is no error. Unlabelled patterns do not count.

    >>> from reference.fuzzy_min_max.boxes import on_a_line
    >>> patterns = on_a_line([0.25, 0, 1], "baa")
    >>> print(*learn(patterns, theta=1).boxes)
    [0.25, 0.25]:b [0.25, 1]:a
    >>> print(*learn_adaptive(patterns, theta=1, theta_min=0.1).boxes)
    [0.25, 0.25]:b [0.25, 1]:a [0, 0]:a
    """
    boxes: list[Box] = []
    for theta_now in schedule(theta, theta_min, phi):
        model = learn(patterns, theta_now, gamma, start=boxes)
        boxes = model.boxes
        if all(X.label is None or classify(model, X) == X.label for X in patterns):
            break
    return model
