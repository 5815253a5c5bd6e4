"""The fuzzy family on the command line."""

import json

import pytest

PATIENTS = "docs/examples/patients.csv"
# As numbers, the codes 1 and 3 would make a box around the code 2.
CODES = "@relation r\n@attribute code {1,2,3}\n@attribute class {a,b}\n@data\n"
CODES += "1,a\n3,a\n" * 3 + "2,b\n" * 2
MODEL = "--model", "eiol-gfmm", "--set", "theta=1"


def test_a_file_with_words_and_gaps_needs_no_preprocessing(run):
    new = "docs/examples/new-patients.csv"
    done = run(
        "predict", PATIENTS, new, "--drop", "id", "--model", "eiol-gfmm", "--explain"
    )
    assert (done.status, done.out.split("\n")[0]) == (0, "high")
    assert "smoker: yes (" in done.out
    refused = run("evaluate", PATIENTS, "--drop", "id", "--model", "iol-gfmm")
    assert refused.status == 2
    assert "column 'smoker': 'no' is text, not a number (--one-hot" in refused.err


@pytest.mark.parametrize("flags", [[], ["--impute", "--min-max"]])
@pytest.mark.parametrize("command", ["evaluate", "study"])
def test_numerals_that_a_file_declares_are_categories_in_every_fold(
    run, write, command, flags
):
    path, more = write(CODES, "codes.arff"), ["--validation", "resubstitution"]
    grid = "--grid", "delta=0,0.5", "--inner-folds", "2"
    done = run(command, path, *MODEL, *grid, *more, *flags, "--json")
    result = json.loads(done.out)
    cell = result if command == "evaluate" else result["cells"]["codes"]["eiol-gfmm"]
    assert [(fold["size"], fold["ties"]) for fold in cell["folds"]] == [(3, 0)]
    assert "taken as numbers" not in done.err


def test_and_in_a_prediction_and_a_trace(run, write):
    path, test = write(CODES, "codes.arff"), write("code\n4\n", "test.csv")
    done = run("predict", path, test, *MODEL, "--explain", "--json")
    (why,) = json.loads(done.out)["explanations"]
    assert why["boxes"]["b"]["ranges"] == [{"2": 2}]
    assert "'code' has [4], not met in learning" in done.err
    assert "tally of code" in run("trace", path, *MODEL).out
    assert "tally" not in run("trace", path, *MODEL, "--one-hot").out
    assert "taken as numbers" in run("trace", path, "--model", "iol-gfmm").err


def test_the_explanations_give_the_counts_and_the_votes(run, write):
    rows, test = write("x,c\n0,a\n2,a\n6,a\n8,b\n"), write("x\n4\n", "test.csv")
    said = run("predict", rows, test, "--model", "iol-gfmm", "--explain").words
    assert "a, box 1, which has 1 row; all its class's best boxes have 3" in said
    all_rows = "--set", "max_samples=1", "--set", "theta=0", "--set", "n_estimators=12"
    said = run(
        "predict", rows, test, "--model", "random-hyperboxes", *all_rows, "--explain"
    ).words
    assert "the votes are a 12 member 0 votes a: membership 0.75 in box" in said
    assert said.endswith("and 2 more")


@pytest.mark.parametrize(
    ("item", "shown"),
    [
        ([], "RFMNN"),
        (["random-hyperboxes"], "family.draws.stratified"),
        (["count_rule"], "def count_rule("),
        (["sources"], "the printed algorithm"),
        (["decisions"], "neither part may pass"),
    ],
)
def test_show(run, item, shown):
    assert shown in run("show", "fuzzy-family", *item).words
    assert "count_rule" not in run("show", "fuzzy-min-max").out


def test_the_flag_is_the_one_way_to_name_categories(run, write):
    path = write("grade,c\n1,a\n2,a\n5+,b\n3,b\n")
    assert "--nominal" in run("trace", path, *MODEL).err
    assert (
        "with --nominal, not --set"
        in run("trace", path, *MODEL, "--set", "nominal=0").err
    )
    assert "tally of grade" in run("trace", path, *MODEL, "--nominal", "grade").out


def test_a_study_says_which_model_takes_the_numerals_as_categories(run, write):
    done = run(
        "study", write(CODES, "codes.arff"), *MODEL, "--model", "iol-gfmm", "--folds", 2
    )
    assert "taken as numbers, except by eiol-gfmm;" in done.err


def test_a_check_on_a_file_with_words(run):
    candidate = "--python", "reference.estimators:EIOLGFMM"
    done = run("check", "eiol-gfmm", *candidate, "--data", PATIENTS, "--drop", "id")
    assert (done.status, "categorical features 1" in done.words) == (0, True)
