"""Programs in other languages, checked from pytest as a user would."""

import subprocess
from pathlib import Path

import pytest

from reference.oracle import Program, check
from tests.oracle.candidates import failed

EXAMPLES = Path(__file__).parent / "examples"


def compiled(source, folder):
    (folder / "program.c").write_text(source, "utf-8")
    subprocess.run(["gcc", "-O2", "-o", "program", "program.c"], cwd=folder, check=True)
    return Program(folder / "program")


@pytest.mark.needs("gcc")
def test_the_c_program_passes(tmp_path):
    program = compiled((EXAMPLES / "lernmatrix.c").read_text("utf-8"), tmp_path)
    assert check("lernmatrix-original", program).large > 100


@pytest.mark.needs("node")
def test_the_javascript_program_passes():
    report = check("lm-tau9", Program(["node", EXAMPLES / "lm_tau9.js"]), max_rows=70)
    assert (report.large > 100, report.allowed > 0) == (True, True)


def test_a_program_that_ends_at_once_has_crashed():
    assert failed("holm", Program("true")).failure.kind == "crashed"
