"""The paper's 16 data sets, each in the authors' own four density-preserving folds."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from reference.common.aliases import Label
from reference.common.checks import check_labels, check_numbers
from reference.common.errors import InputError
from reference.datasets import read
from reference.experiments.results import checksum
from reference.fuzzy_min_max.boxes import check_patterns, point

# From the fewest rows to the most, as the authors name their files.
NAMES = (
    "iris",
    "wine",
    "glass",
    "thyroid",
    "zelnik6",
    "spherical_5_2",
    "ionosphere",
    "DiagnosticBreastCancer",
    "circle",
    "spiral",
    "yeast",
    "segmentation",
    "complex9",
    "waveform",
    "ringnorm",
    "twonorm",
)
SMALLEST, LARGEST = NAMES[:6], NAMES[-3:]
FOLDS = (1, 2, 3, 4)


@dataclass(frozen=True)
class Sample:
    """Rows in [0, 1], and their labels."""

    X: Sequence[Sequence[Any]]
    y: Sequence[Label]

    @cached_property
    def checksum(self) -> str:
        """A fingerprint of the rows and the labels."""
        return checksum((self.X, self.y))


@dataclass(frozen=True)
class Description:
    """A data set's size, counted from its files."""

    dataset: str
    rows: int
    features: int
    classes: int


def paths(data: Path, names: Iterable[str]) -> Iterator[Path]:
    """Every file of these sets."""
    for name in names:
        for k in FOLDS:
            yield data / "dps" / f"{name}_dps_{k}.dat"


def four_folds(data: Path, name: str) -> list[Sample]:
    """The folds of one set, in order."""
    return [_sample(path) for path in paths(data, [name])]


def joined(samples: Sequence[Sample]) -> Sample:
    """The rows of these samples, one after another."""
    return Sample(
        [x for sample in samples for x in sample.X],
        [label for sample in samples for label in sample.y],
    )


def each_held_out(numbers: Sequence[int] = FOLDS) -> list[tuple[tuple[int, ...], int]]:
    """For each fold in turn, the numbers of the other folds and its own.

    >>> each_held_out([2, 3, 4])
    [((3, 4), 2), ((2, 4), 3), ((2, 3), 4)]
    """
    return [(tuple(n for n in numbers if n != k), k) for k in numbers]


def learned_in_sweeps(name: str) -> tuple[int, ...]:
    """Fuzzy Figures 4, 6, 7: the folds that the sweeps learn, in order, to test fold 1.

    Reconstructed: the paper does not say which fold is tested, or in what order the
    others are joined. The learning files in the history of the authors' repository
    test fold 1, and join folds 4, 3, 2; for Circle, 2, 3, 4. That order gives the
    published curves for θ, and those for σ on two of the three sets that we read.
    """
    return (2, 3, 4) if name == "circle" else (4, 3, 2)


def description(data: Path, name: str) -> Description:
    """Fuzzy Table I: one data set's rows, features and classes, counted from the files.

    Our copy of the paper lacks all its tables, so there is nothing to set beside these.
    """
    whole = joined(four_folds(data, name))
    return Description(name, len(whole.X), len(whole.X[0]), len(set(whole.y)))


def _sample(path: Path) -> Sample:
    fold = read(path, header=False)
    sample = Sample(fold.X, fold.y)
    try:  # now, while a row's file and line are still known
        check_numbers(sample.X)
        check_patterns([point(x) for x in sample.X])
        check_labels(sample.y, len(sample.X))
    except InputError as error:
        line = fold.lines[error.row or 0]
        raise InputError(f"{path}: line {line}: {error.cause}") from None
    return sample
