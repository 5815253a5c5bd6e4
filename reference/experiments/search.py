"""Grid search: choosing a method's parameters without a look at the tested rows."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import product
from typing import Any, TypeVar

from reference.common.errors import InputError, blamed_on
from reference.experiments.any_estimator import fresh, seeded

Params = dict[str, Any]
Trial = TypeVar("Trial")


@dataclass(frozen=True)
class Method:
    """How to `make` a model, and the values to try for each of its parameters.

    `validate` and `study` choose among them inside each learning part, by so many
    stratified `folds` of it.

    >>> Method(dict, {"k": [1, 3], "rule": "all"}).settings()
    [{'k': 1, 'rule': 'all'}, {'k': 3, 'rule': 'all'}]
    """

    make: Callable[..., Any]
    grid: Mapping[str, Sequence[Any]]
    folds: int = 3

    def settings(self) -> list[Params]:
        """Every combination of the values. One string is one value."""
        if not isinstance(self.grid, Mapping):
            raise InputError(
                "the grid must map each parameter to its values, as {'k': [1, 3]}"
            )
        grid = {n: [v] if isinstance(v, str) else v for n, v in self.grid.items()}
        for name, values in grid.items():
            if not hasattr(values, "__len__") or len(values) == 0:
                raise InputError(f"the grid must list values of {name}, not {values!r}")
        combinations = product(
            *(v.tolist() if hasattr(v, "tolist") else v for v in grid.values())
        )
        return [dict(zip(self.grid, values, strict=True)) for values in combinations]

    def made(self, params: Params) -> Any:
        """A model with this setting, which shares no part with any other."""
        with blamed_on(f"making the model with {params}"):
            model = self.make(**{name: fresh(value) for name, value in params.items()})
        try:
            return fresh(model)  # since `make` may hand the same part to every model
        except InputError:  # what cannot be copied must be made anew by `make`
            return seeded(model)


def best_settings(
    method: Method,
    parts: Iterable[Sequence[Trial]],
    losses: Callable[[list[Params]], Sequence[Mapping[Trial, Fraction | float]]],
) -> list[Params]:
    """For each learning part, the first setting with the least loss over its trials.

    A trial learns some rows of a part and is tested on the others. `losses` gives each
    setting's loss in every trial, and is asked once, so that it can share its work.

    >>> losses = lambda settings: [{"a": 0, "b": 2}, {"a": 1, "b": 0}]
    >>> best_settings(Method(dict, {"k": [1, 3]}), ["a", "ab"], losses)
    [{'k': 1}, {'k': 3}]
    """
    settings = method.settings()
    found = losses(settings)
    totals = ([sum(loss[t] for t in trials) for loss in found] for trials in parts)
    return [settings[total.index(min(total))] for total in totals]
