"""The lessons' parts, without a browser. The short answers are the pages' doctests."""

import json
import re
from xml.etree import ElementTree

import pytest

from reference.site import browser, places
from reference.site.lessons import DEMOS, EXERCISES
from reference.site.lessons.parts import Writing, path_of

WRITTEN = [t for tasks in EXERCISES.values() for t in tasks if isinstance(t, Writing)]


def ask(**request):
    return json.loads(browser.answer(json.dumps(request)))


def replayed(name, **changes):
    demo = DEMOS[name]
    typed = {"rows": demo.rows, "queries": demo.queries, "params": demo.params}
    return ask(task="player", demo=name, **typed | changes)


@pytest.mark.parametrize("paper", EXERCISES)
def test_a_lesson_has_five_exercises_of_three_kinds(paper):
    assert len(EXERCISES[paper]) >= 5
    assert len({task.kind for task in EXERCISES[paper]}) == 3


@pytest.mark.parametrize("task", WRITTEN, ids=lambda task: task.name)
def test_a_solution_passes_and_its_starter_does_not(task):
    verdicts = (
        ask(task="function", exercise=task.name, code=code)["right"]
        for code in (task.solution, task.starter)
    )
    assert list(verdicts) == [True, False]


@pytest.mark.parametrize(
    ("name", "right", "slip"),
    [
        ("recall", "total == max(sums)", "total == max(0, *sums)"),
        ("class_score", "<=", "<"),
        ("is_deleted", "> own", "> len(neighbours) / 2 > own"),
        ("fits", "> theta", ">= theta"),
        ("membership", "min(1, gamma * worst)", "gamma * worst"),
        ("differential", "a is None", "not a"),
        ("criterion", "max(0, 1 - margin)", "abs(1 - margin)"),
    ],
)
def test_the_generated_inputs_find_a_likely_slip(name, right, slip):
    (task,) = [task for task in WRITTEN if task.name == name]
    verdict = ask(
        task="function", exercise=name, code=task.solution.replace(right, slip)
    )
    assert "but it should give" in verdict["output"]


@pytest.mark.parametrize("name", DEMOS)
def test_a_demonstration_shows_a_formula_that_a_chapter_lists(name):
    steps = ElementTree.fromstring(f"<ol>{replayed(name)['steps']}</ol>")
    assert all(step.find("div/svg") is not None for step in steps)
    shown = {
        place.get("data-formula") for place in steps.iterfind(".//*[@data-formula]")
    }
    named = {
        path_of(f) for functions in DEMOS[name].formulas.values() for f in functions
    }
    assert set() < shown <= named <= places.addresses().keys()


@pytest.mark.parametrize(
    ("name", "phrases"),
    [
        ("lernmatrix", ["gets class C", "A and B tie"]),
        ("lm-tau9", ["1 of 2 = 0.5", "1 of 1 = 1"]),
        ("gamma", ["query 0 at θ = 0", "query 1 at θ = 2", "A and B tie"]),
        ("enn", ["stays", "goes"]),
        (
            "gfmm-online",
            ["starts a box", "grows", "Contracting", "holds it already", "None passes"],
        ),
        ("agglo-2", ["Merging", "would meet", "is below σ"]),
        ("ranked", ["Exchange 2", "A missing value counts as 0"]),
    ],
)
def test_a_demonstration_meets_the_branches_that_its_lesson_promises(name, phrases):
    steps = replayed(name)["steps"]
    assert [phrase for phrase in phrases if phrase not in steps] == []


@pytest.mark.parametrize(
    "rows", ["0.5,a\n0.5,b", "0,?,a\n1,1,b\n?,0,?", "x;y;z;c\n0;0;0;a\n1;0,5;1;b"]
)
def test_any_small_table_can_be_drawn(rows):
    steps = replayed("gfmm-online", rows=rows, queries="")["steps"]
    assert not re.search(r"\b(nan|inf)\b", steps)
    assert ElementTree.fromstring(f"<ol>{steps}</ol>").find(".//path[@d]") is not None


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"rows": ""}, "in the learning rows: there are no rows"),
        ({"queries": "1"}, "queries, row 0"),
        ({"rows": "1,2,a\n" * 21}, "a trace shows at most 20"),
    ],
)
def test_a_fault_in_the_readers_rows_is_named(change, message):
    error = replayed("gamma", **change)["error"]
    assert (message in error, "whole=" in error) == (True, False)


def test_an_example_matches_only_if_it_gives_what_is_printed():
    def matches(code, printed):
        return ask(task="example", code=code, printed=printed, earlier=["x = 2"])[
            "matches"
        ]

    error = "Traceback (most recent call last):\nZeroDivisionError: division by zero"
    assert matches("x + 1", ">>> x + 1\n3") is True
    assert matches("x + 1", ">>> x + 1\n4") is False
    assert matches("x + 2", ">>> x + 1\n3") is None
    assert matches("x / 0", f">>> x / 0\n{error}") is True
