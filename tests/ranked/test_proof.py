"""From any proposal, the exact walk is the literal one."""

from fractions import Fraction
from unittest import mock

import pytest
from hypothesis import given
from hypothesis import strategies as st

from reference.ranked import exchange, steps
from reference.ranked.certificate import is_certified
from reference.ranked.criterion import price_list
from reference.ranked.line import dot
from reference.ranked.shortcuts import differences, proof
from tests.ranked.strategies import problems, vectors


@given(problems(), st.data())
def test_any_proposal_leads_to_the_certified_minimum(problem, data):
    R, prices = problem
    n, pairs = len(R[0]), st.integers(0, len(R) - 1)
    slots, marks = data.draw(vectors(n, st.none() | pairs)), data.draw(st.sets(pairs))
    R = [[Fraction(v, i + 1) for i, v in enumerate(r)] for r in R]
    held, gamma = differences.from_vectors(R), price_list(prices, len(R))
    assert is_certified(proof.confirm(held, gamma, slots, marks), R, gamma)

    basis = proof.rebuild(held, slots, marks)
    units = steps.start(n, 0).b
    rows = [units[l] if p is None else R[p] for l, p in enumerate(basis.slots)]
    assert [[dot(row, b_l) for b_l in basis.b] for row in rows] == units


def bases_walked(R, gamma, slots, penalised):
    """Each basis that `confirm` stands on, when it is made to doubt the proposal."""
    with (
        mock.patch.object(proof, "is_certified", side_effect=[False, True]),
        mock.patch.object(steps, "slopes", wraps=steps.slopes) as slopes,
    ):
        proof.confirm(differences.from_vectors(R), gamma, slots, penalised)
    return [call.args[0] for call in slopes.call_args_list]


@given(problems(most_pairs=12))
def test_the_marks_on_the_margin_are_those_of_the_literal_walk(problem):
    R, gamma = problem
    for move in exchange.exchanges(R, gamma):
        for proposed in set(), set(range(len(R))):
            first = bases_walked(R, gamma, move.basis.slots, proposed)[0]
            assert first.penalised == move.basis.penalised


@given(problems(most_pairs=12))
def test_the_exact_walk_is_the_literal_one(problem):
    R, gamma = problem
    start = steps.start(len(R[0]), len(R))
    literal = [start, *(move.basis for move in exchange.exchanges(R, gamma))]
    assert bases_walked(R, gamma, start.slots, start.penalised) == literal


@pytest.mark.parametrize(
    ("opposing", "kept"), [(-1, [2, 4, 6, 0, 0]), (-5, [0, 4, 6, 0, 0])]
)
def test_the_exact_line_search_drops_pairs_that_cross_after_the_turn(opposing, kept):
    # The first four pairs cross at t = 1/2, 1/4, 1/6 and 1, and raise the slope by 2,
    # 4, 6 and 1. It starts at -12 or at -8, so it turns at t = 1/2 or at t = 1/4.
    R = [[2], [4], [6], [1], [opposing]]
    with mock.patch.object(steps, "breakpoints", wraps=steps.breakpoints) as offered:
        bases_walked(R, [1] * 5, [None], set())
    assert offered.call_args_list[0].args[2] == kept
