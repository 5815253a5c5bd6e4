"""Programs in other languages, checked from pytest as a user would."""

import subprocess
from pathlib import Path

import pytest

from reference import InputError
from reference.oracle import Program, check
from tests.oracle.candidates import failed

EXAMPLES = Path(__file__).parent / "examples"


@pytest.mark.needs("gcc")
def test_the_c_program_fails_with_a_matrix_of_bytes(tmp_path):
    # The oracle's page, which is a test too, shows that it passes as it stands.
    source = (EXAMPLES / "lernmatrix.c").read_text("utf-8")
    (tmp_path / "bytes.c").write_text(source.replace("long *M", "signed char *M"))
    subprocess.run(["gcc", "-o", "bytes", "bytes.c"], cwd=tmp_path, check=True)
    report = failed("lernmatrix-original", Program(tmp_path / "bytes"))
    assert len(report.failure.case["X"]) >= 128


@pytest.mark.needs("node")
def test_the_javascript_program_passes():
    report = check(
        "lm-tau9",
        Program(["node", EXAMPLES / "lm_tau9.js"]),
        max_rows=30,
        max_features=9,
    )
    assert (report.large > 100, report.allowed > 0) == (True, True)


def test_a_program_that_ends_at_once_has_crashed():
    assert failed("holm", Program("true")).failure.kind == "crashed"


@pytest.mark.parametrize(
    ("platform", "word"),
    [("win32", r"C:\tools\fast.exe"), ("linux", "C:toolsfast.exe")],
)
def test_backslashes_are_kept_on_windows(monkeypatch, platform, word):
    monkeypatch.setattr("reference.oracle.programs.sys.platform", platform)
    with pytest.raises(InputError) as raised:
        check("lm-tau9", Program(r"C:\tools\fast.exe --quick"))
    assert word in str(raised.value).replace("\\\\", "\\")
