from unittest import mock

from reference.cli import workers


def test_windows_gets_no_more_workers_than_it_allows(monkeypatch, capsys):
    monkeypatch.setattr(workers, "sys", mock.Mock(platform="win32"))
    with mock.patch.object(workers, "ProcessPoolExecutor") as pool, workers.workers(64):
        assert pool.call_args.args == (61,)
    assert "Windows allows 61 workers" in capsys.readouterr().err
