"""Section II-A: incremental learning, with a fixed or an adaptive θ."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

from reference.common.checks import check_number
from reference.common.errors import InputError
from reference.fuzzy_min_max.boxes import Box, Real, check_patterns, rivals
from reference.fuzzy_min_max.classifier import Model, classify
from reference.fuzzy_min_max.expansion import (
    expand,
    fits,
    initial_box,
    is_covered,
    ranking,
)
from reference.fuzzy_min_max.overlap import Pair, contract, shallowest_axes
from reference.fuzzy_min_max.parameters import Gamma, check_theta, sensitivities
from reference.fuzzy_min_max.ties import Tier, ahead_of

Contraction = Callable[[Box, Box, int], Pair]


@dataclass(frozen=True)
class Cut:
    """One contraction, between the box that has just expanded and the box k.

    `axes` lists the axes of least overlap, and the first of them was contracted.
    `before` holds the two boxes before the contraction, and `boxes` all the boxes after
    it.
    """

    k: int
    axes: list[int]
    before: Pair
    boxes: list[Box]


@dataclass(frozen=True)
class Step:
    """A record of learning one pattern X. `boxes` holds all the boxes afterwards.

    `ranked` lists the memberships of X in the compatible boxes. If the best box already
    contained X, then `covered` is true and nothing changed. Otherwise `refused` lists
    the boxes that were tried and failed the size test. Then either box i expanded to
    become `grown` and was contracted as `cuts` records, or i is None and X became a new
    box.
    """

    X: Box
    ranked: list[Tier]
    boxes: list[Box]
    covered: bool = False
    refused: list[int] = field(default_factory=list)
    i: int | None = None
    grown: Box | None = None
    cuts: list[Cut] = field(default_factory=list)


@dataclass(frozen=True)
class Pass:
    """One pass over all the patterns, at one value of θ.

    `steps` has a record for each pattern, and `model` is the network after the pass.
    `misclassified` lists the indices of the patterns that it gets wrong.
    """

    theta: Real
    steps: list[Step]
    model: Model
    misclassified: list[int]


def contractions(
    boxes: Sequence[Box], i: int, contraction: Contraction = contract
) -> Iterator[Cut]:
    """Section II-A: test box i against each rival, and contract where they overlap.

    Decision: the rivals are taken in order of creation, and each contraction is made
    before the next test. Of axes that tie for the least overlap, the first is
    contracted.

    >>> (cut,) = contractions([Box((0,), (0.5,), "a"), Box((0.25,), (1,), "b")], 0)
    >>> print(cut.k, cut.axes, *cut.boxes)
    1 [0] [0, 0.375]:a [0.375, 1]:b
    """
    B = list(boxes)
    for k in range(len(B)):
        if k != i and rivals(B[i].label, B[k].label):
            if axes := shallowest_axes(B[i], B[k]):
                before = B[i], B[k]
                B[i], B[k] = contraction(B[i], B[k], axes[0])
                yield Cut(k, axes, before, list(B))


def remove_overlaps(
    boxes: Sequence[Box], i: int, contraction: Contraction = contract
) -> list[Box]:
    """Section II-A: all the boxes after box i's overlaps with its rivals are removed.

    >>> boxes = [Box((0,), (0.5,), "a"), Box((0.25,), (1,), "b")]
    >>> print(*remove_overlaps(boxes, 0))
    [0, 0.375]:a [0.375, 1]:b
    """
    cuts = list(contractions(boxes, i, contraction))
    return cuts[-1].boxes if cuts else list(boxes)


def choices(
    boxes: Sequence[Box], X: Box, theta: Real, gamma: Gamma
) -> list[int | None]:
    """Section II-A: the tied best boxes that may expand to contain X, our choice first.

    The result is [None] if no box is to expand: either the best box already contains X,
    or no compatible box passes the size test (4).

    >>> from reference.fuzzy_min_max.boxes import on_a_line, point
    >>> boxes, X = on_a_line([0, 0.5], "aa"), point([0.25], "a")
    >>> choices(boxes, X, 0.25, [1]), choices(boxes, X, 0.125, [1])
    ([1, 0], [None])
    """
    ranked = ranking(boxes, X, gamma)
    if is_covered(boxes, ranked, X):
        return [None]
    for _, tied in ranked:
        if passing := [i for i in reversed(tied) if fits(boxes[i], X, theta)]:  # (4)
            return [*passing]
    return [None]


def adjust(
    boxes: Sequence[Box],
    X: Box,
    ranked: list[Tier],
    refused: list[int],
    i: int | None,
    contraction: Contraction = contract,
) -> Step:
    """Section II-A: expand box i to contain X, and then remove its overlaps.

    If i is None, X becomes a new box instead. If the best box in `ranked` already
    contains X, nothing changes. `refused` is only copied into the record.

    >>> boxes, X = [Box((0,), (0,), "a")], Box((0.5,), (0.5,), "a")
    >>> for i in 0, None:
    ...     print(*adjust(boxes, X, ranking(boxes, X, [1]), refused=[], i=i).boxes)
    [0, 0.5]:a
    [0, 0]:a [0.5, 0.5]:a
    """
    B = list(boxes)
    if is_covered(B, ranked, X):
        return Step(X, ranked, B, covered=True)
    if i is None:
        B.append(expand(initial_box(len(X.v)), X))
        return Step(X, ranked, B, refused=refused)
    B[i] = expand(B[i], X)  # (5), (6)
    cuts = list(contractions(B, i, contraction))
    after = cuts[-1].boxes if cuts else B
    return Step(X, ranked, after, refused=refused, i=i, grown=B[i], cuts=cuts)


def step(
    boxes: Sequence[Box], X: Box, i: int | None, theta: Real, gamma: Gamma
) -> Step:
    """Section II-A: learn one pattern X, where i is one of its `choices` of box.

    Box 0 has the higher membership, but would become too wide, so box 1 expands:

    >>> boxes = [Box((0,), (0.25,), "a"), Box((0.625,), (0.625,), "a")]
    >>> done = step(boxes, Box((0.375,), (0.375,), "a"), 1, theta=0.25, gamma=[1])
    >>> print(done.ranked, done.refused, done.grown)
    [(0.875, [0]), (0.75, [1])] [0] [0.375, 0.625]:a
    """
    ranked = ranking(boxes, X, gamma)
    refused = [k for k in ahead_of(i, ranked) if not fits(boxes[k], X, theta)]
    return adjust(boxes, X, ranked, refused, i)


def present(boxes: Sequence[Box], X: Box, theta: Real, gamma: Gamma) -> list[Box]:
    """Section II-A: learn one more pattern X, and return the new list of boxes.

    The best box that passes (4) grows. Here two tie, and the later one is taken:

    >>> from reference.fuzzy_min_max.boxes import on_a_line, point
    >>> print(*present(on_a_line([0, 0.5], "aa"), point([0.25], "a"), 0.25, [1]))
    [0, 0]:a [0.25, 0.5]:a

    If none passes, X becomes a box, even one wider than θ. It gets no overlap test.

    >>> print(*present([Box((0,), (0.5,), "a")], Box((0.25,), (1,), "b"), 0.5, [1]))
    [0, 0.5]:a [0.25, 1]:b
    """
    ours = choices(boxes, X, theta, gamma)[0]
    return step(boxes, X, ours, theta, gamma).boxes


def steps(
    patterns: Sequence[Box],
    theta: Real,
    gamma: Real | Gamma = 1,
    start: Sequence[Box] = (),
) -> Iterator[Step]:
    """Section II-A: learn the patterns in order, and yield a `Step` for each.

    `theta` is the maximum box size θ, and `gamma` the sensitivity γ of the membership.
    Learning begins from the boxes in `start`, by default none.

    >>> from reference.fuzzy_min_max.boxes import on_a_line
    >>> for each in steps(on_a_line([0, 0.5, 0.75, 0.25], "aabb"), theta=0.5):
    ...     print(each.i, len(each.cuts), *each.boxes)
    None 0 [0, 0]:a
    0 0 [0, 0.5]:a
    None 0 [0, 0.5]:a [0.75, 0.75]:b
    1 1 [0, 0.375]:a [0.375, 0.75]:b
    """
    n = check_patterns(patterns, len(start[0].v) if start else None)
    gamma = sensitivities(gamma, n)
    check_theta(theta)
    boxes = start
    for X in patterns:
        ours = choices(boxes, X, theta, gamma)[0]
        done = step(boxes, X, ours, theta, gamma)
        yield done
        boxes = done.boxes


def learn(
    patterns: Sequence[Box],
    theta: Real,
    gamma: Real | Gamma = 1,
    start: Sequence[Box] = (),
) -> Model:
    """Section II-A: run all the `steps`, and return the trained network.

    The example that lwthatcher/gfmm quotes from the article on KNEFMNN:

    >>> from reference.fuzzy_min_max.boxes import point
    >>> rows = [[0.1, 0.1], [0.7, 0.7], [0.5, 0.5], [0.4, 0.3]]
    >>> print(*learn(list(map(point, rows, "abab")), theta=0.4).boxes)
    [0.1, 0.45]×[0.1, 0.5]:a [0.45, 0.7]×[0.3, 0.7]:b
    """
    boxes = list(start)
    for done in steps(patterns, theta, gamma, start):
        boxes = done.boxes
    return Model(boxes, sensitivities(gamma, len(boxes[0].v)))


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
    r"""Section II-A: θ for each pass, until it falls below θ_min.

    $$\theta \leftarrow \varphi \theta$$

    Reconstructed: from both of the authors' programs, and the paper's words on φ.

    Decision: the paper allows φ = 1 and puts no bound on θ_min. We require φ < 1 and
    θ_min > 0, since the learning error may never reach 0.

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


