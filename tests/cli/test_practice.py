import json
import re

import pytest

from tests.traces.test_formats import compiled


def test_the_key_is_the_problem_followed_by_its_trace(run):
    command = "practice", "--model", "gfmm-online", "--seed", 3
    (problem,) = json.loads(run(*command, "--json").out)["steps"]
    first, *later = json.loads(run(*command, "--key", "--json").out)["steps"]
    assert first == problem
    assert (
        "Then classify (0." in first["text"],
        "gets class" in later[-1]["text"],
    ) == (
        True,
        True,
    )
    sheet = run(*command, "--format", "markdown").out
    assert (sheet.count("$$") // 2, "gets class" in sheet) == (5, False)


@pytest.mark.needs("matplotlib", "pdflatex")
def test_a_key_compiles_with_its_pictures(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    flags = "--key", "--format", "latex", "--plot", "my panels_1"
    key = run("practice", "--model", "enn", *flags).out
    compiled(key, tmp_path)
    log = (tmp_path / "trace.log").read_text("latin-1")
    assert len(set(re.findall(r"File: my panels_1/step-\d+\.png", log))) == 4


@pytest.mark.needs("matplotlib")
def test_markdown_ends_with_the_sheet(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page = run("practice", "--model", "enn", "--format", "markdown", "--plot", "a.png")
    assert page.out.endswith("](a.png)\n")


@pytest.mark.parametrize(("form", "kind"), [("latex", "svg"), ("markdown", "pdf")])
def test_a_picture_that_the_handout_cannot_show_is_refused(run, tmp_path, form, kind):
    flags = "--format", form, "--plot", tmp_path / "panels", "--plot-format", kind
    result = run("practice", "--model", "enn", *flags)
    assert (result.status, f"and not {kind}" in result.err) == (2, True)
    assert list(tmp_path.iterdir()) == []
