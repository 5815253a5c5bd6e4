"""An estimator as a line of text that changes with any of its parameters."""

import hashlib
import inspect
import re
import sys
import uuid
from collections.abc import Mapping, Set
from functools import partial
from numbers import Number
from types import FunctionType
from typing import Any

from reference.common.wording import one_line
from reference.estimators.base import Estimator

_LONGEST = 300


def digest(text: str) -> str:
    """Twelve hexadecimal digits that stand for the text."""
    return hashlib.sha256(text.encode(errors="backslashreplace")).hexdigest()[:12]


def fingerprint(value: Any, modules: set[str]) -> str:
    """Every parameter, nested ones too. The `modules` that define them join that set.

    `repr` would not do: it may leave parameters out, or hold an address in memory.

    >>> from reference.estimators import LernmatrixTau9
    >>> print(fingerprint(LernmatrixTau9(decimals=2), modules=set()))
    LernmatrixTau9(decimals=2, tie_rule='count')
    """
    text = _described(value, modules, ())
    brief = one_line(text)[:_LONGEST].strip()
    return text if brief == text else f"{brief}... {digest(text)}"


def _described(value: Any, modules: set[str], within: tuple[int, ...]) -> str:
    if value is None or isinstance(value, Number | str | bytes | range):
        return repr(value)
    if id(value) in within:
        return "..."
    part = partial(_described, modules=modules, within=(*within, id(value)))
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{part(k)}: {part(v)}" for k, v in value.items()) + "}"
    if isinstance(value, list | tuple | Set):
        entries = list(map(part, value))
        return f"[{', '.join(sorted(entries) if isinstance(value, Set) else entries)}]"
    if isinstance(value, type | FunctionType):
        modules.update(
            str(each.__module__) for each in getattr(value, "__mro__", [value])
        )
        more = _beyond_its_file(value)
        return value.__name__ + (f"#{digest(part(more))}" if more else "")
    if inspect.ismodule(value) or inspect.isbuiltin(value):
        modules.add(getattr(value, "__module__", None) or value.__name__)
        return str(value.__name__)
    if inspect.ismethod(value):
        return f"{part(value.__self__)}.{value.__name__}"
    if hasattr(value, "tolist"):
        return part(value.tolist())
    params = ", ".join(f"{name}={part(v)}" for name, v in _state(value).items())
    return f"{part(type(value))}({params})"


def _state(value: Any) -> Mapping[str, Any]:
    """All that a copy of the object would be made from.

    Its own `get_params` may leave something out, and a part may be fitted already.
    """
    if isinstance(value, Estimator):
        return value.get_params()
    if isinstance(value, property):
        return {"function": value.fget}
    if isinstance(value, staticmethod | classmethod):
        return {"function": value.__func__}
    try:
        recipe = value.__reduce_ex__(2)
    except TypeError:
        return {"repr": repr(value)}
    if isinstance(recipe, str):
        return {"name": recipe}
    arguments = [argument for argument in recipe[1] if argument is not type(value)]
    state = recipe[2] if recipe[2:] else None
    if not arguments and isinstance(state, dict | None):
        return state or {}
    return {"arguments": arguments, "state": state}


def _beyond_its_file(definition: type | FunctionType) -> list[Any]:
    """What the text of its module does not tell of a class or a function.

    In a notebook that is its own source, and the variables that it reads.
    """
    module = str(definition.__module__)
    has_file = hasattr(sys.modules.get(module), "__file__")
    is_known = has_file or module in sys.builtin_module_names
    if isinstance(definition, type):
        if is_known and "<locals>" not in definition.__qualname__:
            return []
        members = vars(definition).items()
        own = [v for n, v in members if callable(v) or not n.startswith(("__", "_abc"))]
        return [definition.__bases__, *own]
    held = inspect.getclosurevars(definition)
    more: list[Any] = [
        held.nonlocals,
        definition.__defaults__,
        definition.__kwdefaults__,
    ]
    # Its place tells one lambda from another in the same text.
    more.append(list(definition.__code__.co_positions()))
    if is_known:
        return more
    try:
        source, names = inspect.getsource(definition), definition.__globals__
    except OSError:  # it was typed at a prompt, so nothing shows that it is unchanged
        return [uuid.uuid4().hex]
    return [
        *more,
        source,
        {n: names[n] for n in re.findall(r"\w+", source) if n in names},
    ]
