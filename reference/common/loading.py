"""Loading a user's own class or function, named as MODULE:NAME or as FILE.py:NAME."""

import hashlib
import importlib
import importlib.util
import os
import sys
from functools import reduce
from pathlib import Path
from types import ModuleType
from typing import Any

from reference.common.errors import InputError, blamed_on


def load(spec: str) -> Any:
    """The object that `spec` names. A module is looked for in the working folder too.

    >>> load("fractions:Fraction")
    <class 'fractions.Fraction'>
    """
    module, _, name = spec.rpartition(":")
    if not (module and name):
        raise InputError(f"{spec!r} is not of the form MODULE:NAME or FILE.py:NAME")
    with blamed_on(f"{spec}: importing {module}"):
        if not module.endswith(".py"):
            _search_in(os.getcwd())
            found = importlib.import_module(module)
        elif os.path.isfile(module):
            found = _from_file(Path(module).absolute())
        else:
            raise InputError(f"{spec}: there is no file {module}")
    try:
        return reduce(getattr, name.split("."), found)
    except AttributeError:
        place = getattr(found, "__file__", None) or module
        raise InputError(f"{spec}: {place} defines no {name!r}") from None


def _from_file(file: Path) -> ModuleType:
    """The module, under its own name unless another file has that already."""
    _search_in(str(file.parent))
    name = file.stem
    if name in sys.modules and getattr(sys.modules[name], "__file__", "") != str(file):
        name += "_" + hashlib.sha256(os.fsencode(file)).hexdigest()[:12]
    if name not in sys.modules:
        loading: Any = importlib.util.spec_from_file_location(name, file)
        sys.modules[name] = importlib.util.module_from_spec(loading)
        try:
            loading.loader.exec_module(sys.modules[name])
        except BaseException:
            del sys.modules[name]
            raise
    return sys.modules[name]


def _search_in(folder: str) -> None:
    if folder not in sys.path:
        sys.path.insert(0, folder)
