"""From any proposal, the exact walk is the literal one."""

from fractions import Fraction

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
    held, gamma = differences.of_vectors(R), price_list(prices, len(R))
    assert is_certified(proof.confirm(held, gamma, slots, marks), R, gamma)

    basis = proof.rebuild(held, slots, marks)
    units = steps.start(n, 0).b
    rows = [units[l] if p is None else R[p] for l, p in enumerate(basis.slots)]
    assert [[dot(row, b_l) for b_l in basis.b] for row in rows] == units


@given(problems(most_pairs=12))
def test_the_marks_on_the_margin_are_those_of_the_literal_walk(problem):
    R, gamma = problem
    for move in exchange.exchanges(R, gamma):
        held = differences.of_vectors(R)
        for proposed in set(), set(range(len(R))):
            basis = proof.rebuild(held, move.basis.slots, proposed)
            marked = proof._marked_by_tie_rule(held, basis)
            assert marked.penalised == move.basis.penalised


@given(problems(most_pairs=12))
def test_the_exact_walk_is_the_literal_one(problem):
    R, gamma = problem
    held, basis = differences.of_vectors(R), steps.start(len(R[0]), len(R))
    for move in exchange.exchanges(R, gamma):
        basis = proof._exchange(held, gamma, basis, move.edge)
        assert basis == move.basis


def test_the_exact_line_search_drops_the_pairs_that_cross_after_the_turn():
    # The pairs cross at t = 1, 3/2, 1/2 and 0, and raise the slope by 2, 4, 6 and 1.
    s, a = [2, 6, 3, 0], [2, 4, 6, 1]
    basis, gamma = steps.start(1, 4), [1] * 4
    assert proof._within_reach(basis, s, a, Fraction(-8), gamma) == [2, 0, 6, 1]
    assert proof._within_reach(basis, s, a, Fraction(-1), gamma) == [0, 0, 0, 1]
