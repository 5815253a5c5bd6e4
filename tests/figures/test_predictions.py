import pytest

from tests.figures.looking import (
    BLUE,
    GREEN,
    ORANGE,
    boxes,
    layer,
    legend,
    notes,
    points,
    svg_texts,
    ticks,
    tint,
)

pytestmark = pytest.mark.needs("matplotlib")

PLANE = "age,pay,kind\n10,100,a\n20,200,a\n40,400,b\n50,500,b\n"


@pytest.fixture
def predict(drawn, write):
    def picture(learn, model, *options, test=None):
        files = write(learn, "learn.csv"), write(test or learn, "test.csv")
        return drawn("predict", *files, "--header", "--model", model, *options)

    return picture


@pytest.mark.parametrize("model", ["gfmm-online", "agglo-2", "knefmnn"])
def test_boxes_and_regions_are_in_the_units_of_the_file(predict, model):
    sigma = ["--set", "sigma=0.5"] if model == "agglo-2" else []
    axes = predict(PLANE, model, "--set", "theta=0.3", *sigma)
    assert (axes.get_xlabel(), axes.get_ylabel()) == ("age", "pay")
    assert sorted(boxes(axes)) == [[10, 20, 100, 200], [40, 50, 400, 500]]
    assert (tint(axes, 27.1, 271), tint(axes, 33.1, 331)) == (BLUE, ORANGE)


def test_regions_follow_the_model_and_tests_show_their_prediction(predict):
    axes = predict(PLANE, "lm-tau9", test="age,pay,kind\n12,450,a\n45,150,a\n")
    assert points(axes, "rows") == {
        BLUE: [(10, 100), (20, 200)],
        ORANGE: [(40, 400), (50, 500)],
    }
    # Under Manhattan distance on unscaled features, pay outweighs age.
    assert points(axes, "tests") == {ORANGE: [(12, 450)], BLUE: [(45, 150)]}
    assert (tint(axes, 12.1, 451), tint(axes, 45.1, 151)) == (ORANGE, BLUE)
    assert list(points(axes, "crossed").values()) == [[(12, 450)]]
    assert [text.get_text() for text in axes.texts[1:]] == ["a", "b"]


def test_a_test_row_without_a_label_is_not_wrong(predict):
    axes = predict(PLANE, "gamma", test="age,pay\n10,100\n")
    assert points(axes, "tests") == {BLUE: [(10, 100)]}
    assert legend(axes) == ["a", "b", "learning row", "test row, as predicted"]


def test_one_feature_gives_each_class_a_line_in_the_order_of_its_values(predict):
    axes = predict("x,kind\n9,hi\n10,hi\n0,lo\n1,lo\n", "gfmm-online")
    assert ticks(axes.yaxis) == ["lo", "hi"]
    assert boxes(axes) == [[9, 10, 0.6, 1.4], [0, 1, -0.4, 0.4]]
    assert [tint(axes, 4.91, lane) for lane in (0, 1)] == [ORANGE, None]
    assert [tint(axes, 5.11, lane) for lane in (0, 1)] == [None, BLUE]


def test_of_many_features_the_two_that_part_the_classes_are_shown(predict):
    rows = "0,7,0,1,a\n90,7,1,2,a\n90,7,0,1,a\n0,7,9,8,b\n0,7,10,9,b\n40,7,9,9,b\n"
    axes = predict("noise,same,x,y,kind\n" + rows, "lm-tau9")
    assert (axes.get_xlabel(), axes.get_ylabel()) == ("x", "y")
    assert "2 of 4 features" in notes(axes)
    assert "median: noise = 0, same = 7." in notes(axes)
    # With noise at 90 the slice would be all a's, and at 40 all b's.
    assert (tint(axes, 1.05, 1.5), tint(axes, 8.55, 8.5)) == (BLUE, ORANGE)


def test_a_missing_value_lies_in_a_strip_of_its_own(predict):
    axes = predict(PLANE + ",300,c\n", "gfmm-online")
    ((x, y),) = points(axes, "rows")[GREEN]
    assert axes.get_xlim()[0] < x < 10
    assert y == 300
    assert ticks(axes.xaxis, minor=True) == ["?"]
    assert list(axes.get_xticks(minor=True)) == [x]
    assert min(axes.get_xticks()) >= 10
    left, right, *_ = boxes(axes)[-1]
    assert left < x < right < 10


def test_a_filled_value_lies_where_the_model_saw_it(predict):
    axes = predict(PLANE + ",300,c\n", "lm-tau9", "--impute")
    assert points(axes, "rows")[GREEN] == [(30, 300)]
    assert "--impute" in notes(axes)


