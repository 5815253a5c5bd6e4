"""The pages' scripts in a browser: players, examples and exercises."""

import re

import pytest

from reference import index
from reference.site.lessons import DEMOS, EXERCISES
from reference.site.lessons.parts import Writing
from tests.site.test_browser import pytestmark  # noqa: F401
from tests.test_docs import PAGES
from tests.test_package import ROOT

RUN_ALL = (ROOT / "tests" / "site" / "run_all.js").read_text("utf-8")
WITH_EXAMPLES = [
    page.relative_to(ROOT / "docs").with_suffix(".html").as_posix()
    for page in PAGES[1:]
    if re.search(
        "^(```pycon|<!-- code of|<!-- interface)", page.read_text("utf-8"), re.M
    )
]


def outcome(part, click=True):
    """Press the part's button, and give the kind of verdict with all that is said."""
    if click:
        part.locator(".run").click()
    verdict = part.locator(".verdict:not([data-kind=busy])")
    kind, said = verdict.get_attribute("data-kind"), verdict.inner_text()
    return kind, "\n".join([said, *part.locator(".output:visible").all_inner_texts()])


def title(player):
    return player.locator(".steps > li:visible strong").inner_text()


@pytest.mark.parametrize("paper", index.PAPERS)
def test_each_player_steps_both_ways_from_a_folder(visit, site, paper):
    page = visit(f"lessons/{paper}.html", root=f"{site.as_uri()}/")
    players = page.locator(".player").all()
    assert players
    for player in players:
        titles = player.locator(".steps strong").all_text_contents()
        seen = [title(player)]
        for name in "forward", "forward", "back":
            player.locator(f".{name}").click()
            seen.append(title(player))
        for key in "ArrowRight", "ArrowLeft", "End", "ArrowRight", "Home", "ArrowLeft":
            page.keyboard.press(key)
            seen.append(title(player))
        player.locator("[type=range]").fill("5")
        assert [*seen, title(player)] == [
            titles[k] for k in (0, 1, 2, 1, 2, 1, -1, -1, 0, 0, 4)
        ]
        assert player.locator(".steps > li:visible .sketch > svg").is_visible()
    assert "python3 -m http.server" in outcome(page.locator(".example").first)[1]


@pytest.mark.parametrize("path", WITH_EXAMPLES)
def test_every_example_runs_in_the_page_and_matches(visit, runtime, path):
    printed, with_buttons, failed = visit(path).evaluate(RUN_ALL)
    assert (with_buttons, failed) == (printed, [])
    assert printed > 0


def test_an_example_can_be_edited_stopped_and_reset(visit, runtime):
    example = visit("lessons/ranked.html").locator(".example").first
    assert outcome(example)[0] == "right"
    code = example.locator("textarea")
    code.fill(code.input_value().replace("w = [1, 1]", "w = [2, 0]"))
    assert outcome(example) == ("edited", "Your code gives:\n2 8 8\n")

    code.fill("while True: print('again')")
    example.locator(".run").click()
    example.get_by_text("Running…").wait_for()
    example.locator(".stop").click()
    assert "Stopped" in outcome(example, click=False)[1]

    code.fill("from reference.ranked import line\nline.dot = lambda w, x: 0\n1 / 0")
    assert "Error in line 3:\nZeroDivisionError" in outcome(example)[1]
    example.locator(".reset").click()
    assert outcome(example)[0] == "right"


def test_the_player_takes_the_readers_own_rows_and_theta(visit, runtime):
    player = visit("lessons/fuzzy-min-max.html").locator("#player-gfmm-online")
    player.get_by_text("Try your own rows").click()
    player.locator("[name=rows]").fill("0 0 <b>\n0.5 0.5 <b>\n1 1 c")
    for theta, expected in ("0.5", "Box 0 grows"), ("0.49", "Which box can take row 1"):
        player.locator("[name=theta]").fill(theta)
        assert outcome(player)[0] == "right"
        titles = player.locator(".steps strong").all_text_contents()
        assert (expected in titles, "Box 0 grows" in titles) == (True, theta == "0.5")
    assert (player.locator("b").count(), player.locator(".steps math").count() > 0) == (
        0,
        True,
    )
    player.locator("[name=theta]").fill("wide")
    assert "theta" in outcome(player)[1]
    player.locator(".reset").click()
    assert player.locator("[name=rows]").input_value() == DEMOS["gfmm-online"].rows


@pytest.mark.parametrize("paper", index.PAPERS)
def test_a_right_and_a_wrong_answer_get_their_verdicts(visit, runtime, paper):
    places = visit(f"lessons/{paper}.html").locator(".exercise").all()
    for place, task in zip(places, EXERCISES[paper], strict=True):
        if isinstance(task, Writing):
            # This is right on the example alone.
            memorised = f"def {task.name}(*a): return {task.literal(*task.example)!r}"
            answers = task.solution, f"from fractions import Fraction\n{memorised}"
        else:
            answers = task.answer.replace(" ", ", ").upper(), task.answer[:-1] + "9"
        for answer, kind in zip(answers, ["right", "wrong"], strict=True):
            place.locator("textarea, input").fill(answer)
            assert outcome(place)[0] == kind, answer


@pytest.mark.parametrize(
    ("file", "reply", "message"),
    [
        ("pyodide.asm.wasm", {"status": 404}, "status 404"),
        (
            "pyodide.asm.wasm",
            {"content_type": "text/plain", "body": "?"},
            "application/wasm",
        ),
        ("reference.zip", {"status": 404}, "status 404"),
    ],
)
def test_a_runtime_that_fails_to_load_says_so(visit, runtime, file, reply, message):
    page = visit("lessons/ranked.html")
    page.context.route(f"**/{file}", lambda route: route.fulfill(**reply))
    kind, said = outcome(page.locator(".example").first)
    assert (kind, "could not be loaded" in said, message in said) == (
        "fault",
        True,
        True,
    )


def test_without_a_copy_the_button_names_the_cdn(visit, runtime, site):
    from reference.site.assets import CDN

    def from_our_copy(route):
        file = site / "scripts" / "pyodide" / route.request.url.removeprefix(CDN)
        route.fulfill(path=file, headers={"Access-Control-Allow-Origin": "*"})

    page = visit("lessons/ranked.html")
    facts = (
        (site / "scripts" / "facts.js").read_text().replace('"pyodide/"', f'"{CDN}"')
    )
    page.context.route("**/facts.js", lambda route: route.fulfill(body=facts))
    page.context.route(f"{CDN}*", from_our_copy)
    page.reload()
    example = page.locator(".example").first
    assert "loads Python from cdn.jsdelivr.net" in example.locator(".run").inner_text()
    assert not any(url.startswith(CDN) for url in page.requests)
    assert outcome(example)[0] == "right"


@pytest.mark.parametrize(
    ("paper", "number", "right", "wrong"),
    [
        ("gamma", 1, "A: 0 and B: 3/2", "1.5, 0"),
        ("gamma", 2, "class A, at θ = 0", "θ = 0, class B"),
        ("lernmatrix", 2, "010110", "0101"),
        ("fuzzy-min-max", 2, "0.25-0.625, .625-1", "0.25 0.5 0.75 1"),
    ],
)
def test_an_answer_may_be_typed_in_the_readers_own_way(
    visit, paper, number, right, wrong
):
    place = visit(f"lessons/{paper}.html").locator(".exercise").nth(number - 1)
    for answer, kind in (right, "right"), (wrong, "wrong"):
        place.locator("input").fill(answer)
        assert outcome(place)[0] == kind
