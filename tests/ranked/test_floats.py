"""The floats' walk, step by step. The proof mends its slips, and so would hide them."""

import random
from fractions import Fraction

import pytest

from reference.ranked import exchange, steps
from reference.ranked.criterion import price_list
from reference.ranked.line import dot
from reference.ranked.shortcuts import floats
from reference.ranked.shortcuts.differences import of_vectors


def walk_of(R, prices=None):
    return floats._Walk(of_vectors(R), price_list(prices, len(R)))


@pytest.mark.parametrize("seed", range(4))
def test_each_edge_and_each_vertex_is_the_literal_one(seed):
    generator = random.Random(seed)
    # The last vector gives every feature the scale 1.
    R = [[generator.uniform(-0.7, 1) for _ in range(3)] for _ in range(20)] + [[1] * 3]
    prices = [2, *(generator.uniform(1, 2) for _ in R[1:])]
    walk = walk_of(R, prices)
    for move in exchange.exchanges(R, prices):
        slope, l, sign = walk.steepest()
        assert (l, sign) == (move.edge.l, move.edge.sign)
        assert slope == pytest.approx(move.edge.slope / 2)  # the dearest price is 1
        assert walk.exchange(slope, l, sign)
        w = steps.vertex(move.basis)
        places = [0, *(float(dot(w, r)) for r in R)]
        assert walk.y == pytest.approx(places, abs=100 * floats.PERTURBATION)
    assert walk.steepest() == (0, 0, 0)


@pytest.mark.parametrize("pull", [0, Fraction(1, 10**12)])
def test_an_edge_that_is_level_to_within_rounding_does_not_fall(pull):
    assert walk_of([[1], [pull - 1]]).steepest() == (0, 0, 0)


def test_a_fall_that_no_breakpoint_ends_is_given_up():
    # The one pair raises the slope by 1.
    walk = walk_of([[1]])
    assert not walk.exchange(slope=-2, l=0, sign=1)
    assert walk.slots == [None]


def test_equal_pairs_get_margins_that_differ_a_little_and_alike_in_every_run():
    first, second = ([pair[3] for pair in walk_of([[1]] * 9).pairs] for _ in range(2))
    assert first == second
    assert len(set(first)) == 9
    assert all(1 < margin < 1 + floats.PERTURBATION for margin in first)
