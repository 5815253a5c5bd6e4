"""The shortcuts do leave out the work that they claim to."""

from dataclasses import replace
from fractions import Fraction

import pytest

from reference.ranked import shortcuts, steps
from reference.ranked.shortcuts import differences, proof


class Watched(list):
    """A list that notes which of its items are read."""

    def __init__(self, items):
        super().__init__(items)
        self.read = set()

    def __getitem__(self, j):
        self.read.add(j)
        return super().__getitem__(j)


@pytest.mark.parametrize("j", [100, 400])
def test_the_nearest_are_found_by_bisection(j):
    # w = 1, so the places are the values, which fall by 10 from each to the next.
    x = [[-10 * k] for k in range(512)] + [[1]]
    model = shortcuts.learn(x, [(0, 512)])
    y = Watched(model.y)
    found = shortcuts.nearest(replace(model, y=y), Fraction(-10 * j - 1), K=3)
    assert found == [j, j + 1, j - 1]
    assert len(y.read) <= 3 * 10 + 2 * 3  # three bisections, and K on each side


def test_an_end_is_an_object_on_the_features_that_its_pair_shares():
    # Every pair shares the first feature alone, whatever else its objects have.
    x = [[0, 1, None, None]] * 3 + [[1, None, 2, None], [2, None, None, 3]] * 2
    J = [(j, k) for j in range(3) for k in range(3, 7)]
    for pairs in J, [(k, j) for j, k in J]:
        assert len(differences.of_objects(x, pairs).points) == len(x)


def test_the_exact_line_search_drops_the_pairs_that_cross_after_the_turn():
    # The pairs cross at t = 1, 3/2, 1/2 and 0, and raise the slope by 2, 4, 6 and 1.
    s, a = [2, 6, 3, 0], [2, 4, 6, 1]
    basis, gamma = steps.start(1, 4), [1] * 4
    assert proof._within_reach(basis, s, a, Fraction(-8), gamma) == [2, 0, 6, 1]
    assert proof._within_reach(basis, s, a, Fraction(-1), gamma) == [0, 0, 0, 1]
