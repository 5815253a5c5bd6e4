from fractions import Fraction

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from reference import InputError
from reference.evaluation import distributions, friedman, holm, holm_against_control

T = [(0.9, 0.8, 0.7), (0.9, 0.9, 0.6), (0.8, 0.7, 0.7), (0.7, 0.8, 0.6)]


@st.composite
def tables(draw, unique=False):
    k = draw(st.integers(3, 6))
    row = st.lists(st.integers(0, 6), min_size=k, max_size=k, unique=unique)
    return [list(range(k)), *draw(st.lists(row, min_size=1, max_size=10))]


def test_tie_correction_is_applied_only_when_asked_for():
    plain, corrected = friedman(T), friedman(T, tie_correction=True)
    assert plain.mean_ranks == corrected.mean_ranks == [1.375, 1.75, 2.875]
    assert (plain.statistic, round(plain.p, 5)) == (4.875, 0.08738)
    assert (corrected.statistic, round(corrected.p, 5)) == (Fraction(39, 7), 0.06169)


def test_direction():
    assert friedman(T, higher_is_better=False).mean_ranks == [2.625, 2.25, 1.125]
    assert holm_against_control(T, 0, higher_is_better=False)[1].z < 0


@pytest.mark.parametrize("tie_correction", [False, True])
def test_methods_that_always_tie_give_p_1(tie_correction):
    result = friedman([[1, 1, 1], [2, 2, 2]], tie_correction=tie_correction)
    assert (result.statistic, result.p) == (0, 1)


def test_a_float_ties_with_the_fraction_that_it_prints_as():
    assert friedman([[0.1, Fraction(1, 10)]]).mean_ranks == [1.5, 1.5]


def test_holm_compares_with_the_control_and_not_all_pairs():
    found = [
        (c.method, round(c.z, 4), round(c.adjusted_p, 5), c.threshold)
        for c in holm_against_control(T, control=0)
    ]
    assert found == [(1, 0.5303, 0.59588, 0.05), (2, 2.1213, 0.06779, 0.025)]


def test_adjusted_values_do_not_fall():
    verdicts = holm([0.04, 0.01, 0.03])
    assert [v.adjusted_p for v in verdicts] == [0.06, 0.03, 0.06]
    assert [v.rejected for v in verdicts] == [False, True, False]


@given(st.lists(st.integers(0, 60) | st.just(900), min_size=1, max_size=6))
def test_holm_rejects_what_the_papers_stepwise_rule_rejects(thousandths):
    ordered, k = sorted(thousandths), len(thousandths)
    stop = next((j for j in range(k) if ordered[j] > Fraction(50, k - j)), k)
    verdicts = holm([p / 1000 for p in thousandths])
    assert [v.rejected for v in verdicts] == [p in ordered[:stop] for p in thousandths]
    assert all(v.p <= v.adjusted_p <= 1 for v in verdicts)


@pytest.mark.needs("scipy")
@given(tables(), tables(unique=True))
def test_friedman_agrees_with_scipy(tied, untied):
    from scipy import stats

    for table, tie_correction in (tied, True), (untied, False):
        ours = friedman(table, tie_correction=tie_correction)
        theirs = stats.friedmanchisquare(*zip(*table, strict=True))
        assert float(ours.statistic) == pytest.approx(theirs.statistic, abs=1e-10)
        assert ours.p == pytest.approx(theirs.pvalue, abs=1e-10)


@pytest.mark.needs("scipy")
@given(
    st.floats(0, 1000), st.integers(1, 12) | st.integers(13, 1000), st.floats(-30, 30)
)
@example(5e-324, 2, 0.0)
def test_tail_probabilities_agree_with_scipy(x, degrees, z):
    from scipy import stats

    assert distributions.chi_square_tail(x, degrees) == pytest.approx(
        stats.chi2.sf(x, degrees), rel=1e-10, abs=0
    )
    assert distributions.normal_two_sided(z) == pytest.approx(
        2 * stats.norm.sf(abs(z)), rel=1e-10, abs=0
    )


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: friedman([]), "no rows"),
        (lambda: friedman([[1], [2]]), "at least 2 methods"),
        (lambda: friedman([[1, 2], [2]]), "row 1: ragged"),
        (
            lambda: friedman([[1, 2], [2, float("nan")]]),
            "row 1, column 1: the value is missing",
        ),
        (lambda: holm([0.1, 1.5]), "row 1: 1.5 is not a probability"),
        (lambda: holm([0.1], alpha=5), "`alpha`"),
        (lambda: holm_against_control(T, 3), "`control` must be at most 2"),
    ],
)
def test_bad_input_is_named(call, message):
    with pytest.raises(InputError, match=message):
        call()


@pytest.mark.needs("pandas", "polars")
def test_a_table_may_be_an_array_or_a_frame():
    import numpy as np
    import pandas as pd
    import polars as pl

    from reference.evaluation import iman_davenport

    rows = [[0.9, 0.8, 0.7], [0.9, 0.9, 0.6], [0.8, 0.7, 0.7], [0.7, 0.8, 0.6]]
    frames = pd.DataFrame(rows, columns=list("ABC")), pl.DataFrame(rows, orient="row")
    for table in np.float32(rows), *frames:
        assert friedman(table).statistic == 4.875
        assert iman_davenport(table).degrees == (2, 6)
