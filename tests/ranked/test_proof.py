"""From any proposal, the exact walk reaches the minimum."""

from fractions import Fraction

from hypothesis import given
from hypothesis import strategies as st

from reference.ranked import steps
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
