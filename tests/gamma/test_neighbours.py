"""The searches and their editors give what the literal forms give from the matrix."""

from fractions import Fraction
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from reference import InputError
from reference.gamma import editing, graphs, similarity
from reference.gamma.coding import coded
from reference.gamma.shortcuts import editing as quick
from reference.gamma.shortcuts import neighbours
from reference.gamma.shortcuts.similarity import squared_distances
from tests.gamma.strategies import matrices, training_sets


def graph_of(search, N, k):
    return [list(near) for _, near in search(range(N), range(N), k)]


def square(a, b):
    return sum(
        (Fraction(str(s)) - Fraction(str(t))) ** 2 for s, t in zip(a, b, strict=True)
    )


@given(training_sets(), st.integers(1, 4), st.sampled_from([(), (0,)]))
def test_the_searches_find_the_literal_neighbours(training, k, ddof):
    x, _ = training
    D = similarity.gbs_dissimilarities(x, *ddof)
    search = neighbours.by_gbs(coded(x), *ddof)
    assert graph_of(search, len(x), k) == graphs.nearest_neighbours(D, k)
    d2 = similarity.dissimilarities(x, square)
    assert squared_distances(x) == d2
    for search in neighbours.by_euclidean(x), neighbours.by_function(x, square):
        assert graph_of(search, len(x), k) == graphs.nearest_neighbours(d2, k)


@pytest.mark.parametrize("p", [1, 2, 9, 70])
@pytest.mark.parametrize("width", [1, 2**31, 2**36, 10**40])
def test_euclidean_neighbours_are_exact_for_values_of_any_width(p, width):
    generator = Random(p)

    def row():
        """Near one of a few centres, by about as much as the grid can show."""
        centre = generator.choice([-width, 0, width])
        spread = generator.choice([2, width // 50])
        return [centre + generator.randint(0, spread) for _ in range(p)]

    x = [row() for _ in range(24)]
    d2 = [[sum((s - t) ** 2 for s, t in zip(a, b, strict=True)) for b in x] for a in x]
    for k in 1, 3:
        found = graph_of(neighbours.by_euclidean(x), len(x), k)
        assert found == graphs.nearest_neighbours(d2, k)


def test_values_at_both_ends_of_the_floats():
    x = [[1e308], [-1e308], [5e-324], [0], [1e-323], [Fraction(1, 3)]]
    found = graph_of(neighbours.by_euclidean(x), len(x), 1)
    assert found == [[5], [3], [3, 4], [2], [2], [4]]


def test_the_shortlist_allows_for_the_worst_rounding():
    # Steps of the grid are 100. Row 1 is 3 from row 0 but seems 3 steps away, and row 2
    # is 297 away but seems none.
    x = [[value] * 9 for value in (100, 99, 199, 0, 50_099, 50_099)]
    assert graph_of(neighbours.by_euclidean(x), 6, 1)[0] == [1]


@pytest.mark.parametrize(
    "make", [neighbours.by_euclidean, neighbours.by_gbs], ids=["euclidean", "gbs"]
)
def test_a_search_may_be_among_others_than_those_asked(make):
    search = make([[0], [1], [50], [99], [100]])
    assert [(x, list(near)) for x, near in search([4, 0], [1, 3], 1)] == [
        (4, [3]),
        (0, [1]),
    ]


def by_matrix(D):
    return neighbours.by_function(range(len(D)), lambda x, y: D[x][y])


def assert_editors_agree(D, labels, k, rule):
    search = by_matrix(D)
    for votes, literal in [
        (quick.enn_votes, editing.enn),
        (quick.renn_votes, editing.renn),
        (quick.all_knn_votes, editing.all_knn),
    ]:
        assert quick.kept(votes(search, labels, k, rule)) == literal(D, labels, k, rule)
    voters = [vote.voters for vote in quick.enn_votes(search, labels, k, rule)]
    assert voters == graphs.nearest_neighbours(D, k)
    assert quick.mseditb(search, labels, rule) == editing.mseditb(D, labels, rule)


@given(matrices(), st.sampled_from([1, 2, 3, 9]), st.sampled_from(editing.RULES))
def test_the_editors_take_the_literal_votes(case, k, rule):
    assert_editors_agree(*case, k, rule)


@pytest.mark.parametrize("make", [neighbours.by_euclidean, neighbours.by_gbs])
def test_renn_may_delete_every_instance(make):
    assert quick.kept(quick.renn_votes(make([[6], [8]]), "ab", 1, "any")) == []


@pytest.mark.parametrize("seed", range(6))
def test_the_editors_agree_over_many_rounds(seed):
    generator = Random(seed)
    x = generator.choices(range(60), k=30)
    D = [[abs(a - b) for b in x] for a in x]
    assert_editors_agree(D, generator.choices("aab", k=30), 1 + seed % 3, "majority")


@pytest.mark.parametrize(
    "votes", [quick.enn_votes, quick.renn_votes, quick.all_knn_votes]
)
def test_k_is_checked(votes):
    with pytest.raises(InputError, match="`k` must be at least 1"):
        next(votes(by_matrix([[0]]), "a", 0, "any"))
