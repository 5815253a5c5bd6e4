"""The user's own model, named as MODULE:NAME or as FILE.py:NAME."""

import importlib
import importlib.util
import inspect
import os
import sys
from contextlib import suppress
from functools import reduce
from pathlib import Path
from types import ModuleType
from typing import Any

from reference.common.errors import InputError
from reference.experiments.any_estimator import blamed_on, check_role, fresh
from reference.experiments.fingerprint import digest


def own_model(spec: str, /, **params: Any) -> Any:
    """What a class or a factory makes of the parameters, or a copy of a ready model.

    Those that its signature does not name go to `set_params`, as for a pipeline.
    """
    maker = _imported(spec)
    is_ready = hasattr(maker, "fit") and not isinstance(maker, type)
    if is_ready or not callable(maker):
        model, later = fresh(maker), params
    else:
        later = {n: value for n, value in params.items() if not _takes(maker, n)}
        given = {n: params[n] for n in params if n not in later}
        with blamed_on(spec):
            model = maker(**_seed_for(maker) | given)
    check_role(f"model {spec}", model, "fit", "predict")
    if not hasattr(model, "set_params"):
        if later:
            raise InputError(f"{spec} has no parameter {next(iter(later))!r}")
        return model
    with blamed_on(spec):
        model.set_params(**later)
        # Without a seed, the same command would give another result each time.
        known = model.get_params() if hasattr(model, "get_params") else {}
        seeds = [n for n in known if n.endswith("random_state") and n not in params]
        model.set_params(**{n: 0 for n in seeds if known[n] is None})
    return model


def _seed_for(maker: Any) -> dict[str, int]:
    with suppress(KeyError, ValueError):
        if inspect.signature(maker).parameters["random_state"].default is None:
            return {"random_state": 0}
    return {}


def _takes(maker: Any, name: str) -> bool:
    try:
        inspect.signature(maker).bind_partial(**{name: None})
    except (TypeError, ValueError):
        return False
    return True


def _imported(spec: str) -> Any:
    module, _, name = spec.rpartition(":")
    with blamed_on(f"--model {spec}: importing {module}"):
        if module.endswith(".py"):
            found = _from_file(Path(module).absolute(), spec)
        else:
            _search_in(os.getcwd())
            found = importlib.import_module(module)
    try:
        return reduce(getattr, name.split("."), found)
    except AttributeError:
        place = getattr(found, "__file__", None) or module
        raise InputError(f"--model {spec}: {place} defines no {name!r}") from None


def _from_file(file: Path, spec: str) -> ModuleType:
    """The module, under its own name unless another file has that already."""
    if not file.is_file():
        raise InputError(f"--model {spec}: there is no file {spec.rpartition(':')[0]}")
    _search_in(str(file.parent))
    name = file.stem
    if name in sys.modules and getattr(sys.modules[name], "__file__", "") != str(file):
        name = f"{name}_{digest(str(file))}"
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
