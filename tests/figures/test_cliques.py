import pytest

pytestmark = pytest.mark.needs("matplotlib")


def test_bars_join_the_longest_runs_in_which_no_pair_differs():
    from reference.figures.cliques import groups

    assert groups([3, 0, 1, 2], []) == [[3, 0, 1, 2]]
    assert groups([0, 1, 2, 3], [(0, 2), (0, 3)]) == [[0, 1], [1, 2, 3]]
    assert groups([0, 1, 2], [(0, 1), (2, 1)]) == []


def test_a_pair_that_no_bar_can_join_is_named():
    from reference.figures.cliques import draw

    (axes,) = draw("ABCD", [1, 2, 3, 4], [(0, 1), (0, 3)], data_sets=9, alpha=0.05).axes
    bars = [
        list(line.get_xdata()) for line in axes.lines if line.get_label() == "group"
    ]
    assert bars == [[2, 4]]
    assert "Also not told apart: A and C." in " ".join(axes.texts[0].get_text().split())


def test_no_bar_touches_two_methods_that_differ():
    """A and B share a rank, so a bar from B to C would touch A, which differs."""
    from reference.figures import cliques

    figure = cliques.draw("ABC", [1.5, 1.5, 3], [(0, 2)], data_sets=9, alpha=0.05)
    bars = [line for line in figure.axes[0].lines if line.get_label() == "group"]
    assert [list(bar.get_xdata()) for bar in bars] == [[1.5, 1.5]]
