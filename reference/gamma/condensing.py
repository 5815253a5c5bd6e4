"""Section II-A: condensing methods, which keep a subset S that suffices for 1-NN.

1-NN is the nearest neighbour rule. A friend of an instance has the same label, and an
enemy has a different one. Instances are given by their indices, and `D[x][y]` is the
dissimilarity between instances x and y.

The paper describes them and does not run them. GBS suits them badly, since it often
puts enemies at dissimilarity 0, and then no S tells the two apart.

The examples are points on a line, under their absolute difference.
"""

import math
import random
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction

from reference.common.aliases import Label, Number
from reference.common.checks import check_integer, check_labels, check_number
from reference.common.classes import class_indices
from reference.common.decimals import exact
from reference.common.errors import InputError
from reference.gamma.cover import MAX_STEPS, smallest_cover
from reference.gamma.similarity import Matrix


@dataclass(frozen=True)
class Visit:
    """One step of CNN, which looks at the instance x.

    `friend` and `enemy` are the distances from x to its nearest friend and its nearest
    enemy among the instances kept so far. `S` is the set kept after this step.
    """

    pass_number: int
    x: int
    friend: float | Fraction
    enemy: float | Fraction
    S: frozenset[int]


def nearest_friend_and_enemy(
    D: Matrix, labels: Sequence[Label], x: int, S: Collection[int]
) -> tuple[float | Fraction, float | Fraction]:
    """Section II-A: the distances from x to its nearest friend and nearest enemy in S.

    If S has no friend of x, or no enemy, that distance is infinite.

    >>> nearest_friend_and_enemy([[0, 1, 3], [1, 0, 2], [3, 2, 0]], "aab", 0, [1, 2])
    (1, 3)
    """
    friend = min((D[x][s] for s in S if labels[s] == labels[x]), default=math.inf)
    enemy = min((D[x][s] for s in S if labels[s] != labels[x]), default=math.inf)
    return friend, enemy


def nearest_among(S: Collection[int], x: int, D: Matrix) -> list[int]:
    """The members of S that are nearest to x; several if they tie.

    >>> nearest_among([1, 2], 0, [[0, 1, 3], [1, 0, 2], [3, 2, 0]])
    [1]
    """
    least = min((D[x][s] for s in S), default=None)
    return [s for s in sorted(S) if D[x][s] == least]


def one_of_each_class(labels: Sequence[Label], seed: int = 0) -> list[int]:
    """Section II-A: the start of CNN, a random instance of each class.

    >>> labels = "aaabbc"
    >>> [labels[s] for s in one_of_each_class(labels)]
    ['a', 'b', 'c']
    """
    generator = random.Random(seed)
    return [generator.choice(K_i) for K_i in class_indices(labels).values()]


def cnn_steps(
    D: Matrix, labels: Sequence[Label], start: Iterable[int]
) -> Iterator[Visit]:
    """Section II-A: CNN, which adds to S each instance that 1-NN on S gets wrong.

    Decision: the prose describes one pass. We repeat it until a pass adds nothing, as
    we remember Hart's rule, since a later addition can make 1-NN wrong on an instance
    that it got right before. A tie between a friend and an enemy counts as wrong.

    >>> x = [0, 4, 6]
    >>> for each in cnn_steps([[abs(a - b) for b in x] for a in x], "aab", start=[0]):
    ...     print(each.pass_number, each.x, each.friend, each.enemy, sorted(each.S))
    1 1 4 inf [0]
    1 2 inf 6 [0, 2]
    2 1 4 2 [0, 1, 2]
    """
    check_labels(labels, len(D))
    S = frozenset[int]()
    for s in start:
        check_integer("start", s, 0, len(D) - 1)
        S |= {s}
    pass_number, size = 0, None
    while len(S) != size:
        pass_number, size = pass_number + 1, len(S)
        for x in sorted(set(range(len(D))) - S):
            friend, enemy = nearest_friend_and_enemy(D, labels, x, S)
            if friend >= enemy:
                S |= {x}
            yield Visit(pass_number, x, friend, enemy, S)


def cnn(D: Matrix, labels: Sequence[Label], start: Iterable[int]) -> list[int]:
    """Section II-A (CNN): run from the instances `start`, and return those kept.

    >>> x = [0, 1, 2, 10, 11, 12, 13, 20, 21, 22, 23]
    >>> cnn([[abs(a - b) for b in x] for a in x], "aaabbbbcccc", start=[0])
    [0, 3, 7]
    """
    S: Collection[int] = list(start)
    for visit in cnn_steps(D, labels, S):
        S = visit.S
    return sorted(set(S))


def related_friends(D: Matrix, labels: Sequence[Label], x: int) -> list[int]:
    """Section II-A: the related friends of x, those nearer than its nearest enemy.

    They include x itself, unless an enemy is at dissimilarity 0.

    >>> related_friends([[0, 1, 3], [1, 0, 2], [3, 2, 0]], "aab", 1)
    [0, 1]
    """
    U = range(len(D))
    _, enemy = nearest_friend_and_enemy(D, labels, x, U)
    return [y for y in U if D[x][y] < enemy]


