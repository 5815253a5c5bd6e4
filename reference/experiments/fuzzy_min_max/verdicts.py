"""How a claim is judged: by counting the sets on which it holds, or by mean ranks."""

from collections.abc import Collection, Mapping, Sequence
from math import sqrt

from reference.experiments.claim import Claim, verdict
from reference.experiments.fuzzy_min_max.outcomes import Outcomes
from reference.experiments.fuzzy_min_max.rankings import mean_ranks

NOT_RUN = "none of its data sets was run"
# The authors' published curves show that a run on these sets is not quite theirs.
DIFFERENCES = {"glass": "program", "segmentation": "program", "yeast": "split"}


def on_all(claim: str, holds: Mapping[str, bool]) -> Claim:
    """The claim recurs if it holds on every set."""
    return _counted(claim, holds, all(holds.values()))


def on_most(claim: str, holds: Mapping[str, bool]) -> Claim:
    """The claim recurs if it holds on more than half of the sets."""
    most = 2 * sum(holds.values()) > len(holds)
    return _counted(f"{claim} (on most sets)", holds, most)


def on_many(claim: str, holds: Mapping[str, bool]) -> Claim:
    """The claim recurs if it holds on a third of the sets: our reading of "many"."""
    many = 3 * sum(holds.values()) >= len(holds)
    return _counted(f"{claim} (on a third of the sets or more)", holds, many)


def ahead(
    claim: str,
    results: Sequence[Outcomes],
    leaders: Collection[str],
    others: Collection[str] = (),
    measure: str = "error",
) -> Claim:
    """The claim recurs if the `leaders` rank before the `others`, by default all.

    It fails only if a leader is significantly behind, by the paper's eq. (9) at the
    level 0.05. Methods that cannot be told apart leave it undecided.
    """
    ranks = mean_ranks(results, measure)
    others = others or ranks.keys() - leaders
    lag = max(ranks[m] for m in leaders) - min(ranks[m] for m in others)
    k, N = len(ranks), len(results)
    z = lag / sqrt(k * (k + 1) / (6 * N))
    named = [f"{m} {float(ranks[m]):.2f}" for m in ranks if m in {*leaders, *others}]
    found = verdict(lag < 0, otherwise="fails" if z > 1.96 else "undecided")
    return Claim(claim, found, f"mean ranks {', '.join(named)}")


def behind(
    claim: str,
    results: Sequence[Outcomes],
    last: Collection[str],
    measure: str = "error",
) -> Claim:
    """The claim recurs if these methods rank after all the others."""
    return ahead(claim, results, results[0].outcomes.keys() - last, last, measure)


def _counted(claim: str, holds: Mapping[str, bool], recurs: bool) -> Claim:
    if not holds:
        return Claim(claim, "not tested", NOT_RUN)
    failures = [
        f"{name} (where our {DIFFERENCES[name]} differs from the authors')"
        if name in DIFFERENCES
        else name
        for name in holds
        if not holds[name]
    ]
    tally = f"on {len(holds) - len(failures)} of {len(holds)}"
    where = f"; not on {', '.join(failures)}" if failures else ""
    return Claim(claim, verdict(recurs), tally + where)
