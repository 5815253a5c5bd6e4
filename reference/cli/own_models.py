"""The user's own model, named as MODULE:NAME or as FILE.py:NAME."""

import importlib
import inspect
import os
import sys
from functools import reduce
from pathlib import Path
from typing import Any

from reference.common.errors import InputError
from reference.experiments.any_estimator import blamed_on, check_role, fresh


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
        with blamed_on(spec):
            model = maker(**{n: params[n] for n in params if n not in later})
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


def _takes(maker: Any, name: str) -> bool:
    try:
        inspect.signature(maker).bind_partial(**{name: None})
    except (TypeError, ValueError):
        return False
    return True


def _imported(spec: str) -> Any:
    module, _, name = spec.rpartition(":")
    folder = os.getcwd()
    if module.endswith(".py"):
        if not (file := Path(module).absolute()).is_file():
            raise InputError(f"--model {spec}: there is no file {module}")
        folder, module = str(file.parent), file.stem
    if folder not in sys.path:
        sys.path.insert(0, folder)
    with blamed_on(f"--model {spec}: importing {module}"):
        found = importlib.import_module(module)
    try:
        return reduce(getattr, name.split("."), found)
    except AttributeError:
        place = getattr(found, "__file__", None) or module
        raise InputError(f"--model {spec}: {place} defines no {name!r}") from None
