"""How a claim is judged: by counting the sets on which it holds, or by mean ranks."""

from collections.abc import Mapping
from fractions import Fraction

from reference.experiments.claim import Claim

NOT_RUN = "no set that it speaks of was run"


def on_all(claim: str, holds: Mapping[str, bool]) -> Claim:
    """It recurs if it holds on every set."""
    return _counted(claim, holds, all(holds.values()))


def on_most(claim: str, holds: Mapping[str, bool]) -> Claim:
    """It recurs if it holds on more than half of the sets."""
    most = 2 * sum(holds.values()) > len(holds)
    return _counted(f"{claim} (on most sets)", holds, most)


def on_many(claim: str, holds: Mapping[str, bool]) -> Claim:
    """It recurs if it holds on a third of the sets, which is how we read "many"."""
    many = 3 * sum(holds.values()) >= len(holds)
    return _counted(f"{claim} (on a third of the sets or more)", holds, many)


def ahead(claim: str, ranks: Mapping[str, Fraction], *leaders: str) -> Claim:
    """It recurs if the leaders rank before all others. If one is level, it is `tied`.

    >>> ahead("a leads", {"a": Fraction(3, 2), "b": Fraction(3, 2)}, "a").measured
    'a ties with b; mean ranks a 1.50, b 1.50'
    """
    rest = [method for method in ranks if method not in leaders]
    last, first = max(ranks[m] for m in leaders), min(ranks[m] for m in rest)
    listing = ", ".join(f"{method} {float(rank):.2f}" for method, rank in ranks.items())
    if last != first:
        return Claim(claim, last < first, f"mean ranks {listing}")
    ours, theirs = (
        " and ".join(m for m in side if ranks[m] == last) for side in (leaders, rest)
    )
    measured = f"{ours} ties with {theirs}; mean ranks {listing}"
    return Claim(claim, False, measured, tied=True)


def behind(claim: str, ranks: Mapping[str, Fraction], *last: str) -> Claim:
    """It recurs if these methods rank after all others."""
    return ahead(claim, ranks, *(method for method in ranks if method not in last))


def _counted(claim: str, holds: Mapping[str, bool], recurs: bool) -> Claim:
    if not holds:
        return Claim(claim, None, NOT_RUN)
    failures = [name for name in holds if not holds[name]]
    tally = f"on {len(holds) - len(failures)} of {len(holds)}"
    where = f"; not on {', '.join(failures)}" if failures else ""
    return Claim(claim, recurs, tally + where)
