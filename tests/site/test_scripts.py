"""The pages' scripts in a browser: players, examples and exercises."""

import re
from xml.etree import ElementTree

import pytest

from reference import index
from reference.site.lessons import WRITINGS
from reference.traces.practice import practice
from tests.site.exercises import EXERCISES, WRITTEN
from tests.site.test_browser import pytestmark  # noqa: F401
from tests.test_docs import PAGES
from tests.test_package import ROOT

RUN_ALL = (ROOT / "tests" / "site" / "run_all.js").read_text("utf-8")
# The verdict on the right values with any two different ones exchanged.
MISPLACED = """(place, right) => {
  const fields = place.querySelectorAll("input, select");
  return right.flatMap((a, i) => right.flatMap((b, j) => {
    if (j >= i || a === b) return [];
    const values = right.with(i, b).with(j, a);
    fields.forEach((field, k) => { field.value = values[k]; });
    place.querySelector(".run").click();
    return place.querySelector(".verdict").dataset.kind;
  }));
}"""
CUT_AND_SIGN = """async (step) => {
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  const edge = (part) => part?.getBoundingClientRect().right;
  const isCut = edge(step.querySelector("table")) > edge(step) + 1;
  return [isCut, step.innerText.includes("Scroll sideways")];
}"""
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


def check_examples(page):
    printed, with_buttons, failed = page.evaluate(RUN_ALL)
    assert (with_buttons, failed) == (printed, [])
    assert printed > 0


# A lesson's examples run with its exercises, so that Python is loaded once for both.
@pytest.mark.parametrize("path", [p for p in WITH_EXAMPLES if "lessons/" not in p])
def test_every_example_runs_in_the_page_and_matches(visit, runtime, path):
    check_examples(visit(path))


def test_an_example_runs_alone_whatever_was_done_to_the_one_before(visit, runtime):
    page = visit("papers/gamma.html")
    item = page.locator("[id='reference.gamma.coding.word_pair'] + .item")
    first, second = item.locator(".example").all()[:2]  # only the first has the import
    assert outcome(first)[0] == "right"
    code = first.locator("textarea")

    code.fill("print('so far')\nwhile True: pass")
    assert outcome(first, click=False) == ("", "")
    first.locator(".run").click()
    first.locator(".output").get_by_text("so far").wait_for()
    first.locator(".stop").click()
    assert re.match("Stopped.*\nso far", outcome(first, click=False)[1])
    assert outcome(second)[0] == "right"

    code.fill(">>> x = 2\nx += 1\n>>> x")
    assert outcome(first) == ("edited", "Your code gives:\n3\n")
    code.fill(
        "from reference.gamma import coding\ncoding.word_pair = print\n"
        "assert 1 > 2\nprint('all checks passed')"
    )
    kind, said = outcome(first)
    assert (kind, said.endswith("line 3:\nAssertionError\n")) == ("failed", True)
    assert outcome(second)[0] == "right"
    first.locator(".reset").click()
    assert outcome(first)[0] == "right"


def paste(cell, text):
    cell.evaluate(
        """(cell, text) => {
          const clipboardData = new DataTransfer();
          clipboardData.setData("text/plain", text);
          cell.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
        }""",
        text,
    )


def listed_rows(player):
    """The rows as the first step lists them, with their header."""
    rows = player.locator(".steps > li:first-child tr").all_inner_texts()
    return [row.split("\t")[1:] for row in rows]


def answer(place, values):
    for field, value in zip(place.locator("input, select").all(), values, strict=True):
        is_choice = field.evaluate("field => field.matches('select')")
        (field.select_option if is_choice else field.fill)(value)
    return outcome(place)[0]