def test_a_coded_column_is_one_axis_of_categories(predict):
    learn = "hue,x,kind\nred,0,a\nblue,1,a\ngreen,9,b\ngreen,10,b\n"
    options = "--one-hot", "--set", "theta=1"
    axes = predict(learn, "gfmm-online", *options, test="hue,x\npink,5\n")
    assert ticks(axes.xaxis) == ["red", "blue", "green", "pink"]
    assert boxes(axes) == [[-0.4, 0.4, 0, 1], [0.6, 1.4, 0, 1], [1.6, 2.4, 9, 10]]
    assert (tint(axes, 0, 0.55), tint(axes, 2, 9.55)) == (BLUE, ORANGE)


def test_a_hidden_column_of_categories_is_held_at_its_mode(predict):
    rows = "u,0,0,a\nv,1,1,a\nw,0,1,a\nu,9,9,b\nv,8,8,b\nv,9,8,b\n"
    axes = predict("hue,x,y,kind\n" + rows, "gamma", "--one-hot")
    assert "median or mode: hue = v." in notes(axes)


def test_the_ranked_line_has_places_and_votes(predict):
    # The closest classes are 2 apart, so Φ first reaches 0 at the weight -1/2.
    learn = "x,y,grade\n8,,1\n6,0,1\n4,0,2\n0,0,3\n"
    axes = predict(learn, "ranked", "--set", "k=1", test="x,y\n1,\n")
    assert ticks(axes.yaxis) == ["1", "2", "3"]
    places = {c: [x for x, _ in found] for c, found in points(axes, "rows").items()}
    assert places == {BLUE: [-4, -3], ORANGE: [-2], GREEN: [0]}
    assert points(axes, "tests") == {GREEN: [(-0.5, 2)]}
    assert [tint(axes, y, 1) for y in (-2.555, -2.455, -1.055, -0.955)] == [
        None,
        ORANGE,
        ORANGE,
        None,
    ]


def test_the_original_lernmatrix_shows_its_matrix(predict):
    learn = "hue,on,kind\nred,1,a\nred,0,a\nblue,1,b\n"
    axes = predict(learn, "lernmatrix-original", "--one-hot")
    assert ticks(axes.xaxis) == ["hue=red", "hue=blue", "on"]
    assert ticks(axes.yaxis) == ["a", "b"]
    cells = {text.get_position(): text.get_text() for text in axes.texts[1:]}
    assert [[cells[j, i] for j in range(3)] for i in range(2)] == [
        ["2", "−2", "0"],
        ["−1", "1", "1"],
    ]


@pytest.mark.parametrize("model", ["lm-tau9", "lernmatrix-original"])
def test_names_stay_plain_text(predict, tmp_path, model):
    names = ["$x$", "_a", "<b>", "a\\b", "$\\frac$"]
    rows = "".join(f"{i % 2},{i // 2 % 2},{name}\n" for i, name in enumerate(names))
    predict("$f^$,_g&h,kind\n" + rows + "0,0,bell\a!\n", model)
    assert {*names, "$f^$", "_g&h", "bell !"} <= set(svg_texts(tmp_path / "drawn.svg"))


def test_many_classes_have_marks_of_their_own_and_a_bounded_legend(predict):
    rows = "".join(f"{k % 10},{k // 10},c{k}\n" for k in range(70))
    axes = predict("x,y,kind\n" + rows, "lm-tau9", "--target", "kind")
    marks = {(line.get_color(), line.get_marker()) for line in layer(axes, "rows")}
    assert len(marks) == 66
    assert sum(len(line.get_xdata()) for line in layer(axes, "rows")) == 70
    assert legend(axes)[65:67] == ["c65", "4 more reuse the marks"]


@pytest.mark.parametrize(
    ("low", "high", "name", "places"),
    [
        ("-1e308", "1e308", "x, in units of 1e308", [-1, 1]),
        ("0", "2e-300", "x, in units of 1e-300", [0, 2]),
        (10**18, 10**18 + 3, f"x, less {10**18}", [0, 3]),
    ],
)
def test_values_that_floats_cannot_draw(predict, low, high, name, places):
    axes = predict(f"x,kind\n{low},a\n{high},b\n", "lm-tau9")
    assert axes.get_xlabel() == name
    found = [x for ((x, _),) in points(axes, "rows").values()]
    assert found == pytest.approx(places)


def test_constant_features_alone_still_give_a_picture(predict):
    axes = predict("x,y,kind\n3,4,a\n3,4,b\n", "gfmm-online")
    assert (ticks(axes.xaxis), ticks(axes.yaxis)) == (["3"], ["a", "b"])
