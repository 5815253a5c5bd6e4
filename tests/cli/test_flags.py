"""A parameter that the library names is restated as what the user types."""

import ast
import re
import shlex

import pytest

from reference.cli.flags import Flags
from reference.cli.models import Choice
from tests.test_package import ROOT

ROWS = "x,kind\n" + "".join(f"{x},{'ab'[x // 10]}\n" for x in range(20))
BOTH = "evaluate --model knefmnn --select enn"
GENETIC = "evaluate --model knefmnn --select genetic --set select.classifier="


@pytest.mark.parametrize(
    ("command", "message"),
    [
        (f"{BOTH} --set max_rows=5", "raise --set max_rows\n"),
        (f"{BOTH} --set select.max_rows=5", "raise --set select.max_rows\n"),
        (f"{BOTH} --set max_rows=5 --jobs 2", "raise --set max_rows\n"),
        (f"{BOTH} --set select.max_rows=5 --jobs 2", "raise --set select.max_rows\n"),
        (f"{BOTH} --set k=0", "error: --set k must be at least 1"),
        (f"{BOTH} --set select.k=0", "error: --set select.k must be at least 1"),
        (
            f"{BOTH} --set select.levels=3 --set select.decimals=1",
            "--set select.decimals and --set select.levels are two codings",
        ),
        (f"{GENETIC}svm", "error: --set select.classifier must be one of"),
        # The selector fits the model, whose parameter it still is.
        (f"{GENETIC}knefmnn --set max_rows=5", "raise --set max_rows\n"),
        # No flag reaches a classifier that is not the model.
        (f"{GENETIC}ranked", "so `order` must list them"),
        ("select --method enn --set max_rows=5", "raise --set max_rows\n"),
        (f"{BOTH} --max-indices 5", "raise --max-indices\n"),
        (f"{BOTH} --folds 1", "error: --folds must be at least 2"),
        (f"{BOTH} --jobs 0", "error: --jobs must be at least 1"),
        (
            f"{BOTH} --nominal x --one-hot --max-categories 3",
            "raise --max-categories\n",
        ),
        (f"{BOTH} --encoding utf-32", "--encoding cp1252 or --encoding utf-16\n"),
    ],
)
def test_an_error_names_what_to_type(run, write, command, message):
    result = run(*command.split(), write(ROWS))
    assert result.status == 2
    assert message in result.err


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("0,1,2\n5,6,1\n7,8,2\n", "say which with --header or --no-header\n"),
        (",x,c\n0,5,a\n1,6,b\n", "leave it out with --drop 0."),
        ("x,c\n1,a\n2,a\n5more,b\n", "name it with --nominal\n"),
        ("colour,kind\nred,a\nblue,b\n", "header; --no-header makes it a row\n"),
    ],
)
def test_the_readers_errors_and_remarks_name_its_flags(run, write, text, message):
    assert message in run("select", write(text), "--method", "enn").err


def test_a_doubt_about_scores_names_both_flags(run, write):
    result = run("compare", write("set,A,B,Mean\np,1,3,2\nq,2,4,3\n"))
    assert "with --drop Mean, or take it with --keep Mean\n" in result.err


def test_a_parameter_keeps_its_owner_when_the_row_becomes_a_line(run, write):
    path = write("x,kind\n" + "0,a\n0,b\n" * 5)
    said = run("evaluate", path, "--model", "gamma", "--select", "snn").err
    assert re.search(r"line \d+: SNN .* change the --set select.dissimilarity,", said)


def test_an_advised_value_can_be_pasted_into_a_shell(run, write):
    path = write(ROWS.replace(",a", ",so so").replace(",b", ",doctor's best"))
    command = "evaluate", path, "--model", "ranked"
    advice = shlex.split(run(*command).err.partition("as in ")[2])
    assert advice == ["--set", "order=so so,doctor's best"]
    assert run(*command, *advice).status == 0


def test_a_selector_that_stands_in_place_of_a_model_has_no_prefix():
    choice = Choice(select="enn", set=["k=2"])
    assert choice.selector().k == 2
    for owner in None, "ENN":
        assert Flags([], choice).restate("lower `k`", owner) == "lower --set k"


@pytest.mark.parametrize(
    "message",
    ["no column is named '`drop`'", "see `shortcuts`", "`drop=a b`", "run `drop it`"],
)
def test_what_is_no_parameter_is_left_as_it_is(message):
    assert Flags(["drop"], Choice()).restate(message) == message


def test_the_oracles_report_names_flags_and_quotes_a_crash_as_it_is(run, write):
    code = "import time\ndef slow(c): time.sleep(60)\n"
    code += "def bad(c): raise OSError('a `seed`')"
    command = "check", "lm-tau9", "--python"
    path = write(code, "mine.py")
    assert "longer --timeout" in run(*command, f"{path}:slow", "--timeout", 0.1).out
    assert "a `seed`" in run(*command, f"{path}:bad").out


@pytest.mark.parametrize(
    "package",
    ["common", "datasets", "estimators", "evaluation", "experiments", "oracle"],
)
def test_no_text_of_the_library_names_a_flag(package):
    texts = []
    for path in (ROOT / "reference" / package).rglob("*.py"):
        if package == "experiments" and path.stem in ("report", "rows"):
            continue  # these are the text of the command `reproduce`
        nodes = list(ast.walk(ast.parse(path.read_text("utf-8"))))
        docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
        constants = [node for node in nodes if isinstance(node, ast.Constant)]
        texts += [str(node.value) for node in constants if node not in docstrings]
    assert texts
    assert [text for text in texts if re.search(r"--[a-z]", text)] == []
