"""A user's models, tuned and tested as the paper's networks are."""

from fractions import Fraction
from pathlib import Path
from typing import Any

from reference.experiments.any_estimator import fresh
from reference.experiments.beside import Entry, Models, entries
from reference.experiments.code import code_digest
from reference.experiments.fingerprint import digest, fingerprint
from reference.experiments.fuzzy_min_max.fits import Run
from reference.experiments.fuzzy_min_max.folds import four_folds
from reference.experiments.fuzzy_min_max.tuning import tuned
from reference.experiments.search import Method
from reference.experiments.steps import Steps


class _ModelFactory:
    """Makes copies of a user's model. Its name and `code` identify saved results."""

    def __init__(self, model: Any) -> None:
        self.model, made, modules = model, Steps(model).candidates(), set[str]()
        self.settings = len(made)
        self.__name__ = f"{type(made[0]).__name__} {digest(fingerprint(made, modules))}"
        self.code = code_digest(modules)

    def __call__(self, setting: int) -> Any:
        if isinstance(self.model, Method):
            return self.model.made(self.model.settings()[setting])
        return fresh(self.model)


def errors(data: Path, name: str, models: Models | None, run: Run) -> dict[str, Entry]:
    """Each model's mean error over the four folds, where a tie counts as wrong."""
    folds = four_folds(data, name)

    def error(model: Any) -> Fraction:
        make = _ModelFactory(model)
        method = Method(make, {"setting": range(make.settings)})
        return tuned(method, folds, run).error

    return entries(models, error)
