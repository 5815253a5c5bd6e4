"""`fetch`, against a server on loopback."""

import hashlib
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from types import SimpleNamespace
from urllib.parse import unquote

import pytest

from reference import InputError, index
from reference.cli import main
from reference.datasets.download import Source, download, sources

BODY = b"1,2,a\n3,4,b\n"
SOURCE = Source("x/t.dat", "o/r/c/t 1.dat", len(BODY), hashlib.sha256(BODY).hexdigest())


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        address = unquote(self.path[1:])
        self.server.asked.append(address)
        if self.server.busy:
            self.send_response(self.server.busy_status)
            if retry_after := self.server.busy.pop(0):
                self.send_header("Retry-After", retry_after)
            self.end_headers()
            return
        if address not in self.server.files:
            self.send_error(404)
            return
        body = self.server.files[address]
        self.send_response(200)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body[: self.server.cut_at])

    def log_message(self, *arguments):
        pass


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.files, server.asked, server.cut_at = {SOURCE.address: BODY}, [], None
        server.busy, server.busy_status = [], 429
        server.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


def files_in(folder):
    return {p.relative_to(folder).as_posix() for p in folder.rglob("*") if p.is_file()}


def test_a_file_is_downloaded_once(server, tmp_path):
    assert [download(SOURCE, tmp_path, server.url) for _ in range(2)] == [True, False]
    assert files_in(tmp_path) == {"x/t.dat"}
    assert (tmp_path / "x/t.dat").read_bytes() == BODY
    assert server.asked == [SOURCE.address]


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        ({"cut_at": 5}, "cut short, at 5 of 12 bytes"),
        ({"files": {SOURCE.address: BODY.upper()}}, "wrong checksum"),
        ({"files": {SOURCE.address: BODY * 2}}, "wrong checksum"),
        ({"files": {}}, "cannot download.*404"),
    ],
)
def test_a_failed_download_leaves_no_file(server, tmp_path, fault, message):
    vars(server).update(fault)
    with pytest.raises(InputError, match=message):
        download(SOURCE, tmp_path, server.url)
    assert files_in(tmp_path) == set()


@pytest.fixture
def waits(monkeypatch):
    slept = []
    clock = SimpleNamespace(sleep=slept.append, time=lambda: 0)
    monkeypatch.setattr("reference.datasets.download.time", clock)
    return slept


def test_a_busy_host_is_given_the_time_that_it_asks_for(server, tmp_path, waits):
    server.busy, told = ["7", "Thu, 01 Jan 1970 00:00:30 GMT", None], []
    assert download(SOURCE, tmp_path, server.url, told.append)
    assert waits == [7, 30, 60]
    assert told[0] == "the host is busy; trying x/t.dat again in 7 s"


@pytest.mark.parametrize(("busy", "requests"), [(["1"] * 9, 5), (["3600"], 1)])
def test_the_waiting_ends_and_says_how_to_go_on(
    server, tmp_path, waits, busy, requests
):
    server.busy = list(busy)
    with pytest.raises(InputError, match=f"429.*kept; fetch again in {busy[0]} s"):
        download(SOURCE, tmp_path, server.url)
    assert (len(server.asked), len(waits)) == (requests, requests - 1)


def test_a_file_that_the_user_changed_is_not_overwritten(server, tmp_path):
    download(SOURCE, tmp_path, server.url)
    (tmp_path / "x/t.dat").write_text("mine")
    with pytest.raises(InputError, match="left as it is"):
        download(SOURCE, tmp_path, server.url)
    assert (tmp_path / "x/t.dat").read_text() == "mine"


def test_a_folder_that_cannot_be_made_is_named(server, write):
    with pytest.raises(InputError, match="cannot save"):
        download(SOURCE, write("a file, not a folder"), server.url)


def test_without_data_reproduce_says_to_fetch(tmp_path, capsys):
    for paper in index.PAPERS:
        assert main(["reproduce", paper, "--data", str(tmp_path)]) == 2
        assert f"fetch {paper}" in capsys.readouterr().err


@pytest.mark.data
@pytest.mark.parametrize("paper", index.PAPERS)
def test_fetch_fills_the_cache_and_gives_credit(
    paper, server, data_folder, tmp_path, monkeypatch, capsys
):
    files = sources(paper)[0]
    server.files = {s.address: (data_folder / s.file).read_bytes() for s in files}
    monkeypatch.delenv("REFERENCE_DATA")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    for new in len(files), 0:
        assert main(["fetch", paper, "--mirror", server.url]) == 0
        out = " ".join(capsys.readouterr().out.split())
        assert f" {new} files downloaded" in out
        assert "UCI Machine Learning Repository" in out
    assert files_in(tmp_path / "pattern-reference") == {s.file for s in files}


def test_a_refusal_is_busy_only_if_it_names_a_time(server, tmp_path, waits):
    server.busy, server.busy_status = ["7", None], 403
    with pytest.raises(InputError, match="403"):
        download(SOURCE, tmp_path, server.url)
    assert waits == [7]
