"""Progress, Ctrl-C, closed pipes, and the same results on any number of workers."""

import json
import os
import signal
import subprocess
import sys
import time

import pytest

from reference.datasets import iris
from reference.estimators import ENN, GammaClassifier, Preprocessor
from reference.evaluation import stratified_k_fold
from reference.experiments import validate
from tests.test_package import ROOT

EVALUATE = ["evaluate", iris().path, "--model", "gamma", "--select", "enn"]
# Each of its 150 folds takes seconds.
ENDLESS = [*EVALUATE[:-1], "genetic", "--validation", "leave-one-out"]
posix = pytest.mark.skipif(os.name != "posix", reason="needs terminals and signals")


def started(arguments, **options):
    command = [sys.executable, "-m", "reference", *map(str, arguments)]
    return subprocess.Popen(command, cwd=ROOT, **options)


def test_jobs_change_nothing_and_progress_stays_off_a_pipe(run):
    one, two = (run(*EVALUATE, "--json", "--jobs", jobs) for jobs in (1, 2))
    assert (one.status, one.err) == (0, "")
    assert one == two


def test_an_error_in_a_worker_still_names_its_line(run, write):
    path = write("x,c\n1,a\n2,a\n,b\n4,b\n")
    result = run("evaluate", path, "--model", "gamma", "--folds", 2, "--jobs", 2)
    assert (result.status, "line 4, column 'x'" in result.err) == (2, True)


@posix
@pytest.mark.parametrize("jobs", [1, 2])
def test_a_terminal_sees_progress_and_ctrl_c_ends_everything_quietly(jobs):
    screen, terminal = os.openpty()
    with started(
        [*ENDLESS, "--jobs", jobs],
        stdout=subprocess.PIPE,
        stderr=terminal,
        start_new_session=True,
        # A shell starts its background jobs, and so perhaps these tests, deaf to it.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        shown = os.read(screen, 1000)
        os.killpg(process.pid, signal.SIGINT)
        # The workers share this pipe, so it ends only when they all have.
        assert process.communicate(timeout=60)[0] == b""
    os.write(terminal, b"end")
    while not shown.endswith(b"end"):
        shown += os.read(screen, 1000)
    os.close(screen)
    os.close(terminal)
    assert process.returncode == 130
    assert shown.startswith(b"1/150 folds")
    assert b"Traceback" not in shown


@posix
@pytest.mark.parametrize(
    "arguments",
    [
        pytest.param([*EVALUATE, "--jobs", 2], id="evaluate"),
        pytest.param(
            ["reproduce", "fuzzy-min-max", "--jobs", 2],
            marks=pytest.mark.data,
            id="reproduce",
        ),
    ],
)
def test_a_closed_pipe_ends_the_run_quietly(arguments):
    nobody, pipe = os.pipe()
    os.close(nobody)
    with started(arguments, stdout=pipe, stderr=subprocess.PIPE) as process:
        assert process.communicate(timeout=100)[1] == b""
    os.close(pipe)
    assert process.returncode == 141


@posix
@pytest.mark.data
def test_a_killed_study_goes_on_to_the_results_of_an_unbroken_one(run, tmp_path):
    path = tmp_path / "results.csv"
    study = ["reproduce", "fuzzy-min-max", "--datasets", "iris,zelnik6", "--json"]
    study += ["--experiments", "theta,order"]
    jobs = 2 * (99 + 3 * 10)

    def rows():
        return path.read_text().count("\n") - 1 if path.exists() else 0

    def without_times(result):
        return json.loads(result.out, object_hook=lambda o: o | {"seconds": None})

    arguments = [*study, "--results", path, "--jobs", 2]
    with started(arguments, start_new_session=True) as process:
        while rows() < jobs / 3 and process.poll() is None:
            time.sleep(0.001)
        os.killpg(process.pid, signal.SIGKILL)
    finished = rows()
    assert finished < jobs
    resumed = run(*study, "--results", path)
    assert resumed.err.startswith(f"{jobs - finished} jobs were run")
    assert rows() == jobs
    assert without_times(resumed) == without_times(run(*study))


@pytest.mark.data
@pytest.mark.needs("distributed")
def test_a_dask_cluster_gives_the_same_results(data_folder):
    from distributed import Client, LocalCluster

    from reference.experiments import fuzzy_min_max

    def both(executor):
        steps = {
            "preprocessor": Preprocessor(),
            "selector": ENN(),
            "executor": executor,
        }
        X, y = iris().X, iris().y
        return (
            validate(GammaClassifier(), X, y, stratified_k_fold(y), **steps),
            fuzzy_min_max.reproduce(
                data_folder, datasets=["iris"], experiments=["order"], executor=executor
            ),
        )

    settings = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    with (
        LocalCluster(n_workers=2, threads_per_worker=1, **settings) as cluster,
        Client(cluster) as client,
    ):
        assert both(client.get_executor()) == both(None)
