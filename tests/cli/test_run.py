"""Running a paper's examples and theorems with `run`."""

import json
import re

import pytest

from reference import index
from reference.lernmatrix import order, transform
from tests.cli.test_tour import bare_python
from tests.edits import edited


@pytest.mark.parametrize("paper", [*index.PAPERS, *index.FOLLOW_UPS])
def test_a_whole_paper_passes(run, paper):
    result = run("run", paper)
    assert (result.status, result.err) == (0, "")
    assert ("what the paper prints" in result.out) == (
        paper in ("lernmatrix", "fuzzy-min-max")
    )
    if paper == "lernmatrix":
        lines = re.findall(r"^ok +(Example \d+|Lemma \d)\b", result.out, re.MULTILINE)
        examples = [f"Example {n}" for n in range(1, 21)]
        assert lines == [
            *(*examples[:13], "Lemma 1", examples[13], "Lemma 2", *examples[14:17]),
            *("Lemma 3", *examples[17:]),
        ]
        assert "Lemma 3: it holds in all 14,356 cases that meet" in result.out
    elif paper in ("gamma", "ranked"):
        assert "prints no worked example" in result.out


@pytest.mark.parametrize(
    "item",
    [
        *(f"lernmatrix Example {n}" for n in range(1, 21)),
        "simpson figure 8",
        *(f"gabrys-bargiela {item}" for item in ("figure 1", "figure 5", "table III")),
        *(f"mohammed-lim figure {n}" for n in (5, 6, 7)),
    ],
)
def test_each_printed_example_runs_by_its_name(run, item):
    first, *errata = json.loads(run("run", *item.split(), "--json").out)
    assert item.partition(" ")[2].lower() in first["item"].lower()
    assert first["summary"] == "it gives what the paper prints"
    assert all(each["item"].startswith("Erratum") for each in errata)


def test_an_example_shows_the_earlier_lines_that_it_needs_with_nothing_installed():
    out = bare_python("run", "lernmatrix", "example", "3").stdout
    assert out.index(">>> L = [(x1,") < out.index(">>> M = learn([*L,")
    assert "[[0, 0, 0, 0, 2], [1, 1, -1, -1, 1], [1, -1, 1, 1, -1]]" in out
    assert ">>> M = learn(L)" not in out


def test_an_erratum_shows_the_printed_value_and_the_right_one(run):
    out = run("run", "lernmatrix", "example", "18").out
    assert out.index("printed as z = (-1, -1, 2)") < out.index("\n[-1, -1, 1]")


def test_a_failure_names_the_item_and_shows_both_values(run):
    with edited(transform.tau9, "return [0, 1]", "return [0, 0]"):
        result = run("run", "lernmatrix", "example", "20")
    assert result.status == 1
    assert "FAILED Example 20: it does not give what the paper prints" in result.out
    got, printed = "([1, 0, 1, 0, 0, 0, 0, 0, 0, 0]", "([1, 0, 1, 0, 0, 1, 0, 1, 0, 1]"
    assert result.out.index(got) < result.out.index(printed)


@pytest.mark.parametrize(
    ("new", "said"),
    [("x[j] == 0", "it is false"), ("x[j + 1]", "stops with IndexError")],
)
def test_an_edit_can_break_a_lemma(run, new, said):
    with edited(order.characteristic_set, "x[j] == 1", new):
        result = run("run", "lernmatrix", "lemma", "1")
    assert result.status == 1
    assert f"FAILED Lemma 1: {'it ' if 'stops' in said else ''}{said}" in result.out


def test_without_a_hypothesis_the_smallest_counterexample_is_worked_out(run):
    result = run("run", "lernmatrix", "theorem", "1", "--without", "Unseen")
    assert result.status == 0
    # 0 is stored, and is below 1. Both rows sum to 0, so both are marked.
    assert "x = [[0], [1]] x_omega = [0] alpha = 1" in result.words
    assert "output = [1, 1] is_recalled = False below_no_other = True" in result.words


def test_a_hypothesis_that_is_not_needed_has_no_counterexample(run):
    words = run("run", "lernmatrix", "theorem 2", "--without", "subtractive").words
    assert "no counterexample was found" in words
    assert "1,364 cases with up to 5 bits" in words


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ("lernmatrix lemma 2 --without unseen", "it has distinct_outputs"),
        ("lernmatrix lemma 1 --without unseen", "it has none"),
        ("lernmatrix eq 14 --without unseen", "needs a lemma or a theorem"),
        ("lernmatrix --without unseen", "needs a lemma or a theorem"),
        ("lernmatrix table 3", "has no small example to run"),
        ("lernmatrix example 21", "has no item 'example 21'"),
    ],
)
def test_what_cannot_be_run_is_refused(run, arguments, said):
    result = run("run", *arguments.split())
    assert (result.status, result.out) == (2, "")
    assert said in result.err
