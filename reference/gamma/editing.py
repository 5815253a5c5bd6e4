"""Sections II-A, V: editing methods, which delete instances that look mislabelled.

An instance looks so if its neighbours outvote it. Each method returns the indices that
it keeps, in ascending order. A friend of an instance has the same label, and an enemy
has a different one.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from fractions import Fraction

from reference.common.aliases import Label
from reference.common.checks import check_choice, check_integer, check_labels
from reference.common.measure import Measure
from reference.gamma import graphs
from reference.gamma.graphs import Graph
from reference.gamma.similarity import Matrix

RULES = ("any", "majority", "plurality")


def is_outvoted(label: Label, neighbours: Iterable[Label], rule: str) -> bool:
    """Section V: whether an instance is to be deleted, given its neighbours' labels.

    Under "any" one enemy is enough. Under "majority" the enemies must outnumber the
    friends, and under "plurality" a single other class must.

    >>> [is_outvoted("a", "abc", rule) for rule in ("any", "majority", "plurality")]
    [True, True, False]

    Decision: an instance with no neighbour is kept. So is one whose vote is tied,
    unless the rule is "any".

    >>> is_outvoted("a", "ab", "majority"), is_outvoted("a", "", "any")
    (False, False)
    """
    check_choice("rule", rule, RULES)
    enemies = Counter(neighbours)
    friends = enemies.pop(label, 0)
    if rule == "any":
        return enemies.total() > 0
    if rule == "majority":
        return enemies.total() > friends
    return any(votes > friends for votes in enemies.values())


def edit(graph: Graph, labels: Sequence[Label], rule: str) -> list[int]:
    """Section V: flag every outvoted instance, and then delete them all at once.

    The paper says so of ENN, and KEEL does the same with the graphs.

    >>> edit([[1], [0], [0]], "aab", "majority")
    [0, 1]

    Decision: a result that lacks a class, or is empty, is not repaired. The paper
    reports empty results too.

    >>> edit([[1], [0]], "ab", "majority")
    []
    """
    check_labels(labels, len(graph))
    return [
        x
        for x in range(len(graph))
        if not is_outvoted(labels[x], [labels[y] for y in graph[x]], rule)
    ]


def enn(
    D: Matrix, labels: Sequence[Label], k: int = 3, rule: str = "plurality"
) -> list[int]:
    """Section V (ENN): Wilson's editor deletes what k-NN on the rest gets wrong.

    k-NN answers with the commonest class among the neighbours, which is the `rule`
    "plurality" of `is_outvoted`.

    The examples of the four editors share six instances:

    >>> from reference.gamma.similarity import gbs_dissimilarities
    >>> x = [[0, 0, 0, 2], [2, 1, 4, 3], [2, 2, 4, 3],
    ...      [4, 0, 2, 0], [4, 2, 0, 2], [4, 2, 2, 1]]
    >>> D, labels = gbs_dissimilarities(x), "BAABBA"
    >>> enn(D, labels), gge(D, labels), rnge(D, labels), mseditb(D, labels)
    ([2, 3], [0, 2], [0, 1, 2, 3], [0, 1, 2, 4])
    """
    return edit(graphs.nearest_neighbours(D, k), labels, rule)


def gge(D: Matrix, labels: Sequence[Label], rule: str = "majority") -> list[int]:
    """Section V (GGE): Toussaint's editor on the Gabriel graph.

    Decision: the prose reads as the rule "any". But the paper reports that GGE keeps
    from 0.35 to 0.95 of a set, and "any" keeps under 0.02 of nine of our fifteen. So
    the default is the rule that the paper states for MSEditB. KEEL has "plurality",
    which fits about as well. This reason holds only under our own tie rule in
    `gabriel`. If equality removes an edge, "any" keeps 0.68 of a set on average, from
    0.02 to 1, so the authors may well have used it.

    >>> D = [[0, 4, 5], [4, 0, 6], [5, 6, 0]]
    >>> gge(D, "aab"), gge(D, "aab", rule="any")
    ([0, 1], [])
    """
    return edit(graphs.gabriel(D), labels, rule)


def rnge(D: Matrix, labels: Sequence[Label], rule: str = "majority") -> list[int]:
    """Section V (RNGE): GGE's rule on the relative neighbourhood graph.

    >>> rnge([[0, 4, 5], [4, 0, 6], [5, 6, 0]], "aab", rule="any")
    [1]
    """
    return edit(graphs.relative_neighbourhood(D), labels, rule)


def mseditb(D: Matrix, labels: Sequence[Label], rule: str = "majority") -> list[int]:
    """Section V (MSEditB): the editor on the maximum similarity graph.

    An instance's successors and its predecessors in that graph all vote on it.

    Instance 0 has an enemy for its successor, but a friend among its predecessors:

    >>> mseditb([[0, 4, 5], [4, 0, 6], [5, 6, 0]], "aba")
    [0, 2]
    """
    return edit(graphs.both_ways(graphs.maximum_similarity(D)), labels, rule)


def renn(
    D: Matrix, labels: Sequence[Label], k: int = 3, rule: str = "plurality"
) -> list[int]:
    """Section II-A (RENN): repeat ENN until it deletes nothing.

    Decision: D stays as it is, so the standard deviations σ are not computed again from
    the instances that remain.

    >>> x = [0, 1, 3, 20, 21]
    >>> D = [[abs(a - b) for b in x] for a in x]
    >>> enn(D, "abbaa", k=1), renn(D, "abbaa", k=1)
    ([2, 3, 4], [3, 4])
    """
    check_labels(labels, len(D))
    S = list(range(len(D)))
    while True:
        D_S, labels_S = [[D[x][y] for y in S] for x in S], [labels[x] for x in S]
        kept = [S[position] for position in enn(D_S, labels_S, k, rule)]
        if kept == S:
            return S
        S = kept


def all_knn(
    D: Matrix, labels: Sequence[Label], k: int = 3, rule: str = "plurality"
) -> list[int]:
    """Section II-A (All-KNN): delete what j-NN gets wrong for any j from 1 to k.

    Every round sees the whole set; nothing is deleted until the last is over.

    >>> D = [[0, 4, 5], [4, 0, 6], [5, 6, 0]]
    >>> enn(D, "aba", k=2), all_knn(D, "aba", k=2)
    ([0, 2], [2])
    """
    check_integer("k", k, 1)
    check_labels(labels, len(D))
    S = set(range(len(D)))
    for j in range(1, min(k, len(D)) + 1):
        S &= set(enn(D, labels, j, rule))
    return sorted(S)


def retention_ratio(kept: int, training: int) -> Fraction:
    r"""Eq. (9): the instance retention ratio, the fraction of the training set kept.

    `training` is the size of the training set T, and `kept` that of the selection E.

    $$\mathit{IRR} = \frac{|E|}{|T|}$$

    Reconstructed: the prose states it in full; only the letter E is ours.

    >>> retention_ratio(kept=129, training=150)
    Fraction(43, 50)
    """
    check_integer("training", training, 1)
    check_integer("kept", kept, 0, training)
    return Measure(kept, training)
