"""Beyond the paper: GCNN and the genetic fitness, without measuring anything twice."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, partial

from reference.common.aliases import Label, Number
from reference.common.checks import check_labels
from reference.common.classes import class_indices
from reference.common.decimals import exact
from reference.gamma.condensing import (
    absorption_margin,
    is_absorbed,
    most_voted,
    nearest_friend_and_enemy,
)
from reference.gamma.genetic import Fitness
from reference.gamma.similarity import Matrix


@dataclass(frozen=True)
class Round:
    """One round of GCNN.

    `unabsorbed` lists, class by class, the instances that were not yet absorbed.
    `added` holds those that this round added, and `S` is the set kept after it.
    """

    unabsorbed: list[list[int]]
    added: tuple[int, ...]
    S: frozenset[int]


def is_absorbed_by_squares(
    friend: float | Fraction, enemy: float | Fraction, margin: Fraction
) -> bool:
    r"""`is_absorbed`, from the squares f, e and m of its arguments.

    $$\sqrt{e} > \sqrt{f} + \sqrt{m} \iff e - f - m > 2 \sqrt{f m}$$

    Proof: square both sides. To lose the last root, see that the left side is positive
    and square again.

    2√2 is more than √2 by just √2, which is not enough:

    >>> [is_absorbed_by_squares(2, enemy, margin=2) for enemy in (8, 9, math.inf)]
    [False, True, True]
    """
    if math.inf in (friend, enemy):
        return friend != math.inf
    left = exact(enemy) - exact(friend) - margin
    return left > 0 and left**2 > 4 * exact(friend) * margin


def gcnn_steps(
    D: Matrix, labels: Sequence[Label], r: Number, squared: bool = False
) -> Iterator[Round]:
    """GCNN, measuring in each round only the way to what it added.

    Proof: S only grows, so the nearest in S is the nearer of the old one and the new.

    With `squared`, D holds the squares of the distances. They are in the same order, so
    only the test of absorption differs.

    >>> x = [0, 1, 4, 8, 9]
    >>> d2 = [[(a - b) ** 2 for b in x] for a in x]
    >>> [each.added for each in gcnn_steps(d2, "aaabb", r=0.5, squared=True)]
    [(1, 3), (2,)]
    """
    margin, test = absorption_margin(D, labels, r), is_absorbed
    if squared:  # that margin is r δ², and the square of the true one is r² δ²
        margin, test = exact(r) * margin, is_absorbed_by_squares
    absorbed = cache(partial(test, margin=margin))
    S = frozenset[int]()
    nearest: list[tuple[float | Fraction, ...]] = [(math.inf, math.inf)] * len(D)
    waiting = classes = list(class_indices(labels).values())
    while waiting := [friends for friends in waiting if friends]:
        added = tuple(most_voted(D, friends)[0] for friends in waiting)
        S = S.union(added)
        yield Round(waiting, added, S)
        for x in range(len(D)):
            new = nearest_friend_and_enemy(D, labels, x, added)
            nearest[x] = tuple(map(min, nearest[x], new))
        waiting = [
            [x for x in K_i if x not in S and not absorbed(*nearest[x])]
            for K_i in classes
        ]


def gcnn(D: Matrix, labels: Sequence[Label], r: Number = 0.5) -> list[int]:
    """The instances that the rounds of GCNN add to S.

    >>> x = [0, 1, 4, 8, 9]
    >>> gcnn([[abs(a - b) for b in x] for a in x], "aaabb")
    [1, 2, 3]
    """
    return sorted(x for done in gcnn_steps(D, labels, r) for x in done.added)


def nearest_neighbour_fitness(D: Matrix, labels: Sequence[Label]) -> Fitness:
    """The fitness of 1-NN, with the distances sorted once.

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
