import json

import pytest

from reference import datasets
from reference.traces.methods import MODELS, SELECTIONS

BITS = "left,right,kind\n1,0,1\n0,1,2\n1,1,2\n"


@pytest.mark.parametrize("name", MODELS | SELECTIONS)
def test_each_model_and_selector_as_json(run, write, name):
    choice = ["--method", name, "--set", "dissimilarity=euclidean"]
    if name in MODELS:
        choice = ["--model", name, "--test", write("left,right\n0,1\n", "test.csv")]
    steps = json.loads(run("trace", write(BITS), *choice, "--json").out)["steps"]
    assert all(step["item"] and step["text"] for step in steps)
    assert steps[0]["table"]["header"] == ["row", "left", "right", "class"]
    assert ("gets class 2" if name in MODELS else "retention") in steps[-1]["text"]


@pytest.mark.parametrize(
    ("form", "start"),
    [
        ("text", "Simpson's fuzzy"),
        ("Markdown", "# Simpson's fuzzy"),
        ("latex", r"\documentclass"),
    ],
)
def test_the_formats(run, write, form, start):
    result = run("trace", write(BITS), "--model", "fmnn", "--format", form)
    assert result.out.startswith(start)


def test_the_part_that_a_refusal_suggests_can_be_typed_as_it_stands(run):
    command = "trace", datasets.iris().path, "--model", "agglo-2"
    refusal = run(*command)
    assert (refusal.status, refusal.out) == (2, "")
    assert (
        "--rows 0,1,2,50,51,52,100,101,102, or ask for all with --whole" in refusal.err
    )
    assert "3 7 3.2 4.7 1.4 versicolor" in run(*command, "--rows", "0-2, 50").words


@pytest.mark.parametrize("flag", ["--test", "--prune"])
def test_a_fault_is_placed_in_the_file_that_has_it(run, write, flag):
    bad = write("left,right,kind\n1,0,1\n0,?,2\n", "bad.csv")
    result = run("trace", write(BITS), "--model", "fmnn", flag, bad)
    assert "bad.csv: line 3, column 'right'" in result.err
    result = run("trace", bad, "--model", "fmnn", "--rows", 1, flag, write(BITS))
    assert "bad.csv: line 3, column 'right'" in result.err


@pytest.mark.parametrize("rows", ["3-1", "a", "1,,2"])
def test_rows_that_are_no_positions(run, write, capsys, rows):
    with pytest.raises(SystemExit):
        run("trace", write(BITS), "--model", "fmnn", "--rows", rows)
    assert "give rows as in 0-2,50,51" in capsys.readouterr().err


def test_categories_are_traced_as_they_are_coded(run, write):
    path = write("colour,kind\nred,a\nblue,b\n")
    result = run("trace", path, "--model", "lm-tau9", "--one-hot", "--test", path)
    assert "row colour=red colour=blue class 0 1 0 a" in result.words


@pytest.mark.needs("matplotlib")
def test_plot_draws_one_sheet_or_a_file_for_each_step(run, write, tmp_path):
    command = "trace", write(BITS), "--model", "fmnn", "--json"
    steps = json.loads(run(*command, "--plot", tmp_path / "all.png").out)["steps"]
    assert (tmp_path / "all.png").read_bytes().startswith(b"\x89PNG")
    run(*command, "--plot", tmp_path / "steps", "--plot-format", "svg")
    names = sorted(path.name for path in (tmp_path / "steps").iterdir())
    assert names == [f"step-{n + 1:03}.svg" for n in range(len(steps))]


def test_a_gap_is_filled_from_the_chosen_rows_alone_and_the_trace_says_so(run, write):
    file = write("u,kind\n1,a\n3,a\n?,b\n100,b\n")
    result = run("trace", file, "--model", "gamma", "--impute", "--rows", "0-2")
    assert "filled in, with 2 for u." in result.words
    assert "2 2 b" in result.words
