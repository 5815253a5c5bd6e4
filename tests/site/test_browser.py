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


def measured(page):
    for width in 1600, 1280, 390:
        page.set_viewport_size({"width": width, "height": 900})
        page.evaluate("fitFormulas()")
        yield width, page.evaluate(MEASURE)


@pytest.mark.parametrize("paper", index.PAPERS)
@pytest.mark.parametrize("kind", ["papers", "lessons"])
def test_a_page_renders_whole(visit, kind, paper):
    for width, found in measured(visit(f"{kind}/{paper}.html")):
        assert (found.pop("formulas") >= 3, found.pop("pictures") >= 1) == (True, True)
        # On a phone, source keeps its lines and scrolls, and so does the index.
        wide = [
            found.pop("clippedCode"),
            found.pop("clippedIndex"),
            found.pop("drop") > 250,
        ]
        assert wide == [0, 0, False] or width < 1000
        assert found == {
            "raw": None,
            "beside": [width > 1400] * (kind == "papers"),
            "clippedFormulas": 0,
            "leastCode": 13,
            "brokenNames": 0,
            "overflows": False,
        }


def test_the_chapter_of_the_fuzzy_family_renders_whole(visit):
    for _, found in measured(visit("papers/fuzzy-family.html")):
        assert found["formulas"] >= 3
        faults = "raw", "overflows", "clippedFormulas", "brokenNames"
        assert [fault for fault in faults if found[fault]] == []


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


ITEMS = {
    **dict.fromkeys(
        ["63", "eq 63", "Eq. 63", "Eq.63", "equation 63", "(63)", "eq 63-"],
        "weighted_expressions",
    ),
    "64": "weighted_expressions",  # inside the range (63)-(65)
    "eq 63 lernmatrix": "weighted_expressions",
    "fuzzy eq 7": "friedman",
    "6": "balanced_accuracy",
    "ranked eq 22": "cpl",
    "definition 8": "tau9",
    "simpson eq 1": "simpson_membership",
    "Mohammed and Lim fig. 7": "efmnn",
}
# Words with many digits, among which the theme's library, unmended, invents five.
INVENTED = """() => {
  lunr.TokenSet._nextId = 1;
  const word = (_, i) => `${i ** 3 % 9973}${"ab"[i % 2]}${i % 89}`;
  const words = new Set(Array.from({ length: 3000 }, word));
  const found = lunr.TokenSet.fromArray([...words].sort()).toArray();
  return found.filter((word) => !words.has(word));
}"""


def test_search_brings_a_numbered_item_first_and_never_fails(visit):
    page, warnings = visit("index.html?search"), []
    page.on("console", lambda message: warnings.append(message.text))
    box, count = (
        page.locator(".md-search__input"),
        page.locator(".md-search-result__meta"),
    )

    def search(query):
        count.evaluate("count => { count.textContent = '' }")
        box.fill(query)
        box.press("End")  # the theme listens for keys
        count.get_by_text("matching").wait_for()
        return count.inner_text()

    found = search("agglo")
    assert (search("agglo-"), found.startswith("No")) == (found, False)
    for query, function in ITEMS.items():
        assert not search(query).startswith("No"), query
        link = page.locator(".md-search-result__link").first
        assert link.get_attribute("href").endswith(f".{function}"), query
    assert [text for text in warnings if "Invalid query" in text] == []
    assert page.workers[0].evaluate(INVENTED) == []
    box.press("Enter")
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
