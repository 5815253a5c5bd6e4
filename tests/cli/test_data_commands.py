"""`evaluate`, `predict`, `compare`, and `reproduce` without its data."""

import json
from pathlib import Path

import pytest

LEARN = "x,kind\n0,a\n0.2,a\n\n0.4,b\n"
LINE = "x,kind\n0,a\n1,a\n3,b\n9,b\n"
SCORES = "set,A,B,C\np,.9,.8,.7\nq,.9,.9,.6\nr,.8,.7,.7\ns,.7,.8,.6\n"
TAU9 = ("--model", "lm-tau9")


def test_evaluate_by_hand(run, write):
    # Left out, 3 is nearest to 1 and so is wrong; the other three are right.
    result = run("evaluate", write(LINE), *TAU9, "--validation", "leave-one-out")
    assert "accuracy 0.7500 pooled over 4 predictions" in result.words
    assert "no mean over folds" in result.words
    assert "a 2 0 1.0000 0.5000 b 1 1 0.5000 1.0000" in result.words


@pytest.mark.parametrize(
    ("options", "tested"),
    [
        ("--folds 2 --seed 3", 8),
        ("--validation 5x2", 40),
        ("--validation hold-out", 2),
        ("--validation resubstitution", 8),
    ],
)
def test_evaluate_by_each_method(run, write, options, tested):
    path = write("kind,id,x\n" + "a,7,0\nb,7,1\n" * 4)
    columns = ["--target", "kind", "--drop", "id", "--json"]
    result = json.loads(run("evaluate", path, *TAU9, *columns, *options.split()).out)
    assert (result["tested"], result["feature_names"]) == (tested, ["x"])
    assert result["accuracy"] == result["mean_balanced_accuracy"] == 1


@pytest.mark.parametrize(
    ("test", "remark"),
    [
        ("0.1\n0.3\n", ""),
        ("x,kind\n0.1,b\n0.3,b\n", "accuracy on the labels in TEST: 0.5000\n"),
    ],
)
def test_predict_prints_one_label_a_line(run, write, test, remark):
    result = run("predict", write(LEARN), write(test, "test.csv"), *TAU9)
    assert (result.status, result.out, result.err) == (0, "a\nb\n", remark)


def test_explain_names_the_nearest_rows_and_the_e_i(run, write):
    command = ["predict", write(LEARN), write("0.3\n", "test.csv"), *TAU9, "--explain"]
    words = run(*command).words
    assert "b: nearest rows 1, 2, at 0.1; E is a 0.5, b 1" in words
    assert words.endswith("row 1 is line 3: [0.2], a row 2 is line 5: [0.4], b")
    (why,) = json.loads(run(*command, "--json").out)["explanations"]
    assert (why["nearest"], why["E"]) == ([1, 2], {"a": 0.5, "b": 1})


def test_explain_shows_a_tie_of_the_original(run, write):
    files = write("0,1,a\n1,1,b\n"), write("0,1\n", "test.csv")
    words = run("predict", *files, "--model", "lernmatrix-original", "--explain").words
    assert "a, in a tie with b: the sums are a 1, b 1" in words


def test_set_reaches_the_model(run, write):
    files = write(LEARN), write("0.4\n", "test.csv")
    assert run("predict", *files, *TAU9).out == "b\n"
    assert run("predict", *files, *TAU9, "--set", "decimals=0").out == "a\n"


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        (LINE + "\n?,b\n", "", "line 7, column 'x': the value is missing"),
        (LINE + "4,\n", "--folds 2", "line 6: the label is missing"),
        (LINE + "4,5,b\n", "", "line 6: ragged"),
        ("x,c\n" + "F,a\nF,b\n" * 5, "", "column 'x': 'F' is text"),
        (LINE + "2,b\n", "--model lernmatrix-original", "is not a bit"),
        (LINE, "", "4 rows are too few for 5 folds"),
        (LINE, "--folds 2 --validation 5x2", "--folds goes with k-fold"),
        (LINE, "--set decimals", "NAME=VALUE"),
        (LINE, "--set k=3", "no parameter 'k'"),
        (LINE, "--folds 2 --set decimals=two", "whole number"),
    ],
)
def test_bad_input_is_a_message_and_status_2(run, write, text, options, message):
    result = run("evaluate", write(text), *TAU9, *options.split())
    assert (result.status, result.out) == (2, "")
    assert message in result.err


