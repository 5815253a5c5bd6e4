"""How the built site reads: its layout, its search, and what it loads."""

import pytest

from reference import index
from tests.test_docs import PAGES
from tests.test_package import ROOT

pytestmark = pytest.mark.needs(
    "mkdocs", "material", "matplotlib", "playwright", "chromium"
)

ALL = [p.relative_to(ROOT / "docs").with_suffix(".html").as_posix() for p in PAGES[1:]]
MEASURE = (ROOT / "tests" / "site" / "measure.js").read_text("utf-8")


@pytest.mark.parametrize("width", [1600, 390])
@pytest.mark.parametrize("paper", index.PAPERS)
@pytest.mark.parametrize("kind", ["papers", "lessons"])
def test_a_page_renders_whole(visit, kind, paper, width):
    found = visit(f"{kind}/{paper}.html", width).evaluate(MEASURE)
    assert (found.pop("formulas") >= 3, found.pop("pictures") >= 1) == (True, True)
    # On a phone, source keeps its lines and scrolls.
    assert found.pop("clippedCode") == 0 or width < 1000
    assert found == {
        "raw": None,
        "beside": [width > 1000] * (kind == "papers"),
        "clippedFormulas": 0,
        "leastCode": 13,
        "brokenNames": 0,
        "overflows": False,
    }


@pytest.mark.parametrize("width", [1600, 390])
def test_the_chapter_of_the_fuzzy_family_renders_whole(visit, width):
    found = visit("papers/fuzzy-family.html", width).evaluate(MEASURE)
    assert (found["formulas"] >= 3, found["raw"], found["overflows"]) == (
        True,
        None,
        False,
    )
    assert (found["clippedFormulas"], found["brokenNames"]) == (0, 0)


def test_no_page_loads_python_or_anything_from_elsewhere_before_a_click(visit, address):
    page = visit(ALL[0])
    for path in ALL[1:]:
        page.goto(address + path)
    assert len(ALL) > 20
    assert [url for url in page.requests if not url.startswith(address)] == []
    assert [url for url in page.requests if "pyodide" in url or ".zip" in url] == []


@pytest.mark.parametrize("paper", index.PAPERS)
def test_a_lesson_can_be_read_without_scripts(visit, paper):
    page = visit(f"lessons/{paper}.html", java_script_enabled=False)
    for summary in page.locator("article summary").all():
        summary.click()
    steps = page.locator(".player .steps > li")
    assert page.locator(".player .steps > li:visible").count() == steps.count() > 9
    assert page.locator(".player math:visible").count() > 5
    assert page.locator("details .highlight:visible").count() >= 5
    assert page.locator("article button:visible").count() == 0


@pytest.mark.parametrize(
    ("query", "function"),
    [
        *(
            (q, "weighted_expressions")
            for q in ["63", "eq 63", "Eq. 63", "equation 63"]
        ),
        ("(63)", "weighted_expressions"),
        ("64", "weighted_expressions"),  # inside the range (63)-(65)
        ("ranked eq 22", "cpl"),
        ("definition 8", "tau9"),
        ("simpson eq 1", "simpson_membership"),
        ("Mohammed and Lim fig. 7", "efmnn"),
    ],
)
def test_search_brings_a_numbered_item_first(visit, query, function):
    page = visit("index.html")
    page.locator(".md-search__input").press_sequentially(query)
    page.wait_for_function(
        "/matching/.test(document.querySelector('.md-search-result__meta').textContent)"
    )
    page.locator(".md-search-result__link").first.click()
    page.wait_for_url(f"**/papers/*.{function}")
    assert page.locator("h3:target").is_visible()


def test_a_copied_example_runs_as_it_is(visit):
    page = visit(
        "papers/lernmatrix.html", permissions=["clipboard-read", "clipboard-write"]
    )
    item = page.locator("[id='reference.lernmatrix.transform.tau9'] + .item")
    assert item.locator(".filename").inner_text() == "reference.lernmatrix.transform"
    item.locator(".example [data-clipboard-target]").first.click()
    names = {}
    exec(page.evaluate("navigator.clipboard.readText()"), names)
    assert names["tau9"](1) == [1, 0]
