"""A model whose parameters are to be chosen by a grid search."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any

from reference.common.errors import InputError, blamed_on
from reference.experiments.any_estimator import fresh, seeded

Params = dict[str, Any]


@dataclass(frozen=True)
class Method:
    """A function to `make` a model, and a `grid` of values to try for its parameters.

    `validate` and `study` choose the values by stratified cross-validation inside each
    learning set, with this number of `folds`.

    >>> Method(dict, {"k": [1, 3], "rule": "all"}).settings()
    [{'k': 1, 'rule': 'all'}, {'k': 3, 'rule': 'all'}]
    """

    make: Callable[..., Any]
    grid: Mapping[str, Sequence[Any]]
    folds: int = 3

    def settings(self) -> list[Params]:
        """Every combination of the values. A string counts as a single value."""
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
        """A model with these parameters, which shares no part with any other model."""
        with blamed_on(f"making the model with {params}"):
            model = self.make(**{name: fresh(value) for name, value in params.items()})
        try:
            return fresh(model)  # since `make` may hand the same part to every model
        except InputError:  # it cannot be copied, so we rely on `make` for a new one
            return seeded(model)
