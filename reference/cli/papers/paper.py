"""The shape in which a paper meets the command line."""

import argparse
from collections.abc import Callable, Iterable
from concurrent.futures import Executor
from dataclasses import dataclass
from typing import Any

from reference.experiments.beside import Models
from reference.experiments.reporting import Figures


@dataclass(frozen=True)
class Paper:
    """A paper's stop on the tour, and the four parts of `reproduce`."""

    title: str
    tour: Callable[[], Iterable[str]]
    add_options: Callable[[argparse.ArgumentParser], None]
    reproduce: Callable[[argparse.Namespace, Models, Executor | None], Any]
    report_lines: Callable[[Any], Iterable[str]]
    figures: Callable[[Any], Figures]


def some_of(names: Iterable[str], default: str) -> dict[str, Any]:
    """The keywords of an option that takes some of these names."""
    return {
        "action": "extend",
        "type": lambda text: text.split(","),
        "metavar": "NAMES",
        "help": f"some of {', '.join(names)}, separated by commas (default: {default})",
    }
