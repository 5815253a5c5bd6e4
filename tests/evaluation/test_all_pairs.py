import random

import pytest

from reference.evaluation import wilcoxon_all_pairs


def test_holm_runs_over_all_the_pairs():
    # Each method beats the one before on all 7 sets, so each p is 2 / 2⁷.
    pairs = wilcoxon_all_pairs([[0, k, 3 * k] for k in range(1, 8)])
    assert [(p.a, p.b, p.p, p.adjusted_p) for p in pairs] == [
        (a, b, 1 / 64, 3 / 64) for a, b in [(0, 1), (0, 2), (1, 2)]
    ]


@pytest.mark.needs("scipy")
def test_each_p_is_scipys():
    from scipy.stats import wilcoxon

    generator = random.Random(0)
    table = [[generator.random() + j / 5 for j in range(4)] for _ in range(12)]
    columns = list(zip(*table, strict=True))
    for pair in wilcoxon_all_pairs(table):
        assert pair.p == pytest.approx(
            wilcoxon(columns[pair.a], columns[pair.b]).pvalue
        )
