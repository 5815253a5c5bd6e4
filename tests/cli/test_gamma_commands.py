"""`select`, `evaluate --select`, Gamma's explanation, and Wilcoxon in `compare`."""

import csv
import json

import pytest

from reference.cli.papers.gamma import tour
from reference.datasets import read

P = "x,kind\n0,a\n1,a\n3,a\n7,a\n4.5,b\n20,b\n21,b\n23,b\n12.5,a\n"
SQUARE = "u,v,kind\n2,8,A\n1,9,A\n6,3,B\n7,4,B\n"
NOISY = "x,kind\n" + "0,a\n" * 6 + "0,b\n" * 2
ENN = ("--method", "enn", "--set", "dissimilarity=euclidean")
# With each row in the start, CNN keeps both.
KEEP_TWO = ("--method", "cnn", "--set", "start=0,1")
GAMMA = ("--model", "gamma")


def test_select_writes_the_rows_kept(run, write):
    result = run("select", write(P), *ENN)
    assert result.out == "x,kind\n0,a\n1,a\n3,a\n7,a\n20,b\n21,b\n23,b\n"
    assert (result.status, result.err) == (0, "kept 7 of 9 rows, retention 0.7778\n")


@pytest.mark.parametrize("setting", ["k=1", "select.k=1"])
def test_select_as_json(run, write, setting):
    result = json.loads(run("select", write(P), *ENN, "--set", setting, "--json").out)
    assert (result["params"]["k"], result["indices"]) == (1, [0, 1, 5, 6, 7, 8])
    assert result["lines"] == [2, 3, 7, 8, 9, 10]


@pytest.mark.parametrize(
    ("text", "options"),
    [
        ("1;0,5;a\n2;1,25;b\n", {}),
        ('kind,x\n"a, ""b""",1e308\nτ,5e-324\n', {"target": "kind"}),
        ("x,y,kind\n-1,0.123456789012345,-1\n12345678901234567890,85.0,01\n", {}),
        ("=1+1,@y,+kind\n1,2,=SUM(A1)\n3,4,-b\n", {}),
        ("@attribute x real\n@attribute c {p, q}\n@data\n1, p\n2, q\n", {}),
    ],
)
def test_the_csv_reads_back_as_the_same_rows(run, write, text, options):
    path, flags = write(text), [f"--{name}={v}" for name, v in options.items()]
    result = run("select", path, *KEEP_TWO, *flags)
    assert read(write(result.out, "kept.csv")) == read(path, **options)
    assert "warning" not in result.err


def test_text_stays_text_and_numbers_stay_numbers(run, write):
    text = "=1+1,@y,kind\n-1,2,-1\n3,4,-inf\n5,6,+a\n"
    out = run("select", write(text), "--method", "cnn").out
    assert list(csv.reader(out.splitlines())) == [
        [" =1+1", " @y", "kind"],
        ["-1", "2", "-1"],
        ["3", "4", " -inf"],
        ["5", "6", " +a"],
    ]


def test_a_label_that_csv_cannot_hold_gets_a_warning(run, write):
    text = "@attribute x real\n@attribute c {NA, EU}\n@data\n1, NA\n2, EU\n"
    assert "will not read back" in run("select", write(text), *KEEP_TWO).err


def test_an_emptied_class_or_set_is_written_and_reported(run, write):
    result = run("select", write(NOISY), *ENN)
    assert result.out == "x,kind\n" + "0,a\n" * 6
    assert "no row of class 'b' is kept" in result.err
    result = run("select", write("x,kind\n0,a\n1,b\n"), *ENN)
    assert (result.status, result.out) == (0, "x,kind\n")
    assert "no instance selected" in result.err


def test_evaluate_selects_in_each_fold(run, write):
    command = ["evaluate", write(NOISY), *GAMMA, "--folds", 2, "--select", "ENN"]
    command += ["--set", "select.dissimilarity=gbs"]
    result = run(*command, "--set", "select.k=2", "--set", "levels=3")
    assert "k=2), then GammaClassifier(decimals=None, levels=3" in result.words
    assert "retention 0.7500 6 of 8 learning rows kept" in result.words
    assert result.err == "warning: no row of class 'b' is kept in 2 of 2 folds\n"
    assert json.loads(run(*command, "--json").out)["selection"]["kept"] == 6


