"""The lessons' parts, without a browser. The short answers are the pages' doctests."""

import json
import re
from xml.etree import ElementTree

import pytest

from reference.site import browser, places
from reference.site.browser.functions import shown
from reference.site.browser.player import form_of
from reference.site.lessons import DEMOS, WRITINGS
from reference.traces.practice import RECIPES
from tests.site.exercises import ALL, EXERCISES, WRITTEN


def ask(**request):
    return json.loads(browser.answer(json.dumps(request), len))


def replayed(name, settings=(), **changes):
    form = form_of(DEMOS[name].traced(name).problem, DEMOS[name].settings)
    form["settings"].update(settings)
    return ask(task="player.replay", method=name, **form | changes)


def cells(text):
    return [row.split("|") for row in text.split(";")]


def steps_of(result):
    return ElementTree.fromstring(f"<ol>{result['steps']}</ol>")


@pytest.mark.parametrize("paper", EXERCISES)
def test_a_lesson_has_five_exercises_of_three_kinds(paper):
    assert len(EXERCISES[paper]) >= 5
    assert len({task.kind for task in EXERCISES[paper]}) == 3


def test_the_fields_answers_are_what_the_solution_prints():
    for task in ALL:
        if not task.function:
            assert [*task.answers.values()] == task.solution.splitlines()[-1].split()
            assert all(
                re.fullmatch(r"[\d.]+", a) or a in task.choices
                for a in task.answers.values()
            )


@pytest.mark.parametrize("name", WRITINGS | WRITTEN)
def test_a_solution_passes_and_the_example_in_the_text_is_the_one_checked(name):
    task, check = WRITTEN[name], WRITINGS[name]
    starter = task.solution.partition("\n")[0] + " ..."
    for code, is_right in (task.solution, True), (starter, False):
        assert ask(task="functions.check", name=name, code=code)["right"] == is_right
    call = f"{name}({', '.join(map(repr, check.example))})"
    assert f"`{call}` is `{shown(check.literal(*check.example))}`" in task.text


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
    code = WRITTEN[name].solution.replace(right, slip)
    verdict = ask(task="functions.check", name=name, code=code)
    assert "but it should give" in verdict["output"]


@pytest.mark.parametrize("name", DEMOS)
def test_another_problem_fits_the_players_form_and_has_no_formula_that_it_lacks(name):
    def formulas(result):
        found = steps_of(result).iterfind(".//*[@data-formula]")
        return {place.get("data-formula") for place in found}

    lessons, other = replayed(name), ask(task="player.another", method=name, seed=1)
    assert all(step.find("div/svg") is not None for step in steps_of(lessons))
    assert set() < formulas(other) <= formulas(lessons) <= places.addresses().keys()
    assert RECIPES[name].settings.keys() == DEMOS[name].settings.keys()
    typed = replayed(name, **other["form"])["steps"]
    assert typed.partition("</li>")[2] == other["steps"].partition("</li>")[2]


@pytest.mark.parametrize(
    ("name", "phrases"),
    [
        ("lernmatrix-original", ["gets class C", "A and B tie"]),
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
    "rows", ["0.5|a;0.5|b", "0|?|a;1|1|b;?|0|?", "0|0|0|a;1|0,5|1/3|b"]
)
def test_any_small_table_can_be_drawn(rows):
    features = [""] * rows.partition(";")[0].count("|")
    result = replayed("gfmm-online", features=features, rows=cells(rows), queries=[])
    assert not re.search(r"\b(nan|inf)\b", result["steps"])
    assert steps_of(result).find(".//path[@d]") is not None


@pytest.mark.parametrize(
    ("name", "change", "message"),
    [
        ("gamma", {"rows": []}, "there are no rows"),
        ("gamma", {"rows": cells("(0, 1)|1|a")}, "row 0, sweet: '(0, 1)' is not a"),
        ("gamma", {"rows": cells("0|1| ")}, "row 0 has no class"),
        ("gamma", {"rows": cells("0|?|a")}, "row 0, sour: "),
        ("gamma", {"queries": cells("1|")}, "query 0, sour: the cell is empty"),
        ("gamma", {"rows": [["1", "2", "a"]] * 21}, "a trace shows at most 20"),
        ("gamma", {"settings": {"stop": "late"}}, "stop must be"),
        ("lm-tau9", {"rows": cells("0|0|a;0.55|1|b")}, "fewer digits with decimals"),
        ("gfmm-online", {"rows": cells("0|0|a;2|1|b")}, "row 1, width: "),
    ],
)
def test_a_fault_is_named_with_no_advice_that_the_page_cannot_follow(
    name, change, message
):
    error = replayed(name, **change)["error"]
    assert message in error
    assert not re.search("whole=|rows=|header|nominal|`", error)


def test_an_order_of_classes_is_never_a_number():
    rows = cells("1|1|2;2|1|1")
    result = replayed("ranked", {"order": "1,2"}, rows=rows)
    assert "in the order 1 ≺ 2." in result["steps"]


def test_lm_tau9_keeps_the_digits_of_rows_between_0_and_1():
    result = replayed("lm-tau9", rows=cells("0.1|0.2|a;0.4|0.3|b"), queries=[])
    assert "p = 4 bits" in result["steps"]


def test_a_ranked_query_with_a_gap_is_drawn_on_the_line_of_its_place():
    """With w = (1, 1), the query (2, ?) has the place 2, as row 0 has."""
    sketch = steps_of(replayed("ranked"))[-1].find("div/svg")
    ring, level = sketch.find("circle"), sketch.find("svg/path").get("d")
    x, y, dx, dy = map(float, re.findall(r"-?[\d.]+", level)[:4])
    across, down = float(ring.get("cx")) - x, float(ring.get("cy")) - y
    assert down == pytest.approx(across * dy / dx, abs=1)


def test_each_kind_of_line_has_a_key():
    steps = replayed("ranked")["steps"]
    assert all(f" {key}</span>" in steps for key in ("a pair", "a pair with a penalty"))


@pytest.mark.parametrize(
    ("printed", "code", "kind", "output"),
    [
        (">>> x + 1\n3", None, "right", "3\n"),
        (">>> x + 1\n4", None, "wrong", "3\n"),
        (">>> x + 1\n3", "x + 2", "edited", "4\n"),
        (">>> x + 1\n3", ">>> x + 1\n3\nif x:\n    print(5)", "edited", "3\n5\n"),
        (">>> x + 1\n3", "x\n{}[x]\nx", "failed", "2\nError in line 2:\nKeyError: 2\n"),
        (">>> {}[x]\n", None, "wrong", "Error in line 1:\nKeyError: 2\n"),
        (
            ">>> {}[x]\nTraceback (most recent call last):\nKeyError: 2\n>>> x\n2",
            None,
            "right",
            "Error in line 1:\nKeyError: 2\n2\n",
        ),
    ],
)
def test_an_example(printed, code, kind, output):
    result = ask(task="examples.run", printed=printed, code=code, earlier=[">>> x = 2"])
    assert result == {"kind": kind, "output": output}


def test_an_error_is_shown_even_after_too_much_output():
    code = "print('a' * 10**6)\n1 / 0"
    output = ask(task="examples.run", printed="", code=code, earlier=[])["output"]
    assert (len(output) < 21_000, "ZeroDivisionError" in output) == (True, True)