def snn(D: Matrix, labels: Sequence[Label], max_steps: int = MAX_STEPS) -> list[int]:
    """Section II-A (SNN): a smallest S that holds a related friend of every instance.

    Reconstructed: the prose only sketches the condition, which we take from KEEL. KEEL
    omits the final search, so the set that it finds is not always a smallest one.

    >>> x = [0, 2, 4, 7, 8]
    >>> snn([[abs(a - b) for b in x] for a in x], "aaabb")
    [1, 3]

    Decision: an instance with an enemy at dissimilarity 0 has no related friend. Then
    there is no such S, and we raise an error rather than return a set that breaks the
    condition.

    >>> snn([[0, 0], [0, 0]], "ab")  # doctest: +ELLIPSIS
    Traceback (most recent call last):
    reference.common.errors.InputError: row 0: SNN has no solution, ...
    """
    check_labels(labels, len(D))
    needs = [related_friends(D, labels, x) for x in range(len(D))]
    if [] in needs:
        raise InputError(
            "SNN has no solution, since a row of another class is at dissimilarity 0 "
            "from this one. If the two are equal, leave one out. If not, change the "
            "`dissimilarity`, since this is common under GBS",
            row=needs.index([]),
        )
    return smallest_cover(needs, max_steps)


def most_voted(D: Matrix, friends: Sequence[int]) -> list[int]:
    """The instances among `friends` that receive the most votes.

    Each of them votes for its nearest neighbour among the others, or for all that tie.

    >>> most_voted([[0, 1, 3], [1, 0, 2], [3, 2, 0]], [0, 1, 2])
    [1]
    """
    votes: Counter[int] = Counter()
    for x in friends:
        d = D[x]
        least = min([d[y] for y in friends if y != x], default=None)
        votes.update([y for y in friends if d[y] == least and y != x])
    most = max(votes[y] for y in friends)
    return [y for y in friends if votes[y] == most]


def absorption_margin(D: Matrix, labels: Sequence[Label], r: Number) -> Fraction:
    """Section II-A: GCNN's margin rδ, where δ is the least distance between enemies.

    With a single class there are no enemies, and the margin is 0.

    >>> absorption_margin([[0, 1, 4], [1, 0, 3], [4, 3, 0]], "aab", r=0.5)
    Fraction(3, 2)
    """
    check_labels(labels, len(D))
    check_number("r", r, 0)
    if r >= 1:
        raise InputError(f"`r` must be below 1, not {r}")
    U = range(len(D))
    delta = min((D[x][y] for x in U for y in U if labels[x] != labels[y]), default=0)
    return exact(r) * exact(delta)


def is_absorbed(
    friend: float | Fraction, enemy: float | Fraction, margin: Fraction
) -> bool:
    """Section II-A: whether an instance is absorbed, so that GCNN need not add it.

    `friend` and `enemy` are its distances to the nearest friend and enemy in S. It is
    absorbed if it has a friend there, and the enemy is further away by more than the
    margin.

    >>> [is_absorbed(1, enemy, margin=2) for enemy in (3, 4, math.inf)]
    [False, True, True]
    """
    if math.inf in (friend, enemy):
        return friend != math.inf
    return exact(enemy) - exact(friend) > margin


def unabsorbed(
    D: Matrix, labels: Sequence[Label], S: Collection[int], margin: Fraction
) -> list[list[int]]:
    """Class by class, the instances outside S that S does not absorb.

    >>> unabsorbed([[0, 1, 4], [1, 0, 3], [4, 3, 0]], "aab", S=[0, 2], margin=2)
    [[1]]
    """
    waiting: dict[Label, list[int]] = {}
    for x in range(len(D)):
        friend, enemy = nearest_friend_and_enemy(D, labels, x, S)
        if x not in S and not is_absorbed(friend, enemy, margin):
            waiting.setdefault(labels[x], []).append(x)
    return list(waiting.values())


def gcnn(D: Matrix, labels: Sequence[Label], r: Number = 0.5) -> list[int]:
    r"""Section II-A (GCNN): add to S until every other instance is absorbed.

    $$d(x, \text{nearest enemy in } S) - d(x, \text{nearest friend in } S) > r \delta$$

    S starts empty, so the first round takes the place of CNN's random start. In each
    round, every unabsorbed instance votes for the nearest such instance of its class.

    Reconstructed: the prose names a threshold on these two distances. As in KEEL, δ is
    the least distance between enemies, and each round adds the most voted unabsorbed
    instance of each class. From memory, 0 ≤ r < 1 and both distances are to S; KEEL
    measures them in the whole set.

    Decision: of the most voted we add the first, and r is 1/2 unless given.

    >>> x = [0, 1, 4, 8, 9]
    >>> D = [[abs(a - b) for b in x] for a in x]
    >>> gcnn(D, "aaabb", r=0), gcnn(D, "aaabb", r=0.5)
    ([1, 3], [1, 2, 3])
    """
    margin, S = absorption_margin(D, labels, r), set[int]()
    while classes := unabsorbed(D, labels, S, margin):
        S |= {most_voted(D, friends)[0] for friends in classes}
    return sorted(S)
