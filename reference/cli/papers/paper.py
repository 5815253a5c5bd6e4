"""The shape in which a paper meets the command line."""

import argparse
from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import Executor
from dataclasses import dataclass, field
from typing import Any

from reference.cli.plot import Figures
from reference.datasets import Dataset
from reference.estimators import Classifier, Selector


@dataclass(frozen=True)
class Model:
    """A choice of --model. `reasons` words an explanation, given the learning file.

    `advice` gives hints on parameters that suit a file badly.
    """

    estimator: type[Classifier[Any]]
    reasons: Callable[[Any, Dataset], Iterable[str]]
    advice: Callable[[Any, Dataset], Iterable[str]] = lambda model, data: ()


@dataclass(frozen=True)
class Paper:
    """A paper's models, its stop on the tour, and the four parts of `reproduce`."""

    title: str
    models: Mapping[str, Model]
    tour: Callable[[], Iterable[str]]
    add_options: Callable[[argparse.ArgumentParser], None]
    reproduce: Callable[[argparse.Namespace, Executor | None], Any]
    report_lines: Callable[[Any], Iterable[str]]
    figures: Callable[[Any], Figures]
    selectors: Mapping[str, type[Selector]] = field(default_factory=dict)


def some_of(names: Iterable[str], default: str) -> dict[str, Any]:
    """The keywords of an option that takes some of these names."""
    return {
        "action": "extend",
        "type": lambda text: text.split(","),
        "metavar": "NAMES",
        "help": f"some of {', '.join(names)}, separated by commas (default: {default})",
    }
