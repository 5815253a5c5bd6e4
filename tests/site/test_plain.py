"""The pages as a reader of the repository meets them, without the site."""

import re

import pytest

from reference.site import plain
from tests.test_docs import PAGES
from tests.test_package import ROOT

each_page = pytest.mark.parametrize(
    "page", PAGES, ids=lambda page: str(page.relative_to(ROOT))
)


def prose_of(page):
    return re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.DOTALL)


@each_page
def test_its_listings_are_up_to_date(page):
    assert page.read_text("utf-8") == plain.refreshed(page), "run -m reference.site"


@each_page
def test_every_link_leads_to_a_file_and_no_markup_needs_the_site(page):
    text = prose_of(page)
    addresses = re.findall(r"(?<!\\)\]\((?!https:)([^)#]+)", text)
    assert [a for a in addresses if not (page.parent / a).exists()] == []
    assert re.findall(r"^!!! .*|\]\[reference\.[\w.]+\]", text, re.MULTILINE) == []


def test_the_errata_that_could_mislead_come_before_a_table_of_the_rest():
    text = prose_of(ROOT / "docs" / "errata.md")
    headings = "# Lernmatrix, Example 18", "# Minor", "| Lernmatrix, Example 17 |"
    places = [text.index(heading) for heading in headings]
    assert places == sorted(places)
