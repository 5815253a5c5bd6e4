"""The examples of the README and the docs. Those in `pycon` blocks are doctests."""

import re
import shlex
import subprocess
import sys

import pytest

from reference import index
from reference.cli import main
from reference.cli.models import SELECTORS
from reference.traces.methods import MODELS
from tests.experiments.test_gamma import with_tiny_sets
from tests.test_package import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
COMMAND = "python3 -m reference"
# The whole experiments take minutes, and have tests of their own.
SMALLER = {
    "fuzzy-min-max": ["--datasets", "iris", "--experiments", "order"],
    "ranked": ["--datasets", "hepatitis"],
}


def blocks(language):
    pattern = re.compile(rf"^```{language}\n(.*?)^```", re.MULTILINE | re.DOTALL)
    return [text for page in PAGES for text in pattern.findall(page.read_text("utf-8"))]


LINES = list(dict.fromkeys("".join(blocks("sh")).splitlines()))


def with_its_needs(line):
    needs = {"--plot": "matplotlib", "node ": "node", "tests.oracle": "numpy"}
    marks = [pytest.mark.needs(need) for word, need in needs.items() if word in line]
    with_data = "reproduce" in line or "fetch" in line
    return pytest.param(line, marks=marks + [pytest.mark.data] * with_data)


@pytest.mark.parametrize(
    "line", [with_its_needs(line) for line in LINES if line.startswith(COMMAND)]
)
def test_a_command(line, tmp_path, monkeypatch, capsys):
    for folder in "docs", "reference", "tests":
        (tmp_path / folder).symlink_to(ROOT / folder)
    monkeypatch.chdir(tmp_path)
    arguments = shlex.split(line.removeprefix(COMMAND))
    if arguments[:2] == ["reproduce", "gamma"]:
        arguments += ["--data", str(with_tiny_sets(tmp_path))]
    elif "reproduce" in arguments and "--datasets" not in arguments:
        arguments = [word for word in arguments if word != "--full"]
        arguments += SMALLER.get(arguments[1], [])
    if "fetch" in arguments:  # the files are there, and no test may reach the network
        arguments += ["--mirror", tmp_path.as_uri()]
    assert main(arguments) == 0
    assert capsys.readouterr().out


@pytest.mark.needs("sklearn", "imblearn", "matplotlib", "gcc")
@pytest.mark.parametrize("code", blocks("python"), ids=lambda code: code.split()[-1])
def test_a_script(code, tmp_path):
    (script := tmp_path / "example.py").write_text(code, "utf-8")
    runner = [sys.executable, *["-m", "pytest"] * ("\ndef test_" in code)]
    run = subprocess.run([*runner, script], cwd=ROOT, capture_output=True)
    assert (run.returncode, run.stderr) == (0, b"")


def test_the_readmes_taste_is_the_real_code():
    (taste,) = blocks("py")
    assert taste.strip() in [definition.code for definition in index.definitions()]


def test_the_page_of_commands_names_every_model_and_selector():
    page = (ROOT / "docs" / "commands.md").read_text("utf-8")
    kinds = {name: model.estimator for name, model in MODELS.items()} | SELECTORS
    assert [
        n for n, kind in kinds.items() if f"`{n}` | `{kind.__name__}`" not in page
    ] == []
