import csv
import io
import json
import os
import re
import signal
import subprocess
import sys
import time

import pytest

from reference.datasets import hepatitis, iris
from tests.cli.test_long_runs import posix, started
from tests.test_package import ROOT

MINE = """
class Cut:
    def __init__(self, at=5):
        self.at = at

    def fit(self, X, y):
        print("fitting")

    def predict(self, X):
        return ["b" if row[0] > self.at else "a" for row in X]
"""
LINE = "x,kind\n0,a\n1,a\n2,a\n7,b\n8,b\n9,b\n"


@pytest.fixture
def command(write, monkeypatch, tmp_path):
    """Two files, on which the cut at 5 is always right, and that at 7.5 errs once."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    write(MINE, "mine.py")
    files = [write(LINE, name).name for name in ("one.csv", "R&D_2.csv")]
    models = ["--model", "mine:Cut", "--model", "mine:Cut", "--set", "at=7.5"]
    yield ["study", *files, *models, "--folds", 3]
    sys.modules.pop("mine", None)


def test_the_table_marks_the_best_and_the_tests_follow(run, command):
    result = run(*command)
    assert (
        "data set Cut Cut at=7.5 one 1.0000 ± 0.0000 * 0.8333 ± 0.2887" in result.words
    )
    assert "Iman-Davenport: F(1, 1) = infinite" in result.out
    assert ("fitting" in result.out, "fitting" in result.err) == (False, True)


def test_compare_reads_the_results_file_and_the_csv_alike(run, command, write):
    tests = json.loads(run(*command, "--results", "kept.csv", "--json").out)["tests"]
    assert json.loads(run("compare", "kept.csv", "--json").out) == tests
    table = write(run(*command, "--format", "csv").out, "table.csv")
    assert json.loads(run("compare", table, "--json").out) == tests
    assert "lower is better" in run("compare", "kept.csv", "--measure", "bytes").out


def test_an_edited_model_is_run_afresh(run, command, write):
    run(*command, "--results", "kept.csv")
    assert "\n0 folds were run" in "\n" + run(*command, "--results", "kept.csv").err
    write(MINE.replace(" > ", " < ") + "\n", "mine.py")
    del sys.modules["mine"]
    assert "one 0.0000" in run(*command, "--results", "kept.csv").words
    assert "one 0.0000" in run("compare", "kept.csv").words


def test_an_edit_to_a_file_that_the_model_imports_runs_it_afresh(command, write):
    def study():
        arguments = [*map(str, command), "--results", "kept.csv"]
        return subprocess.run(
            [sys.executable, "-B", "-m", "reference", *arguments],
            env=os.environ | {"PYTHONPATH": str(ROOT)},
            capture_output=True,
            text=True,
        )

    late = "        from helper import HIGH, LOW\n        return [HIGH"
    write(MINE.replace('        return ["b"', late).replace('"a"', "LOW"), "mine.py")
    write("LOW, HIGH = 'ab'", "helper.py")
    assert re.search(r"one +1\.0000", study().stdout)
    assert re.search(r"(?m)^0 folds were run", study().stderr)
    write("LOW, HIGH = 'ba'", "helper.py")
    assert re.search(r"one +0\.0000", study().stdout)


def test_a_resumed_study_repeats_the_warnings(run, command, write):
    warning = 'import warnings; warnings.warn("it did not converge")'
    write(MINE.replace('print("fitting")', warning), "mine.py")
    run(*command, "--results", "kept.csv")
    again = "\n" + run(*command, "--results", "kept.csv").err
    assert ("\n0 folds" in again, "it did not converge" in again) == (True, True)


def test_compare_reads_a_results_file_in_any_encoding(run, command, write, tmp_path):
    run(*command, "--results", "kept.csv")
    saved = write((tmp_path / "kept.csv").read_text(), "saved.csv", "utf-16")
    expected = run("compare", "kept.csv").out
    assert run("compare", saved, "--encoding", "utf-16").out == expected != ""


def test_compare_does_not_mix_splits_or_take_half_a_cell(run, command, tmp_path):
    run(*command, "--results", "kept.csv")
    lines = (tmp_path / "kept.csv").read_text().splitlines(keepends=True)
    (tmp_path / "half.csv").write_text("".join(lines[:-1]))
    assert "the tests leave out R&D_2" in run("compare", "half.csv").err
    run(*command, "--results", "kept.csv", "--folds", 2)
    mixed = run("compare", "kept.csv")
    where = re.search("--where '(.*)'", mixed.err)[1]
    assert (mixed.status, run("compare", "kept.csv", "--where", where).status) == (2, 0)


def test_a_failure_stands_in_its_cell(run):
    models = "--model", "lm-tau9", "--model", "gfmm-online"
    result = run("study", iris().path, hepatitis().path, *models)
    assert (result.status, "hepatitis failed 0." in result.words) == (0, True)
    assert re.search(r"lm-tau9 failed on hepatitis: .*line \d+, .*--impute", result.err)


def test_a_grid_is_searched_and_shown(run, command):
    arguments = *command, "--model", "mine:Cut", "--grid", "at=-1,5", "--name", "tuned"
    cells = json.loads(run(*arguments, "--inner-folds", 2, "--json").out)["cells"]
    assert [fold["params"] for fold in cells["one"]["tuned"]["folds"]] == [
        {"at": 5}
    ] * 3


def test_names_stay_text_in_every_format(run, command):
    command += ["--name", "=a|b*_{%}"]
    markdown = run(*command, "--format", "markdown").out
    assert "| data set | Cut | =a&#124;b&#42;&#95;&#123;%} |" in markdown
    assert "| one | **1.0000 ± 0.0000** | 0.8333 ± 0.2887 |" in markdown
    latex = run(*command, "--format", "latex").out
    assert r"R\&D\_2 & \textbf{1.0000 ${\pm}$ 0.0000} & 0.8333" in latex
    header = next(csv.reader(io.StringIO(run(*command, "--format", "csv").out)))
    assert header[3] == " =a|b*_{%}"


@pytest.mark.parametrize(
    ("more", "message"),
    [
        ("--model mine:Absent", "defines no 'Absent'"),
        ("--model absent:Cut", "No module named 'absent'"),
        ("--model absent.py:Cut", "there is no file absent.py"),
        ("--model os:getcwd", "must have fit and predict"),
        ("--model mine:Cut", "two models are named 'Cut'"),
        ("--set k=3", "mine:Cut has no parameter 'k'"),
        ("--grid at=1,2", "not set elsewhere"),
        ("--set select.k=1", "goes with --select"),
        ("--control svm", "no method is named 'svm'"),
        ("--folds 7", "one: 6 rows are too few"),
        ("--results one.csv", "it is not a results file"),
    ],
)
def test_a_mistake_is_named_before_any_work(run, command, more, message):
    result = run(*command, *more.split())
    assert (result.status, result.out, "fitting" in result.err) == (2, "", False)
    assert message in result.err


def test_predict_takes_a_model_of_ones_own_or_a_selector(run, command, write):
    own = run(
        "predict", "one.csv", "one.csv", "--model", "mine.py:Cut", "--set", "at=7.5"
    )
    assert own.out.split() == list("aaaabb")
    noisy = write(LINE + "1.5,b\n", "noisy.csv")
    predict = "predict", noisy, write("x\n1.5\n", "new.csv"), "--model", "lm-tau9"
    edited = run(*predict, "--select", "enn", "--set", "select.dissimilarity=euclidean")
    assert (run(*predict).out, edited.out) == ("b\n", "a\n")


@pytest.mark.needs("numpy")
def test_a_model_that_imports_numpy_is_given_arrays(run, command, write):
    code = MINE.replace('print("fitting")', 'self.at = X[y == "a"].max() + 3')
    write("import numpy\n" + code, "mine.py")
    result = run("evaluate", "one.csv", "--model", "mine:Cut", "--folds", 3)
    assert "accuracy 1.0000" in result.words


@posix
def test_a_killed_study_goes_on_to_the_table_of_an_unbroken_one(run, tmp_path):
    path = tmp_path / "results.csv"
    study = ["study", iris().path, hepatitis().path, "--impute", "--folds", 10]
    study += ["--model", "lm-tau9", "--model", "gfmm-online"]
    with started(
        [*study, "--results", path, "--jobs", 2], start_new_session=True
    ) as process:
        while process.poll() is None and not (
            path.exists() and path.read_text().count("\n") > 15
        ):
            time.sleep(0.001)
        os.killpg(process.pid, signal.SIGKILL)
    resumed = run(*study, "--results", path)
    assert 0 < int(re.search(r"(\d+) folds were run", resumed.err)[1]) <= 25
    assert resumed.out == run(*study).out


@pytest.mark.data
@pytest.mark.needs("sklearn", "matplotlib", "pdflatex")
def test_the_manuals_page_ends_in_a_table_that_compiles_and_a_diagram(
    tmp_path, data_folder
):
    (tmp_path / "docs").symlink_to(ROOT / "docs")
    (tmp_path / "data").symlink_to(data_folder.absolute())
    page = (ROOT / "docs" / "study.md").read_text("utf-8")
    script = "".join(re.findall("^```bash\n(.*?)^```", page, re.MULTILINE | re.DOTALL))
    # The files are there, and no test may reach the network.
    script = script.replace(
        " fetch lernmatrix", f" fetch lernmatrix --mirror {tmp_path.as_uri()}"
    )
    script = script.replace("python3 ", f"'{sys.executable}' ")
    subprocess.run(["bash", "-ec", script], cwd=tmp_path, check=True)
    table = (tmp_path / "tables.tex").read_text("utf-8").partition(r"\end{tabular}")[0]
    assert sum(r"\textbf" in line for line in table.splitlines()) == 10
    assert (tmp_path / "ranks.pdf").read_bytes().startswith(b"%PDF")
    paper = r"\documentclass{article}\begin{document}\input{tables}\end{document}"
    (tmp_path / "paper.tex").write_text(paper)
    subprocess.run(
        ["pdflatex", "-halt-on-error", "paper.tex"], cwd=tmp_path, check=True
    )


def test_two_files_of_one_name_are_two_models(run, command, write, tmp_path):
    (tmp_path / "v2").mkdir()
    write(MINE.replace(" > ", " < "), "v2/mine.py")
    models = "--model", "mine.py:Cut", "--model", "v2/mine.py:Cut"
    result = run(*command[:3], *models, "--folds", 3)
    assert "one 1.0000 ± 0.0000 * 0.0000" in result.words


def test_a_model_that_cannot_be_pickled_is_made_in_each_worker(run, command, write):
    write(MINE.replace("self.at = at", "self.at, self.f = at, lambda: 0"), "mine.py")
    assert run(*command, "--jobs", 2).out == run(*command).out
