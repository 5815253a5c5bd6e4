"""A line of text that stands for some estimators, and changes with any parameter.

Their `repr` would not do, since it may leave parameters out or hold an address in
memory. So the line ends in a digest of their pickle, which has all of their state.
"""

import hashlib
import inspect
import io
import pickle
import re
import sys
import uuid
from collections.abc import Sequence
from numbers import Number
from types import FunctionType, ModuleType
from typing import Any

from reference.common.wording import one_line

# The attributes that Python itself gives to a class.
_BY_PYTHON = re.compile("__|_abc_")


def digest(text: str) -> str:
    """Twelve hexadecimal digits that stand for the text."""
    return hashlib.sha256(text.encode(errors="backslashreplace")).hexdigest()[:12]


def fingerprint(estimators: Sequence[Any], modules: set[str]) -> str:
    """The estimators' line. The modules that define them are added to `modules`.

    >>> from reference.estimators import LernmatrixTau9
    >>> print(fingerprint([LernmatrixTau9(decimals=2)], set()))  # doctest: +ELLIPSIS
    LernmatrixTau9(decimals=2, tie_rule='count', literal=False) #...
    """
    summary = one_line(", ".join(map(_summary, estimators)))[:300]
    try:
        return f"{summary} #{digest(_pickled(estimators, modules))}"
    except Exception:  # nothing shows that they are unchanged, so they must run afresh
        return f"{summary} #{uuid.uuid4().hex}"


def _summary(estimator: Any) -> str:
    """The estimator's class and its simple parameters, for a person to read."""
    attributes = getattr(estimator, "__dict__", {}).items()
    simple = (f"{n}={v!r}" for n, v in attributes if isinstance(v, Number | str | None))
    return f"{type(estimator).__name__}({', '.join(simple)})"


def _pickled(value: Any, modules: set[str]) -> str:
    file = io.BytesIO()
    _Pickler(file, modules).dump(value)
    return file.getvalue().hex()


class _Pickler(pickle.Pickler):
    """Writes a pickle that is only for comparing, and is never loaded."""

    def __init__(self, file: io.BytesIO, modules: set[str]) -> None:
        super().__init__(file)
        self.modules = modules

    def persistent_id(self, value: Any) -> list[str] | None:
        """Sort each set, since its order differs from one process to the next."""
        if isinstance(value, set | frozenset):
            return sorted(_pickled(member, self.modules) for member in value)
        return None

    def reducer_override(self, value: Any) -> Any:
        """Describe the code that pickle would refuse, or would save by name alone."""
        ancestors = value.__mro__ if isinstance(value, type) else [value]
        self.modules.update(str(getattr(a, "__module__", "")) for a in ancestors)
        contents: list[Any] = []
        if isinstance(value, ModuleType):
            self.modules.add(value.__name__)
        elif isinstance(value, FunctionType):
            contents = _contents_of_function(value)
        elif isinstance(value, property):
            contents = [value.fget, value.fset]
        elif isinstance(value, staticmethod | classmethod):
            contents = [value.__func__]
        elif isinstance(value, type) and not _is_in_a_file(value):
            members = vars(value).items()
            own = [m for m in members if callable(m[1]) or not _BY_PYTHON.match(m[0])]
            contents = [value.__bases__, own]
        else:
            return NotImplemented
        return str, (getattr(value, "__name__", ""),), contents


def _is_in_a_file(definition: type) -> bool:
    """Whether a module's file defines this class, outside any function."""
    name = definition.__module__
    has_file = hasattr(sys.modules.get(name), "__file__")
    is_local = "<locals>" in definition.__qualname__
    return (has_file or name in sys.builtin_module_names) and not is_local


def _contents_of_function(function: FunctionType) -> list[Any]:
    """What tells this function from others, beside the text of its module's file."""
    contents = [
        function.__module__,
        list(function.__code__.co_positions()),  # two lambdas may share a line
        function.__defaults__,
        function.__kwdefaults__,
        [cell.cell_contents for cell in function.__closure__ or ()],
    ]
    if "__file__" in function.__globals__:
        return contents
    # A notebook has no file, so take the source and the variables that it mentions.
    source, names = inspect.getsource(function), function.__globals__
    mentioned = {n: names[n] for n in re.findall(r"\w+", source) if n in names}
    return [*contents, source, mentioned]
