"""The ranks of the tuned methods over the data sets, and the tests on them."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from reference.evaluation import Comparison, friedman, holm_against_control
from reference.evaluation.f_test import ImanDavenport, iman_davenport
from reference.experiments.fuzzy_min_max import outcomes


@dataclass(frozen=True)
class RankTests:
    """The tests on the errors. `holm` has, for each control, the other methods."""

    mean_ranks: dict[str, Fraction]
    friedman: Fraction
    iman_davenport: ImanDavenport
    holm: dict[str, dict[str, Comparison]]


def mean_ranks(
    results: Sequence[outcomes.Comparison], measure: str = "error"
) -> dict[str, Fraction]:
    """Fuzzy Tables VIII, X: the methods by their mean rank, from the best.

    Table VIII also ranks the times. We do not, since ours are those of the shortcuts.
    """
    ranks = friedman(_table(results, measure), higher_is_better=False).mean_ranks
    by_method = zip(results[0].outcomes, ranks, strict=True)
    return dict(sorted(by_method, key=lambda pair: pair[1]))


def rank_tests(
    results: Sequence[outcomes.Comparison], controls: Sequence[str] = ()
) -> RankTests:
    """Fuzzy Tables XI, XII: eqs. (7) and (8), then Holm's test against each control."""
    methods, table = list(results[0].outcomes), _table(results, "error")
    holm = {}
    for control in controls:
        verdicts = holm_against_control(table, methods.index(control), False)
        by_p = sorted(verdicts, key=lambda verdict: verdict.p)
        holm[control] = {methods[verdict.method]: verdict for verdict in by_p}
    chi2_F = friedman(table).statistic
    return RankTests(mean_ranks(results), chi2_F, iman_davenport(table), holm)


def _table(
    results: Sequence[outcomes.Comparison], measure: str
) -> list[list[Fraction]]:
    return [
        [getattr(outcome, measure) for outcome in result.outcomes.values()]
        for result in results
    ]
