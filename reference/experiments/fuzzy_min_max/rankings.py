"""The ranks of the tuned methods over the data sets, and the tests on them."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from reference.evaluation import Comparison, Friedman, friedman, holm_against_control
from reference.evaluation.f_test import ImanDavenport, iman_davenport
from reference.experiments.fuzzy_min_max.outcomes import Outcomes


@dataclass(frozen=True)
class RankTests:
    """The tests on the errors. `holm` compares each control with the other methods."""

    methods: list[str]
    mean_ranks: dict[str, Fraction]
    friedman: Friedman
    iman_davenport: ImanDavenport
    holm: dict[str, list[Comparison]]


def mean_ranks(
    results: Sequence[Outcomes], measure: str = "error"
) -> dict[str, Fraction]:
    """Fuzzy Tables VIII, X: the methods by their mean rank, from the best.

    Table VIII also ranks the times. We do not, since ours are those of the shortcuts.
    """
    ranks = friedman(_table(results, measure), higher_is_better=False).mean_ranks
    by_method = zip(results[0].outcomes, ranks, strict=True)
    return dict(sorted(by_method, key=lambda pair: pair[1]))


def rank_tests(results: Sequence[Outcomes], controls: Sequence[str] = ()) -> RankTests:
    """Fuzzy Tables XI, XII: eqs. (7) and (8), then Holm's test against each control."""
    methods, table = list(results[0].outcomes), _table(results, "error")
    holm = {c: holm_against_control(table, methods.index(c), False) for c in controls}
    test = friedman(table, higher_is_better=False)
    return RankTests(methods, mean_ranks(results), test, iman_davenport(table), holm)


def _table(results: Sequence[Outcomes], measure: str) -> list[list[Fraction]]:
    return [
        [getattr(outcome, measure) for outcome in result.outcomes.values()]
        for result in results
    ]
