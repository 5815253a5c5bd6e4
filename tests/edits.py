"""Editing a paper's function for the length of a test, as a student would its file."""

import inspect
from contextlib import contextmanager

from reference.estimators import forms


@contextmanager
def edited(function, old, new):
    """Replace the last `old` in the function's source, for all who have imported it."""
    before, found, after = inspect.getsource(function).rpartition(old)
    assert found, f"{function.__name__} has no {old!r}"
    variables = dict(function.__globals__)
    exec(before + new + after, variables)
    code, function.__code__ = function.__code__, variables[function.__name__].__code__
    forms.is_edited.cache_clear()
    try:
        yield
    finally:
        function.__code__ = code
        forms.is_edited.cache_clear()
