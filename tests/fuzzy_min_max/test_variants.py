"""What sets FMNN, EFMNN and KNEFMNN apart."""

import pytest

from reference.datasets import iris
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
        (variants.simpsons_fmnn, [(0, 0.5), (0.625, 1)]),
    ],
)
def test_which_networks_try_the_second_best_box(form, network, sides):
    # The nearer box is full.
    start = [Box((0,), (0.5,), "a"), point([1], "a")]
    model = form.variants.learn([point([0.625], "a")], network(), 0.5, start=start)
    assert [(*B.v, *B.w) for B in model.boxes] == sides


@pytest.mark.parametrize(
    ("network", "boxes"),
    [(variants.simpsons_fmnn(), [91, 40, 16]), (variants.fmnn(), [102, 70, 45])],
)
def test_simpsons_choice_of_box_makes_fewer_boxes_on_iris(network, boxes):
    """The counts are those of a separate trial of the two rules."""
    flowers = iris()
    rows = [[x / 8 for x in row] for row in flowers.X]
    patterns = list(map(point, rows, flowers.y))
    models = [variants.learn(patterns, network, theta) for theta in (0.0175, 0.05, 0.1)]
    assert [len(model.boxes) for model in models] == boxes