def test_the_genetic_fitness_can_be_the_model_with_its_settings(run, write):
    options = "--select genetic --set select.classifier=gamma --set levels=3 --json"
    out = run("evaluate", write(NOISY), *GAMMA, *options.split()).out
    assert "levels=3" in json.loads(out)["select_params"]["classifier"]


@pytest.mark.parametrize(
    ("command", "text", "message"),
    [
        ("select --method snn", NOISY, "line 2: SNN has no solution"),
        ("select --method enn", P + "?,a\n", "line 11, column 'x': the value is"),
        ("select --method gge --set k=3", P, "GGE has no parameter 'k'"),
        ("select --method enn --set max_rows=8", P, "raise --set max_rows"),
        ("select --method genetic --set classifier=svm", P, "--set classifier must"),
        ("evaluate --model gamma --set select.k=3", P, "goes with --select"),
        (
            "evaluate --model gamma --select enn --folds 2",
            SQUARE,
            "Choose --set select.dissimilarity=scaled or",
        ),
        (
            "evaluate --model gamma --select enn --folds 2 "
            "--set select.dissimilarity=gbs",
            SQUARE,
            "no instance selected",
        ),
    ],
)
def test_bad_input_is_a_message_and_status_2(run, write, command, text, message):
    result = run(*command.split(), write(text))
    assert (result.status, result.out) == (2, "")
    assert message in result.err


def test_a_constant_column_changes_no_answer(run, write):
    path = write(
        "x,site,kind\n" + "".join(f"{x},1,{'ab'[x > 40]}\n" for x in range(0, 90, 3))
    )
    result, without = (
        run("evaluate", path, *GAMMA, "--json", *flags)
        for flags in ([], ["--drop", "site"])
    )
    assert json.loads(result.out)["classes"] == json.loads(without.out)["classes"]
    assert result.err == ""


def test_explain_shows_the_scores_theta_by_theta(run, write):
    command = [
        "predict",
        write(SQUARE),
        write("5,6\n", "test.csv"),
        *GAMMA,
        "--explain",
    ]
    assert run(*command).words.endswith(
        "B: at θ = 1 the scores are A 0, B 0.5 at θ = 0: A 0, B 0"
    )
    (why,) = json.loads(run(*command, "--json").out)["explanations"]
    assert why["rounds"][1] == {"theta": 1, "c": {"A": 0, "B": 0.5}}


@pytest.mark.parametrize(
    ("setting", "reason"),
    [
        ("stop=min", "at θ = 9: a 0.8333, b 0.8333 and 1 more"),
        ("unknown_threshold=1", "unknown: a tie"),
    ],
)
def test_explain_shortens_a_long_tie(run, write, setting, reason):
    learn = write("".join(f"{k},a\n{k},b\n" for k in range(12)))
    files = learn, write("0\n", "test.csv"), "--set", "levels=none"
    assert reason in run("predict", *files, *GAMMA, "--explain", "--set", setting).words


def test_explain_says_when_the_row_is_stored(run, write):
    options = ["--explain", "--set", "check_stored=true"]
    assert "it is stored" in run("predict", *[write(SQUARE)] * 2, *GAMMA, *options).out


def test_compare_adds_wilcoxon(run, write):
    # B - A is -.1, 0, -.1, .1, and all four of C - A are below 0.
    path = write("set,A,B,C\np,.9,.8,.7\nq,.9,.9,.6\nr,.8,.7,.7\ns,.7,.8,.6\n")
    rows = "C 0.0 10.0 0.125000 0.250000 no B 2.0 4.0 1.000000 1.000000 no"
    assert rows in run("compare", path).words
    tests = json.loads(run("compare", path, "--json").out)["wilcoxon"]
    assert [(t["method"], t["n"], t["p"]) for t in tests] == [
        ("B", 3, 1),
        ("C", 4, 1 / 8),
    ]


def test_compare_goes_on_without_wilcoxon_past_its_limit(run, write):
    result = run("compare", write("A,B\n" + "1,2\n" * 501))
    assert (result.status, "Wilcoxon" in result.out) == (0, False)
    assert "left out above 500 rows" in result.err


def test_reproduce_without_data_says_what_is_missing(run, tmp_path):
    result = run("reproduce", "gamma", "--data", tmp_path)
    assert (result.status, "balance.scale.arff is missing" in result.err) == (2, True)


def test_the_stop_on_the_tour_fits():
    lines = list(tour())
    assert "θ = 1: A 0, B 1/2" in lines[1]
    assert len(lines) <= 7
    assert max(map(len, lines)) <= 80
