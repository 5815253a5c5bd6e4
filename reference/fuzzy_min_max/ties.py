"""The order in which boxes are tried, and how ties are broken."""

from collections.abc import Callable, Iterable, Iterator, Mapping

from reference.fuzzy_min_max.boxes import Real

# A score, and the positions of all the boxes that have it, ascending.
Tier = tuple[Real, list[int]]
# A rule for ties: from the tiers, each box's (score, index) in the order of trying.
Order = Callable[[Iterable[Tier]], Iterator[tuple[Real, int]]]


def tiers(scores: Mapping[int, Real]) -> list[Tier]:
    """Group the boxes by their scores, from the highest score down.

    Each group, or tier, is a score with the indices of all the boxes that have it.

    >>> tiers({0: 0.5, 1: 0.75, 2: 0.5})
    [(0.75, [1]), (0.5, [0, 2])]
    """
    tied: dict[Real, list[int]] = {}
    for i in sorted(scores):
        tied.setdefault(scores[i], []).append(i)
    return sorted(tied.items(), reverse=True)


def later_first(ranking: Iterable[Tier]) -> Iterator[tuple[Real, int]]:
    """Yield (score, index) for each box, in the order in which we try them.

    Decision: among equals the later box comes first. The paper is silent, and the
    authors' programs use an unstable sort; made stable, it gives this order.

    >>> list(later_first([(0.75, [1]), (0.5, [0, 2])]))
    [(0.75, 1), (0.5, 2), (0.5, 0)]
    """
    for score, tied in ranking:
        for i in reversed(tied):
            yield score, i


def earlier_first(ranking: Iterable[Tier]) -> Iterator[tuple[Real, int]]:
    """Like `later_first`, but among equals the earlier box comes first.

    >>> list(earlier_first([(0.75, [1]), (0.5, [0, 2])]))
    [(0.75, 1), (0.5, 0), (0.5, 2)]
    """
    for score, tied in ranking:
        for i in tied:
            yield score, i
