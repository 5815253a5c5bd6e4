from fractions import Fraction

import pytest
from hypothesis import given

from reference.gamma import graphs, shortcuts
from tests.gamma.strategies import SIX, matrices, on_a_line

both_forms = pytest.mark.parametrize("form", [graphs, shortcuts.graphs])


def arcs(graph):
    return {(x, y) for x, neighbours in enumerate(graph) for y in neighbours}


def edges(graph):
    return " ".join(f"{x}-{y}" for x, y in sorted(arcs(graph)) if x < y)


@both_forms
def test_the_proximity_graphs_of_the_six_instances(form):
    D = shortcuts.similarity.gbs_dissimilarities(SIX)
    assert edges(form.gabriel(D)) == "0-1 0-3 0-4 1-2 1-3 2-4 3-5 4-5"
    assert edges(form.relative_neighbourhood(D)) == "0-1 0-3 0-4 1-2 2-4 3-5 4-5"


def test_the_nearest_neighbours_of_the_six_instances():
    D = shortcuts.similarity.gbs_dissimilarities(SIX)
    assert graphs.maximum_similarity(D) == [[4], [2], [1], [5], [5], [3, 4]]
    nearest = ["".join(map(str, ys)) for ys in graphs.nearest_neighbours(D, 3)]
    assert nearest == ["12345", "024", "0145", "045", "025", "0234"]


def test_with_too_few_others_all_are_neighbours():
    assert graphs.nearest_neighbours(on_a_line(0, 1, 5), 9) == [[1, 2], [0, 2], [0, 1]]
    assert graphs.nearest_neighbours([[0]], 1) == [[]]


@both_forms
@pytest.mark.parametrize(
    ("a", "b", "c", "joined"),
    [
        (0.08, 0.15, 0.17, True),  # a right angle, which floats would make obtuse
        (1e308, 1e308, 1.5e308, False),  # whose squares overflow
        (1e-200, 1e-200, 1.5e-200, False),  # or vanish
        (Fraction(1, 3), Fraction(1, 3), Fraction(1, 2), False),  # 2/9 < 1/4
        (Fraction(2, 5), Fraction(2, 5), Fraction(1, 2), True),  # 8/25 > 1/4
    ],
)
def test_the_gabriel_test_is_exact(form, a, b, c, joined):
    assert (2 in form.gabriel([[0, a, c], [a, 0, b], [c, b, 0]])[0]) == joined


@given(matrices() | matrices(values=(0.3, 0.4, 0.5, 1, Fraction(2, 3))))
def test_the_shortcuts_build_the_literal_graphs(case):
    D, _ = case
    assert shortcuts.graphs.gabriel(D) == graphs.gabriel(D)
    assert shortcuts.graphs.relative_neighbourhood(D) == graphs.relative_neighbourhood(
        D
    )


@given(matrices())
def test_the_graphs_are_nested_and_the_relative_one_is_connected(case):
    D, _ = case
    relative = graphs.relative_neighbourhood(D)
    assert arcs(graphs.maximum_similarity(D)) <= arcs(relative)
    assert arcs(relative) <= arcs(graphs.gabriel(D))
    reached = {0}
    for _ in D:
        reached |= {y for x in reached for y in relative[x]}
    assert len(reached) == len(D)
