import sys

import pytest

from reference import InputError
from reference.common.loading import load


@pytest.fixture(autouse=True)
def own_imports(monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))
    yield
    sys.modules.pop("loaded", None)


def test_files_of_one_name_are_told_apart_and_each_is_run_once(write, tmp_path):
    (tmp_path / "other").mkdir()
    first, second = write("x = [1]", "loaded.py"), write("x = [2]", "other/loaded.py")
    assert [load(f"{file}:x") for file in (first, second)] == [[1], [2]]
    assert load(f"{first}:x") is load(f"{first}:x")


def test_a_file_that_failed_is_read_again(write):
    with pytest.raises(InputError, match=r"ZeroDivisionError.*loaded\.py, line 1"):
        load(f"{write('x = 1 / 0', 'loaded.py')}:x")
    assert load(f"{write('x = 100 / 25', 'loaded.py')}:x") == 4


@pytest.mark.parametrize(
    ("spec", "message"),
    [
        ("json", "not of the form MODULE:NAME"),
        ("absent.py:f", "there is no file absent.py"),
        ("absent:f", "ModuleNotFoundError"),
        ("json:f", "defines no 'f'"),
    ],
)
def test_what_cannot_be_loaded_is_named(spec, message):
    with pytest.raises(InputError, match=message):
        load(spec)
