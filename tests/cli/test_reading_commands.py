"""The tour and `show`."""

import json
import os
import shlex
import subprocess
import sys

import pytest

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


def test_the_index(run):
    words = run("show", "lernmatrix").words
    assert "Definition 8 lernmatrix.transform.tau9" in words
    assert words.index("Eq. (9) ") < words.index("Eq. (10) ")


@pytest.mark.parametrize(
    ("item", "names"),
    [
        *[
            (spelling, ["product", "recall"])
            for spelling in ["Eq. (14)", "eq 14", "eq14", "14", "(14)", "Equation 14"]
        ],
        ("Example 18", ["most_shared_ones_wins"]),
        ("example-8", ["recall"]),
        ("def 5", ["less_or_equal"]),
        ("4", ["sensitivity"]),
        ("figure 7", ["confusion_matrix"]),
        ("remark 2", ["order_is_inclusion"]),
        ("theorem 1", ["subtractive_recall_as_printed", "subtractive_recall"]),
        ("gamma9", ["gamma9"]),
        ("original.learn", ["learn"]),
    ],
)
def test_an_item_by_any_usual_spelling(run, item, names):
    found = json.loads(run("show", "lernmatrix", *item.split(), "--json").out)
    assert [entry["name"] for entry in found] == names


@pytest.mark.parametrize(
    ("words", "names"),
    [
        ("simpson eq 3", ["fits_on_average"]),
        ("gabrys-bargiela eq 3", ["ramp", "membership"]),
        ("mohammed-lim worked example", ["case", "fits_on_average", "efmnn"]),
        ("fuzzy-min-max eq 4", ["fits"]),  # and not the (4) of any article
        ("fuzzy-min-max later_first", ["later_first"]),  # which has no label
    ],
)
def test_the_fuzzy_paper_and_its_articles_each_have_their_own_items(run, words, names):
    found = json.loads(run("show", *words.split(), "--json").out)
    assert [entry["name"] for entry in found] == names


def test_a_decision_under_an_articles_label_is_listed_with_the_paper_too(run):
    for paper in "mohammed-lim", "fuzzy-min-max":
        assert "leaves two situations open" in run("show", paper, "decisions").words


def test_an_item_has_its_statement_example_and_code(run):
    out = run("show", "lernmatrix", "Definition 8").out
    assert out.index("Definition 8") < out.index(">>> tau9(1)") < out.index("def tau9(")


def test_a_long_section_is_listed_and_not_printed_in_full(run):
    listing = run("show", "fuzzy-min-max", "section", "II-A")
    assert "fuzzy_min_max.overlap.contract Section II-A: contraction" in listing.words
    assert "def " not in listing.out


def test_the_errata_and_the_decisions_are_kept_apart(run):
    errata, decisions = (
        run("show", "lernmatrix", w).words for w in ("errata", "decisions")
    )
    assert "Example 18 (could mislead)" in errata
    assert "Example 18" not in decisions
    assert "omits a hypothesis" not in errata
    assert "omits a hypothesis" in run("show", "lernmatrix", "caveats").words
    assert "no errata" in run("show", "fuzzy-min-max", "errata").out
    assert "one power of ten" in decisions


def test_an_unknown_item(run):
    result = run("show", "lernmatrix", "eq", "68")
    assert (result.status, result.out) == (2, "")
    assert "no item 'eq 68'" in result.err
