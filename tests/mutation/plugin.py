"""A pytest plugin that makes each of mutmut's mutants cheap to judge.

mutmut runs the tests on the sound code, and then forks once for each mutant. The fork
would spend most of its time starting pytest and collecting the tests again, so here it
runs those that its parent collected.
"""

import contextlib
import resource
import time

import pytest
from hypothesis import HealthCheck, Phase, settings

EXAMPLES = 25
SECONDS_A_TEST = 4  # of processor time, so that a busy machine causes no time-out
BYTES = 2**31
TIMED_OUT = 36  # mutmut's exit status for it

collected = {}


def pytest_configure():
    from mutmut.runners.harness import PytestRunner

    PytestRunner.run_clean_tests = run_clean_tests
    PytestRunner.run_tests = run_tests
    settings.register_profile(
        "mutation",
        settings.get_profile("seeded"),
        max_examples=EXAMPLES,
        phases=[Phase.explicit, Phase.generate],
        report_multiple_bugs=False,
        suppress_health_check=list(HealthCheck),  # to be slow is not to be killed
    )
    settings.load_profile("mutation")


def pytest_collection_modifyitems(items):
    # Each mutant is a copy of its function, with a copy of the doctest.
    items[:] = [item for item in items if "__mutmut_" not in item.name]
    collected.update((item.nodeid, item) for item in items)


def run_clean_tests(runner, *, tests):
    """The control: the sound code must pass the tests as they are run on a mutant."""
    status = run_pytest(runner, tests, "--collect-only")
    for item in collected.values():
        if (error := failure(item)) is not None:
            error.add_note(f"in {item.nodeid}, with no mutant")
            raise error
    return status


def run_tests(runner, *, mutant_name, tests):
    """pytest's exit status. `tests` are those that reach the mutant, quickest first."""
    if mutant_name is None:
        status = run_pytest(runner, tests)
        run_pytest(runner, tests, "--collect-only")  # a collected test runs only once
        return status
    package = mutant_name.split(".")[1]
    set_limit(resource.RLIMIT_CORE, 0)
    set_limit(resource.RLIMIT_AS, BYTES)
    for name in tests:
        if name.split("/")[1] == package:
            set_limit(resource.RLIMIT_CPU, int(time.process_time()) + SECONDS_A_TEST)
            if (error := failure(collected[name])) is not None:
                # An endless loop may run out of memory before it runs out of time.
                return TIMED_OUT if isinstance(error, MemoryError) else 1
    return 0


def run_pytest(runner, tests, *options):
    collected.clear()
    with contextlib.chdir("mutants"):
        return runner.execute_pytest(
            [*runner._pytest_args_regular_run(tests), *options]
        )


def failure(item):
    """What the test raises, if anything."""
    try:
        item.ihook.pytest_runtest_setup(item=item)
        item.ihook.pytest_runtest_call(item=item)
    except (Exception, pytest.fail.Exception) as error:
        return error
    item.ihook.pytest_runtest_teardown(item=item, nextitem=None)
    return None


def set_limit(kind, limit):
    resource.setrlimit(kind, (limit, resource.getrlimit(kind)[1]))
