"""Fifteen sets of the UCI repository, and how we split them.

Our copy of the paper names only three of its fifteen: ionosphere, liver-disorders
(bupa) and vehicle. The other twelve are our choice.
"""

from collections.abc import Sequence
from pathlib import Path
from typing import cast

from reference.common.aliases import Label, Row
from reference.common.checks import check_numbers
from reference.common.classes import class_indices
from reference.datasets import read
from reference.evaluation import Split

FILES = {
    file.rpartition(".")[0]: file
    for file in (
        "balance.scale.arff",
        "breast.w.arff",
        "bupa.dat",
        "diabetes.arff",
        "ecoli.arff",
        "glass.arff",
        "haberman.arff",
        "heart.statlog.arff",
        "ionosphere.arff",
        "iris.arff",
        "newthyroid.dat",
        "sonar.arff",
        "vehicle.arff",
        "wdbc.dat",
        "wine.arff",
    )
}
FOLDS = 10


def path(data: Path, name: str) -> Path:
    """The file of a set."""
    return data / "uci" / FILES[name]


def complete_rows(data: Path, name: str) -> tuple[list[Row], list[Label]]:
    """The rows of a set that have no missing value, and their labels."""
    whole = read(path(data, name))
    check_numbers(whole.X, missing=True)
    kept = [k for k, row in enumerate(whole.X) if None not in row]
    return [cast(Row, whole.X[k]) for k in kept], [whole.y[k] for k in kept]


def folds(labels: Sequence[Label]) -> list[Split]:
    """Gamma Section V: the ten folds on which every method is tested.

    Decision: the paper does not say how it validates. We deal each class to ten folds
    in turn, always from the first fold and without a shuffle, so no seed is needed.

    >>> [split.testing for split in folds("a" * 11 + "bb")[:3]]
    [[0, 10, 11], [1, 12], [2]]
    """
    fold_of = {
        k: i % FOLDS for K in class_indices(labels).values() for i, k in enumerate(K)
    }
    U = range(len(labels))
    return [
        Split([k for k in U if fold_of[k] != f], [k for k in U if fold_of[k] == f])
        for f in range(FOLDS)
    ]
