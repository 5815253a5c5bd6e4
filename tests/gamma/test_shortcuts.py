"""The coding, GCNN and the genetic fitness give the same in both forms."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from reference import InputError
from reference.gamma import coding, condensing, genetic, shortcuts

ROW = st.lists(st.integers(-999, 999).map(lambda n: n / 100), min_size=2, max_size=2)


@given(
    st.lists(ROW, min_size=1, max_size=4),
    ROW,
    st.sampled_from([{}, {"decimals": 1}, {"levels": 4}]),
)
def test_both_forms_code_alike(x, y, options):
    scales = coding.feature_scales(x, **options)
    assert shortcuts.integers(y, scales) == coding.integers(y, scales)


def test_a_query_is_checked():
    with pytest.raises(InputError, match="wrong width"):
        shortcuts.integers([1], coding.feature_scales([[1, 2]]))


points = st.lists(
    st.tuples(st.integers(0, 20), st.sampled_from("abc"), st.booleans()),
    min_size=1,
    max_size=12,
)


def unpacked(points):
    x, labels, kept = zip(*points, strict=True)
    D = [[abs(a - b) for b in x] for a in x]
    return D, labels, [k for k in range(len(x)) if kept[k]]


@given(points, st.sampled_from([(), (0,), (0.25,), (0.9,)]))
def test_gcnn(points, r):
    D, labels, _ = unpacked(points)
    assert shortcuts.gcnn(D, labels, *r) == condensing.gcnn(D, labels, *r)


@given(points)
def test_the_fitness(points):
    D, labels, S = unpacked(points)
    literal = genetic.nearest_neighbour_fitness(D, labels)
    assert shortcuts.nearest_neighbour_fitness(D, labels)(S) == literal(S)


def test_the_quick_fitness_needs_every_label():
    with pytest.raises(InputError, match="1 labels for 2 rows"):
        shortcuts.nearest_neighbour_fitness([[0, 1], [1, 0]], "a")
