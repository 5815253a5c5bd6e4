import pytest
from hypothesis import given
from hypothesis import strategies as st

from reference import InputError
from reference.gamma import editing, shortcuts
from reference.gamma.editing import all_knn, enn, gge, mseditb, renn, rnge
from tests.gamma.strategies import SIX, SIX_LABELS, matrices, on_a_line

P = on_a_line(0, 1, 3, 7, 4.5, 20, 21, 23, 12.5), "aaaabbbba"
FOUR = [enn, gge, rnge, mseditb]
ALL = [*FOUR, renn, all_knn]


def part(D, labels, S):
    return [[D[x][y] for y in S] for x in S], [labels[x] for x in S]


def test_enn_by_default_is_the_published_rule():
    assert enn(*P) == [0, 1, 2, 3, 5, 6, 7]


def test_all_knn_deletes_nothing_between_rounds():
    assert all_knn(*P) == [0, 1, 5, 6, 7]


def test_an_instance_is_not_its_own_neighbour():
    D = on_a_line(0, 1, 3, 20, 21, 23)
    assert enn(D, "aaabbb", k=3) == [0, 1, 2, 3, 4, 5]
    assert enn(D, "aaabbb", k=5) == all_knn(D, "aaabbb", k=10**9) == []


@pytest.mark.parametrize("editor", [enn, renn, all_knn])
def test_the_neighbour_editors_default_to_3_and_plurality(editor):
    # Each a sees a, b and c. With k = 4 it sees b twice.
    D, labels = on_a_line(0, 1, 10, 20, 40), "aabcb"
    assert editor(D, labels)[:2] == [0, 1]
    assert editor(D, labels, k=4) == editor(D, labels, rule="majority") == []


@pytest.mark.parametrize(
    "editor", [gge, rnge, mseditb, shortcuts.graphs.gge, shortcuts.graphs.rnge]
)
def test_the_graph_editors_default_to_majority(editor):
    D = [[int(x != y) for y in range(4)] for x in range(4)]
    assert (editor(D, "aabc"), editor(D, "aabc", "plurality")) == ([], [0, 1])


@pytest.mark.parametrize("form", [editing, shortcuts.graphs])
def test_the_graph_editors_on_the_six_instances(form):
    D = shortcuts.similarity.gbs_dissimilarities(SIX)
    assert (form.gge(D, SIX_LABELS), form.gge(D, SIX_LABELS, "any")) == ([0, 2], [])
    assert form.rnge(D, SIX_LABELS) == [0, 1, 2, 3]


@pytest.mark.parametrize("editor", ALL)
def test_two_enemies_are_both_deleted_and_a_lone_instance_is_kept(editor):
    assert (editor(on_a_line(0, 1), "ab"), editor([[0]], "a")) == ([], [0])


@given(matrices(), st.data())
def test_editors_commute_with_reordering(case, data):
    order = data.draw(st.permutations(range(len(case[0]))))
    for editor in ALL:
        assert sorted(order[k] for k in editor(*part(*case, order))) == editor(*case)


@given(matrices())
def test_editors_keep_a_set_of_one_class_whole(case):
    D, _ = case
    assert all(editor(D, "a" * len(D)) == list(range(len(D))) for editor in ALL)


@given(matrices())
def test_stricter_rules_and_denser_graphs_keep_less(case):
    for editor in FOUR:
        least, middle, most = (set(editor(*case, rule=r)) for r in editing.RULES)
        assert least <= middle <= most
    least, middle, most = (set(editor(*case, rule="any")) for editor in FOUR[1:])
    assert least <= middle <= most


@given(matrices(), st.integers(1, 4))
def test_renn_ends_where_enn_deletes_nothing(case, k):
    S = renn(*case, k)
    assert set(S) <= set(enn(*case, k))
    assert len(enn(*part(*case, S), k)) == len(S)


@pytest.mark.parametrize("editor", ALL)
def test_refusals_of_all(editor):
    with pytest.raises(
        InputError, match="`rule` must be one of any, majority, plurality"
    ):
        editor(*P, rule="most")
    with pytest.raises(InputError, match="2 labels for 9 rows"):
        editor(P[0], "ab")


@pytest.mark.parametrize("editor", [enn, renn, all_knn])
def test_k_is_at_least_1(editor):
    with pytest.raises(InputError, match="`k` must be at least 1"):
        editor(*P, k=0)


def test_the_retention_ratio_runs_from_0_to_1():
    assert [editing.retention_ratio(kept, 1) for kept in (0, 1)] == [0, 1]
    for kept, training, name in (2, 1, "kept"), (-1, 1, "kept"), (0, 0, "training"):
        with pytest.raises(InputError, match=f"`{name}` must be at"):
            editing.retention_ratio(kept, training)
