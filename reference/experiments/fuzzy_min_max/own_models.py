"""A user's models, tuned and tested as the paper's networks are."""

from fractions import Fraction
from pathlib import Path
from typing import Any

from reference.experiments.any_estimator import fresh
from reference.experiments.beside import Entry, Models, entries
from reference.experiments.fingerprint import digest, fingerprint
from reference.experiments.fuzzy_min_max.fits import Run, run_here
from reference.experiments.fuzzy_min_max.folds import four_folds
from reference.experiments.fuzzy_min_max.tuning import tuned
from reference.experiments.search import Method
from reference.experiments.steps import Steps


class _Maker:
    """Makes one of the models, under a name by which the results file can know them."""

    def __init__(self, models: list[Any]) -> None:
        self.models = models
        self.__name__ = f"{type(models[0]).__name__} {digest(fingerprint(models))}"

    def __call__(self, setting: int) -> Any:
        return fresh(self.models[setting])


def errors(
    data: Path, name: str, models: Models | None, run: Run = run_here
) -> dict[str, Entry]:
    """Each model's mean error over the four folds, where a tie counts as wrong."""
    folds = four_folds(data, name)

    def error(model: Any) -> Fraction:
        made = Steps(model).candidates()
        method = Method(_Maker(made), {"setting": range(len(made))})
        return tuned(method, folds, run).error

    return entries(models, error)
