"""The built site, in a real browser with no network."""

import json
import os
import re
import subprocess
import sys

import pytest

from reference import index
from tests.test_package import ROOT

pytestmark = pytest.mark.needs("mkdocs", "material", "matplotlib", "chromium")

# Runs in a page that frames a chapter at the width wanted.
MEASURE = """
const page = document.querySelector("iframe").contentDocument;
const all = (selector) => [...page.querySelectorAll(`article ${selector}`)];
const box = (element) => element.getBoundingClientRect();
const beside = (item) => box(item.children[1]).left >= box(item.children[0]).right;
const prose = page.querySelector("article").cloneNode(true);
prose.querySelectorAll("pre, svg").forEach((element) => element.remove());
document.body.textContent = JSON.stringify({
  formulas: all("math").filter((math) => box(math).height > 0).length,
  pictures: all("figure svg").filter((svg) => box(svg).width > 200).length,
  raw: prose.textContent.match(/\\\\[a-zA-Z]+|\\$\\$|>>>/g),
  beside: [...new Set(all(".item").map(beside))],
  clipped: all(":is(pre > code, div.formula)")
    .filter((block) => block.scrollWidth > block.clientWidth + 1).length,
  overflows: page.documentElement.scrollWidth > page.documentElement.clientWidth,
});
"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    build = [sys.executable, "-m", "mkdocs", "build", "--strict", "--site-dir", folder]
    subprocess.run(build, cwd=ROOT, check=True)
    return folder


def measured(site, page, width, profile):
    frame = site / "frame.html"
    frame.write_text(
        f'<iframe src="{page}" width="{width}" height="900"></iframe>'
        f"<script>onload = () => {{ {MEASURE} }}</script>"
    )
    flags = [
        "--headless",
        "--disable-gpu",
        "--disable-background-networking",
        "--disable-component-update",
        "--host-resolver-rules=MAP * ~NOTFOUND",
        "--allow-file-access-from-files",
        f"--user-data-dir={profile}",
    ]
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        flags.append("--no-sandbox")  # it will not start as root otherwise
    command = ["chromium", *flags, "--dump-dom", frame.as_uri()]
    dom = subprocess.run(command, capture_output=True, text=True, timeout=120).stdout
    return json.loads(re.search(r"<body>(.*)</body>", dom, re.S)[1])


@pytest.mark.parametrize("width", [1600, 390])
@pytest.mark.parametrize("paper", index.PAPERS)
def test_a_chapter_renders_whole(site, paper, width, tmp_path):
    found = measured(site, f"papers/{paper}.html", width, tmp_path)
    assert found.pop("formulas") >= 8
    assert found.pop("pictures") >= 1
    wide = width > 1000
    assert found == {"raw": None, "beside": [wide], "clipped": 0, "overflows": False}


def test_no_page_loads_anything_from_elsewhere(site):
    loads = re.compile(r'<(?:script|img|link)[^>]* (?:src|href)="(?:https?:)?//[^>]*')
    pages = list(site.rglob("*.html"))
    assert len(pages) > 20
    assert [
        hit for page in pages for hit in loads.findall(page.read_text("utf-8"))
    ] == []
