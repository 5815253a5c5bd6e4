"""The user's own model, made from its name and its parameters."""

import inspect
from contextlib import suppress
from typing import Any

from reference.common.errors import InputError, blamed_on
from reference.common.loading import load
from reference.experiments.any_estimator import check_role, fresh, seeded


def own_model(spec: str, /, **params: Any) -> Any:
    """What a class or a factory makes of the parameters, or a copy of a ready model.

    Those that its signature does not name go to `set_params`, as for a pipeline.
    """
    maker = load(spec)
    is_ready = hasattr(maker, "fit") and not isinstance(maker, type)
    if is_ready or not callable(maker):
        model, later = fresh(maker), params
    else:
        later = {n: value for n, value in params.items() if not _takes(maker, n)}
        given = {n: params[n] for n in params if n not in later}
        with blamed_on(spec):
            model = maker(**_seed_for(maker) | given)
    check_role(f"model {spec}", model, "fit", "predict")
    if later and not hasattr(model, "set_params"):
        raise InputError(f"{spec} has no parameter {next(iter(later))!r}")
    with blamed_on(spec):
        if later:
            model.set_params(**later)
        return seeded(model)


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
