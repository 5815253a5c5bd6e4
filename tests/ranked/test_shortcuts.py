"""The floats, and the exact arithmetic that answers for them."""

import random
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from reference import InputError
from reference.ranked import classifier, exchange, shortcuts, steps
from reference.ranked.certificate import is_certified
from reference.ranked.criterion import price_list
from reference.ranked.enlargement import enlarged_vectors
from reference.ranked.sequences import ranked_pairs
from reference.ranked.shortcuts import differences, floats
from tests.ranked.strategies import equalizations, families, problems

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
    R = differences.from_objects(x, J * copies, equalization, fill)
    found = [differences.vector(R, p) for p in range(len(R.ends))]
    assert found == enlarged_vectors(x, J * copies, equalization, fill)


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
    monkeypatch.delattr(steps, "slopes")  # so that no exact step can be taken
    best = shortcuts.learn(x, J, prices=prices).solution
    assert is_certified(best, enlarged_vectors(x, J), prices)


@pytest.mark.parametrize("wild", [1e308, -1e308])
def test_one_wild_value_does_not_blind_the_floats(wild, monkeypatch):
    x, J = graded(0, random.Random.random)
    # Put at the end of the line where it belongs, it leaves the feature its use.
    x[J[-1][1] if wild > 0 else J[0][0]][0] = wild
    monkeypatch.delattr(steps, "slopes")  # so that no exact step can be taken
    assert is_certified(shortcuts.learn(x, J).solution, enlarged_vectors(x, J))


@pytest.mark.parametrize("seed", range(4))
def test_the_floats_end_at_the_literal_basis_where_nothing_ties(seed):
    generator = random.Random(seed)
    R = [[generator.uniform(-0.7, 1) for _ in range(3)] for _ in range(30)] + [[1] * 3]
    gamma = price_list([generator.uniform(1, 2) for _ in R], len(R))
    *_, last = exchange.exchanges(R, gamma)
    slots, penalised = floats.propose(differences.from_vectors(R), gamma)
    assert (set(slots), penalised) == (set(last.basis.slots), last.basis.penalised)


@pytest.mark.parametrize("limit", ["MOST_ROUNDS", "FARTHEST"])
def test_when_the_floats_give_up_the_walk_goes_on_exactly(limit, monkeypatch):
    monkeypatch.setattr(floats, limit, 0)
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


VALUE = st.integers(-3, 3) | st.none()


@given(
    st.lists(st.tuples(VALUE, st.sampled_from("abc")), min_size=7, max_size=10),
    VALUE,
    st.sampled_from([(), (1,), (2,), (6,)]),
)
def test_both_forms_vote_alike_on_one_model(rows, value, K):
    x, labels = [[0], [1], *([v] for v, _ in rows)], ["a", "b", *(c for _, c in rows)]
    model = shortcuts.learn(x, [(0, 1)], fill=2)
    literal = classifier.classify(model, labels, [value], *K)
    assert shortcuts.classify(model, labels, [value], *K) == literal


def test_every_object_needs_a_label():
    with pytest.raises(InputError, match="1 labels for 2 rows"):
        shortcuts.classify(shortcuts.learn([[0], [1]], [(0, 1)]), "a", [0])
