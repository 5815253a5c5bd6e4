"""The records of Gamma and of the selectors that iterate are enough to replay them."""

from random import Random

import pytest

from reference.gamma import classifier, condensing, genetic


@pytest.fixture(params=range(20))
def case(request):
    random = Random(request.param)
    x = [[random.randint(0, 6) for _ in range(2)] for _ in range(random.randint(2, 9))]
    D = [[abs(a - c) + abs(b - d) for c, d in x] for a, b in x]
    return x, D, [random.choice("abc") for _ in x]


def test_a_score_is_the_mean_number_of_features_within_theta(case):
    x, _, labels = case
    rounds = classifier.recall(classifier.learn(x, labels), [3, 3]).rounds
    for theta, each in enumerate(rounds):
        near = [sum(abs(x_kj - 3) <= theta for x_kj in x_k) for x_k in x]
        for i, c_i in each.c.items():
            own = [n for n, label in zip(near, labels, strict=True) if label == i]
            assert (each.theta, c_i * len(own)) == (theta, sum(own))


def test_cnn_adds_a_row_just_when_no_friend_is_nearest(case):
    _, D, labels = case
    S = {0}
    for visit in condensing.cnn_steps(D, labels, start=[0]):
        nearest = condensing.nearest_among(S, visit.x, D)
        assert min(visit.friend, visit.enemy) == D[visit.x][nearest[0]]
        if {labels[s] for s in nearest} != {labels[visit.x]}:
            S.add(visit.x)
        assert visit.S == S


def test_no_generation_is_worse_than_the_one_before(case):
    _, D, labels = case
    fitness = genetic.nearest_neighbour_fitness(D, labels)
    generations = list(genetic.steps(len(D), fitness, population=6, generations=4))
    best = [genetic.kept_by(generation.ranked[0]) for generation in generations]
    merits = [generation.fitness for generation in generations]
    assert merits == sorted(map(fitness, best))


def test_by_default_twenty_individuals_live_for_fifty_generations_after_the_first():
    generations = list(genetic.steps(3, len))
    assert [len(generation.ranked) for generation in generations] == [20] * 51


def test_a_generation_of_empty_subsets_has_no_fitness():
    firsts = [next(genetic.steps(1, len, population=2, seed=s)) for s in range(20)]
    assert {(g.ranked[0], g.fitness) for g in firsts} == {((0,), None), ((1,), 1)}
