"""What sets FMNN, EFMNN and KNEFMNN apart."""

import pytest

from reference.fuzzy_min_max import variants
from reference.fuzzy_min_max.boxes import Box, point


def test_simpsons_test_bounds_the_mean_of_all_the_sides():
    # The sides would be 1/2 and 1/4.
    B, X = Box((0.25, 0.5), (0.5, 0.5)), point([0.75, 0.25])
    assert variants.fits_on_average(B, X, theta=0.375)
    assert not variants.fits_on_average(B, X, theta=0.37)


@pytest.mark.parametrize(
    ("network", "sides"),
    [
        (variants.fmnn, [(0, 0.5), (1, 1), (0.625, 0.625)]),
        (variants.efmnn, [(0, 0.5), (1, 1), (0.625, 0.625)]),
        (lambda: variants.knefmnn(2), [(0, 0.5), (0.625, 1)]),
    ],
)
def test_only_knefmnn_tries_the_second_best_box(form, network, sides):
    # The nearer box is full.
    start = [Box((0,), (0.5,), "a"), point([1], "a")]
    model = form.variants.learn([point([0.625], "a")], network(), 0.5, start=start)
    assert [(*B.v, *B.w) for B in model.boxes] == sides


def test_the_enhanced_networks_have_nine_cases_where_simpson_has_four():
    networks = variants.fmnn(), variants.efmnn(), variants.knefmnn(2)
    assert [network.cases for network in networks] == [4, 9, 9]
