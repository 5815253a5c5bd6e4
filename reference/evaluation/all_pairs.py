"""Every method against every other, with no control."""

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
    """Holm's verdict on Wilcoxon's `test` of the column `a` against the column `b`."""

    a: int
    b: int
    test: Wilcoxon


def wilcoxon_all_pairs(table: Sequence[Row], *, alpha: float = 0.05) -> list[PairTest]:
    """Wilcoxon's exact test on each pair of columns, with Holm's correction over all.

    A pair's p depends on those two methods alone, which is not so for mean ranks.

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