def passes(
    patterns: Sequence[Box],
    theta: Real,
    theta_min: Real,
    phi: Real = 0.9,
    gamma: Real | Gamma = 1,
) -> Iterator[Pass]:
    """Section II-A: passes with a falling θ, until no pattern is misclassified.

    The boxes are kept from pass to pass, so only the first θ bounds their sides.

    Decision: a pattern is misclassified if `classify` gives it the wrong label, so a
    tie that is broken in favour of the right class is not an error. Unlabelled patterns
    do not count.

    >>> from reference.fuzzy_min_max.boxes import on_a_line
    >>> for each in passes(on_a_line([0.25, 0, 1], "baa"), theta=1, theta_min=0.1):
    ...     print(each.theta, *each.model.boxes, each.misclassified)
    1 [0.25, 0.25]:b [0.25, 1]:a [1]
    0.9 [0.25, 0.25]:b [0.25, 1]:a [0, 0]:a []
    """
    boxes: list[Box] = []
    for theta_now in schedule(theta, theta_min, phi):
        done = list(steps(patterns, theta_now, gamma, start=boxes))
        boxes = done[-1].boxes
        model = Model(boxes, sensitivities(gamma, len(boxes[0].v)))
        misclassified = [
            t
            for t, X in enumerate(patterns)
            if X.label is not None and classify(model, X) != X.label
        ]
        yield Pass(theta_now, done, model, misclassified)
        if not misclassified:
            return


def learn_adaptive(
    patterns: Sequence[Box],
    theta: Real,
    theta_min: Real,
    phi: Real = 0.9,
    gamma: Real | Gamma = 1,
) -> Model:
    """Section II-A: run all the `passes` of adaptive θ, and return the trained network.

    >>> from reference.fuzzy_min_max.boxes import on_a_line
    >>> print(*learn_adaptive(on_a_line([0.25, 0, 1], "baa"), 1, theta_min=0.1).boxes)
    [0.25, 0.25]:b [0.25, 1]:a [0, 0]:a
    """
    for done in passes(patterns, theta, theta_min, phi, gamma):
        model = done.model
    return model
