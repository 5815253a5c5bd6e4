"""The built site, served on loopback to a real browser that can reach nothing else."""

import json
import shutil
import subprocess
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tests.test_package import ROOT


class Quiet(SimpleHTTPRequestHandler):
    """Indexing takes seconds, so only a page opened with ?search has an index."""

    def translate_path(self, path):
        if not self.headers.get("Referer", "").endswith("?search"):
            path = path.replace("search_index.json", "nothing.json")
        return super().translate_path(path)

    def log_message(self, *arguments):
        pass


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    build = [sys.executable, "-m", "mkdocs", "build", "--strict", "--site-dir", folder]
    subprocess.run(build, cwd=ROOT, check=True)
    whole = json.loads((folder / "search" / "search_index.json").read_text("utf-8"))
    (folder / "search" / "nothing.json").write_text(json.dumps(whole | {"docs": []}))
    return folder


@pytest.fixture(scope="session")
def address(site):
    with ThreadingHTTPServer(
        ("127.0.0.1", 0), partial(Quiet, directory=site)
    ) as server:
        threading.Thread(target=server.serve_forever, args=[0.05]).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


@pytest.fixture(scope="package")
def browser():
    from playwright.sync_api import sync_playwright

    offline = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(
            executable_path=shutil.which("chromium"),
            args=[offline, "--no-proxy-server"],
        )
        yield chromium
        chromium.close()


@pytest.fixture
def visit(browser, address):
    """Open a page. Its `requests` are recorded, and an error in a script fails."""
    contexts, errors = [], []

    def page_at(path, width=1600, root=address, **settings):
        size = {"width": width, "height": 900}
        contexts.append(browser.new_context(viewport=size, **settings))
        page = contexts[-1].new_page()
        page.requests = []
        page.set_default_timeout(120_000)
        contexts[-1].on("request", lambda request: page.requests.append(request.url))
        page.on("pageerror", errors.append)
        page.goto(root + path)
        return page

    yield page_at
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def runtime(site, request):
    """Python for the browser, which the build copies in if npm has installed it."""
    if not (site / "scripts" / "pyodide").exists():
        give_up = pytest.fail if request.config.getoption("--no-skips") else pytest.skip
        give_up("needs the npm package pyodide; docs/tests.md has the command")
