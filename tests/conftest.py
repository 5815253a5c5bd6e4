import importlib.util
import os
import shutil
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")

DATA = os.environ.get("REFERENCE_DATA")

# The tests of the papers, and one of each command. The rest of tests/ is marked `slow`.
QUICK = (
    *("tests/lernmatrix", "tests/gamma", "tests/fuzzy_min_max", "tests/ranked"),
    *("tests/common", "tests/cases", "tests/test_package.py"),
    "tests/cli/test_every_command.py",
)


def pytest_addoption(parser):
    parser.addoption(
        "--no-skips",
        action="store_true",
        help="fail, rather than skip, a test whose data or modules are absent",
    )


def pytest_configure(config):
    chooses = config.option.markexpr or config.option.keyword
    if config.args_source == config.ArgsSource.TESTPATHS and not chooses:
        config.option.markexpr = "not (slow or data or needs)"


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if item.nodeid.startswith("tests/") and not item.nodeid.startswith(QUICK):
            item.add_marker("slow")


def pytest_runtest_setup(item):
    give_up = pytest.fail if item.config.getoption("--no-skips") else pytest.skip
    if item.get_closest_marker("data") and not (DATA and Path(DATA).is_dir()):
        give_up("REFERENCE_DATA does not name a folder of the papers' data sets")
    for marker in item.iter_markers("needs"):
        for name in marker.args:
            if not (importlib.util.find_spec(name) or shutil.which(name)):
                give_up(f"needs {name}: a program, or a module of `dev` or `docs`")


@pytest.fixture(scope="session")
def data_folder():
    """The papers' data sets. A test that takes this is marked `data`."""
    return Path(DATA)


@pytest.fixture
def write(tmp_path):
    """Save text, byte for byte, and give the file's path."""

    def save(text, name="data.csv", encoding="utf-8"):
        path = tmp_path / name
        path.write_bytes(text.encode(encoding))
        return path

    return save
