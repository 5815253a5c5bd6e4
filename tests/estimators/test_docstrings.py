"""Every parameter of an estimator is explained where the site shows it."""

import inspect

import pytest

from reference import estimators
from reference.estimators.base import Estimator

EXPORTED = [getattr(estimators, name) for name in estimators.__all__]
CHECKED = [kind for kind in EXPORTED if issubclass(kind, Estimator)]


def unexplained(kind):
    """The site shows only the exported classes, so only their docstrings count."""
    shown = [kind, *(base for base in kind.__mro__ if base in EXPORTED)]
    text = " ".join(base.__doc__ or "" for base in shown)
    return [p for p in inspect.signature(kind).parameters if f"`{p}`" not in text]


@pytest.mark.parametrize("kind", CHECKED)
def test_every_parameter_is_explained(kind):
    assert unexplained(kind) == []


def test_a_parameter_with_no_explanation_is_found():
    class Careless(estimators.OnlineGFMM):
        """Explains `speed` alone."""

        def __init__(self, *, theta=0.1, speed=1, depth=2): ...

    assert unexplained(Careless) == ["depth"]
