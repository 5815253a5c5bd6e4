"""Beyond the paper: the search with which SNN finds a smallest set of instances.

We call a set of instances a need if at least one of them must be chosen. The task is to
meet every need with as few instances as possible. This is the set-cover problem, so the
time can grow exponentially, and the search has a limit.
"""

from collections import Counter
from collections.abc import Callable, Iterable
from itertools import chain

from reference.common.checks import check_limit
from reference.common.errors import InputError

Needs = list[frozenset[int]]

# Some five seconds. A step is about one comparison of two sets.
MAX_STEPS = 100_000_000


def smallest_cover(
    needs: Iterable[Iterable[int]], max_steps: int = MAX_STEPS
) -> list[int]:
    """A smallest set that has a member of every need.

    Simplify the needs, split them into groups that share no member, and search each by
    branch and bound. Of several smallest sets, the first found is given.

    A greedy search would take the commonest member, 0, first, and end with four members
    instead of three:

    >>> smallest_cover([[0, 1], [0, 2], [0, 3], [1, 4], [2, 5], [3, 6]])
    [1, 2, 3]
    """
    steps = 0

    def spend(more: int) -> None:
        nonlocal steps
        steps += more
        check_limit("max_steps", max_steps, steps, "steps or more in the search")

    sets = [frozenset(need) for need in needs]
    if not all(sets):
        raise InputError("one of the `needs` is empty, so no choice can meet it")
    chosen: list[int] = []
    for group in _groups(sets):
        forced, rest = _simplify(group, spend)
        chosen += forced
        for part in _groups(rest):
            chosen += _search(part, spend)
    return sorted(chosen)


def _search(needs: Needs, spend: Callable[[int], None]) -> list[int]:
    """Branch and bound: try with and without a member, and drop hopeless branches."""
    best = list(set(chain(*needs)))
    branches: list[tuple[list[int], Needs]] = [([], needs)]
    while branches:
        chosen, needs = branches.pop()
        forced, needs = _simplify(needs, spend)
        chosen = chosen + forced
        if len(chosen) + _disjoint(needs) >= len(best):
            continue
        if not needs:
            best = chosen
            continue
        # Each need now has two members or more, so ruling one out empties none.
        counts = Counter(chain(*needs))
        s = max(sorted(counts), key=counts.__getitem__)
        branches.append((chosen, [need - {s} for need in needs]))
        branches.append(([*chosen, s], [need for need in needs if s not in need]))
    return best


def _simplify(needs: Needs, spend: Callable[[int], None]) -> tuple[list[int], Needs]:
    """The members that must be chosen, and the needs that they leave unmet."""
    forced: list[int] = []
    while True:
        spend(len(needs) ** 2 + len(set(chain(*needs))) ** 2)
        alone = {s for need in needs if len(need) == 1 for s in need}
        forced += alone
        unmet = [need for need in needs if need.isdisjoint(alone)]
        simpler = _without_weak_members(_without_easy_needs(unmet))
        if simpler == needs:
            return forced, needs
        needs = simpler


def _without_easy_needs(needs: Needs) -> Needs:
    """Drop each need that contains another, since meeting the smaller meets both.

    The needs that remain are returned from the smallest to the largest.
    """
    kept: Needs = []
    for need in sorted(needs, key=len):
        if not any(map(need.issuperset, kept)):
            kept.append(need)
    return kept


def _without_weak_members(needs: Needs) -> Needs:
    """Drop a member if another member meets all the needs that it meets."""
    meets: dict[int, set[int]] = {}
    for place, need in enumerate(needs):
        for s in need:
            meets.setdefault(s, set()).add(place)
    strong: dict[int, set[int]] = {}
    for s in sorted(meets, key=lambda s: (-len(meets[s]), s)):
        if not any(map(meets[s].issubset, strong.values())):
            strong[s] = meets[s]
    return [need.intersection(strong) for need in needs]


def _disjoint(needs: Needs) -> int:
    """A lower bound on the cover's size: each disjoint need takes its own member."""
    count, used = 0, set[int]()
    for need in needs:
        if used.isdisjoint(need):
            count += 1
            used |= need
    return count


def _groups(needs: Needs) -> list[Needs]:
    """The needs in groups, such that no two groups share a member."""
    members: list[frozenset[int]] = []
    for need in needs:
        touching = [group for group in members if not group.isdisjoint(need)]
        members = [group for group in members if group.isdisjoint(need)]
        members.append(need.union(*touching))
    return [[need for need in needs if need <= group] for group in members]
