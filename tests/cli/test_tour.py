"""The tour."""

import os
import shlex
import subprocess
import sys

from tests.test_package import ROOT


def bare_python(*arguments, **environment):
    """Run the program with no site-packages, as in a fresh clone."""
    return subprocess.run(
        [sys.executable, "-S", "-m", "reference", *arguments],
        cwd=ROOT,
        env={**os.environ, "PYTHONIOENCODING": "utf-8", **environment},
        capture_output=True,
        encoding="utf-8",
    )


def test_the_tour_fits_two_screens_and_its_suggestions_run():
    tour = bare_python()
    lines = tour.stdout.splitlines()
    assert tour.returncode == 0
    assert len(lines) <= 48
    assert max(map(len, lines)) <= 80
    assert "10101 → 100   11001 → 010   10110 → 001" in tour.stdout
    assert "01 → 11 with τ[9]: 0110 → 10" in " ".join(tour.stdout.split())
    suggestions = lines[lines.index("Try next") + 1 :]
    assert suggestions
    for line in suggestions:
        assert bare_python(*shlex.split(line)[3:]).returncode == 0


def test_the_tour_survives_a_console_without_greek():
    assert bare_python(PYTHONIOENCODING="ascii").returncode == 0
