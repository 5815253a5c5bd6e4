"""Comparing every method with every other, instead of with one control method."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

from reference.common.aliases import Row
from reference.common.checks import check_numbers
from reference.common.errors import InputError
from reference.common.inputs import as_rows
from reference.evaluation.rank_tests import Holm, holm
from reference.evaluation.signed_rank import Wilcoxon, wilcoxon


@dataclass(frozen=True)
class PairTest(Holm):
    """The comparison of two methods, the columns `a` and `b` of a table of scores.

    `test` is the result of Wilcoxon's test on them. The other fields are those of
    `Holm`, with the correction made over all the pairs.
    """

    a: int
    b: int
    test: Wilcoxon


def wilcoxon_all_pairs(table: Sequence[Row], *, alpha: float = 0.05) -> list[PairTest]:
    """Wilcoxon's exact test on every pair of methods, with Holm's correction.

    `table` has a row for each data set and a column for each method, and `alpha` is the
    significance level. A pair's p-value depends on those two methods alone, unlike in a
    test on mean ranks.

    >>> table = [[k, k + 1 + k / 10, k + (-1) ** k / 2] for k in range(8)]
    >>> [(pair.a, pair.b) for pair in wilcoxon_all_pairs(table) if pair.rejected]
    [(0, 1), (1, 2)]
    """
    table = as_rows(table)
    if (k := check_numbers(table)) < 2:
        raise InputError(f"a comparison needs at least 2 methods, and there is {k}")
    columns, pairs = list(zip(*table, strict=True)), list(combinations(range(k), 2))
    tests = [wilcoxon(columns[a], columns[b]) for a, b in pairs]
    verdicts = holm([test.p for test in tests], alpha)
    return [
        PairTest(**vars(verdict), a=a, b=b, test=test)
        for (a, b), test, verdict in zip(pairs, tests, verdicts, strict=True)
    ]
