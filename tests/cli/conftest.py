from types import SimpleNamespace

import pytest

from reference.cli import main


@pytest.fixture
def run(capsys):
    """Run a command; `words` is its output with the layout taken out."""

    def command(*arguments):
        status = main([str(argument) for argument in arguments])
        out, err = capsys.readouterr()
        return SimpleNamespace(
            status=status, out=out, err=err, words=" ".join(out.split())
        )

    return command
