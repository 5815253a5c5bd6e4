"""GCNN and the genetic fitness give the same in both forms."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from reference import InputError
from reference.gamma import condensing, genetic, shortcuts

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
