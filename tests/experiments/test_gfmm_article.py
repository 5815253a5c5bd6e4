"""Table III of Gabrys and Bargiela, and how much it rests on what we assume."""

from dataclasses import replace

from reference.experiments.fuzzy_min_max.gfmm_article import (
    PRINTED,
    lines,
    run,
    table_iii,
)
from reference.fuzzy_min_max.ties import later_first


def test_three_runs_match_the_printed_ones_and_the_fourth_is_one_box_short():
    table = table_iii()
    measured = {(each.first_theta, each.procedure): each.measured for each in table}
    # A separate implementation of the same rules also ends with these six boxes.
    assert measured == PRINTED | {(0.3, 2): replace(PRINTED[0.3, 2], boxes=(1, 2, 3))}
    words = " ".join(" ".join(lines(table)).split())
    assert "printed 0.3 2 7 (1/3/3) 7 0.1594 0 measured 0.3 2 6 (1/2/3)" in words
    assert "3 of the 4 runs match" in words


def test_another_scaling_or_order_of_ties_fits_less_well():
    assert run(0.3, 2, divisor=8).passes == PRINTED[0.3, 2].passes + 1
    assert all(run(*key, divisor=10) != printed for key, printed in PRINTED.items())
    assert run(0.06, 1, order=later_first).boxes == (10, 15, 18)
