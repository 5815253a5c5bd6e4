"""A picture for each step, and the picture of a fitted model."""

import pytest

from reference import InputError, estimators
from reference.traces import picture, trace
from reference.traces.methods import MODELS, SELECTIONS
from tests.traces.test_working import generated

pytestmark = pytest.mark.needs("matplotlib")


def layer(figure, name):
    (found,) = [c for c in figure.axes[0].collections if c.get_label() == name]
    return [path.get_extents().extents.round(9).tolist() for path in found.get_paths()]


@pytest.mark.parametrize("name", MODELS | SELECTIONS)
@pytest.mark.parametrize("width", [1, 2])
def test_every_step_has_a_panel(name, width):
    problems = (generated(name, seed) for seed in range(1, 99, 2))
    worked = trace(
        *next(p for p in problems if len(p[1][0]) == width and len(p[1]) < 5)
    )
    titles = [figure.axes[0].get_title("left") for figure in worked.figures()]
    assert titles == [f"{n}. {step.title}" for n, step in enumerate(worked.steps, 1)]


def test_a_cut_is_drawn_in_the_users_units_on_the_axes_of_every_other_step():
    X = [[1, 1], [7, 7], [5, 5], [4, 3]]
    worked = trace(estimators.OnlineGFMM(theta=0.7), X, "abab", [[9, 0]])
    figures = worked.figures()
    (cut,) = [f for f, s in zip(figures, worked.steps, strict=True) if s.panel.outlines]
    assert layer(cut, "outlines") == [[4, 3, 7, 7], [1, 1, 5, 5]]
    assert layer(cut, "boxes") == [[1, 1, 4.5, 5], [4.5, 3, 7, 7]]
    assert len({(f.axes[0].get_xlim(), f.axes[0].get_ylim()) for f in figures}) == 1
    assert len(worked.figure().axes) == len(figures)


def test_three_features_are_refused_unless_each_step_is_a_matrix():
    X = [[0, 1, 1], [1, 0, 0]]
    with pytest.raises(InputError, match="one or two features, and there are 3"):
        trace(estimators.FMNN(), X, "ab").figures()
    assert len(trace(estimators.Lernmatrix(), X, "ab").figures()) == 4


@pytest.mark.parametrize("name", MODELS)
def test_each_fitted_model_has_a_picture_that_jupyter_can_show(name):
    X, y = [[0, 0], [1, 0], [1, 1]], [1, 1, 2]
    figure = picture(MODELS[name].estimator().fit(X, y), X, y)
    assert figure._repr_png_().startswith(b"\x89PNG")


def test_a_picture_has_the_boxes_and_needs_a_fitted_classifier():
    X, model = [[10, 1], [12, 2], [50, 9]], estimators.OnlineGFMM()
    with pytest.raises(InputError, match="not fitted"):
        picture(model, X, "aab")
    figure = picture(model.fit(X, "aab"), X, "aab", [[20, 3]], feature_names=["u", "v"])
    assert layer(figure, "boxes") == [[10, 1, 12, 2], [50, 9, 50, 9]]
    assert figure.axes[0].get_xlabel() == "u"
    with pytest.raises(InputError, match="a selector has no such picture"):
        picture(estimators.ENN(), X, "aab")


@pytest.mark.needs("pandas")
def test_a_picture_refuses_frames_with_other_columns():
    import pandas

    X = pandas.DataFrame({"u": [0, 1], "v": [1, 0]})
    model, swapped = estimators.FMNN().fit(X, "ab"), X[["v", "u"]]
    for rows, queries in (swapped, X), (X, swapped):
        with pytest.raises(InputError, match="the columns are"):
            picture(model, rows, "ab", queries)


def test_the_ranked_line_is_shown_by_a_level_through_each_row():
    """The one pair has r = (2, 1), so the steepest edge gives w = (1/2, 0)."""
    worked = trace(estimators.RankedKNN(fill=0), [[0, 0], [2, 1]], [1, 2])
    lines = worked.figures()[-1].axes[0].lines
    levels = [line for line in lines if line.get_label() == "levels"]
    assert [line.get_xy1() for line in levels] == [(0, 0), (2, 1)]
    assert {line.get_slope() for line in levels} == {float("inf")}


def test_a_query_with_a_gap_is_drawn_on_the_level_of_its_place():
    worked = trace(estimators.RankedKNN(fill=0), [[0, 1], [2, 2]], [1, 2], [[1, None]])
    lines = worked.figures()[-1].axes[0].lines
    (query,) = [line for line in lines if line.get_label() == "tests"]
    assert query.get_xydata().tolist() == [[1, 0]]
    assert (1, 0) in [line.get_xy1() for line in lines if line.get_label() == "levels"]


def test_gammas_bands_are_about_the_query_as_it_is_coded():
    model = estimators.GammaClassifier(levels=None)
    worked = trace(model, [[0, 3], [1, 3], [3, 0]], "AAB", [[1.5, 0.5]])
    across, up = worked.figures()[5].axes[0].patches
    assert (across.get_x(), across.get_width()) == (0.5, 1)
    assert (up.get_y(), up.get_height()) == (-0.5, 1)
