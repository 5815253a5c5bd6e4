"""An estimator as a line of text that changes whenever its results could."""

import hashlib
import inspect
import sys
from collections.abc import Mapping, Set
from functools import partial
from numbers import Number
from types import CodeType, FunctionType
from typing import Any

from reference.common.wording import one_line
from reference.estimators.base import Estimator

_LONGEST = 300


def digest(text: str) -> str:
    """Twelve hexadecimal digits that stand for the text."""
    return hashlib.sha256(text.encode(errors="backslashreplace")).hexdigest()[:12]


def fingerprint(value: Any) -> str:
    """Every parameter, nested ones too, and a digest of any code that is not ours.

    `repr` would not do: it may leave parameters out, or hold an address in memory.

    >>> from reference.estimators import LernmatrixTau9
    >>> fingerprint(LernmatrixTau9(decimals=2))
    "LernmatrixTau9(decimals=2, tie_rule='count')"
    """
    text = _described(value, ())
    brief = one_line(text)[:_LONGEST].strip()
    return text if brief == text else f"{brief}... {digest(text)}"


def _described(value: Any, within: tuple[int, ...]) -> str:
    if value is None or isinstance(value, Number | str | bytes | range):
        return repr(value)
    if id(value) in within:
        return "..."
    part = partial(_described, within=(*within, id(value)))
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{part(k)}: {part(v)}" for k, v in value.items()) + "}"
    if isinstance(value, list | tuple | Set):
        entries = list(map(part, value))
        return f"[{', '.join(sorted(entries) if isinstance(value, Set) else entries)}]"
    if isinstance(value, type):
        return _with_code(value.__name__, *value.__mro__)
    if isinstance(value, FunctionType):
        held = inspect.getclosurevars(value).nonlocals
        state = [value.__code__, held, value.__defaults__, value.__kwdefaults__]
        return f"{_with_code(value.__name__, value)}#{digest(part(state))}"
    if isinstance(value, CodeType):
        return part([value.co_code, value.co_consts, value.co_names])
    if inspect.ismodule(value) or inspect.isbuiltin(value):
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
    try:
        recipe = value.__reduce_ex__(2)
    except TypeError:
        return {"repr": repr(value)}
    if isinstance(recipe, str):
        return {"name": recipe}
    arguments = [argument for argument in recipe[1] if argument is not type(value)]
    state = recipe[2] if recipe[2:] else None
    if not arguments and isinstance(state, dict | None):
        return {n: v for n, v in (state or {}).items() if n != "_sklearn_version"}
    return {"arguments": arguments, "state": state}


def _with_code(name: str, *definitions: Any) -> str:
    """The name, and a digest of the files that hold these classes or functions."""
    own = {"reference", *sys.stdlib_module_names} - {"__main__"}
    texts = [
        _code_of(definition)
        for definition in definitions
        if str(definition.__module__).partition(".")[0] not in own
    ]
    return f"{name}@{digest(''.join(texts))}" if texts else name


def _code_of(definition: Any) -> str:
    try:
        return inspect.getsource(sys.modules[definition.__module__])
    except (KeyError, OSError, TypeError):  # it was typed at a prompt or in a notebook
        parts = []
        for name, member in vars(definition).items():
            member = getattr(member, "__func__", getattr(member, "fget", member))
            if inspect.isfunction(member):
                parts.append([name, member.__code__, member.__defaults__])
            elif not name.startswith("__") and name != "_abc_impl":
                parts.append([name, member])
        return _described(parts, ())
