"""The version, and faults of the machine, which get a status of their own."""

import os
import signal
import subprocess
import tomllib
from pathlib import Path

import pytest

import reference
from reference.cli import main
from tests.cli.test_long_runs import ENDLESS, posix, started
from tests.test_package import ROOT

linux = pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs Linux")
PIPES = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}


def test_the_version_is_the_distributions(capsys):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    assert reference.__version__ == project["version"]
    with pytest.raises(SystemExit):
        main(["--version"])
    assert capsys.readouterr().out == f"pattern-reference {project['version']}\n"


def ended(process):
    with process:
        # Any workers share the pipes, which therefore end only when they all have.
        said = process.communicate(timeout=60)[1].decode()
    return process.returncode, said


@linux
def test_a_full_device_is_named():
    with open("/dev/full", "w") as full:
        process = started(["show", "gamma"], stdout=full, stderr=subprocess.PIPE)
    message = "error: reading or writing failed: No space left on device\n"
    assert ended(process) == (3, message)


@posix
def test_a_closed_output_is_named():
    process = started(["show", "gamma"], **PIPES, preexec_fn=lambda: os.close(1))
    status, said = ended(process)
    assert (status, said.startswith("error: standard output is closed")) == (3, True)


def workers_of(process):
    """The ids of its two workers, once both have started."""
    children = Path(f"/proc/{process.pid}/task/{process.pid}/children")
    while len(ids := children.read_text().split()) < 2:
        assert process.poll() is None
    return list(map(int, ids))


@linux
def test_a_killed_worker_is_named():
    process = started([*ENDLESS, "--jobs", 2], **PIPES)
    os.kill(workers_of(process)[-1], signal.SIGKILL)
    status, said = ended(process)
    assert (status, "error: a worker process was killed" in said) == (3, True)


@linux
@pytest.mark.parametrize(
    ("sent", "status"), [("SIGTERM", 143), ("SIGKILL", -9)], ids=str
)
def test_no_worker_outlives_the_command(sent, status):
    process = started([*ENDLESS, "--jobs", 2], **PIPES)
    workers_of(process)
    process.send_signal(getattr(signal, sent))
    assert ended(process) == (status, "")
