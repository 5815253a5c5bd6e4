r"""Beyond the paper: on Johnson-Möbius words, γ_g needs no bits.

$$\gamma_g(\mathrm{JM}(a), \mathrm{JM}(b), \theta) = 1 \iff |a - b| \le \theta$$

Proof: counted from the right, bit t of JM(a) is 1 just when t ≤ a. So the bits that
disagree are those with t above one integer and not above the other. If b passes e_m,
its extra bits are among them, as (2) demands. The shift for b < 0 moves a and b alike.

Each function here stands in for its namesake in the literal modules.
"""

import heapq
import math
import struct
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, partial
from itertools import accumulate

from reference.common.aliases import Label, Number, Row
from reference.common.checks import check_labels, check_numbers
from reference.common.classes import class_indices
from reference.common.decimals import exact, ratio
from reference.common.johnson_mobius import Scale
from reference.common.shortcuts import quick_integer
from reference.gamma import classifier, coding
from reference.gamma.classifier import DEFAULTS, Options, Outcome, Round
from reference.gamma.coding import Levels, feature_scales
from reference.gamma.condensing import (
    absorption_margin,
    is_absorbed,
    most_voted,
    nearest_friend_and_enemy,
)
from reference.gamma.editing import edit
from reference.gamma.genetic import Fitness
from reference.gamma.graphs import Graph
from reference.gamma.similarity import Matrix, tolerances


@dataclass(frozen=True)
class Model(classifier.Model):
    """The literal model, with an index of each feature j.

    `values[j]` has its distinct integers in ascending order, and `holders[j][a]` the
    label of each instance whose integer is a.
    """

    values: list[list[int]]
    holders: list[dict[int, list[Label]]]


def integers(y: Row, scales: Sequence[Scale | Levels]) -> list[int]:
    """Beyond the paper: a row's integers, without building a fraction for each value.

    >>> integers([1.69, 19], feature_scales([[1.5, 20], [1.8, 22]]))
    [1, -1]
    """
    decimal = [scale for scale in scales if isinstance(scale, Scale)]
    if not decimal:
        return coding.integers(y, scales)
    check_numbers([y], width=len(scales))
    return list(map(quick_integer, y, decimal))


