"""Random hyperboxes: many networks, each on some rows and some features, which vote.

Khuat and Gabrys, "Random hyperboxes", IEEE Transactions on Neural Networks and Learning
Systems (2021), arXiv:2006.00695. We had its abstract alone. The article also bounds the
ensemble's error, and we have not seen that formula.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any

from reference.common.aliases import Label
from reference.common.checks import check_labels, check_width
from reference.common.errors import InputError
from reference.fuzzy_min_max.boxes import Box, Real, check_patterns, observed_axes
from reference.fuzzy_min_max.classifier import Model, class_outputs, classify
from reference.fuzzy_min_max.family import improved
from reference.fuzzy_min_max.family.draws import Draw
from reference.fuzzy_min_max.parameters import Gamma, sensitivities

Learner = Callable[[Sequence[Box], Real, Gamma], Model]
# A number for each class.
Scores = Mapping[Label, Real]


@dataclass(frozen=True)
class Member:
    """One network of an ensemble: its `draw`, and the `model` that it learned there."""

    draw: Draw
    model: Model


@dataclass(frozen=True)
class Ensemble:
    """The `members`, for patterns of n features, and the `classes` in the order met."""

    members: list[Member]
    n: int
    classes: list[Label]


def check_complete(patterns: Sequence[Box]) -> None:
    """Refuse a missing value, since it could be all that a member sees of its row.

    >>> check_complete([Box((0, 1), (0, 0))])  # doctest: +ELLIPSIS
    Traceback (most recent call last):
    reference.common.errors.InputError: row 0, column 1: the value is missing, and...
    """
    for t, X in enumerate(patterns):
        for j in sorted(set(range(len(X.v))) - set(observed_axes(X))):
            cause = "the value is missing, and it could be all that a member sees"
            raise InputError(f"{cause} of this row", t, j)


def check_draws(drawn: Sequence[Draw], rows: int, n: int) -> None:
    """Refuse draws that are empty, or that name a row or a feature that is not there.

    >>> check_draws([Draw(rows=[0, 5], features=[0])], rows=5, n=1)
    Traceback (most recent call last):
    reference.common.errors.InputError: draw 0 must list some of the rows 0 to 4
    """
    if not drawn:
        raise InputError("there are no draws, so the ensemble would have no member")
    for m, draw in enumerate(drawn):
        parts = ("rows", draw.rows, rows), ("features", draw.features, n)
        for things, positions, size in parts:
            if not positions or any(p not in range(size) for p in positions):
                raise InputError(
                    f"draw {m} must list some of the {things} 0 to {size - 1}"
                )


def seen_by(draw: Draw, X: Box) -> Box:
    """Random hyperboxes: a pattern as one member sees it, on its own features alone.

    Source: the abstract, the research code and hyperbox-brain.

    >>> from reference.fuzzy_min_max.boxes import point
    >>> print(seen_by(Draw(rows=[0], features=[0, 2]), point([0.1, 0.2, 0.3], "a")))
    [0.1, 0.1]×[0.3, 0.3]:a
    """
    v = tuple(X.v[j] for j in draw.features)
    w = tuple(X.w[j] for j in draw.features)
    return replace(X, v=v, w=w)


def steps(
    patterns: Sequence[Box],
    drawn: Sequence[Draw],
    theta: Real,
    gamma: Real | Gamma = 1,
    learner: Learner = improved.learn,
) -> Iterator[Member]:
    """Random hyperboxes: train a network on each draw, and yield it as a `Member`.

    Source: the abstract, the research code and hyperbox-brain.

    Decision: the `learner` is IOL-GFMM, unless another is given. The default in
    hyperbox-brain is online GFMM.

    Decision: drawing is kept apart from learning, so that another program's draws can
    be given. Every row needs a label and all its values, since a member might otherwise
    learn a box that has no class, or one that contains every pattern.

    >>> from reference.fuzzy_min_max.boxes import point
    >>> patterns = [point([0, 1], "a"), point([0.25, 0.5], "a"), point([1, 0], "b")]
    >>> for member in steps(patterns, [Draw([0, 1], [0]), Draw([2, 1], [1])], 0.25):
    ...     print(*member.model.boxes)
    [0, 0.25]:a(2)
    [0, 0]:b(1) [0.5, 0.5]:a(1)
    """
    n = check_patterns(patterns)
    check_complete(patterns)
    check_labels([X.label for X in patterns], len(patterns))
    check_draws(drawn, len(patterns), n)
    gamma = sensitivities(gamma, n)
    for draw in drawn:
        sample = [seen_by(draw, patterns[t]) for t in draw.rows]
        yield Member(draw, learner(sample, theta, [gamma[j] for j in draw.features]))


def learn(
    patterns: Sequence[Box],
    drawn: Sequence[Draw],
    theta: Real,
    gamma: Real | Gamma = 1,
    learner: Learner = improved.learn,
) -> Ensemble:
    """Random hyperboxes: run all the `steps`, and return the ensemble.

    Source: the abstract, the research code and hyperbox-brain.

    >>> from reference.fuzzy_min_max.boxes import on_a_line
    >>> from reference.fuzzy_min_max.family.draws import draws
    >>> ensemble = learn(on_a_line([1, 0, 0.75, 0.25], "baba"), draws("baba", 1), 0.25)
    >>> len(ensemble.members), ensemble.classes
    (10, ['b', 'a'])
    """
    members = list(steps(patterns, drawn, theta, gamma, learner))
    classes = list(dict.fromkeys(X.label for X in patterns))
    return Ensemble(members, len(patterns[0].v), classes)


def votes(
    ensemble: Ensemble, X: Box, classify: Callable[[Any, Box], Label] = classify
) -> list[Label]:
    """Random hyperboxes: the class that each member gives X, by its own rule for ties.

    A shortcut may be given in place of `classify`.

    Source: hyperbox-brain.

    >>> from reference.fuzzy_min_max.boxes import point
    >>> patterns = [point([0, 0], "a"), point([1, 1], "b")]
    >>> ensemble = learn(patterns, [Draw([0, 1], [0]), Draw([0, 1], [1])], theta=0)
    >>> votes(ensemble, point([0.75, 0.25]))
    ['b', 'a']
    """
    check_width([X.v], ensemble.n)
    return [classify(m.model, seen_by(m.draw, X)) for m in ensemble.members]


def elected(cast: Sequence[Label], classes: Sequence[Label]) -> list[Label]:
    """Random hyperboxes: the classes with the most votes. The first is the prediction.

    Source: hyperbox-brain.

    Decision: of classes with equal votes, the one that was met first in learning wins.
    hyperbox-brain takes the lowest label.

    >>> elected(["b", "c", "a", "b", "c"], classes=["c", "a", "b"])
    ['c', 'b']
    """
    most = max(cast.count(c) for c in classes)
    return [c for c in classes if cast.count(c) == most]


def shares(outputs: Scores, classes: Sequence[Label]) -> dict[Label, Real]:
    r"""Random hyperboxes: each class's share of the outputs of one network.

    Shares add up to 1, but they are not probabilities: a class can be certain to win
    and still have less than half.

    $$p_k = \frac{c_k}{\sum_l c_l}$$

    Source: hyperbox-brain.

    >>> shares({"a": Fraction(7, 8), "b": Fraction(5, 8)}, classes=["a", "b"])
    {'a': Fraction(7, 12), 'b': Fraction(5, 12)}

    Decision: a class that the network never saw has output 0. If every output is 0, all
    the classes get the same share, where hyperbox-brain gives them none.

    >>> shares({"a": 0.5}, ["a", "b"]), shares({"a": 0}, ["a", "b"])
    ({'a': 1.0, 'b': 0.0}, {'a': Fraction(1, 2), 'b': Fraction(1, 2)})
    """
    total = Fraction(0) + sum(outputs.values())  # so that whole numbers divide exactly
    if total == 0:
        return {k: Fraction(1, len(classes)) for k in classes}
    return {k: outputs.get(k, 0) / total for k in classes}


def mean_shares(
    ensemble: Ensemble,
    X: Box,
    class_outputs: Callable[[Any, Box], Scores] = class_outputs,
) -> dict[Label, Real]:
    """Random hyperboxes: the ensemble's shares, the mean of its members' `shares`.

    They do not decide the class, and the vote need not pick the largest of them. A
    shortcut may be given in place of `class_outputs`.

    Source: hyperbox-brain.

    >>> from reference.fuzzy_min_max.boxes import point
    >>> patterns = [point([0, 0], "a"), point([1, 1], "b")]
    >>> ensemble = learn(patterns, [Draw([0, 1], [0]), Draw([0, 1], [1])], theta=0)
    >>> mean_shares(ensemble, point([0.25, 0.5]))
    {'a': 0.625, 'b': 0.375}
    """
    check_width([X.v], ensemble.n)
    p = [
        shares(class_outputs(m.model, seen_by(m.draw, X)), ensemble.classes)
        for m in ensemble.members
    ]
    return {k: sum(p_m[k] for p_m in p) / len(p) for k in ensemble.classes}