def test_a_students_work_outlasts_a_reload_and_goes_when_it_is_cleared(visit, runtime):
    page = visit("lessons/gamma.html", 1280)
    player, example = page.locator("#player-gamma"), page.locator(".example").first
    question, writing = page.locator(".exercise").first, page.locator(".exercise").last
    assert answer(question, ["0", "3/2"]) == "right"
    writing.locator("textarea").fill(WRITTEN["is_deleted"].solution)
    assert outcome(writing)[0] == "right"
    outcome(example)
    example.locator("textarea").fill("1 + 1")
    player.get_by_text("Try your own rows").click()
    player.get_by_label("row 0, sweet").fill("2")
    assert outcome(player.locator("details"))[0] == "right"
    back, header = (
        part.bounding_box()
        for part in (player.locator(".back"), page.locator(".md-header"))
    )
    assert header["y"] + header["height"] <= back["y"] < 300
    player.locator("[type=range]").fill("7")
    for key in ".np,":
        player.locator(".forward").press(key)

    def state():
        return [
            page.url,
            title(player),
            player.locator("[type=range]").input_value(),
            player.locator(".counter").inner_text(),
            player.locator(".steps > li:first-child td").all_text_contents(),
            page.locator("article :is(input, textarea)").evaluate_all(
                "fields => fields.map((field) => field.value)"
            ),
            page.locator(".exercise .verdict").all_inner_texts(),
        ]

    before = state()
    assert (before[0].endswith("gamma.html"), before[2], before[4][1]) == (
        True,
        "7",
        "2",
    )
    page.reload()
    assert state() == before
    page.locator("article").get_by_role("link", name="the glossary").click()
    page.wait_for_url("**/glossary.html")
    page.go_back()
    assert state() == before

    page.on("dialog", lambda dialog: dialog.accept())
    with page.expect_navigation():
        page.get_by_text("Clear my work").click()
    assert "pattern-reference" not in page.evaluate("Object.keys(localStorage).join()")
    assert (title(player), example.locator("textarea").count()) == ("The rows", 0)
    assert writing.locator("textarea").input_value() == (
        "def is_deleted(label, neighbours):\n    ..."
    )


def test_the_player_takes_the_readers_own_rows_and_makes_up_others(visit, runtime):
    player = visit("lessons/fuzzy-min-max.html").locator("#player-gfmm-online")
    own, lessons = player.locator("details"), listed_rows(player)
    for seed in 1, 2:
        assert outcome(player.locator(".another")) == ("", "")
        X = practice("gfmm-online", seed).problem.X
        assert [list(map(float, row[:2])) for row in listed_rows(player)[1:]] == X
    own.locator("summary").click()
    assert own.get_by_label("row 0, width").input_value() == str(X[0][0])

    rows = "u|v|w|kind", "0|0|0|<b>", "|||", "0,5|1/2|0|<b>", "1|1|1|1 a", ""
    paste(
        own.get_by_label("The name of feature 0"), "\r\n".join(rows).replace("|", "\t")
    )
    paste(own.get_by_label("query 0, u"), "0\t0\t1")
    for theta, grows in ("0,5", True), ("0.49", False):
        own.locator("[name=theta]").fill(theta)
        assert outcome(own, click=False) == ("", "")
        assert outcome(own)[0] == "right"
        titles = player.locator(".steps strong").all_text_contents()
        assert ("Box 0 grows" in titles) == grows
    assert listed_rows(player) == [
        ["u", "v", "w", "class"],
        ["0", "0", "0", "<b>"],
        ["0.5", "0.5", "0", "<b>"],
        ["1", "1", "1", "1 a"],
    ]
    assert player.locator("b").count() == 0
    labels = player.locator("[data-formula]:has(math) small").all_text_contents()
    assert "Eq. (4): expansion.fits" in labels
    assert player.locator(".save").count() == len(titles)
    own.get_by_label("row 1, u").fill("1,5, 2,5, A")
    assert outcome(own)[1].startswith("row 1, u: '1,5, 2,5, A' is not a number")
    own.get_by_text("Empty the cells").click()
    assert "there are no rows" in outcome(own)[1]
    own.locator(".reset").click()
    assert listed_rows(player) == lessons
    assert own.get_by_label("row 1, width").input_value() == "0.4"


