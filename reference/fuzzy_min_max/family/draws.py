"""Random hyperboxes: drawing the rows and the features that each member will see."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import floor, isqrt
from random import Random

from reference.common.aliases import Label
from reference.common.checks import check_choice, check_integer, check_number
from reference.common.classes import class_indices
from reference.common.decimals import exact
from reference.common.errors import InputError
from reference.fuzzy_min_max.boxes import Real

MAX_MEMBERS = 10_000


@dataclass(frozen=True)
class Draw:
    """The positions of a member's `rows`, in learning order, and of its `features`."""

    rows: list[int]
    features: list[int]


def plain(labels: Sequence[Label], s: int, random: Random) -> list[int]:
    """Random hyperboxes: the positions of s different rows.

    Source: hyperbox-brain, where it is the default for bagging.

    >>> sorted(plain("aab", 3, Random(0)))
    [0, 1, 2]
    """
    return random.sample(range(len(labels)), s)


def bootstrap(labels: Sequence[Label], s: int, random: Random) -> list[int]:
    """Random hyperboxes: the positions of s rows, of which some may be the same.

    Source: hyperbox-brain.

    >>> bootstrap("a", 3, Random(0))
    [0, 0, 0]
    """
    return random.choices(range(len(labels)), k=s)


def stratified(labels: Sequence[Label], s: int, random: Random) -> list[int]:
    r"""Random hyperboxes: about s different rows, with each class at its own share.

    Of N rows, class c has N_c. Its part is rounded, and all the parts are shuffled
    together.

    $$s_c = \left\lfloor \frac{s}{N} N_c + \frac{1}{2} \right\rfloor$$

    Source: hyperbox-brain, where it is the default for random hyperboxes.

    >>> labels = "aaaaabbb"
    >>> sorted(labels[t] for t in stratified(labels, 4, Random(0)))
    ['a', 'a', 'a', 'b', 'b']
    """
    rows = []
    for K_c in class_indices(labels).values():
        s_c = floor(Fraction(s, len(labels)) * len(K_c) + Fraction(1, 2))
        rows += random.sample(K_c, s_c)
    random.shuffle(rows)
    return rows


def balanced(labels: Sequence[Label], s: int, random: Random) -> list[int]:
    r"""Random hyperboxes: at most s different rows, equally many of each of K classes.

    $$s_c = \min\big( \lfloor s / K \rfloor,\ \min_k N_k \big)$$

    Source: hyperbox-brain.

    Decision: the rows are shuffled, where hyperbox-brain leaves them class by class.
    The learner depends on their order.

    >>> labels = "aaaaaabb"
    >>> sorted(labels[t] for t in balanced(labels, 6, Random(0)))
    ['a', 'a', 'b', 'b']
    """
    classes = class_indices(labels).values()
    s_c = min(s // len(classes), *map(len, classes))
    rows = [t for K_c in classes for t in random.sample(K_c, s_c)]
    random.shuffle(rows)
    return rows


SAMPLINGS: Mapping[str, Callable[[Sequence[Label], int, Random], list[int]]] = {
    "stratified": stratified,
    "plain": plain,
    "bootstrap": bootstrap,
    "balanced": balanced,
}


def feature_counts(
    n: int, max_features: int | str = "sqrt", fixed: bool = False
) -> range:
    """Random hyperboxes: the numbers of features d that a member may have, of n.

    d runs from 1 to `max_features`, or is `fixed` at that. "sqrt" stands for the square
    root of n, rounded down. With "all", every member has every feature, and the
    ensemble is bagging: its members differ only in their rows.

    Source: the abstract has the draw of features. The range of d is from the research
    code and hyperbox-brain.

    >>> [list(feature_counts(10, most)) for most in ("sqrt", 2, "all")]
    [[1, 2, 3], [1, 2], [10]]
    >>> list(feature_counts(10, fixed=True))
    [3]

    Decision: a member that sees one feature of two, or three of 64, is little better
    than a guess. So we add "auto", where d runs from twice the square root of n up to
    n. With up to four features, every member then has them all.

    >>> [list(feature_counts(n, "auto")) for n in (2, 10)]
    [[2], [6, 7, 8, 9, 10]]
    """
    if max_features == "auto":
        return range(n if fixed else min(isqrt(4 * n), n), n + 1)
    if max_features == "all":
        return range(n, n + 1)
    d_max = isqrt(n) if max_features == "sqrt" else max_features
    if not isinstance(d_max, int):
        raise InputError(
            "`max_features` must be a whole number, auto, sqrt or all, not "
            f"{max_features!r}"
        )
    check_integer("max_features", d_max, 1, n)
    return range(d_max if fixed else 1, d_max + 1)


def draws(
    labels: Sequence[Label],
    n: int,
    n_estimators: int = 10,
    max_samples: Real = 0.5,
    sampling: str = "stratified",
    max_features: int | str = "sqrt",
    fixed: bool = False,
    seed: int = 0,
) -> list[Draw]:
    """Random hyperboxes: a `Draw` for each member, from N labelled rows of n features.

    `max_samples` is the share ρ of the rows, so s is ρN, rounded down. `sampling` names
    one of the four ways to draw them. Each member also picks one of the
    `feature_counts` at random, and then that many features, which keep their order.

    Source: the abstract, the research code and hyperbox-brain. The defaults are those
    of hyperbox-brain, and no seed gives its draws.

    >>> for draw in draws("aaaabb", n=4, n_estimators=2, max_features="all"):
    ...     print(len(draw.rows), draw.features)
    3 [0, 1, 2, 3]
    3 [0, 1, 2, 3]

    Decision: a member that would get no row at all gets one, drawn at random.

    >>> draws("a", n=1, n_estimators=1)
    [Draw(rows=[0], features=[0])]
    """
    check_integer("n_estimators", n_estimators, 1, MAX_MEMBERS)
    check_number("max_samples", max_samples, 0, 1)
    if max_samples == 0:
        raise InputError(
            "`max_samples` must be above 0, since it is a share of the rows"
        )
    check_choice("sampling", sampling, SAMPLINGS)
    if not labels:
        raise InputError("there are no rows")
    counts, random = feature_counts(n, max_features, fixed), Random(seed)
    s, drawn = floor(exact(max_samples) * len(labels)), []
    for _ in range(n_estimators):
        rows = SAMPLINGS[sampling](labels, s, random) or plain(labels, 1, random)
        features = random.sample(range(n), random.choice(counts))
        drawn.append(Draw(rows, sorted(features)))
    return drawn
