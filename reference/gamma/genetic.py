"""Section II-C: instance selection by a genetic algorithm.

The paper cites it for ALVOT. Nothing in it depends on the classifier, which enters only
through the fitness: a function from the indices kept to the fraction of instances
classified correctly.
"""

import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache

from reference.common.aliases import Label
from reference.common.checks import check_integer, check_labels
from reference.gamma.condensing import nearest_friend_and_enemy
from reference.gamma.similarity import Matrix

Individual = tuple[int, ...]
Fitness = Callable[[list[int]], float | Fraction]

MAX_POPULATION, MAX_GENERATIONS = 10_000, 100_000


@dataclass(frozen=True)
class Generation:
    """One generation: its individuals `ranked` from the fittest down.

    `fitness` is that of the fittest individual, or None if that one keeps no instance.
    """

    ranked: list[Individual]
    fitness: float | Fraction | None


def kept_by(individual: Individual) -> list[int]:
    """Section II-C: the indices of the instances that an individual keeps.

    Reconstructed: the prose speaks only of genes. We infer a bit for each instance.

    >>> kept_by((1, 0, 0, 1))
    [0, 3]
    """
    return [x for x, gene in enumerate(individual) if gene == 1]


def offspring(ranked: Sequence[Individual]) -> list[Individual]:
    """Section II-C: the children that crossover makes from a ranked population.

    The first individual is crossed with the last, the second with the last but one, and
    so on. Each pair is cut at the middle and swaps halves, which gives two children.

    Decision: in an odd population the middle one has no partner. With an odd number of
    genes, the second half is the longer.

    >>> offspring([(1, 1, 1), (0, 1, 0), (0, 0, 0)])
    [(1, 0, 0), (0, 1, 1)]
    """
    children = []
    for place in range(len(ranked) // 2):
        a, b = ranked[place], ranked[-1 - place]
        middle = len(a) // 2
        children += [a[:middle] + b[middle:], b[:middle] + a[middle:]]
    return children


def mutant(individual: Individual, gene: int) -> Individual:
    """Section II-C: an individual with one gene flipped.

    >>> mutant((1, 1, 1), gene=1)
    (1, 0, 1)
    """
    return (*individual[:gene], 1 - individual[gene], *individual[gene + 1 :])


def check_sizes(population: int, generations: int) -> None:
    """Refuse a population too small to be crossed, or a run too large to finish.

    >>> check_sizes(population=10**8, generations=50)  # doctest: +ELLIPSIS
    Traceback (most recent call last):
    reference.common.errors.InputError: `population` must be at most 10000, not ...
    """
    check_integer("population", population, 2, MAX_POPULATION)
    check_integer("generations", generations, 0, MAX_GENERATIONS)


def steps(
    N: int, fitness: Fitness, population: int = 20, generations: int = 50, seed: int = 0
) -> Iterator[Generation]:
    """Section II-C: yield a random first population, and then each later generation.

    An individual is a subset of the N instances, and a generation has `population`
    individuals.

    Each generation keeps the fittest of the parents, their children and their mutants.

    Decision: the paper gives no sizes, so the defaults are ours. Every parent has one
    mutant. Of equally fit individuals the older ranks first, and one that keeps
    nothing ranks last, without a call of `fitness`.

    >>> generations = list(steps(6, fitness=len, population=2, generations=20))
    >>> len(generations), generations[-1].ranked[0], generations[-1].fitness
    (21, (1, 1, 1, 1, 1, 1), 6)
    """
    check_integer("N", N, 1)
    check_sizes(population, generations)
    generator = random.Random(seed)

    @cache
    def merit(individual: Individual) -> tuple[float | Fraction, ...]:
        S = kept_by(individual)
        return (fitness(S),) if S else ()

    def fittest(individuals: list[Individual]) -> list[Individual]:
        return sorted(individuals, key=merit, reverse=True)[:population]

    def generation(ranked: list[Individual]) -> Generation:
        return Generation(ranked, next(iter(merit(ranked[0])), None))

    ranked = fittest([tuple(generator.choices((0, 1), k=N)) for _ in range(population)])
    yield generation(ranked)
    for _ in range(generations):
        mutants = [mutant(parent, generator.randrange(N)) for parent in ranked]
        ranked = fittest(ranked + offspring(ranked) + mutants)
        yield generation(ranked)


def evolve(
    N: int, fitness: Fitness, population: int = 20, generations: int = 50, seed: int = 0
) -> list[int]:
    """Section II-C (Genetic selection): the best subset of the last generation.

    >>> evolve(6, fitness=lambda S: sum(x % 2 - 0.5 for x in S))
    [1, 3, 5]
    """
    for generation in steps(N, fitness, population, generations, seed):
        best = generation.ranked[0]
    return kept_by(best)


def nearest_neighbour_fitness(D: Matrix, labels: Sequence[Label]) -> Fitness:
    """Section II-C: a fitness function, the accuracy of 1-NN that stores only a subset.

    Decision: the paper does not say on what the fitness is measured. We use the whole
    training set. No instance is its own neighbour, or keeping all would always win,
    and a tie between a friend and an enemy counts as wrong.

    >>> nearest_neighbour_fitness([[0, 1, 3], [1, 0, 2], [3, 2, 0]], "aab")([0, 2])
    Fraction(1, 3)
    """
    check_labels(labels, len(D))

    def fitness(S: list[int]) -> Fraction:
        right = 0
        for x in range(len(D)):
            friend, enemy = nearest_friend_and_enemy(D, labels, x, set(S) - {x})
            right += friend < enemy
        return Fraction(right, len(D))

    return fitness
