"""The records of Gamma and of the selectors that iterate are enough to replay them."""

from random import Random

import pytest

from reference.gamma import classifier, condensing, editing, genetic, shortcuts


@pytest.fixture(params=range(20))
def case(request):
    random = Random(request.param)
    x = [[random.randint(0, 6) for _ in range(2)] for _ in range(random.randint(2, 9))]
    D = [[abs(a - c) + abs(b - d) for c, d in x] for a, b in x]
    return x, D, [random.choice("abc") for _ in x]


def test_the_theta_loop(case):
    x, _, labels = case
    model, b = classifier.learn(x, labels), [3, 3]
    steps = list(classifier.steps(model, b))
    for theta, step in enumerate(steps):
        near = [[abs(x_kj - 3) <= theta for x_kj in x_k] for x_k in x]
        assert (step.round.theta, step.matches) == (theta, near)
        assert bool(step.answer) == (step is steps[-1])
    assert steps[-1].answer == shortcuts.recall(shortcuts.learn(x, labels), b).winners


@pytest.mark.parametrize("name", ["renn", "all_knn"])
def test_the_editors_keep_what_no_round_outvotes(case, name):
    _, D, labels = case
    S = set(range(len(D)))
    for done in getattr(editing, f"{name}_steps")(D, labels):
        for x, voters in done.neighbours.items():
            votes = [labels[y] for y in voters]
            loses = any(votes.count(c) > votes.count(labels[x]) for c in votes)
            assert loses == (x in done.outvoted)
        S -= set(done.outvoted)
        assert done.kept == sorted(S)
    assert sorted(S) == getattr(editing, name)(D, labels)


def test_cnn_adds_a_row_just_when_no_friend_is_nearest(case):
    _, D, labels = case
    S = {0}
    for visit in condensing.cnn_steps(D, labels, start=[0]):
        nearest = condensing.nearest_among(S, visit.x, D)
        assert min(visit.friend, visit.enemy) == D[visit.x][nearest[0]]
        if {labels[s] for s in nearest} != {labels[visit.x]}:
            S.add(visit.x)
        assert visit.S == S
    assert sorted(S) == condensing.cnn(D, labels, start=[0])


def test_gcnn_adds_one_unabsorbed_row_of_each_class(case):
    _, D, labels = case
    S = set()
    for done in condensing.gcnn_steps(D, labels):
        assert all(map(list.__contains__, done.unabsorbed, done.added))
        assert S.isdisjoint(x for friends in done.unabsorbed for x in friends)
        S.update(done.added)
    assert sorted(S) == shortcuts.gcnn(D, labels)


def test_no_generation_is_worse_than_the_one_before(case):
    _, D, labels = case
    fitness = genetic.nearest_neighbour_fitness(D, labels)
    generations = list(genetic.steps(len(D), fitness, population=6, generations=4))
    best = [genetic.kept_by(generation.ranked[0]) for generation in generations]
    merits = [generation.fitness for generation in generations]
    assert merits == sorted(map(fitness, best))
    assert best[-1] == genetic.evolve(len(D), fitness, population=6, generations=4)


def test_a_callers_own_coding_is_followed():
    model = classifier.learn([[0], [4]], "AB", code=lambda row, scales: [4 - row[0]])
    assert model.e == [[4], [0]]


def test_a_callers_own_coding_is_given_the_scales_that_the_options_ask_for():
    options = classifier.Options(decimals=1)
    model = classifier.learn([[0], [4]], "AB", options, code=shortcuts.integers)
    assert model.e == shortcuts.learn([[0], [4]], "AB", options).e == [[0], [40]]


def test_by_default_twenty_individuals_live_for_fifty_generations_after_the_first():
    generations = list(genetic.steps(3, len))
    assert [len(generation.ranked) for generation in generations] == [20] * 51


def test_a_generation_of_empty_subsets_has_no_fitness():
    firsts = [next(genetic.steps(1, len, population=2, seed=s)) for s in range(20)]
    assert {(g.ranked[0], g.fitness) for g in firsts} == {((0,), None), ((1,), 1)}
