import random
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from reference import InputError
from reference.gamma.condensing import (
    absorption_margin,
    cnn,
    gcnn,
    most_voted,
    one_of_each_class,
    snn,
)
from reference.gamma.cover import smallest_cover
from tests.errors import message_of
from tests.gamma.strategies import matrices, on_a_line

apart = matrices(values=(1, 2, 3, 4, 5))
RING = [[k, (k + 1) % 5] for k in range(5)]


def nearest(D, labels, x, S, friend):
    return min([D[x][s] for s in S if (labels[s] == labels[x]) == friend] + [99])


def fewest(members, suffices):
    subsets = (S for n in range(members + 1) for S in combinations(range(members), n))
    return len(next(filter(suffices, subsets)))


@given(apart, st.integers(0, 9))
def test_cnn_is_consistent_and_keeps_its_start(case, seed):
    D, labels = case
    start = one_of_each_class(labels, seed)
    S = cnn(D, labels, start)
    assert set(start) <= set(S)
    for x in range(len(D)):
        assert nearest(*case, x, S, True) < nearest(*case, x, S, False)


def test_cnn_takes_a_tie_for_wrong_and_ends_when_enemies_coincide():
    assert cnn(on_a_line(0, 1, 2), "aab", [0, 2]) == [0, 1, 2]
    assert cnn(on_a_line(0, 0, 0), "aab", []) == [0, 1, 2]


def test_the_start_of_cnn_follows_the_seed():
    labels = "ab" * 50
    starts = [tuple(one_of_each_class(labels, seed)) for seed in (0, 1)]
    assert tuple(one_of_each_class(labels)) == starts[0] != starts[1]


@given(apart)
def test_snn_is_as_small_as_exhaustive_search_finds(case):
    U = range(len(case[0]))

    def selective(S):
        return all(nearest(*case, x, S, True) < nearest(*case, x, U, False) for x in U)

    S = snn(*case)
    assert selective(S)
    assert len(S) == fewest(len(U), selective)


def test_snn_names_the_first_row_that_has_an_enemy_at_0():
    assert message_of(snn, on_a_line(5, 0, 0), "aab") == (
        "row 1: SNN has no solution, since a row of another class is at dissimilarity "
        "0 from this one. If the two are equal, leave one out. If not, change the "
        "`dissimilarity`, since this is common under GBS"
    )


@pytest.mark.parametrize("seed", range(60))
def test_the_cover_is_smallest_where_simplifying_is_not_enough(seed):
    generator = random.Random(seed)
    needs = [generator.sample(range(11), generator.randint(2, 3)) for _ in range(24)]

    def covers(S):
        return all(set(need) & set(S) for need in needs)

    cover = smallest_cover(needs)
    assert covers(cover)
    assert len(cover) == fewest(11, covers)


def test_separate_groups_cost_the_sum_of_their_searches_and_not_the_product():
    rings = [[s + 5 * r for s in need] for r in range(40) for need in RING]
    assert len(smallest_cover(rings, max_steps=40 * 500)) == 40 * 3


def test_the_bound_and_the_commonest_member_keep_a_hard_search_short():
    # The 5-cube is bipartite and has a perfect matching, so by König's theorem half
    # of its corners cover its edges. Without either device the budget is too small.
    edges = [[v, v ^ 2**b] for v in range(32) for b in range(5) if v < v ^ 2**b]
    assert len(smallest_cover(edges, max_steps=200_000)) == 16


def test_simplifying_solves_a_chain_without_a_search():
    chain = [[k, k + 1] for k in range(8)]
    assert smallest_cover(chain, max_steps=300) == [1, 3, 5, 7]


def test_the_limit_on_the_search():
    # One need of one member is two steps.
    assert smallest_cover([[7]], max_steps=2) == [7]
    with pytest.raises(InputError, match=r"2 steps or more .* raise `max_steps`"):
        snn([[0]], "a", max_steps=1)
    with pytest.raises(InputError, match="the limit is 100"):
        smallest_cover(RING, max_steps=100)


def test_no_need_and_an_empty_need():
    assert smallest_cover([]) == []
    assert (
        message_of(smallest_cover, [[1], []])
        == "one of the `needs` is empty, so no choice can meet it"
    )


@given(apart, st.sampled_from([0, 0.5, 0.75]))
def test_gcnn_absorbs_all_that_it_leaves_out(case, r):
    U = range(len(case[0]))
    delta = min(nearest(*case, x, U, False) for x in U)
    S = gcnn(*case, r)
    for x in set(U) - set(S):
        lead = nearest(*case, x, S, False) - nearest(*case, x, S, True)
        assert lead > r * min(delta, 5)


def test_a_lead_equal_to_the_margin_does_not_absorb():
    # S starts as 0.1 and 0.8. δ is 0.4, and the friend of 0.4 leads by 0.4 - 0.3.
    D = [[d / 10 for d in row] for row in on_a_line(0, 1, 4, 8, 9)]
    assert gcnn(D, "aaabb", r=0.24) == [1, 3]
    assert gcnn(D, "aaabb", r=0.25) == [1, 2, 3]


def test_the_default_margin_is_a_half():
    # δ is 100, and the friend of the third leads by 50, or by 51.
    assert gcnn(on_a_line(0, 1, 51, 151), "aaab") == [1, 2, 3]
    assert gcnn(on_a_line(0, 1, 50, 150), "aaab") == [1, 3]


def test_gcnn_on_one_class_keeps_the_most_voted():
    assert gcnn(on_a_line(0, 1, 3), "aaa") == [1]


def test_tied_nearest_friends_each_get_a_vote_and_none_votes_for_itself():
    assert most_voted(on_a_line(0, 1, 2, 3), [0, 1, 2, 3]) == [1, 2]
    assert most_voted(on_a_line(5, 0, 0, 6, 8), [0, 1, 2, 3, 4]) == [3]


@pytest.mark.parametrize(
    ("method", "arguments", "message"),
    [
        (gcnn, ("ab", 1), "`r` must be below 1"),
        (gcnn, ("ab", -0.1), "`r` must be at least 0"),
        (cnn, ("ab", [2]), "`start` must be at most 1"),
        (cnn, ("ab", [-1]), "`start` must be at least 0"),
        (cnn, ("a", [0]), "1 labels for 2 rows"),
        (snn, ("a",), "1 labels for 2 rows"),
        (gcnn, ("a",), "1 labels for 2 rows"),
    ],
)
def test_refusals(method, arguments, message):
    with pytest.raises(InputError, match=message):
        method(on_a_line(0, 1), *arguments)


def test_without_enemies_there_is_no_margin():
    assert absorption_margin(on_a_line(0, 1), "aa", r=0.5) == 0
