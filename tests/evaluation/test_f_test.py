"""The F distribution, and Iman and Davenport's test."""

import pytest

from reference import InputError
from reference.evaluation import friedman, holm_against_control
from reference.evaluation.distributions import f_critical, f_tail
from reference.evaluation.f_test import iman_davenport

# Ranks made up to have the sums of Demšar's example: 44, 28, 40.5 and 27.5.
DEMSAR = [
    *[[4, 1, 3, 2]] * 5,
    *[[4, 2, 3, 1]] * 3,
    *[[1, 3, 4, 2]] * 3,
    [3, 4, 1, 2],
    [2, 3, 1, 4],
    [4, 1, 2.5, 2.5],
]


def test_demsars_example():
    ranks = friedman(DEMSAR, higher_is_better=False)
    assert [14 * rank for rank in ranks.mean_ranks] == [44, 28, 40.5, 27.5]
    assert round(float(ranks.statistic), 6) == 9.278571
    result = iman_davenport(DEMSAR)
    assert round(float(result.statistic), 6) == 3.686313
    assert (result.degrees, result.rejected) == ((3, 39), True)
    assert not iman_davenport(DEMSAR, alpha=0.01).rejected
    verdicts = holm_against_control(DEMSAR, 0, higher_is_better=False)
    assert [(round(abs(c.z), 4), round(c.p, 4), c.rejected) for c in verdicts] == [
        (2.3422, 0.0192, True),
        (0.5123, 0.6084, False),
        (2.4154, 0.0157, True),
    ]


def test_the_papers_critical_values():
    assert round(f_critical(0.05, 4, 60), 4) == 2.5252
    assert round(f_critical(0.05, 5, 75), 4) == 2.3366


@pytest.mark.parametrize("x", [0, 1e-300, 0.01, 1, 7.5, 1e6, 1e308])
def test_the_closed_form_for_two_degrees_above(x):
    assert f_tail(x, 2, 10) == pytest.approx((1 + x / 5) ** -5, rel=1e-12, abs=0)


@pytest.mark.needs("scipy")
@pytest.mark.parametrize("d1", [1, 2, 5, 40])
@pytest.mark.parametrize("d2", [1, 3, 75, 20_000])
def test_against_scipy(d1, d2):
    from scipy.stats import f

    for x in 0.001, 0.5, 1, 1.1, 3, 20:
        assert f_tail(x, d1, d2) == pytest.approx(f.sf(x, d1, d2), rel=1e-8, abs=0)
    for alpha in 0.9, 0.05, 1e-4:
        assert f_critical(alpha, d1, d2) == pytest.approx(f.isf(alpha, d1, d2))


def test_methods_that_always_tie_do_not_differ():
    result = iman_davenport([[1, 1], [2, 2]])
    assert (result.statistic, result.p, result.rejected) == (0, 1, False)


@pytest.mark.parametrize(
    ("table", "alpha", "message"),
    [
        ([[1, 2]], 0.05, "at least 2 data sets"),
        ([[1], [2]], 0.05, "at least 2 methods"),
        ([[1, 2], [2, 1]], 0, "`alpha` must be between"),
        ([[1, 2], [2, 1]], 1, "`alpha` must be between"),
    ],
)
def test_errors(table, alpha, message):
    with pytest.raises(InputError, match=message):
        iman_davenport(table, alpha=alpha)
