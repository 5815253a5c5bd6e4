import pytest

from reference.cli import main, plot


@pytest.fixture
def drawn(monkeypatch, tmp_path, capsys):
    """Run a command with --plot, and give the axes of the picture that it saved."""
    save, figures = plot.save, []

    def keep(path, draw):
        figures.append(draw())
        save(path, lambda: figures[-1])

    monkeypatch.setattr(plot, "save", keep)

    def command(*arguments):
        status = main([*map(str, arguments), "--plot", str(tmp_path / "drawn.svg")])
        assert status == 0, capsys.readouterr().err
        return figures.pop().axes[0]

    return command