def test_a_table_that_is_too_wide_says_so_and_scrolls_by_the_arrow_keys(visit):
    player = visit("lessons/ranked.html", 390).locator("#player-ranked")
    step = player.locator(".steps > li:visible")
    signs = []
    for number in range(1, player.locator(".steps > li").count() + 1):
        player.locator("[type=range]").fill(str(number))
        is_cut, has_sign = step.evaluate(CUT_AND_SIGN)
        assert is_cut == has_sign, number
        signs += [number] * has_sign
    player.locator("[type=range]").fill(str(signs[0]))
    step.locator(".numbers[tabindex='0']").press("ArrowRight")
    table = step.locator(".numbers").element_handle()
    player.page.wait_for_function("table => table.scrollLeft > 0", arg=table)
    assert player.locator("[type=range]").input_value() == str(signs[0])


def test_the_pictures_agree_with_the_numbers(visit, runtime):
    inside = """(step) => [...step.querySelectorAll(".sketch > svg .band")]
    .map((band) =>
      [...step.querySelectorAll(".sketch > svg .mark:not(.none)")].map((mark) => {
        const { e, f } = mark.transform.baseVal[0].matrix;
        return band.isPointInFill(new DOMPoint(e, f));
      }))"""
    page = visit("lessons/gamma.html")
    player = page.locator("#player-gamma")
    player.get_by_text("Try your own rows").click()
    paste(player.get_by_label("query 0, sweet"), "1.5\t0.5\n2.9\t-0.5\n0.1\t1.9")
    assert outcome(player.locator("details"))[0] == "right"
    steps = player.locator(".steps > li:has(.band)").all()
    assert len(steps) > 3
    for step in steps:
        step.evaluate("step => { step.hidden = false }")
        cells = [step.locator(f"td:nth-child({j})").all_text_contents() for j in (3, 4)]
        assert step.evaluate(inside) == [[c.endswith("1") for c in cs] for cs in cells]


def test_a_figure_is_saved_with_its_key_in_the_light_colours(visit):
    page = visit("lessons/gamma.html", color_scheme="dark")
    for figure, word in (
        (".stills .sketch:has(.arc)", "to a neighbour"),
        ("figure", "deleted"),
    ):
        with page.expect_download() as download:
            page.locator(figure).locator(".save").click()
        svg = download.value.path().read_text("utf-8")
        assert download.value.suggested_filename.endswith(".svg")
        assert word in "".join(ElementTree.fromstring(svg).itertext())
        assert ("var(" in svg, bool(re.search("0, 114, 178|#0072b2", svg))) == (
            False,
            True,
        )


@pytest.mark.parametrize("paper", index.PAPERS)
def test_only_the_right_values_in_the_right_fields_are_accepted(visit, runtime, paper):
    check_examples(page := visit(f"lessons/{paper}.html"))
    places = page.locator(".exercise").all()
    for place, task in zip(places, EXERCISES[paper], strict=True):
        if task.function:
            # This is right on the example alone.
            check = WRITINGS[task.function]
            memorised = (
                f"def {task.function}(*a): return {check.literal(*check.example)}"
            )
            codes = task.solution, memorised
            for code, kind in zip(codes, ["right", "wrong"], strict=True):
                place.locator("textarea").fill(code)
                assert outcome(place, click=False) == ("", "")
                assert outcome(place)[0] == kind, code
            continue
        right = list(task.answers.values())
        assert answer(place, right) == "right"
        assert [
            said for said in place.evaluate(MISPLACED, right) if said == "right"
        ] == []
        others = [choice for choice in task.choices if choice != right[-1]]
        assert answer(place, [*right[:-1], *(others or ["9"])[:1]]) == "wrong"


def test_a_field_takes_one_number_as_the_reader_writes_it(visit):
    place = visit("lessons/gamma.html").locator(".exercise").first
    kinds = {
        "right": ["1,5", " 3 / 2 ", "+1.50"],
        "wrong": ["–1.5", "−3/2", "15"],
        "fault": ["B = 1.5", "1.5 0", "1 1/2", "3/0", ""],
    }
    for kind, texts in kinds.items():
        assert [answer(place, ["−0", text]) for text in texts] == [kind] * len(texts)
    place.get_by_label("Score of A").fill("1")
    assert outcome(place, click=False) == ("", "")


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
