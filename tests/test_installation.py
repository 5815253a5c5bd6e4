"""An installed copy works from another folder, with nothing else beside it."""

import shutil
import subprocess
import sys
import venv

import pytest

from tests.test_package import ROOT

pytestmark = pytest.mark.needs("build")


def test_a_wheel_runs_in_an_empty_environment(tmp_path):
    def run(*command):
        return subprocess.check_output(command, cwd=tmp_path, encoding="utf-8")

    # From a copy, so that nothing left by an earlier build can get in.
    shutil.copytree(ROOT / "reference", tmp_path / "source" / "reference")
    for name in "pyproject.toml", "README.md":
        shutil.copy(ROOT / name, tmp_path / "source")
    run(sys.executable, "-m", "build", "--no-isolation", "--wheel", "-o", ".", "source")
    (wheel,) = tmp_path.glob("*.whl")
    venv.create(tmp_path / "empty")
    scripts = tmp_path / "empty" / ("Scripts" if sys.platform == "win32" else "bin")
    pip = [sys.executable, "-m", "pip", "--python", scripts / "python"]
    run(*pip, "install", "--no-index", wheel)

    (package,) = (tmp_path / "empty").glob("[Ll]ib/**/site-packages/reference")
    assert (package / "py.typed").is_file()
    assert (package / "datasets" / "sources.toml").is_file()
    program = scripts / "pattern-reference"
    assert "Each finds its own row" in run(program)
    assert run(program, "run", "lernmatrix", "examples").count("\nok ") >= 20
    assert run(program, "run", "fuzzy-min-max", "examples").count("\nok ") == 7
    (tmp_path / "mine.csv").write_text("x,c\n1,a\n2,a\n8,b\n9,b\n")
    result = run(program, "evaluate", "mine.csv", "--model", "gamma", "--folds", "2")
    assert "4 rows, 1 features, 2 classes" in result
    ours = "reference.estimators:OnlineGFMM"
    result = run(program, "check", "gfmm-online", "--python", ours, "--max-rows", "20")
    assert " large)" in result
