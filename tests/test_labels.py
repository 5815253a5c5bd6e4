"""Finding a test by the paper's label."""

import subprocess
import sys

import pytest

from tests.test_package import ROOT


@pytest.mark.parametrize(
    ("label", "names"),
    [
        ("Example 1", ["original.learn"]),
        ("example_19 or Eq. (47)", ["lernmatrix.johnson_mobius", "transform.tau9"]),
    ],
)
def test_pytest_finds_an_item_by_its_label(label, names):
    command = [sys.executable, "-m", "pytest", "-q", "--co", "reference/lernmatrix"]
    out = subprocess.check_output([*command, "-k", label], cwd=ROOT, encoding="utf-8")
    found = [line for line in out.splitlines() if "::" in line]
    assert len(found) == len(names)
    assert all(map(str.endswith, found, names))
