from fractions import Fraction

import pytest

from reference import InputError
from reference.gamma.genetic import evolve, nearest_neighbour_fitness, offspring
from tests.gamma.strategies import on_a_line


def evens(S):
    return sum(1 if x % 2 == 0 else -1 for x in S)


def tried(N, **settings):
    """The subsets whose fitness is asked for, when all are equally fit."""
    subsets = []
    best = evolve(N, lambda S: subsets.append(S) or 0, **settings)
    return subsets, best


def test_the_first_is_crossed_with_the_last_and_the_second_with_the_third():
    ranked = [(k,) * 4 for k in range(4)]
    assert offspring(ranked) == [(0, 0, 3, 3), (3, 3, 0, 0), (1, 1, 2, 2), (2, 2, 1, 1)]


def test_the_best_never_gets_worse_and_reaches_the_optimum():
    best = [evens(evolve(30, evens, generations=g)) for g in (0, 1, 2, 5, 10, 50)]
    assert best == sorted(best)
    assert best[0] < best[-1] == 15


def test_a_generation_tries_two_children_and_then_a_mutant_of_each_parent():
    (a, b, *children, mutant_a, mutant_b), best = tried(40, population=2, generations=1)
    assert children == [
        [x for x in first if x < 20] + [x for x in second if x >= 20]
        for first, second in [(a, b), (b, a)]
    ]
    assert len(set(a) ^ set(mutant_a)) == len(set(b) ^ set(mutant_b)) == 1
    assert best == a  # the oldest of equals


def test_the_defaults_and_the_seed():
    assert tried(40) == tried(40, population=20, generations=50, seed=0)
    assert tried(40, generations=0) != tried(40, generations=0, seed=1)


def test_keeping_nothing_ranks_last_and_is_not_scored():
    assert evolve(1, lambda S: -1 / len(S)) == [0]


def test_the_fitness_asks_the_nearest_kept_and_not_the_first():
    fitness = nearest_neighbour_fitness(on_a_line(0, 10, 1, 11), "abab")
    assert fitness([0, 1, 2, 3]) == 1


def test_the_nearest_neighbour_fitness():
    fitness = nearest_neighbour_fitness(on_a_line(0, 1, 2, 3), "aabb")
    # With all kept, 1 and 2 each have a friend and an enemy equally near.
    assert fitness([0, 1, 2, 3]) == Fraction(2, 4)
    # With 0 alone, only 1 is right: 0 has no neighbour.
    assert fitness([0]) == Fraction(1, 4)
    with pytest.raises(InputError, match="1 labels for 2 rows"):
        nearest_neighbour_fitness(on_a_line(0, 1), "a")


@pytest.mark.parametrize(
    ("name", "value"), [("N", 0), ("population", 1), ("generations", -1)]
)
def test_refusals(name, value):
    with pytest.raises(InputError, match=f"`{name}` must be at least {value + 1}"):
        evolve(**{"N": 3, "fitness": evens, name: value})
