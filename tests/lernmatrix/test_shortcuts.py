"""The packed columns, on cases that fill every width of lane, and pass the widest."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from reference.lernmatrix import classifier, shortcuts, steinbuch


def nearest_by_hand(x, query):
    d = [sum(abs(a - b) for a, b in zip(row, query, strict=True)) for row in x]
    return [k for k in range(len(x)) if d[k] == min(d)]


@pytest.mark.parametrize("widths", [[127], [128], [100, 100], [32767], [32768, 2]])
def test_the_literal_form_agrees_at_the_edge_of_a_lane(widths):
    x = [[0 for _ in widths], widths, [width - 2 for width in widths]]
    query = [width - 1 for width in widths]
    z = classifier.sums(classifier.learn(x, "abc"), query)
    found = shortcuts.nearest(shortcuts.learn(x, "abc"), query)
    assert [int(k in found) for k in range(3)] == steinbuch.mark_maxima(z)


@pytest.mark.parametrize("n", [1, 3, 40])
@pytest.mark.parametrize("width", [3, 2**15 - 1, 2**15, 2**31, 10**40])
def test_the_nearest_are_exact_for_integers_of_any_width(n, width):
    generator = Random(n)

    def row():
        """Near one of a few centres, so that distances tie or differ by very little."""
        centre = generator.choice([0, width // 3, width])
        spread = generator.choice([1, width // 5000 + 1])
        return [abs(centre - generator.randint(0, spread)) for _ in range(n)]

    x = [[0] * n, [width] * n, *(row() for _ in range(40))]
    model = shortcuts.learn(x, range(len(x)))
    for query in [*x[:3], *(row() for _ in range(6))]:
        assert shortcuts.nearest(model, query) == nearest_by_hand(x, query)


def test_the_nearest_row_is_found_when_rounding_would_hide_it():
    # In steps of 100, row 0 seems 2 steps from the query and row 1 seems none.
    x = [[99, 99], [199, 199], [400, 100], [500, 100], [0, 0], [1_630_000] * 2]
    assert shortcuts.nearest(shortcuts.learn(x, "abcdef"), [100, 100]) == [0]


@given(
    st.lists(
        st.lists(st.integers(0, 3), min_size=2, max_size=2), min_size=1, max_size=6
    ),
    st.lists(st.integers(-5, 35).map(lambda n: n / 10), min_size=2, max_size=2),
)
def test_an_uncut_query_meets_the_patterns_of_a_finer_literal_code(x, query):
    labels = range(len(x))
    z = classifier.sums(classifier.learn(x, labels, decimals=1), query)
    nearest = [k for k in labels if z[k] == max(z)]
    assert shortcuts.nearest_uncut(shortcuts.learn(x, labels), query) == nearest
