"""One quick use of each command. The other files here go into each in depth."""

import json
import shlex

import pytest

from reference.cli.program import COMMANDS
from reference.datasets.download import sources
from tests.experiments.test_gamma import with_tiny_sets

# Two classes far apart. In stray.csv, one more row of b lies among those of a.
ROWS = "x,class\n1,a\n2,a\n3,a\n4,a\n21,b\n22,b\n23,b\n24,b\n"
USES = {
    "show": ("lernmatrix definition 8", "def tau9("),
    "run": ("lernmatrix example 2", "it gives what the paper prints"),
    "trace": ("rows.csv --model gfmm-online", "0 a 1 to 4 1 b 21 to 24"),
    "practice": ("--model enn --seed 0", "give the rows that are kept"),
    "evaluate": ("rows.csv --model gamma --folds 2", "accuracy 1.0000"),
    "predict": ("rows.csv rows.csv --model lm-tau9", "a a a a b b b b"),
    "select": ("stray.csv --method enn --set dissimilarity=euclidean", "24,b"),
    "study": ("rows.csv --model lm-tau9 --model agglo-2 --folds 2", "1.0000"),
    "compare": ("scores.csv", "Friedman"),
    "reproduce": ("gamma --data .", "iris 1.0000"),
    "check": (
        "lm-tau9 --python reference.estimators:LernmatrixTau9 "
        "--examples 5 --max-rows 9 --max-features 3",
        "passed",
    ),
}


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch, write):
    monkeypatch.chdir(with_tiny_sets(tmp_path))
    write(ROWS, "rows.csv")
    write(ROWS + "2.5,b\n", "stray.csv")
    write("set,A,B\np,0.9,0.8\nq,0.7,0.6\nr,0.8,0.5\n", "scores.csv")


def test_no_command_is_left_out():
    assert set(COMMANDS) == {*USES, "fetch", "vectors"}


@pytest.mark.parametrize("command", USES)
def test_a_command(run, command):
    arguments, expected = USES[command]
    result = run(command, *shlex.split(arguments))
    assert result.status == 0
    assert expected in result.words
    assert "2.5,b" not in result.out


def test_vectors(run):
    assert json.loads(run("vectors", "lm-tau9").out)["cases"]


def test_fetch_saves_no_file_with_a_wrong_checksum(run, tmp_path):
    first = sources("ranked")[0][0]
    (copy := tmp_path / "mirror" / first.address).parent.mkdir(parents=True)
    copy.write_text("not the data")
    mirror = (tmp_path / "mirror").as_uri()
    result = run("fetch", "ranked", "--data", "data", "--mirror", mirror)
    assert result.status == 2
    assert not (tmp_path / "data" / first.file).exists()
