import json

import pytest

from reference.cli.papers.ranked import tour
from tests.experiments.test_ranked import write_heart

GRADES = "x,z,grade\n0,1,{0}\n1,?,{0}\n2,1,{0}\n3,1,{0}\n10,1,{1}\n" + "".join(
    f"{x},1,{{2}}\n" for x in range(20, 24)
)


@pytest.mark.parametrize("order", ["3,2,1", "low,mid,high", "1.50,1.0,0"])
def test_an_order_holds_in_a_fold_that_lacks_a_class(run, write, order):
    first, lone, last = order.split(",")
    path = write(GRADES.format(first, lone, last))
    options = "--model", "ranked", "--set", f"order={order}", "--set", "k=1", "--json"
    result = run("evaluate", path, "--folds", 3, *options)
    assert json.loads(result.out)["accuracy"] == 8 / 9
    why = json.loads(run("predict", path, path, "--explain", *options).out)
    assert why["explanations"][0]["place"] < why["explanations"][-1]["place"]


def test_text_labels_without_an_order_are_refused_with_a_hint(run, write):
    result = run("evaluate", write(GRADES.format(*"abc")), "--model", "ranked")
    assert result.status == 2
    assert "--set order=" in result.err


def test_explain(run, write):
    learn = write("x,z,grade\n0,?,1\n2,?,2\n6,?,2\n")
    test = write("x,z\n1.5,?\n", "new.csv")
    result = run("predict", learn, test, "--model", "ranked", "--explain")
    assert result.out.splitlines() == [
        "2",
        f"  line 2 of {test} gets 2: place 0.75, nearest rows 1, 0, 2; the votes are "
        "2 for class 2, 1 for class 1",
        "    missing, so given the fill value: z",
        "    row 1 is line 3: at 1, 2",
        "    row 0 is line 2: at 0, 1",
        "    row 2 is line 4: at 3, 2",
    ]


def test_explain_cuts_a_long_list_and_shows_a_place_beyond_the_floats(run, write):
    learn = write("x,grade\n" + "0,1\n5e-324,2\n" * 6)
    test = write("x\n1e308\n", "new.csv")
    options = "--model", "ranked", "--set", "k=12", "--explain"
    result = run("predict", learn, test, *options)
    assert "place 2.000e+631" in result.out
    assert "and 2 more" in result.out


def test_the_tour_fits_its_place_and_has_the_minimum():
    lines = list(tour())
    assert len(lines) <= 7
    assert max(map(len, lines)) <= 80
    assert "Φ* = 561.498482" in lines[2]
    assert lines[-1].endswith("Φ* = 0, and yet the places are 0, -3, -2.")


def test_reproduce_calls_its_data_stand_ins(run, tmp_path):
    write_heart(tmp_path)
    command = "reproduce", "ranked", "--data", tmp_path, "--datasets", "Heart"
    words = run(*command).words
    assert (
        "Stand-in heart: 20 rows, 2 features, 2 classes, 5 missing, 96 pairs" in words
    )
    assert "intersection zero 0.000000" in words
    assert "Baselines: majority class 0.600" in words
    (result,) = json.loads(run(*command, "--json").out)["datasets"]
    assert [score["criterion"] for score in result["scores"]] == [0] * 4


@pytest.mark.parametrize(
    "command", ["evaluate FILE", "study FILE", "predict FILE FILE"]
)
def test_the_order_of_the_classes_is_printed(run, write, command):
    path = write("x,stage\n" + "1,10\n2,9\n3,2\n" * 5)
    words = [path if word == "FILE" else word for word in command.split()]
    assert "in the order 2, 9, 10" in run(*words, "--model", "ranked").err