def learn(
    x: Sequence[Row], labels: Sequence[Label], options: Options = DEFAULTS
) -> Model:
    """Beyond the paper: the training phase, and then the index.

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


def recall(model: Model, y: Row) -> Outcome:
    """Beyond the paper: the θ loop, run only at 0, ρ₀, ρ and where a score changes.

    Proof: a term of (5) turns from 0 to 1 at θ = |a - b|, and stays. At any other θ the
    scores are those of the round before, and only ρ₀ or ρ could end that tie.

    >>> outcome = recall(learn([[0], [0.999999999999]], "ab"), [0.4])
    >>> [each.theta for each in outcome.rounds], outcome.winners
    ([0, 400000000000], ['a'])
    """
    if model.options.check_stored:
        stored = classifier.stored_classes(model, y)
        if len(stored) == 1:
            return Outcome(stored, rounds=[])
    b = integers(y, model.scales)
    walks = [_matches(model, j, b[j]) for j in range(len(b)) if model.w[j] > 0]
    matches = heapq.merge(*walks)
    upcoming = next(matches, None)
    totals = dict.fromkeys(model.I, Fraction(0))
    theta, rounds = 0, []
    while True:
        while upcoming and upcoming[0] == theta:
            _, j, a = upcoming
            for i, count in Counter(model.holders[j][a]).items():
                totals[i] += model.w[j] * count
            upcoming = next(matches, None)
        rounds.append(Round(theta, {i: totals[i] / len(model.I[i]) for i in totals}))
        if answer := classifier.decide(model, rounds[-1]):
            return Outcome(answer, rounds)
        stops = [model.rho_0, model.rho, upcoming[0] if upcoming else model.rho]
        theta = min(stop for stop in stops if stop > theta)


def classify(model: Model, y: Row) -> Label:
    """Beyond the paper: the class that Gamma assigns, the first learned if some tie.

    >>> classify(learn([[2, 8], [1, 9], [6, 3], [7, 4]], "AABB"), [5, 6])
    'B'
    """
    return recall(model, y).winners[0]


def gbs_dissimilarities(x: Sequence[Row], ddof: int = 1) -> Matrix:
    """Beyond the paper: p - GBS, with a whole row of the matrix held in one integer.

    Give instance k the k-th digit in base 2³². With the instances sorted by a feature,
    those within σ of a value are a run, whose digits are a difference of two running
    sums. No digit passes p, so none carries into the next.

    >>> gbs_dissimilarities([[2], [3], [4]])
    [[0, 0, 1], [0, 0, 0], [1, 0, 0]]
    """
    scales = feature_scales(x)
    e = [integers(x_k, scales) for x_k in x]
    N, p = len(e), len(e[0])
    digit = [1 << 32 * k for k in range(N)]
    rows = [p * sum(digit)] * N
    for feature, sigma in zip(zip(*e, strict=True), tolerances(e, ddof), strict=True):
        order = sorted(range(N), key=feature.__getitem__)
        values = sorted(feature)
        sums = [0, *accumulate(digit[k] for k in order)]
        for k, a in enumerate(feature):
            first, last = (
                bisect_left(values, a - sigma),
                bisect_right(values, a + sigma),
            )
            rows[k] -= sums[last] - sums[first]
    digits = struct.Struct(f"<{N}I")
    return [list(digits.unpack(row.to_bytes(digits.size, "little"))) for row in rows]


def gabriel(D: Matrix) -> Graph:
    """Beyond the paper: the Gabriel graph, trying the nearest z first.

    Proof: a z that parts x and y is nearer to x than y is. So once z is as far as y,
    the edge is safe. Scaling D until its floats are whole changes no comparison.

    >>> gabriel([[0, 0.1, 0.3], [0.1, 0, 0.2], [0.3, 0.2, 0]])
    [[1], [0, 2], [1]]
    """
    values = {value for row in D for value in row}
    unit = math.lcm(*{ratio(v)[1] for v in values if isinstance(v, float)})
    square = {value: _simplest(exact(value) * unit) ** 2 for value in values}
    return gabriel_of_squares([[square[value] for value in row] for row in D])


def gabriel_of_squares(d2: Matrix) -> Graph:
    """Beyond the paper: the same walk, from distances that are squared already.

    >>> gabriel_of_squares([[0, 1, 9], [1, 0, 4], [9, 4, 0]])
    [[1], [0, 2], [1]]
    """
    return _unparted(d2, additive=True)


def relative_neighbourhood(D: Matrix) -> Graph:
    """Beyond the paper: the relative neighbourhood graph, by the same walk.

    Proof: while z is nearer to x than y is, it parts them just if d(y, z) < d(x, y).

    >>> relative_neighbourhood([[0, 4, 5], [4, 0, 6], [5, 6, 0]])
    [[1, 2], [0], [0]]
    """
    return _unparted(D, additive=False)


def gge(D: Matrix, labels: Sequence[Label], rule: str = "majority") -> list[int]:
    """Beyond the paper: GGE, on the quicker graph.

    >>> gge([[0, 4, 5], [4, 0, 6], [5, 6, 0]], "aab")
    [0, 1]
    """
    return edit(gabriel(D), labels, rule)


def rnge(D: Matrix, labels: Sequence[Label], rule: str = "majority") -> list[int]:
    """Beyond the paper: RNGE, on the quicker graph.

    >>> rnge([[0, 4, 5], [4, 0, 6], [5, 6, 0]], "aab", rule="any")
    [1]
    """
    return edit(relative_neighbourhood(D), labels, rule)


def gcnn(D: Matrix, labels: Sequence[Label], r: Number = 0.5) -> list[int]:
    """Beyond the paper: GCNN, measuring in each round only the way to what it added.

    Proof: S only grows, so the nearest in S is the nearer of the old one and the new.

    >>> x = [0, 1, 4, 8, 9]
    >>> gcnn([[abs(a - b) for b in x] for a in x], "aaabb")
    [1, 2, 3]
    """
    absorbed = cache(partial(is_absorbed, margin=absorption_margin(D, labels, r)))
    S: set[int] = set()
    nearest: list[tuple[float | Fraction, ...]] = [(math.inf, math.inf)] * len(D)
    waiting = classes = list(class_indices(labels).values())
    while added := [most_voted(D, friends)[0] for friends in waiting if friends]:
        S.update(added)
        for x in range(len(D)):
            new = nearest_friend_and_enemy(D, labels, x, added)
            nearest[x] = tuple(map(min, nearest[x], new))
        waiting = [
            [x for x in K_i if x not in S and not absorbed(*nearest[x])]
            for K_i in classes
        ]
    return sorted(S)


def nearest_neighbour_fitness(D: Matrix, labels: Sequence[Label]) -> Fitness:
    """Beyond the paper: the fitness of 1-NN, with the distances sorted once.

    Proof: with enemies put ahead of the friends that they tie with, the first instance
    kept is a friend just when the nearest friend is nearer than the nearest enemy.

    >>> nearest_neighbour_fitness([[0, 1, 3], [1, 0, 2], [3, 2, 0]], "aab")([0, 2])
    Fraction(1, 3)
    """
    check_labels(labels, len(D))
    U = list(range(len(D)))
    # Sorting is stable, so enemies stay ahead of the friends that they tie with.
    enemies_first = {i: sorted(U, key=lambda y: labels[y] == i) for i in set(labels)}
    by_distance = [sorted(enemies_first[labels[x]], key=D[x].__getitem__) for x in U]

    def fitness(kept: list[int]) -> Fraction:
        S, right = set(kept), 0
        for x in U:
            nearest = next((y for y in by_distance[x] if y in S and y != x), None)
            right += nearest is not None and labels[nearest] == labels[x]
        return Fraction(right, len(U))

    return fitness


def _matches(model: Model, j: int, b: int) -> Iterator[tuple[int, int, int]]:
    """(|a - b|, j, a) for each integer a of feature j, the nearest to b first."""
    values = model.values[j]
    start = bisect_left(values, b)
    above = ((values[k] - b, j, values[k]) for k in range(start, len(values)))
    below = ((b - values[k], j, values[k]) for k in reversed(range(start)))
    return heapq.merge(above, below)


def _unparted(D: Matrix, additive: bool) -> Graph:
    """Join x and y unless a z nearer to x has D[z][y] (+ D[x][z]) < D[x][y]."""
    U = list(range(len(D)))
    graph: Graph = [[] for _ in U]
    for x, d in enumerate(D):
        by_distance = sorted(U, key=d.__getitem__)
        undecided = [y for y in reversed(by_distance) if y > x]
        nearest_first = iter(by_distance)
        while undecided:
            z = next(nearest_first)
            while undecided and d[undecided[-1]] <= d[z]:
                y = undecided.pop()
                graph[x].append(y)
                graph[y].append(x)
            from_z, to_z = D[z], d[z] if additive else 0
            undecided = [y for y in undecided if to_z + from_z[y] >= d[y]]
    return [sorted(neighbours) for neighbours in graph]


def _simplest(value: Fraction) -> int | Fraction:
    return value.numerator if value.denominator == 1 else value
