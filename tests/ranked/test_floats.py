"""The floats' walk on its own. The proof mends its slips, and so would hide them."""

import random
from fractions import Fraction

import pytest

from reference.ranked import exchange
from reference.ranked.criterion import price_list
from reference.ranked.shortcuts import floats
from reference.ranked.shortcuts.differences import combination, from_vectors


def proposal(R, prices=None):
    return floats.propose(from_vectors(R), price_list(prices, len(R)))


@pytest.mark.parametrize("seed", range(4))
def test_each_exchange_penalises_the_pairs_that_the_literal_one_does(seed, monkeypatch):
    generator = random.Random(seed)
    # The last vector gives every feature the scale 1.
    R = [[generator.uniform(-0.7, 1) for _ in range(3)] for _ in range(20)] + [[1] * 3]
    prices = [2, *(generator.uniform(1, 2) for _ in R[1:])]
    penalised = [set()]

    def watched(held, change):
        # g gains the pairs that become penalised, and loses those that cease to be.
        penalised.append(penalised[-1] ^ set(change))
        return combination(held, change)

    monkeypatch.setattr(floats, "combination", watched)
    slots, _ = proposal(R, prices)
    bases = [move.basis for move in exchange.exchanges(R, prices)]
    assert penalised[1:] == [set(range(len(R))), *(basis.penalised for basis in bases)]
    assert slots == bases[-1].slots


@pytest.mark.parametrize("pull", [0, Fraction(1, 10**12)])
def test_an_edge_that_is_level_to_within_rounding_does_not_fall(pull):
    assert proposal([[1], [pull - 1]]) == ([None], {0, 1})


def test_a_fall_that_no_breakpoint_within_reach_ends_is_given_up(monkeypatch):
    # The first pair is passed at t = 1, and the fall ends at the second, at t = 1000.
    R = [[1], [Fraction(1, 1000)]]
    assert proposal(R) == ([1], set())
    monkeypatch.setattr(floats, "FARTHEST", 100)
    assert proposal(R) == ([None], {0, 1})


def crossing_order(nine):
    """With m opposing pairs, the fall ends at the pair that crosses (9 - m)-th."""
    opposing = [[[-max(nine)[0]]] * m for m in reversed(range(9))]
    return [proposal(nine + others)[0][0] for others in opposing]


def test_equal_pairs_get_margins_that_differ_a_little_and_alike_in_every_run():
    order = crossing_order([[1]] * 9)
    assert order == crossing_order([[1]] * 9)
    assert order != sorted(order) == list(range(9))
    # The margins differ too little to change the order of pairs that are not equal.
    unequal = [[1 - 2 * p * floats.PERTURBATION] for p in range(9)]
    assert crossing_order(unequal) == list(range(9))
