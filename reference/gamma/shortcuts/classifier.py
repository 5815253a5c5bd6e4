"""Beyond the paper: the Gamma classifier, from an index of each feature's values."""

import heapq
import math
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from reference.common.aliases import Label, Row
from reference.common.checks import check_labels
from reference.gamma import classifier
from reference.gamma.classifier import DEFAULTS, Options, Outcome, Round
from reference.gamma.coding import feature_scales
from reference.gamma.shortcuts.coding import integers

# Each class's score c_i of (5), times the model's `denominator`.
Points = dict[Label, int]


@dataclass(frozen=True)
class Model(classifier.Model):
    """The literal model, with an index of each feature j.

    `values[j]` has its distinct integers in ascending order, and `holders[j][a]` the
    label of each instance whose integer is a.
    """

    values: list[list[int]]
    holders: list[dict[int, list[Label]]]

    @cached_property
    def denominator(self) -> int:
        """A common denominator of all the terms w_j / k_i of (5)."""
        for_weights = math.lcm(*(w_j.denominator for w_j in self.w))
        return for_weights * math.lcm(*map(len, self.I.values()))


def learn(
    x: Sequence[Row], labels: Sequence[Label], options: Options = DEFAULTS
) -> Model:
    """The training phase, and then the index.

    >>> learn([[3], [1], [3]], "aab").holders
    [{2: ['a', 'b'], 0: ['a']}]
    """
    check_labels(labels, len(x))
    scales = feature_scales(x, options.decimals, options.levels)
    e = [integers(x_k, scales) for x_k in x]
    model = classifier.model_of(scales, e, labels, options)
    holders: list[dict[int, list[Label]]] = [{} for _ in model.scales]
    for e_k, label in zip(model.e, labels, strict=True):
        for j, a in enumerate(e_k):
            holders[j].setdefault(a, []).append(label)
    return Model(**vars(model), values=list(map(sorted, holders)), holders=holders)


def steps(model: Model, y: Row) -> Iterator[tuple[int, Points, list[Label]]]:
    """The θ loop, run only at 0, ρ₀, ρ and where a score changes.

    Proof: a term of (5) turns from 0 to 1 at θ = |a - b|, and stays. At any other θ the
    scores are those of the round before, and only ρ₀ or ρ could end that tie.

    Each step gives θ, the scores and any answer. The scores share one denominator, so
    only their numerators are kept, as points. Here it is 2, and b scores 1/2 at θ = 3:

    >>> for step in steps(learn([[0], [7], [9]], "abb"), [4]):
    ...     print(*step)
    0 {'a': 0, 'b': 0} []
    3 {'a': 0, 'b': 1} ['b']
    """
    b = integers(y, model.scales)
    walks = [_matches(model, j, b[j]) for j in range(len(b)) if model.w[j] > 0]
    matches = heapq.merge(*walks)
    upcoming = next(matches, None)
    theta, points = 0, dict.fromkeys(model.I, 0)
    while True:
        while upcoming and upcoming[0] == theta:
            _, j, a = upcoming
            weight = int(model.w[j] * model.denominator)
            for i, count in Counter(model.holders[j][a]).items():
                points[i] += count * weight // len(model.I[i])
            upcoming = next(matches, None)
        answer = _decide(model, theta, points)
        yield theta, dict(points), answer
        if answer:
            return
        stops = [model.rho_0, model.rho, upcoming[0] if upcoming else model.rho]
        theta = min(stop for stop in stops if stop > theta)


def recall(model: Model, y: Row) -> Outcome:
    """The answer of the last of the `steps`, with all their scores.

    >>> outcome = recall(learn([[0], [0.999999999999]], "ab"), [0.4])
    >>> [each.theta for each in outcome.rounds], outcome.winners
    ([0, 400000000000], ['a'])
    """
    if stored := _stored_answer(model, y):
        return Outcome(stored, rounds=[])
    done = list(steps(model, y))
    rounds = [_round(model, theta, points) for theta, points, _ in done]
    _, _, answer = done[-1]
    return Outcome(answer, rounds)


def winners(model: Model, y: Row) -> list[Label]:
    """The `winners` of `recall`, without writing out the scores.

    >>> winners(learn([[0], [4]], "ab"), [2])
    ['a', 'b']
    """
    answers = (answer for _, _, answer in steps(model, y) if answer)
    return _stored_answer(model, y) or next(answers)


def classify(model: Model, y: Row) -> Label:
    """The class that Gamma assigns, the first learned if some tie.

    >>> classify(learn([[2, 8], [1, 9], [6, 3], [7, 4]], "AABB"), [5, 6])
    'B'
    """
    return winners(model, y)[0]


def _matches(model: Model, j: int, b: int) -> Iterator[tuple[int, int, int]]:
    """(|a - b|, j, a) for each integer a of feature j, the nearest to b first."""
    values = model.values[j]
    start = bisect_left(values, b)
    above = ((values[k] - b, j, values[k]) for k in range(start, len(values)))
    below = ((b - values[k], j, values[k]) for k in reversed(range(start)))
    return heapq.merge(above, below)


def _decide(model: Model, theta: int, points: Points) -> list[Label]:
    """The literal `decide`. It looks only at the best classes, so it gets no others."""
    most = max(points.values())
    best = Fraction(most, model.denominator)
    leaders = {i: best for i in points if points[i] == most}
    return classifier.decide(model, Round(theta, leaders))


def _round(model: Model, theta: int, points: Points) -> Round:
    return Round(theta, {i: Fraction(points[i], model.denominator) for i in points})


def _stored_answer(model: Model, y: Row) -> list[Label]:
    """The answer of `check_stored`, if it is on and has one."""
    stored = classifier.stored_classes(model, y) if model.options.check_stored else []
    return stored if len(stored) == 1 else []
