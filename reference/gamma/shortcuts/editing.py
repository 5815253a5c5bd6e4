"""Beyond the paper: the editors that need only nearest neighbours, a vote at a time.

Each takes a search of `neighbours` in place of the matrix D. It stores no list of
neighbours either, since under GBS so many tie that the lists can be as large as D.

The examples are five instances on a line.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction

from reference.common.aliases import Label
from reference.common.checks import check_integer
from reference.gamma.editing import is_outvoted
from reference.gamma.shortcuts.neighbours import Search, nearest


@dataclass(frozen=True)
class Vote:
    """In this round, counted from 1, did the `voters` outvote instance x?

    An instance that is outvoted is not voted on again, so its last vote settles it.
    """

    round_number: int
    x: int
    voters: list[int]
    outvoted: bool


def vote(
    round_number: int, x: int, voters: Iterable[int], labels: Sequence[Label], rule: str
) -> Vote:
    """The vote of some neighbours on one instance x.

    >>> vote(1, x=2, voters=[0, 1], labels="aab", rule="majority")
    Vote(round_number=1, x=2, voters=[0, 1], outvoted=True)
    """
    voters = list(voters)
    outvoted = is_outvoted(labels[x], [labels[y] for y in voters], rule)
    return Vote(round_number, x, voters, outvoted)


def kept(votes: Iterable[Vote]) -> list[int]:
    """The instances whose last vote lets them stay.

    >>> kept([Vote(1, 0, [1], False), Vote(1, 1, [0], False), Vote(2, 0, [2], True)])
    [1]
    """
    outvoted = {each.x: each.outvoted for each in votes}
    return [x for x in outvoted if not outvoted[x]]


def enn_votes(
    search: Search, labels: Sequence[Label], k: int, rule: str
) -> Iterator[Vote]:
    """The votes of ENN.

    >>> from reference.gamma.shortcuts.neighbours import by_euclidean
    >>> search = by_euclidean([[0], [1], [3], [20], [21]])
    >>> kept(enn_votes(search, "abbaa", k=1, rule="plurality"))
    [2, 3, 4]
    """
    check_integer("k", k, 1)
    U = range(len(labels))
    for x, neighbours in search(U, U, k):
        yield vote(1, x, neighbours, labels, rule)


def all_knn_votes(
    search: Search, labels: Sequence[Label], k: int, rule: str
) -> Iterator[Vote]:
    """The votes of All-KNN, from one search.

    Proof: for j up to k, the j nearest of all are the j nearest of the k nearest.

    >>> from reference.gamma.shortcuts.neighbours import by_euclidean
    >>> search = by_euclidean([[0], [1], [3], [20], [21]])
    >>> kept(all_knn_votes(search, "abbaa", k=3, rule="plurality"))
    []
    """
    check_integer("k", k, 1)
    U = range(len(labels))
    for x, neighbours in search(U, U, k):
        for j in range(1, min(k, len(U)) + 1):
            latest = vote(j, x, nearest(neighbours, j), labels, rule)
            yield latest
            if latest.outvoted:
                break


def renn_votes(
    search: Search, labels: Sequence[Label], k: int, rule: str
) -> Iterator[Vote]:
    """The votes of RENN, taken again only where a voter has gone.

    Proof: the voters of x are all that lie within its radius, the dissimilarity of the
    farthest. If nothing so near is deleted, x has the same voters in the next round.

    >>> from reference.gamma.shortcuts.neighbours import by_euclidean
    >>> search = by_euclidean([[0], [1], [3], [20], [21]])
    >>> votes = list(renn_votes(search, "abbaa", k=1, rule="plurality"))
    >>> [each.x for each in votes], kept(votes)
    ([0, 1, 2, 3, 4, 2], [3, 4])
    """
    check_integer("k", k, 1)
    S = in_doubt = list(range(len(labels)))
    radius: dict[int, float | Fraction] = {}
    round_number = 1
    while in_doubt:
        gone = []
        for x, neighbours in search(in_doubt, S, k):
            radius[x] = max(neighbours.values(), default=0)
            latest = vote(round_number, x, neighbours, labels, rule)
            yield latest
            if latest.outvoted:
                gone.append(x)
        if not gone:
            return
        S = sorted(set(S).difference(gone))
        in_doubt = [
            x for x, lost in search(S, gone, 1) if min(lost.values()) <= radius[x]
        ]
        round_number += 1


def mseditb(search: Search, labels: Sequence[Label], rule: str) -> list[int]:
    """MSEditB, with a running count of each instance's votes.

    An arc from x to y gives each of them the other's vote. Two that are each other's
    nearest must count only once, so their arc is skipped the second time.

    Proof: if y is nearest to x, then x is nearest to y just when y has nothing nearer,
    that is, when their least dissimilarities are equal.

    >>> from reference.gamma.shortcuts.neighbours import by_euclidean
    >>> mseditb(by_euclidean([[0], [1], [3], [20], [21]]), "abbaa", "majority")
    [1, 2, 3, 4]
    """
    U = range(len(labels))
    votes: list[Counter[Label]] = [Counter() for _ in U]
    least: dict[int, float | Fraction] = {}
    for x, neighbours in search(U, U, 1):
        for y, d in neighbours.items():
            least[x] = d
            if least.get(y) != d:
                votes[x][labels[y]] += 1
                votes[y][labels[x]] += 1
    return [x for x in U if not is_outvoted(labels[x], votes[x].elements(), rule)]
