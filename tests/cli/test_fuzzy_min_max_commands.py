"""The six networks on the command line, and their stop on the tour."""

import json

import pytest

from reference import datasets
from reference.cli.papers.fuzzy_min_max import tour

MODELS = ["gfmm-online", "agglo-2", "agglo-sm", "fmnn", "efmnn", "knefmnn"]


@pytest.mark.parametrize("model", MODELS)
def test_each_model_learns_iris(run, model):
    result = run("evaluate", datasets.iris().path, "--model", model, "--json")
    assert json.loads(result.out)["accuracy"] > 0.9


def test_an_explanation_gives_ranges_in_the_files_own_units(run, write):
    learn = write("cm,kg,kind\n10.1,?,a\n20.1,?,a\n40.1,3,b\n50.1,3,b\n")
    test = write("cm,kg\n25.1,3\n", "test.csv")
    command = "predict", learn, test, "--model", "gfmm-online", "--explain"
    assert run(*command).words.endswith(
        "a: the memberships are a 0.875 in box 0, b 0.625 in box 1 "
        "a, box 0 cm: 10.1 to 20.1 kg: never observed b, box 1 cm: 40.1 to 50.1 kg: 3"
    )
    (why,) = json.loads(run(*command, "--set", "gamma=2,1", "--json").out)[
        "explanations"
    ]
    assert why["boxes"]["a"]["membership"] == pytest.approx(0.75)
    assert why["boxes"]["a"]["ranges"] == [pytest.approx([10.1, 20.1]), None]


@pytest.mark.parametrize(
    ("setting", "message"),
    [
        ("theta=26", "--set theta must be at most 1, not 26"),
        ("theta=0,26", "--set theta must be a finite number, not (0, 26)"),
        ("measure=short", "--set measure must be one of shortest, longest, mid-min"),
        (
            "scale=false",
            "line 2, column 'cm': 10.1 is outside [0, 1], which --set scale=False",
        ),
    ],
)
def test_a_bad_setting_is_named(run, write, setting, message):
    path = write("cm,kind\n10.1,a\n20.1,b\n")
    result = run("predict", path, path, "--model", "agglo-2", "--set", setting)
    assert (result.status, message in result.err) == (2, True)


def test_the_stop_on_the_tour_fits():
    lines = list(tour())
    assert lines[2] == "  gives [0, 0.375]:a and [0.375, 0.75]:b"
    assert len(lines) <= 7
    assert max(map(len, lines)) <= 80


def test_a_row_with_nothing_measured_is_not_learned(run, write):
    learn = write("x,y,kind\n?,?,b\n0,0,a\n1,1,a\n8,8,b\n9,9,b\n")
    result = run("predict", learn, write("2,2\n", "q.csv"), "--model", "gfmm-online")
    assert result.out == "a\n"


def test_explain_gives_the_counts_that_settle_a_tie(run, write):
    files = write("1,a\n0,a\n1,b\n1,b\n"), write("1\n", "q.csv")
    words = run("predict", *files, "--model", "gfmm-online", "--explain").words
    assert words.startswith("b line 1")
    assert "b has 2 rows equal to this one, and 2 inside its tied boxes" in words
