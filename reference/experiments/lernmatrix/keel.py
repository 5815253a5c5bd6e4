"""The paper's 20 data sets, and KEEL's own five partitions of each."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from reference.datasets import Dataset, read

Partition = tuple[Dataset, Dataset]


def whole_set(data: Path, name: str) -> Dataset:
    """All the rows of a set."""
    return read(_whole_path(data, name))


def partitions(data: Path, name: str) -> list[Partition]:
    """The learning and testing parts of each of the five folds."""
    return [(read(L), read(T)) for L, T in _fold_paths(data, name)]


def paths(data: Path, names: Iterable[str]) -> Iterator[Path]:
    """Every file of these sets."""
    for name in names:
        yield _whole_path(data, name)
        for pair in _fold_paths(data, name):
            yield from pair


def _whole_path(data: Path, name: str) -> Path:
    return data / "keel" / f"{name}.dat"


def _fold_paths(data: Path, name: str) -> list[tuple[Path, Path]]:
    folder = data / "keel" / "folds"
    return [
        (folder / f"{name}-5-{k}tra.dat", folder / f"{name}-5-{k}tst.dat")
        for k in range(1, 6)
    ]
