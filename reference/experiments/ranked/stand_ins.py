"""Three public data sets with ordered classes, and a synthetic one."""

import random
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from reference.common.errors import InputError
from reference.datasets import Dataset, read
from reference.datasets.cells import Value
from reference.ranked.sequences import HEPAR_SIZES

FILES = {
    "cirrhosis": "cirrhosis.csv",
    "heart": "processed.va.data",
    "hepatitis": "hepatitis.data",
}
NAMES = (*FILES, "synthetic")

# Sex, the yes-or-no signs, and the middle grade of oedema.
_CIRRHOSIS_CODES: dict[Value, float] = {"F": 1, "M": 0, "Y": 1, "N": 0, "S": 0.5}


@dataclass(frozen=True)
class StandIn:
    """Rows X, sorted by `ranks`: the place of each one's class in the sequence."""

    X: list[list[Any]]
    ranks: list[int]


def path(data: Path, name: str) -> Path:
    """The file of a public set."""
    return data / "ordinal" / FILES[name]


def load(data: Path, name: str) -> StandIn:
    """One of NAMES, ready to learn from."""
    if name == "synthetic":
        return synthetic()
    if name == "heart":
        return _ranked(read(path(data, name), header=False), "01234")
    if name == "hepatitis":
        return _ranked(read(path(data, name), target=0, header=False), "21")
    trial_columns = ["ID", "N_Days", "Status", "Drug"]
    patients = _ranked(read(path(data, name), drop=trial_columns), "1234")
    coded = [[_CIRRHOSIS_CODES.get(v, v) for v in row] for row in patients.X]
    return StandIn(coded, patients.ranks)


def synthetic(
    sizes: tuple[int, ...] = HEPAR_SIZES, n: int = 40, seed: int = 0
) -> StandIn:
    """Ranked Section 7: made-up patients in the shape of the paper's example.

    Decision: the Hepar database is private, so only its shape is kept: seven classes of
    the printed sizes, and 40 features. The first class has 40% of them, and each later
    class more, as in (27). Half are signs, 0 or 1, and half are tests from 0 to 99.
    Each drifts with the class at a random rate of its own, under much noise.

    >>> patients = synthetic()
    >>> len(patients.X), sorted({40 - row.count(None) for row in patients.X})
    (272, [16, 20, 24, 28, 32, 36, 40])
    """
    generator = random.Random(seed)
    drift = [0.6 * generator.random() - 0.3 for _ in range(n)]
    X, ranks = [], []
    for k, m_k in enumerate(sizes):
        stage = k / (len(sizes) - 1)
        n_k = round(n * (0.4 + 0.6 * stage))
        for _ in range(m_k):
            levels = [
                0.15 + 0.7 * generator.random() + drift[i] * (stage - 0.5)
                for i in range(n_k)
            ]
            row = [int(v * 100) if i % 2 else round(v) for i, v in enumerate(levels)]
            X.append([*row, *[None] * (n - n_k)])
            ranks.append(k)
    return StandIn(X, ranks)


def _ranked(patients: Dataset, order: str) -> StandIn:
    """The labelled rows, by class and then as in the file."""
    classes = list(order)
    ranked = []
    for row, label, line in zip(patients.X, patients.y, patients.lines, strict=True):
        if label in classes:
            ranked.append((classes.index(label), row))
        elif label is not None:
            raise InputError(
                f"{patients.path}: line {line}: the class {label!r} is none of "
                f"{', '.join(classes)}"
            )
    ranked.sort(key=lambda entry: entry[0])
    return StandIn([row for _, row in ranked], [rank for rank, _ in ranked])