def test_a_bad_test_row_is_placed_in_the_test_file(run, write):
    result = run("predict", write(LEARN), write("x\n1\nNA\n", "test.csv"), *TAU9)
    assert "test.csv: line 3, column 'x': the value is missing" in result.err


@pytest.mark.parametrize(
    ("rows", "warning"),
    [
        ("5,A\n", "'a' and 'A' are two classes"),
        ("".join(f"1,{i}\n" for i in range(20)), "Name the class with --target"),
    ],
)
def test_suspect_labels_get_a_warning(run, write, rows, warning):
    assert warning in run("evaluate", write(LINE + rows), *TAU9).err


def test_compare(run, write):
    words = run("compare", write(SCORES)).words
    assert "A 1.375 B 1.750 C 2.875" in words
    assert "without tie correction: S = 4.8750, p = 0.08737" in words
    assert "with tie correction: S = 5.5714, p = 0.06168" in words
    assert "Holm against A" in words
    assert "C 2.1213" in words


@pytest.mark.parametrize(
    "text",
    [
        SCORES,
        SCORES.replace("set", ""),
        "A,B,C\n.9,.8,.7\n.9,.9,.6\n.8,.7,.7\n.7,.8,.6\n",
        "Data set;A;B;C\n1;0,9;0,8;0,7\n2;0,9;0,9;0,6\n3;0,8;0,7;0,7\n4;0,7;0,8;0,6\n",
    ],
)
def test_compare_with_or_without_row_names(run, write, text):
    options = ["--lower-is-better", "--control", "b", "--json"]
    result = json.loads(run("compare", write(text), *options).out)
    assert result["friedman"]["mean_ranks"] == [2.625, 2.25, 1.125]
    assert [row["method"] for row in result["holm"]] == ["A", "C"]


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        (SCORES + "t,.1,,.3\n", [], "line 6, column 'B': the score is missing"),
        (
            "set,A,B\np,1,50%\n",
            ["--keep", "B"],
            "line 2, column 'B': '50%' is a percentage",
        ),
        (SCORES.replace("C", "A"), [], "two methods share a name"),
        (SCORES, ["--control", "D"], "no method is named 'D'"),
        (SCORES, ["--drop", "A,B"], "at least 2 methods"),
    ],
)
def test_compare_refuses(run, write, text, options, message):
    result = run("compare", write(text), *options)
    assert result.status == 2
    assert message in result.err


def test_reproduce_without_data_says_what_is_missing(run, tmp_path):
    result = run("reproduce", "lernmatrix", "--data", tmp_path)
    assert result.status == 2
    assert "ecoli-0_vs_1.dat is missing" in result.err


def test_compare_calls_a_shared_best_rank_a_tie(run, write):
    scores = write("set,A,B,C\none,3,2,1\ntwo,2,3,1\n")
    assert "The best rank is a tie: A, B." in run("compare", scores).out
    assert "a tie:" not in run("compare", scores, "--lower-is-better").out


def test_compare_prints_scores_as_written_and_marks_alike_what_prints_alike(run, write):
    path = write(
        "set,A,B\np,0.9333333333333333,0.9333333333333331\n"
        "q,0.8500 ± 0.0100,0.00001 ± 0.2\n"
    )
    out = run("compare", path, "--format", "latex").out
    assert r"p & \textbf{0.9333} & \textbf{0.9333}" in out
    assert all(part in out for part in ["0.8500", "0.0100", "0.00001"])


@pytest.mark.parametrize("model", [["lm-tau9", "--min-max"], ["gfmm-online"]])
def test_the_rounding_of_floats_is_no_signal(run, write, model):
    learning = write(f"x,z,c\n1,0.7,low\n9,{0.1 * 7},high\n")
    queries = write(f"x,z\n3,{0.1 * 7}\n7,0.7\n", "new.csv")
    assert run("predict", learning, queries, "--model", *model).words == "low high"


@pytest.mark.needs("matplotlib")
def test_a_failed_plot_leaves_the_earlier_figure(run, write, monkeypatch):
    from matplotlib.figure import Figure

    def fail(self, file, **options):
        with open(file, "wb") if isinstance(file, str | Path) else file as stream:
            stream.write(b"cut")
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(Figure, "savefig", fail)
    scores, figure = write("set,A,B\np,.9,.8\nq,.7,.6\n"), write("good", "ranks.svg")
    assert run("compare", scores, "--plot", figure).status == 3
    assert figure.read_text() == "good"
