"""The floats, and the exact arithmetic that answers for them."""

import random
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from reference.ranked import exchange, shortcuts, steps
from reference.ranked.certificate import is_certified
from reference.ranked.criterion import price_list
from reference.ranked.enlargement import enlarged_vectors
from reference.ranked.line import dot
from reference.ranked.sequences import ranked_pairs
from reference.ranked.shortcuts import differences, floats, proof
from tests.ranked.strategies import equalizations, families, problems, vectors

WORKED = [[2, 1], [1, -1], [-1, 2], [4, 0], [-1, 0]]


def graded(seed, cell):
    """30 objects of 5 features in three classes, and all their pairs."""
    generator = random.Random(seed)
    x = [[cell(generator) for _ in range(5)] for _ in range(30)]
    ranks = [generator.randrange(2) + (row[0] > x[0][0]) for row in x]
    return x, ranked_pairs(ranks, order=[0, 1, 2])


@given(problems())
def test_the_shortcut_has_the_literal_minimum_and_a_certificate(problem):
    R, gamma = problem
    best = shortcuts.minimise(R, gamma)
    assert best.minimum == exchange.minimise(R, gamma).minimum
    assert is_certified(best, R, gamma)


def test_no_pairs_have_the_literal_solution():
    assert shortcuts.minimise([]) == exchange.minimise([])


def test_a_vector_without_features_costs_its_price():
    assert shortcuts.minimise([[]]).minimum == exchange.minimise([[]]).minimum == 1


@given(families(), equalizations, st.integers(1, 3))
def test_the_differences_are_the_enlarged_vectors(family, equalization, copies):
    x, J, fill = family
    R = differences.of_objects(x, J * copies, equalization, fill)
    found = [differences.vector(R, p) for p in range(len(R.ends))]
    assert found == enlarged_vectors(x, J * copies, equalization, fill)
    assert len(R.points) <= len(R.ends) + 1


def test_complete_objects_are_one_point_each():
    x, J = graded(0, random.Random.random)
    assert len(differences.of_objects(x, J).points) == len(x)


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


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(
    "cell",
    [
        lambda generator: generator.randrange(2),
        lambda generator: generator.random() * 1e-30,
        lambda generator: 10**15 + generator.randrange(9),
    ],
    ids=["binary", "tiny", "far from zero"],
)
def test_the_floats_alone_find_the_best_basis(seed, cell, monkeypatch):
    x, J = graded(seed, cell)
    prices = random.Random(seed).choices([1e-20, 3e-20] if seed % 2 else [1], k=len(J))
    monkeypatch.delattr(proof, "_marked_by_tie_rule")
    best = shortcuts.learn(x, J, prices=prices).solution
    assert is_certified(best, enlarged_vectors(x, J), prices)


@pytest.mark.parametrize("wild", [1e308, -1e308])
def test_one_wild_value_does_not_blind_the_floats(wild, monkeypatch):
    x, J = graded(0, random.Random.random)
    # Put at the end of the line where it belongs, it leaves the feature its use.
    x[J[-1][1] if wild > 0 else J[0][0]][0] = wild
    monkeypatch.delattr(proof, "_marked_by_tie_rule")
    assert is_certified(shortcuts.learn(x, J).solution, enlarged_vectors(x, J))


@pytest.mark.parametrize("seed", range(4))
def test_the_floats_take_the_literal_walk_where_nothing_ties(seed, monkeypatch):
    generator = random.Random(seed)
    R = [[generator.uniform(-0.7, 1) for _ in range(3)] for _ in range(30)] + [[1] * 3]
    gamma = price_list([generator.uniform(1, 2) for _ in R], len(R))
    bases = [move.basis for move in exchange.exchanges(R, gamma)]
    for most in 1, 100:
        monkeypatch.setattr(floats, "MOST_EXCHANGES_A_FEATURE", most)
        last = bases[: 3 * most][-1]
        proposal = floats.propose(differences.of_vectors(R), gamma)
        assert proposal == (last.slots, last.penalised)


@pytest.mark.parametrize("limit", ["MOST_EXCHANGES_A_FEATURE", "FARTHEST"])
def test_when_the_floats_give_up_the_walk_goes_on_exactly(limit, monkeypatch):
    monkeypatch.setattr(floats, limit, 0)
    proposal = floats.propose(differences.of_vectors(WORKED), [1] * 5)
    assert proposal == ([None, None], set(range(5)))
    assert shortcuts.minimise(WORKED).minimum == Fraction(21, 8)


def test_an_answer_without_a_certificate_is_never_returned(monkeypatch):
    monkeypatch.setattr(floats, "FARTHEST", 0)
    monkeypatch.setattr(steps, "steepest", lambda edges: [])
    with pytest.raises(ArithmeticError, match="without a certificate"):
        shortcuts.minimise(WORKED)


@pytest.mark.parametrize("seed", range(10))
def test_values_beyond_the_reach_of_floats(seed):
    generator = random.Random(seed)
    cells = [1e308, -1e308, 5e-324, 0.123456789012345, 0, 1, -2]
    R = [generator.choices(cells, k=3) for _ in range(8)]
    prices = generator.choices([1, 1, 1e308, 5e-324], k=8)
    assert is_certified(shortcuts.minimise(R, prices), R, prices)
