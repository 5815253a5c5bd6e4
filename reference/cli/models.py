"""A model and a selector as the user typed them, and the estimators that they name."""

import argparse
import ast
import math
import pickle
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Self

from reference.cli.own_models import own_model
from reference.common.checks import check_choice, check_integer
from reference.common.errors import InputError, owned_by
from reference.estimators import Classifier, Selector
from reference.estimators.categories import takes_categories
from reference.experiments import Method
from reference.traces.methods import MODELS, SELECTIONS

SELECTORS = {name: method.estimator for name, method in SELECTIONS.items()}
# Beside a model, this is how --set tells a selector's parameter from the model's.
SELECT = "select."
_WORDS = {"none": None, "null": None, "true": True, "false": False}


@dataclass(frozen=True)
class Choice:
    """The texts of --model, --select, --set and --grid, and --literal."""

    model: str = ""
    select: str = ""
    set: Sequence[str] = ()
    grid: Sequence[str] = ()
    literal: bool = False

    @classmethod
    def of(cls, options: argparse.Namespace) -> Self:
        """The choice in a command's options, of which it may lack some."""
        given = {n: v for n, v in vars(options).items() if v}
        return cls(**{n: given[n] for n in given.keys() & cls.__dataclass_fields__})

    def estimator(self) -> Any:
        """The model, with the parameters of --set."""
        return self._maker()()

    def method(self, inner_folds: int = 3, jobs: int = 1) -> Any:
        """The same, or with --grid a `Method` to be tuned."""
        make = self._maker()
        if not self.grid:
            model = make()
            # If the model cannot be sent to the workers, each makes it for itself.
            return model if jobs == 1 or _can_be_pickled(model) else Method(make, {})
        check_integer("inner_folds", inner_folds, 2)
        method = Method(make, _grid(self.grid, make.keywords), inner_folds)
        make(**method.settings()[0])  # so that an unknown name is refused now
        return method

    def selector(self) -> Selector:
        """The selector, with its parameters of --set."""
        params = {
            name.removeprefix(SELECT): value
            for name, value in settings(self.set).items()
            if name.startswith(SELECT) or not self.model
        }
        selector = SELECTORS[self.select](literal=self.literal)
        if params.get("classifier") is not None:
            name = str(params["classifier"]).lower()
            with owned_by(selector):
                check_choice("classifier", name, MODELS)
            choice = self if name == self.model else Choice(name, literal=self.literal)
            params["classifier"] = choice.estimator()
        return selector.set_params(**params)

    def takes_categories(self) -> bool:
        """Whether the model is one of ours that takes categories as they are."""
        return self.model in MODELS and takes_categories(MODELS[self.model].estimator())

    def names_in_set(self, owner: str | None) -> dict[str, str]:
        """What --set calls each parameter of the class `owner`.

        With no owner, they are those of the model, or else those of the selector.
        """
        chosen: list[tuple[Any, str]] = []
        if self.model in MODELS:
            chosen.append((MODELS[self.model].estimator, ""))
        if self.select:
            chosen.append((SELECTORS[self.select], SELECT if self.model else ""))
        for kind, prefix in chosen:
            if owner in (None, kind.__name__):
                names = kind().get_params().keys() - {
                    "nominal",
                    "literal",
                }  # have flags
                return {name: prefix + name for name in names}
        return {}

    def _maker(self) -> partial[Any]:
        params = settings(self.set)
        for name in [name for name in params if name.startswith(SELECT)]:
            if not self.select:
                raise InputError(f"--set {name} goes with --select")
            del params[name]
        if self.literal and self.model in MODELS:
            params["literal"] = True
        make: Any = _built_in if self.model in MODELS else own_model
        return partial(make, self.model, **params)


def _grid(assignments: Iterable[str], fixed: Iterable[str]) -> dict[str, list[Any]]:
    """The values to try for each parameter, which may not be one of those `fixed`."""
    grid: dict[str, list[Any]] = {}
    for assignment in assignments:
        name, equals, text = map(str.strip, assignment.partition("="))
        if not (equals and text) or name in {*grid, *fixed}:
            raise InputError(
                "--grid takes NAME=VALUE,VALUE for a parameter that is not set "
                f"elsewhere, not {assignment!r}"
            )
        values = _value(f"[{text}]")
        is_list = isinstance(values, list)
        grid[name] = values if is_list else [_value(v.strip()) for v in text.split(",")]
    return grid


def _can_be_pickled(model: Any) -> bool:
    try:
        return bool(pickle.dumps(model))
    except (pickle.PicklingError, AttributeError, TypeError):
        return False


def _built_in(name: str, /, **params: Any) -> Classifier[Any]:
    model = MODELS[name].estimator().set_params(**params)
    if "nominal" in params:  # its positions would ignore --drop and --one-hot
        raise InputError("name the columns of categories with --nominal, not --set")
    return model


def parameters(estimator: Any) -> dict[str, Any]:
    """The parameters for JSON, where one that is no plain value is its repr."""

    def plain(value: Any) -> Any:
        if isinstance(value, list | tuple):
            return list(map(plain, value))
        is_finite = isinstance(value, float) and math.isfinite(value)
        return (
            value if is_finite or isinstance(value, str | int | None) else repr(value)
        )

    params = estimator.get_params() if hasattr(estimator, "get_params") else {}
    return {name: plain(value) for name, value in params.items()}


def settings(assignments: Iterable[str]) -> dict[str, Any]:
    """NAME=VALUE pairs. A value is a Python literal, or else text.

    >>> settings(["k=3", "weights=1,0.5", "decimals=none", "measure=mid-max"])
    {'k': 3, 'weights': (1, 0.5), 'decimals': None, 'measure': 'mid-max'}
    """
    params = {}
    for assignment in assignments:
        name, equals, text = map(str.strip, assignment.partition("="))
        if not equals:
            raise InputError(f"--set takes NAME=VALUE, not {assignment!r}")
        params[name] = _value(text)
    return params


def _value(text: str) -> Any:
    try:
        return ast.literal_eval(text)
    except (ValueError, SyntaxError, TypeError):
        return _WORDS.get(text.lower(), text)
